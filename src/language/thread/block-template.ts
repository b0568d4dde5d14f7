// The rows around an author's name that belong to the header, and what the headers of one page have in common.

import { folded, type OrderTest, tally, usual } from './page.ts';
import { isChrome } from './page-chrome.ts';
import { isCertainMark, type Mark, NUMBER, type RowAt, STAMP } from './row-traits.ts';
import { holdsFullStamp } from './stamps.ts';

/** All in rows. */
export const MAX_BLOCK_HEIGHT = 24;
/** Between two lines that recur in a profile, there may be some that only this member has. */
export const MAX_PROFILE_GAP = 3;
const MAX_ROWS_ABOVE = 3;
/** A member's own title, under their name, may be a sentence. */
const MAX_TITLE_ROWS = 2;

export interface Rows {
  row: RowAt;
  count: number;
  holdsOrders: OrderTest;
}

/** A row that may be an author's name, with the rows that may be the rest of the header. All are places among the rows. */
export interface Block {
  name: string;
  at: number;
  above: number[];
  below: number[];
}

export interface Template {
  features: Set<string>;
  /** What each post has one of, if anything. */
  mark: Mark | null;
  isMarkAbove: boolean;
  /** How many stamps stand under a name, such as the day of joining and the time of posting. */
  stamps: number;
}

/** As far as a header could reach: down to the post's first sentence, or to the next of these names. */
export function blockAt(
  { row, count, holdsOrders }: Rows,
  at: number,
  name: string,
  names?: Map<number, string>,
): Block {
  const below: number[] = [];
  let isMarked = false;
  for (let next = at + 1; next < count && below.length < MAX_BLOCK_HEIGHT; next += 1) {
    const { text, marks, isWriting, isValue, isAttribution } = row(next);
    const other = names?.get(next);
    if (isAttribution || (other !== undefined && (isMarked || folded(other) !== folded(name)))) break;
    if (isWriting) {
      // A title, a motto, or a subject with no "Re:" looks like writing.
      const isAboveMark = [1, 2].some((n) => holdsFullStamp(row(next + n).text) || isCertainMark(row, next + n));
      const mayBeHeader = isValue || (!isMarked && (below.length < MAX_TITLE_ROWS || isAboveMark));
      if (!mayBeHeader || holdsOrders(text)) break;
    }
    isMarked ||= marks.length > 0;
    below.push(next);
  }
  const above: number[] = [];
  for (
    let next = at - 1;
    above.length < MAX_ROWS_ABOVE && (row(next).marks.length > 0 || row(next).isChrome);
    next -= 1
  ) {
    above.unshift(next);
  }
  return { name, at, above, below };
}

export function templateOf(rows: Rows, blocks: Block[]): Template {
  const marksIn = (places: number[]): Mark[] => places.flatMap((at) => rows.row(at).marks);
  function common(side: 'above' | 'below'): Mark | null {
    const counts = tally<Mark>(blocks.map((block) => marksIn(block[side])));
    return ([NUMBER, STAMP] as const).find((mark) => 2 * (counts.get(mark) ?? 0) > blocks.length) ?? null;
  }
  // The first header has no post above it whose closing lines could be taken for its own.
  const isMarkAbove = common('above') !== null && marksIn(blocks[0]?.above ?? []).length > 0;
  const own = ({ below }: Block): number[] => (isMarkAbove ? aboveNextHeader(rows, below) : below);
  const stamps = usual(blocks.map((block) => marksIn(own(block)).filter((mark) => mark === STAMP).length)) ?? 0;
  return { features: recurring(rows, blocks), mark: common(isMarkAbove ? 'above' : 'below'), isMarkAbove, stamps };
}

/** What most blocks have. One author's habits are not the page's, and nor is a rank that most members happen to share. */
export function recurring(rows: Rows, blocks: Block[]): Set<string> {
  const isShared = new Set(blocks.map(({ name }) => folded(name))).size > 1;
  const firstRows = blocks.flatMap(({ below }) => below.slice(0, 1).map(rows.row));
  const titles = new Set(firstRows.flatMap(({ mayBeName, features }) => (mayBeName ? features : [])));
  function isPages(feature: string): boolean {
    if (titles.size > 1 && titles.has(feature)) return false;
    return isShared || feature === NUMBER || feature === STAMP || isChrome(feature);
  }
  const counts = [...tally<string>(blocks.map((block) => featuresOf(rows, block)))];
  return new Set(
    counts.flatMap(([feature, count]) => (2 * count > blocks.length && isPages(feature) ? [feature] : [])),
  );
}

/** Without the rows that belong to a post. */
export function trimmed(rows: Rows, block: Block, template: Template): Block {
  const isClosed = template.mark !== null && !template.isMarkAbove;
  const last = isClosed ? lastMark(rows, block, template) : lastOfProfile(rows, block, template);
  return { ...block, above: template.isMarkAbove ? block.above : [], below: block.below.filter((at) => at <= last) };
}

/** The header ends with its number or its time, and any buttons or subject straight after. */
function lastMark({ row }: Rows, { at, below }: Block, { mark, stamps }: Template): number {
  const stamped = below.filter((each) => row(each).marks.includes(STAMP)).slice(0, Math.max(stamps, 1));
  const numbered = mark === NUMBER ? below.find((each) => row(each).marks.includes(NUMBER)) : undefined;
  let last = numbered ?? stamped.at(-1) ?? at;
  const follows = (next: number): boolean => stamped.includes(next) || (row(next).isChrome && !row(next).isProfile);
  while (below.includes(last + 1) && follows(last + 1)) last += 1;
  return last;
}

/** With no mark under the name, the header ends with the last row that other headers have too. */
function lastOfProfile(rows: Rows, block: Block, template: Template): number {
  const { row, holdsOrders } = rows;
  const below = aboveNextHeader(rows, block.below);
  let last = block.at;
  let marked = 0;
  for (const at of below) {
    const { text, marks, isValue, isChrome: isKnown, isWriting } = row(at);
    if (at - last > MAX_PROFILE_GAP + 1) break;
    if (marks.length > 0) marked += 1;
    // A rank such as "Militia" reads as an order. It is left out only if the profile goes on below it.
    const mayBeRank = at === block.at + 1 && !/[\d ]/.test(text);
    const isWholePost = at === below.at(-1) && !row(at + 1).isWriting;
    const isSpareMark = marks.length > 0 && marked > template.stamps;
    if (isKnown || (isValue && at === last + 1)) last = at;
    else if (isWholePost || (isWriting && at - block.at > MAX_TITLE_ROWS)) break;
    else if (!holdsOrders(text)) {
      if (isInTemplate(rows, at, template) && !isSpareMark && !text.endsWith(':')) last = at;
    } else if (!mayBeRank) break;
  }
  return last;
}

function aboveNextHeader({ row }: Rows, below: number[]): number[] {
  let end = below.map(row).findIndex(({ marks, text, isProfile, isValue }) => {
    return !isProfile && !isValue && (marks.includes(NUMBER) || holdsFullStamp(text));
  });
  if (end < 0) return below;
  while (end > 0 && row(below[end - 1] ?? -1).isChrome) end -= 1;
  return below.slice(0, end);
}

export function isInTemplate({ row }: Rows, at: number, { features }: Template): boolean {
  return row(at).features.some((feature) => features.has(feature));
}

/** The share of the template that a block has. */
export function likeness(rows: Rows, block: Block, { features }: Template): number {
  return new Set(featuresOf(rows, block).filter((feature) => features.has(feature))).size / Math.max(features.size, 1);
}

export function featuresOf({ row }: Rows, { above, below }: Block): string[] {
  return [...above, ...below].flatMap((at) => row(at).features);
}
