import Papa from 'papaparse';
import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import { MAX_ARMIES } from '../state/war.ts';
import { type ArmyFigures, FIGURE_COLUMNS, fieldHeaded, HEADINGS, type Heading, keyOf } from './columns.ts';
import type { ArmyRecord, Records } from './record.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Titles and notes may stand above the headings, but not this many. */
const MAX_HEADING_ROW = 50;
const MIN_HEADINGS = 3;
const NEEDED: Heading[] = ['name', 'training', 'headcount'];
/** A YAML comment, or YAML's own lists and sets, may name fields between commas too. */
const YAML_CELL = /^\s*#\s*\S|:\s*[[{]/;
/** With Ultimate Campaign's names for AC and Melee. */
const WORKED_OUT = new Map<string, keyof ArmyFigures>([
  ...FIGURE_COLUMNS.map(({ heading, figure }) => [keyOf(heading), figure] as const),
  ['dv', 'ac'],
  ['om', 'melee'],
]);

interface Row {
  line: number;
  cells: string[];
}

/** One army a row, under a row of headings, or one a column, beside a column of them. Null if the text has neither. */
export function readTable(text: string): Records | null {
  const openings = DELIMITERS.map(
    (delimiter) => Papa.parse<string[]>(text, { delimiter, preview: MAX_HEADING_ROW }).data,
  );
  const byRows = DELIMITERS.find((_, place) => openings[place]?.some(isHeadings));
  const delimiter = byRows ?? DELIMITERS.find((_, place) => headingColumn(openings[place] ?? []) >= 0);
  if (delimiter === undefined) return null;
  const rows = byRows ? rowsOf(text, delimiter) : columnsOf(rowsOf(text, delimiter));
  const start = rows.findIndex(({ cells }) => isHeadings(cells));
  const headings = withHeadcount(rows[start]?.cells ?? []);
  requireColumns(headings);

  const warnings = headings
    .filter((heading) => heading !== '' && !fieldHeaded(heading) && !WORKED_OUT.has(keyOf(heading)))
    .map((heading) => `The column "${heading}" is not read: it is none of an army's fields.`);
  const records: ArmyRecord[] = [];
  for (const row of rows.slice(start + 1).filter(({ cells }) => cells.some(Boolean) && !isHeadings(cells))) {
    const record = recordOf(row, headings, delimiter);
    if (isSum(record)) warnings.push(`Line ${row.line} is not read: it is a total.`);
    else records.push(record);
  }
  return { records, rulerLevel: rulerLevelIn(rows.slice(0, start)), warnings };
}

/** A row above the headings may give it, in one cell or two: "Ruler level: 10". */
function rulerLevelIn(titles: Row[]): string | undefined {
  const texts = titles.map(({ cells }) => cells.filter(Boolean).join(' '));
  return texts.map((text) => /\bruler(?:['’]s)? ?level:? ?(\d+)/i.exec(text)?.[1]).find(Boolean);
}

/** Only rows that have a value count, because YAML's keys stand one under another too. */
function headingColumn(rows: string[][]): number {
  const filled = rows.filter((cells) => cells.filter((cell) => cell.trim()).length > 1);
  return [0, 1].findIndex((place) => isHeadings(filled.map((cells) => cells[place] ?? '')));
}

/** The table turned on its side. Titles above it stay above it. */
function columnsOf(rows: Row[]): Row[] {
  const first = headingColumn(rows.slice(0, MAX_HEADING_ROW).map(({ cells }) => cells));
  const start = rows.findIndex(({ cells }) => fieldHeaded(cells[first] ?? '') && cells.slice(first + 1).some(Boolean));
  const body = rows.slice(start).filter(({ cells }) => cells[first]);
  const width = body.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  if (width - first - 1 > MAX_ARMIES) refuse(`The file has ${width - first - 1} armies: the limit is ${MAX_ARMIES}.`);
  if (body.length > MAX_HEADING_ROW) refuse(`With one army a column, a file has at most ${MAX_HEADING_ROW} rows.`);
  const columns = Array.from({ length: width - first }, (_, place) => ({
    line: rows[start]?.line ?? 1,
    cells: body.map(({ cells }) => cells[first + place] ?? ''),
  }));
  return [...rows.slice(0, start), ...columns];
}

function isHeadings(cells: string[]): boolean {
  return (
    !cells.some((cell) => YAML_CELL.test(cell)) &&
    new Set(cells.flatMap((cell) => fieldHeaded(cell) ?? [])).size >= MIN_HEADINGS
  );
}

function rowsOf(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    // An apostrophe keeps a spreadsheet from running a cell as a formula. It is no part of the text.
    return { line, cells: cells.map((cell) => cell.trim().replace(/^'(?=[=+\-@])/, '')) };
  });
  const [error] = errors;
  if (error)
    refuse(`Line ${rows[error.row ?? 0]?.line ?? 1} has a quotation mark that is not closed, or text after one.`);
  return rows;
}

/** Without a column for the headcount, "Size" is taken to be it. */
function withHeadcount(headings: string[]): string[] {
  if (headings.some((heading) => fieldHeaded(heading) === 'headcount')) return headings;
  return headings.map((heading) => (keyOf(heading) === 'size' ? HEADINGS.headcount[0] : heading));
}

function requireColumns(headings: string[]): void {
  const has = (field: Heading): boolean => headings.some((heading) => fieldHeaded(heading) === field);
  // Ultimate Campaign, whose armies have a type, knows nothing of training.
  const missing = NEEDED.filter((field) => !has(field) && !(field === 'training' && has('type')));
  if (missing.length === 0) return;
  const names = joinWords(
    missing.map((field) => HEADINGS[field][0]),
    'or',
  );
  refuse(`There is no column headed ${names}. The headings are ${joinWords(headings.filter(Boolean))}.`);
}

function recordOf({ line, cells }: Row, headings: string[], delimiter: string): ArmyRecord {
  const stray = cells.slice(headings.length).find(Boolean);
  if (stray !== undefined) {
    refuse(
      `Line ${line} has "${stray}" beyond the last heading. Put quotation marks around a cell that holds "${delimiter}".`,
    );
  }
  const fields = headings.flatMap((heading, place): ArmyRecord['fields'] => {
    const field = fieldHeaded(heading);
    const cell = cells[place] ?? '';
    // Where semicolons part the cells, the comma is the decimal mark and the point groups thousands.
    const isGrouped = field === 'headcount' && delimiter === ';' && /^[1-9]\d{0,2}(\.\d{3})+(,0+)?$/.test(cell);
    return field ? [[heading, isGrouped ? cell.replaceAll('.', '') : cell]] : [];
  });
  const figures = headings.flatMap((heading, place) => {
    const figure = WORKED_OUT.get(keyOf(heading));
    return figure ? [[figure, cells[place]]] : [];
  });
  return { line, fields, figures: Object.fromEntries(figures) };
}

function isSum({ fields }: ArmyRecord): boolean {
  const cell = (field: Heading): string => String(fields.find(([heading]) => fieldHeaded(heading) === field)?.[1]);
  const isLabel = ([, value]: [string, unknown]): boolean => /^(grand |sub)?(totals?|sum):?$/i.test(String(value));
  return fields.some(isLabel) && !/^(regular|elite)/i.test(cell('training'));
}
