import { splitAtFold } from '../engine/blocks.ts';
import { type Block, inReadingOrder, type Notice } from '../engine/notice.ts';
import { type Format, type Frame, MARKUPS, type Markup } from './formats.ts';
import { aligned, asSentences, type Cells, cellsOf, oneLine } from './tables.ts';

/** Notices to be read together: a report, a rulebook or a log. */
export interface Publication {
  title?: string | undefined;
  notices: readonly Notice[];
}

/** A stretch of finished markup. Any run of its rows is whole once put between `open` and `close`. */
export interface Passage {
  kind: 'heading' | 'line' | 'block';
  open: string;
  rows: string[];
  close: string;
  /** Whether a blank line comes before it. */
  spaced: boolean;
}

interface Page {
  markup: Markup;
  /** The most characters that one row may take, with its wrapping. */
  room: number;
}

/** Past this, aligned text wraps on most screens and is harder to read than sentences. */
const WIDEST_TABLE = 110;
export function layOut({ title, notices }: Publication, markup: Markup, room: number): Passage[] {
  const page = { markup, room };
  const titled = title ? [heading(title, 1, page)] : [];
  return [...titled, ...inReadingOrder(notices).flatMap((notice) => noticePassages(notice, page))];
}

export function written({ open, close }: Pick<Passage, 'open' | 'close'>, rows: string[]): string {
  return (open && `${open}\n`) + rows.join('\n') + (close && `\n${close}`);
}

function noticePassages({ title, blocks }: Notice, page: Page): Passage[] {
  const titled = title ? [heading(title, 2, page)] : [];
  const passages = [...titled, ...bodyPassages(blocks, page)].filter(({ rows }) => rows.length > 0);
  return passages.map((passage, index) => ({ ...passage, spaced: isSpaced(passages[index - 1], passage) }));
}

function bodyPassages(blocks: Block[], page: Page): Passage[] {
  const { shown, fold } = splitAtFold(blocks);
  const frame = fold && page.markup.fold?.(fold.title);
  if (!fold || !frame) return blocks.map((block) => blockPassage(block, page));
  // Plain lines, so that a post can end after any of them with only the fold to close.
  return [
    ...shown.map((block) => blockPassage(block, page)),
    framed('block', frame, fold.blocks.flatMap(linesOf), page),
  ];
}

function linesOf(block: Block): string[] {
  switch (block.type) {
    case 'heading':
    case 'line':
      return block.text.split('\n');
    case 'list':
      return block.items;
    case 'orders':
      return block.lines;
    case 'table':
    case 'ledger':
      return asSentences(cellsOf(block));
  }
}

function isSpaced(before: Passage | undefined, passage: Passage): boolean {
  if (!before || passage.kind === 'heading') return true;
  return before.kind === 'block' || (before.kind === 'line' && passage.kind === 'block');
}

function blockPassage(block: Block, page: Page): Passage {
  const { markup } = page;
  switch (block.type) {
    case 'heading':
      return heading(block.text, 3, page);
    case 'line': {
      const frame = bare((text) => markup.line(text, block.tone));
      return framed('line', frame, block.text.split('\n'), page);
    }
    case 'list':
      return framed('block', markup.list, block.items, page);
    case 'orders':
      return framed('block', markup.code, block.lines, page);
    case 'table':
    case 'ledger':
      return table(cellsOf(block), page);
  }
}

function heading(text: string, level: 1 | 2 | 3, page: Page): Passage {
  const frame = bare((part) => page.markup.heading(part, level));
  return framed('heading', frame, [text], page);
}

function table(cells: Cells, page: Page): Passage {
  const passage = page.markup.table ? nativeTable(cells, page.markup.table) : alignedTable(cells, page.markup.code);
  const fits = passage?.rows.every((row) => written(passage, [row]).length <= page.room);
  return passage && fits ? passage : framed('block', page.markup.list, asSentences(cells), page);
}

function nativeTable([header = [], ...rows]: Cells, { open, close, row }: NonNullable<Markup['table']>): Passage {
  const body = rows.map((cells) => row(cells, false));
  return { kind: 'block', open: `${open}\n${row(header, true)}`, rows: body, close, spaced: true };
}

function alignedTable(cells: Cells, code: Frame): Passage | null {
  const [header = '', rule = '', ...rows] = aligned(cells);
  if (rule.length > WIDEST_TABLE) return null;
  const open = written({ open: code.open, close: '' }, [code.dress(header), rule]);
  return { kind: 'block', open, rows: rows.map(code.dress), close: code.close, spaced: true };
}

function bare(dress: Frame['dress']): Frame {
  return { open: '', close: '', dress };
}

function framed(kind: Passage['kind'], frame: Frame, lines: string[], { room }: Page): Passage {
  const fits = (text: string): boolean => written(frame, [frame.dress(text)]).length <= room;
  const rows = lines
    .map(oneLine)
    .flatMap((text) => wrap(text, fits))
    .filter((text) => text.trim() !== '');
  return { kind, open: frame.open, rows: rows.map(frame.dress), close: frame.close, spaced: true };
}

/** Breaks a line that no post could hold, at a space if it has one. Plain text is cut, so no escape is ever halved. */
function wrap(text: string, fits: (text: string) => boolean): string[] {
  if (fits(text)) return [text];
  const characters = [...text];
  if (characters.length < 2) return [text];
  const middle = Math.floor(characters.length / 2);
  const space = characters.lastIndexOf(' ', middle);
  const cut = space > middle / 2 ? space : middle;
  return [characters.slice(0, cut), characters.slice(cut)].flatMap((half) => wrap(half.join('').trim(), fits));
}

/** The whole publication as one piece of text or markup. */
export function render(publication: Publication, format: Format = 'text'): string {
  return layOut(publication, MARKUPS[format], Number.POSITIVE_INFINITY)
    .map((passage, index) => (passage.spaced && index > 0 ? '\n' : '') + written(passage, passage.rows))
    .join('\n');
}
