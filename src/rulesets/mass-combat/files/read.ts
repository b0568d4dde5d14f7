import { type Document, isNode, isSeq, LineCounter, parseDocument } from 'yaml';
import { refuse } from '../../../engine/refusal.ts';
import { signed } from '../../../engine/total.ts';
import { byteLength, joinWords } from '../../../language/text.ts';
import { type Build, type BuildOptions, buildArmies } from '../army/build.ts';
import { type Design, MIN_LIKELY_SCORE, modifierOf } from '../army/design.ts';
import { mayBeAllowed } from '../army/faults.ts';
import { standardPack } from '../content/pack.ts';
import { MAX_ARMIES, rulerLevelSchema } from '../state/war.ts';
import { asWritten, isNothing, toNumber } from './cells.ts';
import { disagreements, fieldHeaded, keyOf } from './columns.ts';
import { foundryRecord, isFoundryActor } from './read-foundry.ts';
import { readPrinted } from './read-printed.ts';
import { readStatBlocks } from './read-stat-blocks.ts';
import { readTable } from './read-table.ts';
import { type ArmyRecord, designOf, isFieldSet, type Records } from './record.ts';
import { translate } from './translate.ts';

export const MAX_ARMY_FILE_BYTES = 1024 * 1024;

export interface ArmyFile {
  /** The level against which the armies were judged. Without one, level caps are not checked. */
  rulerLevel: number | undefined;
  /** Each with all its faults, and the line on which it starts. */
  armies: (Build & { line: number })[];
  /** What the file holds that was not read, such as a column of notes, or may have been misread, and all that was assumed. */
  warnings: string[];
}

/**
 * Reads YAML, JSON, a spreadsheet's CSV, Ultimate Campaign's stat blocks, Foundry's armies or printed sheets, and builds
 * the armies as if raised together. It refuses only a file that cannot be read as a whole. A ruler's level among the
 * options outranks the file's.
 */
export function readArmies(text: string, { pack = standardPack(), ...limits }: BuildOptions = {}): ArmyFile {
  if (byteLength(text) > MAX_ARMY_FILE_BYTES) refuse('The file is too large: the limit is 1 MB.');
  const lines = unwrapped(text);
  const { records, warnings, ...file } =
    readPrinted(lines, pack) ?? readStatBlocks(lines) ?? readTable(lines) ?? readTree(lines);
  if (records.length === 0) refuse('The file has no armies in it.');
  if (records.length > MAX_ARMIES) refuse(`The file has ${records.length} armies: the limit is ${MAX_ARMIES}.`);

  const translated = records.map((record) => translate(record, pack, limits.rulerLevel));
  const written = translated.map(({ record }) => ({ line: record.line, ...designOf(record, pack) }));
  const rulerLevel = limits.rulerLevel ?? oneRulerLevel([file, ...written].map((part) => part.rulerLevel));
  const builds = buildArmies(
    written.map(({ input }) => input),
    { ...limits, pack, rulerLevel },
  );
  const armies = builds.map((build, place) => {
    const { line = 1, faults = [] } = written[place] ?? {};
    return { ...build, line, faults: [...(translated[place]?.faults ?? []), ...faults, ...build.faults] };
  });
  const doubts = armies.flatMap(({ design, sheet, faults }, place) => [
    ...(translated[place]?.account ?? []).map((sentence) => `${design.name}: ${sentence}`),
    ...doubtsAbout(design),
    ...(sheet && faults.every(mayBeAllowed) ? disagreements(sheet, records[place]?.figures ?? {}) : []),
  ]);
  return { rulerLevel, armies, warnings: [...warnings, ...doubts] };
}

/** A spreadsheet drops the plus that tells a modifier from a score, so this can only be a warning. */
function doubtsAbout({ name, commander }: Design): string[] {
  if (!commander || commander.cha < MIN_LIKELY_SCORE) return [];
  const { cha } = commander;
  return [`${name}: Cha ${cha} is read as a modifier. If it is the score, write ${signed(modifierOf(cha))}.`];
}

function oneRulerLevel(written: unknown[]): number | undefined {
  const levels = [...new Set(written.filter((level) => !isNothing(level)).map(toNumber))].map((level) => {
    const shown = typeof level === 'object' ? 'A list or a set of fields' : `"${level}"`;
    return (
      rulerLevelSchema.safeParse(level).data ??
      refuse(`rulerLevel: ${shown} is not allowed. Allowed: a whole number from 1 to 40.`)
    );
  });
  if (levels.length > 1)
    refuse(`rulerLevel: The file gives ${joinWords(levels.map(String))}. Allowed: one level for all its armies.`);
  return levels[0];
}

/** Without what an editor or a chat window puts around text. Line numbers are kept. */
function unwrapped(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replace(/^```\w*$/gm, '');
}

const NOT_ARMIES =
  'This is not a list of armies. YAML and JSON have them under "armies"; a spreadsheet has one a row, under headings such as Name, Training, Class, Level and Headcount; a stat block has a line such as "N Large army of humans (fighter 2)".';

/** YAML, of which JSON is a kind: armies under `armies`, a bare list of them, or one alone. */
function readTree(text: string): Records {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const faults = document.errors.map(
    ({ pos, message }) => `Line ${lineAt(pos[0])} is not valid YAML or JSON: ${message}.`,
  );
  if (faults.length > 0 && /^ *\t/m.test(text)) faults.unshift('YAML is indented with spaces, and this file has tabs.');
  if (faults.length > 0) refuse(faults.slice(0, 10).join('\n'));

  const root = contentOf(asWritten(document));
  if (isFoundryActor(root)) return { records: [foundryRecord(root, 1)], rulerLevel: undefined, warnings: [] };
  const entries = isFieldSet(root) ? Object.entries(root) : [];
  const [key, armies = root] = entries.find(([name]) => keyOf(name) === 'armies') ?? [];
  if (!Array.isArray(armies)) {
    if (key !== undefined || !entries.some(([name]) => fieldHeaded(name) === 'name')) refuse(NOT_ARMIES);
    return { records: [{ line: 1, fields: entries }], rulerLevel: undefined, warnings: [] };
  }

  const list = key === undefined ? document.contents : document.get(key, true);
  const records = armies.flatMap((army, place): ArmyRecord[] => {
    const node = isSeq(list) ? list.items[place] : null;
    const line = lineAt(isNode(node) ? (node.range?.[0] ?? 0) : 0);
    if (army === null) return [];
    if (isFoundryActor(army)) return [foundryRecord(army, line)];
    return [{ line, fields: isFieldSet(army) ? Object.entries(army) : [['name', army]] }];
  });
  const others = entries.filter(([name]) => name !== key && fieldHeaded(name) !== 'rulerLevel');
  return {
    records,
    rulerLevel: entries.find(([name]) => fieldHeaded(name) === 'rulerLevel')?.[1],
    warnings: others.map(([name]) => `"${name}" is not read: a file has only rulerLevel and armies.`),
  };
}

/** The library throws on an alias that is undefined, or that multiplies without bound. */
function contentOf(document: Document): unknown {
  try {
    return document.toJS();
  } catch (error) {
    return refuse(`The YAML cannot be read: ${(error as Error).message}.`);
  }
}
