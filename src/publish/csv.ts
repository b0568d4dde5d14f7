import Papa from 'papaparse';
import { type Block, inReadingOrder, type Notice } from '../engine/notice.ts';

type Row = (string | number)[];

/** Text that a spreadsheet would run. A plain signed number is safe, and stays a number. */
const FORMULA = /^(?![-+]\d+(?:\.\d+)?$)(?:[\t\r]|\s*[=+\-@])/;

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF';

/** One row for each line of each ledger, with the running balance. */
export function ledgersToCsv(notices: readonly Notice[]): string {
  return toCsv([['Section', 'Account', 'Item', 'Amount', 'Balance']]) + ledgerLines(notices);
}

/** More rows for a file that `ledgersToCsv` began. */
export function ledgerLines(notices: readonly Notice[]): string {
  const rows = inReadingOrder(notices).flatMap(({ title, topic, blocks }) =>
    blocks.flatMap(ledgerRows).map((row) => [title ?? topic, ...row]),
  );
  return rows.length > 0 ? linesOf(rows) : '';
}

/** Each table under its notice's title, with an empty row between tables. */
export function tablesToCsv(notices: readonly Notice[]): string {
  const rows = inReadingOrder(notices).flatMap(({ title, topic, blocks }) =>
    blocks.flatMap((block) => (block.type === 'table' ? [[], [title ?? topic], block.columns, ...block.rows] : [])),
  );
  return toCsv(rows.slice(1));
}

export function toCsv(rows: Row[]): string {
  return BYTE_ORDER_MARK + linesOf(rows);
}

function linesOf(rows: Row[]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

function ledgerRows(block: Block): Row[] {
  if (block.type !== 'ledger') return [];
  let balance = block.opening;
  const entries = block.entries.map(({ label, amount }) => {
    balance += amount;
    return [block.account, label, amount, balance];
  });
  return [[block.account, 'Opening', '', block.opening], ...entries, [block.account, 'Closing', '', block.closing]];
}
