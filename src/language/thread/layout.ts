// A page has one layout. Anything else that looks like a header was typed by somebody, and never starts a post unasked.

import { findBylines } from './bylines.ts';
import { findNameBlocks } from './name-blocks.ts';
import { countKnown, folded, type Header, MAX_NAME_LENGTH, type Page } from './page.ts';
import { isChrome, isFieldName, isFooter, isWriting } from './page-chrome.ts';
import { isAttribution } from './quotes.ts';
import { dayOf, isStamp, timeOfDay, withoutClock } from './stamps.ts';

export interface Layout {
  headers: Header[];
  /** What looks like a header of some other layout. */
  strays: Header[];
}

export function findLayout(page: Page): Layout {
  const bylines = findBylines(page);
  const blocks = findNameBlocks(page);
  const headers = choose(page, bylines, blocks);
  if (headers.length === 0) return { headers: bareNames(page), strays: [] };
  const appended = appendedLog(page, headers, bylines);
  const strays = [...bylines.flat().filter((header) => isTelling(page, header)), ...stampedNames(page)];
  return { headers: [...inOrder(headers), ...inOrder(appended)], strays: strays.sort((a, b) => a.start - b.start) };
}

/** A typed header is inside a post, so the page's own layout is the one that starts first. */
function choose(page: Page, bylines: Header[][], blocks: Header[]): Header[] {
  const ranked = [...bylines, blocks]
    .filter((headers) => headers.some(({ doubt }) => !doubt))
    .sort((a, b) => firstLine(a) - firstLine(b) || countKnown(page, b) - countKnown(page, a) || b.length - a.length);
  const isTitle = (headers: Header[]): boolean => headers.length === 1 && !opensPost(page, headers[0] as Header);
  const best = ranked.find((headers) => !isTitle(headers)) ?? ranked[0] ?? [];
  if (best !== blocks) return signedAtFoot(page, best) ?? best;

  // A profile may stand above a byline, or a byline may sign the post from below.
  for (const headers of bylines.filter(({ length }) => length >= blocks.length)) {
    const signed = signedAtFoot(page, headers);
    if (signed?.every(({ doubt }) => !doubt)) return signed;
    const under = blocks.filter((block) => followsProfile(page, block, headers));
    if (2 * under.length > blocks.length) return headers;
  }
  return blocks;
}

/** A lone header with no post under it is the page's title: "Started by dustqueen, March 10". */
function opensPost({ lines, holdsOrders }: Page, { opening, body }: Header): boolean {
  const [text = '', next = ''] = [opening, ...lines.slice(body)].filter(Boolean);
  return isWriting(text) || isFooter(next) || holdsOrders?.(text) === true;
}

function firstLine(headers: Header[]): number {
  return headers.find(({ doubt }) => !doubt)?.start ?? 0;
}

function followsProfile({ lines }: Page, block: Header, bylines: Header[]): boolean {
  const byline = bylines[firstFrom(bylines, block.start)];
  if (!byline || folded(byline.author ?? '') !== folded(block.author ?? '')) return false;
  return !lines.slice(block.body, byline.start).some((line) => line !== '' && isWriting(line));
}

/** The place of the first header that starts on or after a line. */
export function firstFrom(headers: readonly Header[], line: number): number {
  let [low, high] = [0, headers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((headers[middle]?.start ?? 0) < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The headers, if these bylines stand under their posts. Each post then opens with its author's name too. */
function signedAtFoot(page: Page, bylines: Header[]): Header[] | null {
  const { lines } = page;
  const isWritten = (from: number, to?: number): boolean =>
    lines.slice(from, to).some((line) => line !== '' && (isWriting(line) || page.holdsOrders?.(line)));
  const signed = bylines.map((byline, at): Header => {
    const floor = bylines[at - 1]?.body ?? 0;
    const name = folded(byline.author ?? '');
    const isNameLine = (line: string): boolean =>
      `${folded(line)} `.startsWith(`${name} `) && !isAttribution(line) && !page.holdsOrders?.(line);
    const offset = lines.slice(floor, byline.start).findIndex(isNameLine);
    const start = floor + Math.max(offset, 0);
    const body = profileEnd(lines, start + 1, byline.start);
    const isNamed = offset >= 0 && (at === 0 || !isWritten(floor, start)) && isWritten(body, byline.start);
    const doubt = `The name ${byline.author} may belong to the text above it or below it.`;
    return { ...byline, end: byline.start, ...(isNamed ? { start, body } : { start: floor, body: floor, doubt }) };
  });
  const named = signed.filter(({ doubt }) => !doubt).length;
  const [first, last] = [bylines[0], bylines.at(-1)];
  const endsBare = !last?.opening && !lines.slice(last?.body).some((line) => line !== '' && !isChrome(line));
  const end = last?.body ?? 0;
  if (2 * named > signed.length && !isWritten(end)) return signed;
  if (2 * named > signed.length && named > 1) return [...signed, { author: null, when: null, start: end, body: end }];
  return bylines.length > 1 && endsBare && isWritten(0, first?.start) ? signed : null;
}

function profileEnd(lines: readonly string[], from: number, limit: number): number {
  let end = from;
  while (end < limit && (lines[end] === '' || isChrome(lines[end] ?? '') || isFieldName(lines[end - 1] ?? '')))
    end += 1;
  return end;
}

/** A chat log pasted after a forum page, once the page's last post has been closed and nothing of the page follows. */
function appendedLog({ lines }: Page, headers: Header[], bylines: Header[][]): Header[] {
  const footers = lines.flatMap((line, index) => (isFooter(line) ? [index] : []));
  const isEachClosedOnce =
    footers.length === headers.length &&
    headers.every(
      ({ body }, at) => body <= (footers[at] ?? 0) && (footers[at] ?? 0) < (headers[at + 1]?.start ?? Infinity),
    );
  if (!isEachClosedOnce) return [];
  const end = footers.at(-1) ?? 0;
  const next = lines.findIndex((line, index) => index > end && line !== '');
  return bylines.find(([first]) => first?.start === next) ?? [];
}

/** Doubts a header whose time or number is out of its place on the page. */
function inOrder(headers: Header[]): Header[] {
  const places = headers.map(placeOf);
  const isBefore = (a: number, b: number): boolean => {
    const [one, other] = [places[a], places[b]];
    return !!one && !!other && one.scale === other.scale && one.value < other.value;
  };
  const falls = headers.filter((_, at) => isBefore(at, at - 1)).length;
  if (falls > 1 && falls > headers.filter((_, at) => isBefore(at - 1, at)).length) return headers;
  return headers.map((header, at) => {
    const isAstray = (isBefore(at, at - 1) || isBefore(at + 1, at)) && !isBefore(at + 1, at - 1);
    if (at === 0 || !isAstray || header.author === headers[at - 1]?.author) return header;
    return {
      doubt: `The header of ${header.author} is out of order, so it may have been typed in the post above.`,
      ...header,
    };
  });
}

/** Two headers can be compared if they have the same scale. */
function placeOf({ number, when }: Header): { scale: string; value: number } | null {
  if (number) return { scale: '#', value: Number(number.replace(/\D/g, '')) };
  const time = when && timeOfDay(when);
  return time ? { scale: withoutClock(when), value: Number(time.replace(':', '')) } : null;
}

/** Whether a header of another layout is more than a line of story with a time in it. */
function isTelling({ handles }: Page, { author, when, doubt }: Header): boolean {
  if (doubt || when === null) return false;
  if (handles.find(author ?? '')) return true;
  return timeOfDay(when) !== null && (dayOf(when) !== null || /\p{L}{4}/u.test(withoutClock(when)));
}

/** A line that opens with a handle, over a stamp. */
function stampedNames({ rows, handles }: Page): Header[] {
  return rows.flatMap(({ index, text }, at) => {
    const [next, after] = [rows[at + 1], rows[at + 2]];
    const { before, name, after: title = '' } = handles.mentionIn(text) ?? {};
    const isNameLine =
      before === '' && /^(?:$| )/.test(title) && text.length <= 2 * MAX_NAME_LENGTH && !isWriting(text);
    if (!name || !isNameLine || isAttribution(text) || isStamp(text)) return [];
    const stamp = [next, after].find((row) => row && isStamp(row.text));
    return stamp
      ? [
          {
            author: name,
            when: stamp.text,
            start: index,
            body: (stamp === next ? stamp.index : index) + 1,
            end: stamp.index,
          },
        ]
      : [];
  });
}

/** Where nothing shows a layout, a line that opens with a handle may still start a post. */
function bareNames({ rows, handles }: Page): Header[] {
  return rows.flatMap(({ index, text }) => {
    const { before, name, after = '' } = handles.mentionIn(text.slice(0, 2 * MAX_NAME_LENGTH)) ?? {};
    if (!name || !/^<?$/.test(before ?? '') || !/^(?:$|[:>])/.test(after)) return [];
    const opening = text.slice(`${before}${name}`.length + 1).trim();
    const doubt = `Nothing but the name shows that ${name} wrote this.`;
    return [
      { author: name, when: null, start: index, body: opening ? index : index + 1, doubt, ...(opening && { opening }) },
    ];
  });
}
