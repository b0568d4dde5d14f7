import { normalise, squeeze } from '../../../language/text.ts';
import { buildArmy } from '../army/build.ts';
import { describeGear } from '../army/read-choices.ts';
import { findNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { hitDieGiving } from './book-troops.ts';
import { toList } from './cells.ts';
import { SHEET_LABELS, type SheetLabel } from './printed-sheet.ts';
import { type ArmyRecord, designOf, type Records } from './record.ts';

const MAX_SPELL_LEVEL = 9;

/** Longer labels first, so that "Morale check" is not taken for "Morale". */
const LABEL = new RegExp(`^(${SHEET_LABELS.toSorted((a, b) => b.length - a.length).join('|')})(?::? (.*)|:?)$`);
/** "Elite Trolls (CR 5), Tiny, ACR 1" or "Regular Soldier 3, Medium, ACR 3" */
const TYPE = /^(\S+) (.+) (?:\(CR (\S+)\)|(\d+)), [^,]+, ACR (-?\d+)$/;
const BBCODE = /\[\/?(?:b|size|code|table|tr|t[dh]|list|\*)(?:=[^\]]{1,10})?\]/gi;
const RULE = /^(?:[-= ]+|Field Value)$/;

type Lines = Partial<Record<SheetLabel, string>>;

/** Muster's own sheets, as `muster army` prints them or as they are copied from a page. Null if the text has none. */
export function readPrinted(text: string, pack: Pack): Records | null {
  if (!text.includes('HP / Rout threshold')) return null;
  const lines = text
    .split('\n')
    .map((line, place) => ({ number: place + 1, text: withoutMarkup(line) }))
    .filter((line) => line.text !== '' && !RULE.test(line.text));
  const opening = (place: number): string[] => lines.slice(place, place + 3).map((line) => line.text);
  const starts = lines.flatMap((_, place) => (/^Level:? -?\d+ Alignment/.test(opening(place).join(' ')) ? place : []));
  const records = starts.map((start, index) => {
    const next = starts[index + 1];
    const body = lines.slice(start, next === undefined ? undefined : next - 1).map((line) => line.text);
    const title = lines[start - 1];
    return recordOf(title?.text, title?.number ?? 1, valuesIn(body), pack);
  });
  return { records, rulerLevel: undefined, warnings: [] };
}

function withoutMarkup(line: string): string {
  const plain = squeeze(normalise(line.replace(BBCODE, ' ')));
  const isMarkdown = /^(?:#+|-) /.test(plain);
  return (isMarkdown ? plain.replace(/^\S+ /, '').replace(/\\(.)/g, '$1') : plain).replace(
    /^Field: (.+?); Value: /,
    '$1 ',
  );
}

/** A value stands beside its label or under it. The sheet ends at its levy cost, after which the working may follow. */
function valuesIn(body: string[]): Lines {
  const values: Lines = {};
  let open: SheetLabel | undefined;
  for (const text of body) {
    if (values['Levy cost']) break;
    const [, written, value = ''] = LABEL.exec(text) ?? [];
    const label = SHEET_LABELS.find((each) => each === written);
    const isNew = label !== undefined && values[label] === undefined && (!open || values[open] !== '');
    if (isNew) open = label;
    if (open) values[open] = isNew ? value : `${values[open]} ${text}`.trim();
  }
  return values;
}

function recordOf(name: string | undefined, line: number, sheet: Lines, pack: Pack): ArmyRecord {
  const [, training, troops, cr, level, acr] = TYPE.exec(sheet['Army type'] ?? '') ?? [];
  const [, hp, routThreshold] = /of (\d+) \/ (\d+)/.exec(sheet['HP / Rout threshold'] ?? '') ?? [];
  const [melee, ranged, shots] = (sheet['Melee / Ranged / Shots'] ?? '').split(' / ');
  const [commander, command] = (sheet.Commander ?? '').split(/, Command (?=\S+$)/);
  const granted = (cr ? [] : (findNamed(pack.classes, troops ?? '')?.grants ?? [])).map(describeGear);
  const fields = {
    ...{ name, training, commander, alignment: sheet.Alignment, headcount: sheet.Headcount },
    ...(cr
      ? { creature: troops === 'creatures' ? undefined : troops, cr, hitDie: hitDieGiving(hp, Number(acr)) }
      : { class: troops, level }),
    gear: toList(sheet.Gear ?? '').filter((item) => !granted.includes(String(item))),
    potions: sheet['Healing potions'],
    abilities: abilitiesIn(sheet.Abilities ?? '', pack).filter((item) => item !== `${troops} class`),
    tactics: sheet['Tactical actions']?.replace(/ ?\(limit -?\d+\)$/, ''),
  };
  const first = (label: SheetLabel): string | undefined => sheet[label]?.split(' ')[0];
  const figures = { acr, hp, routThreshold, melee, ranged, shots, command, ac: sheet.AC };
  const more = { maneuver: first('Maneuver / DC'), consumption: first('Consumption') };
  return withSpellLevel({ line, fields: Object.entries(fields), figures: { ...figures, ...more } }, pack);
}

/** A sheet shows the note of a written ability, and not its modifiers. What those added is warned of, as any figure is. */
function abilitiesIn(text: string, pack: Pack): unknown[] {
  const items = text.match(/(?:\([^()]*\)|[^,])+/g) ?? [];
  return items.flatMap((item): unknown[] => {
    const [, ability = '', note] = /^(.*?)(?: \((.*)\))?$/.exec(item.trim()) ?? [];
    const [, name = ability, value] = /^(.+) (\d+)$/.exec(ability) ?? [];
    const isListed = findNamed(pack.abilities, name) !== undefined;
    if (note !== undefined) return [isListed ? { name, value, note } : { name: ability, note }];
    return toList(ability);
  });
}

/** A sheet does not print the spell level, but its Melee shows it. */
function withSpellLevel(record: ArmyRecord, pack: Pack): ArmyRecord {
  const { input } = designOf(record, pack);
  const meleeAt = (spellLevel: number): number | undefined =>
    buildArmy({ ...input, spellLevel }, { pack }).sheet?.melee.value;
  const [without, withOne] = [meleeAt(0), meleeAt(1)];
  if (without === undefined || withOne === undefined || without === withOne) return record;
  const spellLevel = (Number(record.figures?.melee) - without) / (withOne - without);
  const isPossible = Number.isInteger(spellLevel) && spellLevel > 0 && spellLevel <= MAX_SPELL_LEVEL;
  return isPossible ? { ...record, fields: [...record.fields, ['spellLevel', spellLevel]] } : record;
}
