import { fold } from '../text.ts';
import { withoutBadges } from './page-chrome.ts';

/** In characters. */
export const MAX_HEADER_LENGTH = 200;
export const MAX_NAME_LENGTH = 40;

export const CLOSED_SPOILER =
  'A spoiler in this post was closed, so its words were not copied. Open it, and copy again.';

/** A post as one kind of paste gives it. */
export interface FoundPost {
  /** The name above the post. Null for text with no name above it. */
  author: string | null;
  /** The account's name, where the author may be a nickname. */
  account?: string | undefined;
  /** The site's own id for the post, which only HTML and JSON give. */
  id: string | null;
  /** Its number in the thread, such as "#12", where the page shows one. */
  number: string | null;
  /** When it was posted, in the page's words. */
  when: string | null;
  /** The line of the paste on which `text` starts, from 1, with the rest following one for one. 0 in HTML or an export. */
  line: number;
  /** What the author wrote. Quoted lines that the page left unmarked start with "> ", or with ">? " if they may not be. */
  text: string;
  edited: boolean;
  /** What it was read from. A known site's HTML, and an export, tell its author, its ends and its quotations exactly. */
  form: 'text' | 'html' | 'export';
  /** The selection may have left out a part of it. */
  mayBeCut: boolean;
  /** Why its author cannot be taken from the page. */
  doubt: string | null;
  /** What the referee should check: text that was left out, or a quotation with no clear end. */
  warnings: string[];
}

/** What stands above a post in plain text. Lines are counted from 0. */
export interface Header {
  author: string | null;
  when: string | null;
  number?: string | null;
  /** The header's first line. */
  start: number;
  /** The post's first line. */
  body: number;
  /** The line after its last, where the page marks that. */
  end?: number;
  /** The post's first words, where they share the header's line. */
  opening?: string;
  /** Why it may not be what it seems. */
  doubt?: string;
}

/** The lines under one header, down to the next. Lines are counted from 0. */
export interface Section {
  header: Header | null;
  first: number;
  end: number;
  next: Header | undefined;
}

/** A line that is not blank, and not inside a `[quote]` or a `[code]`. */
export interface Row {
  index: number;
  text: string;
}

/** A line of text cut around a known handle. */
export interface Mention {
  before: string;
  name: string;
  after: string;
}

/** Whether the game would take any of the text for an order. */
export type OrderTest = (text: string) => boolean;

/** The names that players are known to post under. */
export class Handles {
  private readonly spellings: Map<string, string>;
  private readonly pattern: RegExp | null;

  constructor(handles: readonly string[]) {
    this.spellings = new Map(handles.map((handle) => [folded(handle), handle]));
    this.spellings.delete('');
    const choices = [...this.spellings.keys()]
      .sort((a, b) => b.length - a.length)
      .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
    const apart = '[\\p{L}\\p{N}_]';
    this.pattern = choices.length > 0 ? new RegExp(`(?<!${apart})(?:${choices.join('|')})(?!${apart})`, 'iu') : null;
  }

  /** The handle as it was given. A near miss is nobody's. */
  find(name: string): string | null {
    return this.spellings.get(folded(name)) ?? null;
  }

  /** A name as a page shows it, without its badges unless they are part of a handle. */
  bare(shown: string): string {
    return this.find(shown) ? shown : withoutBadges(shown);
  }

  mentionIn(text: string): Mention | null {
    const found = text.length <= MAX_HEADER_LENGTH ? this.pattern?.exec(text) : null;
    if (!found) return null;
    return { before: text.slice(0, found.index), name: found[0], after: text.slice(found.index + found[0].length) };
  }
}

export function folded(name: string): string {
  return fold(name).trim().replace(/^@/, '').toLowerCase();
}

/** A paste of plain text. */
export interface Page {
  lines: readonly string[];
  rows: readonly Row[];
  handles: Handles;
  holdsOrders: OrderTest | undefined;
}

export function pageOf(text: string, handles: Handles, holdsOrders?: OrderTest): Page {
  const lines = text.split('\n').map((line) => line.trim());
  const enclosed = enclosures(lines);
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index];
    if (line) rows.push({ index, text: line });
    index = enclosed.get(index) ?? index;
  }
  return { lines, rows, handles, holdsOrders };
}

/** The last line of each closed `[quote]` or `[code]`, by its first. One that is never closed hides nothing. */
function enclosures(lines: readonly string[]): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (!line.includes('[')) continue;
    for (const [, closing] of line.matchAll(/\[(\/?)(?:quote|code)(?:[= ][^\]]{0,200})?\]/gi)) {
      const start = closing ? open.pop() : undefined;
      if (start !== undefined) ends.set(start, index);
      if (!closing) open.push(index);
    }
  }
  return ends;
}

/** How many of the headers are surely those of known handles. */
export function countKnown({ handles }: Page, headers: readonly Header[]): number {
  return headers.filter(({ author, doubt }) => !doubt && handles.find(author ?? '')).length;
}

/** The commonest of some numbers, and the least of those that tie. */
export function usual(numbers: readonly number[]): number | undefined {
  const counts = tally<number>(numbers.map((number) => [number]));
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b)[0]?.[0];
}

/** In how many of the groups each thing appears. */
export function tally<T>(groups: Iterable<Iterable<T>>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const group of groups) for (const each of new Set(group)) counts.set(each, (counts.get(each) ?? 0) + 1);
  return counts;
}
