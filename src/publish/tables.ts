import stringWidth from 'string-width';
import type { Block } from '../engine/notice.ts';
import { signed } from '../engine/total.ts';

/** The header first, and every row as long as the longest. */
export type Cells = string[][];

const FIGURE = /^[-+]?[\d.,]*%?$/;

/** Nothing that a user typed may steer a terminal or reverse the text after it. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

export function oneLine(text: string): string {
  return text.replace(CONTROLS, ' ');
}

export function cellsOf(block: Extract<Block, { type: 'table' | 'ledger' }>): Cells {
  const rows = block.type === 'table' ? [block.columns, ...block.rows] : ledgerRows(block);
  const length = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  return rows.map((row) => Array.from({ length }, (_, column) => oneLine(`${row[column] ?? ''}`)));
}

function ledgerRows({ account, opening, entries, closing }: Extract<Block, { type: 'ledger' }>): (string | number)[][] {
  return [
    [account, ''],
    ['Opening', opening],
    ...entries.map(({ label, amount }) => [label, signed(amount)]),
    ['Closing', closing],
  ];
}

/** Fixed-width lines: the header, a rule, then the rows, with figures to the right. */
export function aligned(cells: Cells): string[] {
  const [header = [], ...rows] = cells;
  const columns = header.map((_, index) => ({
    width: cells.reduce((widest, row) => Math.max(widest, widthOf(row[index] ?? '')), 0),
    right: rows.every((row) => FIGURE.test(row[index] ?? '')),
  }));
  const rule = columns.map(({ width }) => '-'.repeat(width));
  return [header, rule, ...rows].map((row) =>
    columns
      .map(({ width, right }, index) => pad(row[index] ?? '', width, right))
      .join('  ')
      .trimEnd(),
  );
}

/** For a table too wide to align: "Building: Wells; Cost: 2 Supplies". */
export function asSentences([header = [], ...rows]: Cells): string[] {
  return rows.map((row) => {
    const facts = row.map((cell, index) => (cell && header[index] ? `${header[index]}: ${cell}` : cell));
    return facts.filter((fact) => fact !== '').join('; ');
  });
}

function pad(text: string, width: number, right: boolean): string {
  const padding = ' '.repeat(width - widthOf(text));
  return right ? padding + text : text + padding;
}

function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}
