import { type Document, isNode, isSeq, LineCounter, parseDocument } from 'yaml';
import { refuse } from '../../../engine/refusal.ts';
import { asWritten } from './cells.ts';
import { fieldHeaded, keyOf } from './columns.ts';
import { type ArmyRecord, isFieldSet, type Records } from './record.ts';

const NOT_ARMIES =
  'This is not a list of armies. YAML and JSON have them under "armies"; a spreadsheet has one a row, under headings such as Name, Training, Class, Level and Headcount.';

/** YAML, of which JSON is a kind: armies under `armies`, a bare list of them, or one alone. */
export function readTree(text: string): Records {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const faults = document.errors.map(
    ({ pos, message }) => `Line ${lineAt(pos[0])} is not valid YAML or JSON: ${message}.`,
  );
  if (faults.length > 0 && /^ *\t/m.test(text)) faults.unshift('YAML is indented with spaces, and this file has tabs.');
  if (faults.length > 0) refuse(faults.slice(0, 10).join('\n'));

  const root = contentOf(asWritten(document));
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
