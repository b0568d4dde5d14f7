import { isAvatarOf, isFurniture, isRank, isTimestamp } from './furniture.ts';

/** What stands above a post. Lines are counted from 0. */
export interface Header {
  site: 'forum' | 'discord';
  author: string;
  when: string;
  /** The post's number in its thread, where the forum shows one. */
  number?: string;
  /** The header's first line. */
  start: number;
  /** The post's first line. */
  body: number;
  /** The post's first words, where they share the header's line. */
  opening?: string;
}

interface Page {
  lines: readonly string[];
  /** The first line that a header may claim. */
  floor: number;
  isKnown(name: string): boolean;
}

/** In characters. */
const LONGEST_HEADER = 200;
/** In lines. */
const LONGEST_PROFILE = 40;
const SERVER_TAG = / \[[^\]]{1,4}\],?$/;
const DISCORD_BADGE = /^(?:OP|APP|BOT|)$/;

/** Every post's header, in order. One inside a `[quote]` or a `[code]` belongs to the post around it. */
export function findHeaders(lines: readonly string[], isKnown: Page['isKnown']): Header[] {
  const headers: Header[] = [];
  const enclosed = enclosures(lines);
  for (let index = 0; index < lines.length; index += 1) {
    const page = { lines, floor: headers.at(-1)?.body ?? 0, isKnown };
    const header = headerAt(page, index);
    if (header) headers.push(header);
    index = Math.max(index, enclosed.get(index) ?? index);
  }
  return headers;
}

function headerAt(page: Page, index: number): Header | null {
  const text = page.lines[index] ?? '';
  if (text.length > LONGEST_HEADER) return compactDiscord(page, index);
  return phpbb(page, index) ?? xenforo(page, index) ?? discord(page, index) ?? compactDiscord(page, index);
}

/** "Post by dustqueen » Tue Mar 03, 2026 8:14 pm", or the print view's "Posted: …" over "by dustqueen". */
function phpbb({ lines }: Page, index: number): Header | null {
  const text = lines[index] ?? '';
  const [, author, when] = /^(?:(?:unread )?post ?)?by (.+?) » ?(.+)$/i.exec(text) ?? [];
  if (author && when) return { site: 'forum', author, when, start: index, body: index + 1 };
  const [, printedAuthor] = /^by (.+)$/.exec(text) ?? [];
  const [, posted] = /^Posted: (.+)$/.exec(lines[index - 1] ?? '') ?? [];
  if (!printedAuthor || !posted) return null;
  return { site: 'forum', author: printedAuthor, when: posted, start: index - 1, body: index + 1 };
}

/** A name, a profile, a date and "#12", each on its own line. */
function xenforo(page: Page, index: number): Header | null {
  const { lines, floor, isKnown } = page;
  if (!/^#[\d,]+$/.test(lines[index] ?? '')) return null;
  const date = lineAbove(page, index);
  const when = lines[date] ?? '';
  if (date < floor || !isTimestamp(when)) return null;

  let name = lineAbove(page, date);
  const hasRank = lines.slice(name + 1, date).some(isRank);
  // A member may put any title under their name, in place of a rank.
  if (!hasRank && !isKnown(lines[name] ?? '') && name > floor && isKnown(lines[name - 1] ?? '')) name -= 1;
  const author = name < floor ? '' : (lines[name] ?? '');
  const start = isAvatarOf(author, lines[name - 1] ?? '') ? name - 1 : name;
  return { site: 'forum', author, when, number: lines[index], start: Math.max(start, floor), body: index + 1 };
}

function lineAbove({ lines, floor }: Page, index: number): number {
  let above = index - 1;
  while (above >= floor && index - above < LONGEST_PROFILE && isFurniture(lines, above)) above -= 1;
  return above;
}

/** "gearhead_77 — Yesterday at 21:02". A badge or a role icon pushes the name onto a line above. */
function discord({ lines, floor, isKnown }: Page, index: number): Header | null {
  const isSplit = /(?:^| )[—–]$/.test(lines[index] ?? '');
  const body = index + (isSplit ? 2 : 1);
  const [, name = '', when = ''] = /^(?:(.*\S) +)?[—–] (.+)$/.exec(lines.slice(index, body).join(' ')) ?? [];
  if (!isTimestamp(when)) return null;
  let start = index;
  if (DISCORD_BADGE.test(name) || name.startsWith('Role icon,')) {
    do start -= 1;
    while (start > floor && DISCORD_BADGE.test(lines[start] ?? ''));
    if (start < floor) return { site: 'discord', author: '', when, start: index, body };
  }
  const shown = start === index ? name : (lines[start] ?? '');
  return { site: 'discord', author: isKnown(shown) ? shown : shown.replace(SERVER_TAG, ''), when, start, body };
}

/** "[21:02] gearhead_77: Build a Garage.", or an exported log's "[03/03/2026 21:02] gearhead_77". */
function compactDiscord({ lines }: Page, index: number): Header | null {
  const [, when = '', author, opening] = /^\[([^\]]{4,40})\] ?([^:]{1,40})(?::(.*))?$/.exec(lines[index] ?? '') ?? [];
  if (!author || !isTimestamp(when)) return null;
  const header = { site: 'discord', author: author.trim(), when, start: index } as const;
  return opening ? { ...header, body: index, opening: opening.trim() } : { ...header, body: index + 1 };
}

/** The last line of each closed `[quote]` or `[code]`, by its first. One that is never closed hides nothing. */
function enclosures(lines: readonly string[]): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const [index, text] of lines.entries()) {
    for (const [, closing] of text.matchAll(/\[(\/?)(?:quote|code)\b/gi)) {
      if (!closing) open.push(index);
      else if (open.length > 0) ends.set(open.pop() ?? index, index);
    }
  }
  return ends;
}
