import { normalise, squeeze } from '../../../language/text.ts';
import type { ArmyFigures } from './columns.ts';
import type { ArmyRecord, Records } from './record.ts';

/** "N Large army of humans (fighter 2)" */
const TYPE_LINE = /^(?:(LG|NG|CG|LN|N|TN|CN|LE|NE|CE) )?(\p{L}+) army of (.+)$/iu;
const EXPERIENCE = /(?:^|[ (,]+)XP:? ?[\d,.]+\)?$/i;

/** Each label of a stat block, and the field or the figure that it gives. The others are not read. */
const FIELDS = ['Tactics', 'Resources', 'Special', 'Commander'];
const FIGURES: Record<string, keyof ArmyFigures> = {
  hp: 'hp',
  ACR: 'acr',
  DV: 'ac',
  OM: 'melee',
  Consumption: 'consumption',
};
const LABELS = [...FIELDS, ...Object.keys(FIGURES), 'Speed', 'Morale', 'Boons', 'Notes', 'Note'];
const LABEL = new RegExp(`^(${LABELS.join('|')})\\b:? ?(.*)$`, 'i');
/** A label follows a semicolon, or a number where a semicolon was left out. */
const NEXT_PART = new RegExp(`; ?(?=(?:${LABELS.join('|')})\\b)|(?<=\\d),? (?=(?:ACR|DV|OM|Consumption)\\b)`, 'i');

interface Line {
  number: number;
  text: string;
}

/** Stat blocks as Ultimate Campaign prints them, one after another. Null if the text has none. */
export function readStatBlocks(text: string): Records | null {
  const lines = text
    .split('\n')
    .map((line, place) => ({ number: place + 1, text: squeeze(normalise(line).replace(/\*+|^\s*[#>]+/g, '')) }))
    .filter((line) => line.text.replace(EXPERIENCE, '') !== '');
  const typeLines = lines.flatMap((line, place) =>
    TYPE_LINE.test(line.text) && LABEL.test(lines[place + 1]?.text ?? '') ? place : [],
  );
  if (typeLines.length === 0) return null;
  const nameLineOf = (typeLine: number): number => (isName(lines[typeLine - 1]) ? typeLine - 1 : typeLine);
  const records = typeLines.map((place, index) => {
    const next = typeLines[index + 1];
    const body = lines.slice(place + 1, next === undefined ? undefined : nameLineOf(next));
    return recordOf(lines.slice(nameLineOf(place), place + 1), body);
  });
  return { records, rulerLevel: undefined, warnings: [] };
}

function isName(line: Line | undefined): boolean {
  return (
    line !== undefined &&
    (EXPERIENCE.test(line.text) || !/^(?:Speed|Morale|Consumption|Commander|Note) /.test(line.text))
  );
}

function recordOf(head: Line[], body: Line[]): ArmyRecord {
  const [, alignment, size, type] = TYPE_LINE.exec(head.at(-1)?.text ?? '') ?? [];
  const name = head.length > 1 ? head[0]?.text.replace(EXPERIENCE, '') : undefined;
  const fields: ArmyRecord['fields'] = Object.entries({ name, alignment, headcount: size, type });
  const figures: ArmyRecord['figures'] = {};
  const unread: string[] = [];
  for (const [label, value] of partsOf(body)) {
    const figure = FIGURES[label];
    if (FIELDS.includes(label)) fields.push([label, value]);
    else if (figure) figures[figure] = /^[-+–]?[\d/]+/.exec(value)?.[0] ?? value;
    else unread.push(label === 'Speed' || label === 'Morale' ? `${label} ${value}` : label || `"${value}"`);
    const lists = (text: string): boolean => body.some((line) => line.text.toLowerCase().includes(text));
    if (label === 'OM' && /ranged/i.test(value) && !lists('ranged weapon')) fields.push(['gear', 'ranged weapons']);
  }
  return { line: head[0]?.number ?? 1, fields, figures, unread };
}

/** A list that a PDF has broken over two lines is joined again. */
function partsOf(body: Line[]): [label: string, value: string][] {
  const parts: [string, string][] = [];
  for (const text of body.flatMap((line) => line.text.split(NEXT_PART))) {
    const [, written, value = ''] = LABEL.exec(text) ?? [];
    const label = LABELS.find((each) => each.toLowerCase() === written?.toLowerCase());
    const last = parts.at(-1);
    if (label) parts.push([label, value]);
    else if (last && !(last[0] in FIGURES) && !['Speed', 'Morale'].includes(last[0])) last[1] += ` ${text}`;
    else parts.push(['', text]);
  }
  return parts;
}
