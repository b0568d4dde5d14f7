// Layouts in which an author's name has a line to itself, with a profile, a time and a number on the lines around it.
// The posts of known authors show which of those lines recur, and the same lines then find everyone else's.

import { countKnown, folded, type Header, MAX_NAME_LENGTH, type Page, tally, usual } from './page.ts';
import { isChrome, isEditNote, isFieldName, isProfileLine, isRank, isWriting, shapeOf } from './page-chrome.ts';
import { isAttribution } from './quotes.ts';
import { holdsFullStamp, isStamp, postNumberIn } from './stamps.ts';

/** All in rows. */
const MAX_BLOCK_HEIGHT = 24;
const MAX_ROWS_ABOVE = 3;
/** A member's own title, under their name, may be a sentence. */
const MAX_TITLE_ROWS = 2;
/** Between two lines that recur in a profile, there may be some that only this member has. */
const MAX_PROFILE_GAP = 3;
const MAX_FRAMES = 6;

const NUMBER = '#';
const STAMP = 'a stamp';
/** Stands for a title on the name's own line. */
const ANY_TITLE = ' …';

/** A row that may be an author's name, with the rows that may be the rest of the header. All are places in `rows`. */
interface Block {
  name: string;
  at: number;
  above: number[];
  below: number[];
}

/** What the page's headers have in common. */
interface Template {
  features: Set<string>;
  /** What each post has one of, if anything. */
  mark: typeof NUMBER | typeof STAMP | null;
  isMarkAbove: boolean;
  /** How many stamps stand under a name, such as the day of joining and the time of posting. */
  stamps: number;
}

/** The headers of the kind of block that best accounts for the paste. */
export function findNameBlocks(page: Page): Header[] {
  const layouts = [...framesIn(page), numberedNames(page)].map((names) => layoutOf(page, names));
  const sure = (headers: Header[]): number => headers.filter(({ doubt }) => !doubt).length;
  return layouts.sort((a, b) => countKnown(page, b) - countKnown(page, a) || sure(b) - sure(a))[0] ?? [];
}

/** Names by row, grouped by the words around them on their line. Those that stand alone come first. */
function framesIn({ rows, handles }: Page): Map<number, string>[] {
  const frames = new Map([['@', new Map<number, string>()]]);
  for (const [at, { text }] of rows.entries()) {
    const mention = handles.mentionIn(text);
    if (!mention || text.length > 2 * MAX_NAME_LENGTH || /^[@>]/.test(text)) continue;
    const { before, name, after } = mention;
    const isAlone = handles.find(handles.bare(text)) !== null;
    if (!isAlone && (isWriting(text) || isAttribution(text) || isEditNote(text) || /\d:\d\d/.test(text))) continue;
    const shape = `${before}@${after}`.toLowerCase().replace(/\d+/g, '9');
    const isTitled = before === '' && after.startsWith(' ');
    for (const frame of isAlone ? ['@'] : [shape, ...(isTitled ? [ANY_TITLE] : [])]) {
      frames.set(frame, (frames.get(frame) ?? new Map<number, string>()).set(at, name));
    }
  }
  // One line that holds a handle among other words shows no frame, unless they only introduce it.
  return [...frames]
    .filter(([frame, names]) => names.size > 1 || /^(?:by |author: |from: )?@$/.test(frame))
    .slice(0, MAX_FRAMES)
    .map(([, names]) => names);
}

/** XenForo's shape, which is known even when none of the authors is: a name, a profile, a stamp and a number. */
function numberedNames(page: Page): Map<number, string> {
  const names = new Map<number, string>();
  for (const [at, { text }] of page.rows.entries()) {
    if (!/^#[\d,]+$/.test(text)) continue;
    const stamp = aboveChrome(page, at);
    const name = aboveChrome(page, stamp);
    if (name >= 0 && isStamp(textAt(page, stamp)) && isName(textAt(page, name))) names.set(name, textAt(page, name));
  }
  return names;
}

function aboveChrome(page: Page, at: number): number {
  let above = at - 1;
  const isPassed = (): boolean => isChrome(textAt(page, above)) || isFieldName(textAt(page, above - 1));
  while (above >= 0 && at - above < MAX_BLOCK_HEIGHT && isPassed()) above -= 1;
  return above;
}

function layoutOf(page: Page, names: Map<number, string>): Header[] {
  // A rank stands right under its member's name, so a handle two lines above one only ends the post before.
  const isSignOff = (at: number): boolean =>
    isRank(textAt(page, at + 2)) && isName(textAt(page, at + 1)) && !names.has(at + 1);
  const blocks = [...names].filter(([at]) => !isSignOff(at)).map(([at, name]) => blockAt(page, at, name, names));
  const marked = blocks.filter(({ above, below }) => [...above, ...below].some((at) => isMark(textAt(page, at))));
  const template = templateOf(page, marked.length > 0 ? marked : blocks);
  if (!template.mark && template.features.size < 2) return [];

  const known: Block[] = [];
  for (const block of blocks.map((each) => trimmed(page, each, template))) {
    const isInside = block.at <= (known.at(-1)?.below.at(-1) ?? -1);
    if (!isInside && featuresOf(page, block).some((feature) => template.features.has(feature))) known.push(block);
  }
  const shared = { ...template, features: withoutRanks(page, known, recurring(page, known)) };
  const lead = usual(known.map((block) => leadOf(page, block, shared))) ?? 0;
  const headers = known.map((block) => headerOf(page, block, doubtOf(page, block, shared, lead)));
  return [...headers, ...strangers(page, known, shared, lead)].sort((a, b) => a.start - b.start);
}

function blockAt(page: Page, at: number, name: string, names: Map<number, string>): Block {
  const below: number[] = [];
  let isMarked = false;
  for (let row = at + 1; row < page.rows.length && below.length < MAX_BLOCK_HEIGHT; row += 1) {
    const text = textAt(page, row);
    const other = names.get(row);
    if (other !== undefined && (isMarked || folded(other) !== folded(name))) break;
    const mayBeWritten = isFieldName(textAt(page, row - 1)) || (!isMarked && below.length < MAX_TITLE_ROWS);
    // The first post's subject has no "Re:" to tell it from writing.
    const isSubject = !isMarked && holdsFullStamp(textAt(page, row + 1));
    if (isAttribution(text) || (isWriting(text) && !isSubject && (!mayBeWritten || page.holdsOrders?.(text)))) break;
    isMarked ||= isMark(text);
    below.push(row);
  }
  const above: number[] = [];
  for (let row = at - 1; row >= 0 && above.length < MAX_ROWS_ABOVE; row -= 1) {
    if (!isMark(textAt(page, row)) && !isChrome(textAt(page, row))) break;
    above.unshift(row);
  }
  return { name, at, above, below };
}

function templateOf(page: Page, blocks: Block[]): Template {
  const marksIn = (rows: number[]): string[] => rows.flatMap((at) => marksOf(textAt(page, at)));
  const common = (side: 'above' | 'below'): Template['mark'] => {
    const counts = tally(blocks.map((block) => marksIn(block[side])));
    return ([NUMBER, STAMP] as const).find((mark) => 2 * (counts.get(mark) ?? 0) > blocks.length) ?? null;
  };
  // The first header has no post above it whose closing lines could be taken for its own.
  const isMarkAbove = common('above') !== null && marksIn(blocks[0]?.above ?? []).length > 0;
  const stamps = usual(blocks.map(({ below }) => marksIn(below).filter((mark) => mark === STAMP).length)) ?? 0;
  return { features: recurring(page, blocks), mark: common(isMarkAbove ? 'above' : 'below'), isMarkAbove, stamps };
}

/** What most blocks have. One author's habits are not the page's, unless they are in the page's own words. */
function recurring(page: Page, blocks: Block[]): Set<string> {
  const isShared = new Set(blocks.map(({ name }) => folded(name))).size > 1;
  const counts = [...tally(blocks.map((block) => featuresOf(page, block)))];
  const isPages = (feature: string): boolean =>
    isShared || feature === NUMBER || feature === STAMP || isChrome(feature);
  return new Set(
    counts.filter(([feature, n]) => 2 * n > blocks.length && isPages(feature)).map(([feature]) => feature),
  );
}

/** Most members may share a rank, which is still no part of the template: it is what differs under the other names. */
function withoutRanks(page: Page, blocks: Block[], features: Set<string>): Set<string> {
  const firsts = tally(
    blocks.map(({ below }) =>
      below
        .slice(0, 1)
        .filter((at) => isName(textAt(page, at)))
        .map((at) => rowShape(page, at)),
    ),
  );
  return new Set([...features].filter((feature) => firsts.size < 2 || !firsts.has(feature)));
}

/** Without the rows that belong to a post. */
function trimmed(page: Page, block: Block, { features, mark, isMarkAbove, stamps }: Template): Block {
  const below = isMarkAbove ? aboveNextHeader(page, block.below) : block.below;
  const having = (wanted: string): number[] => below.filter((at) => marksOf(textAt(page, at)).includes(wanted));
  const numbered = mark === NUMBER ? having(NUMBER)[0] : undefined;
  const closing = numbered ?? having(STAMP).slice(0, Math.max(stamps, 1)).at(-1);
  const isClosed = mark !== null && !isMarkAbove;
  let last = (isClosed ? closing : undefined) ?? block.at;
  for (const at of below.filter((row) => row > last)) {
    const text = textAt(page, at);
    const isValue = at === last + 1 && isFieldName(textAt(page, last));
    if (at - last > (isClosed ? 1 : MAX_PROFILE_GAP + 1)) break;
    if (isValue || (isChrome(text) && !(isClosed && isProfileLine(text))) || (at === last + 1 && isStamp(text)))
      last = at;
    else if (isWriting(text) && at - block.at > MAX_TITLE_ROWS) break;
    else if (isWriting(text) || page.holdsOrders?.(text)) {
      if (!below.some((row) => row > at && row - at <= MAX_TITLE_ROWS && isProfileLine(textAt(page, row)))) break;
    } else if (features.has(rowShape(page, at)) && !text.endsWith(':') && (page.holdsOrders || at !== below.at(-1)))
      last = at;
  }
  return { ...block, above: isMarkAbove ? block.above : [], below: below.filter((at) => at <= last) };
}

function aboveNextHeader(page: Page, rows: number[]): number[] {
  const startsHeader = (at: number): boolean =>
    postNumberIn(textAt(page, at)) !== null || holdsFullStamp(textAt(page, at));
  let end = rows.findIndex(
    (at) => startsHeader(at) && !isProfileLine(textAt(page, at)) && !isFieldName(textAt(page, at - 1)),
  );
  if (end < 0) return rows;
  while (end > 0 && isChrome(textAt(page, rows[end - 1] ?? 0))) end -= 1;
  return rows.slice(0, end);
}

/** The posts of authors with no known handle, which show as marks that no known header accounts for. */
function strangers(page: Page, known: Block[], template: Template, lead: number): Header[] {
  const taken = new Set(known.flatMap(({ at, above, below }) => [...above, at, ...below]));
  const mark = template.mark ?? [...template.features][0];
  const drop = usual(
    known.map(({ above }) => above.length - above.findIndex((at) => rowFeatures(page, at).includes(mark ?? ''))),
  );
  const headers: Header[] = [];
  for (let at = 0; at < page.rows.length; at += 1) {
    if (taken.has(at) || !rowFeatures(page, at).includes(mark ?? '') || isQuotesStamp(page, at)) continue;
    const name = template.isMarkAbove ? at + (drop ?? 1) : nameAbove(page, at, taken, template, lead);
    const shown = page.handles.bare(textAt(page, name).replace(/^(?:by|author:|from:) /i, ''));
    const block = trimmed(page, blockAt(page, name, shown, new Map()), template);
    const rows = [...block.above, name, ...block.below];
    const isWhole = rows.includes(at) && !rows.some((row) => taken.has(row)) && likeness(page, block, template) > 0.5;
    if (isWhole && isName(shown)) {
      headers.push(headerOf(page, block, undefined));
      for (const row of rows) taken.add(row);
    } else if (template.features.has(STAMP) && isCertainMark(page, at)) {
      const doubt = `"${textAt(page, at)}" may start another post, but its author cannot be told.`;
      headers.push(headerOf(page, { name: '', at, above: [], below: [] }, doubt));
    }
  }
  return headers;
}

function nameAbove(page: Page, mark: number, taken: Set<number>, { features }: Template, lead: number): number {
  let top = mark;
  for (let at = mark - 1; at >= 0 && top - at <= MAX_PROFILE_GAP + 1 && !taken.has(at); at -= 1) {
    if (isRank(textAt(page, at))) return at - 1;
    const isValue = isFieldName(textAt(page, at - 1));
    if (isWriting(textAt(page, at)) && !isValue) break;
    if (isProfileLine(textAt(page, at)) || isTemplate(page, at, features)) top = at;
  }
  let name = top - 1;
  while (top - name <= lead && !taken.has(name - 1) && isName(textAt(page, name - 1))) name -= 1;
  return name;
}

/** The rows between a name and the first that recurs, such as a member's own title. */
function leadOf(page: Page, { below }: Block, { features }: Template): number {
  const recurs = (at: number): boolean => isTemplate(page, at, features);
  return Math.max(
    0,
    below.findIndex((at) => recurs(at) || isProfileLine(textAt(page, at))),
  );
}

function doubtOf(page: Page, block: Block, template: Template, lead: number): string | undefined {
  const hasMark = !template.mark || featuresOf(page, block).some((feature) => feature === NUMBER || feature === STAMP);
  if (!hasMark || likeness(page, block, template) < 0.5) return `The header of ${block.name} is unlike the others.`;
  // A post that ends with somebody's name puts it just above the next author's.
  const above = textAt(page, block.at - 1);
  const mayCloseAPost = block.at > 0 && !template.isMarkAbove && !isChrome(above) && above.length > 1;
  const isAbove = leadOf(page, block, template) > Math.max(lead, Number(template.features.size > 1));
  const next = textAt(page, block.at + 1);
  return mayCloseAPost && isAbove && isName(next) ? `This post may be by ${block.name} or by ${next}.` : undefined;
}

function likeness(page: Page, block: Block, { features }: Template): number {
  return new Set(featuresOf(page, block).filter((feature) => features.has(feature))).size / Math.max(features.size, 1);
}

function headerOf(page: Page, { name, at, above, below }: Block, doubt: string | undefined): Header {
  const texts = [...below, ...above].map((row) => ({ text: textAt(page, row), label: textAt(page, row - 1) }));
  const stamps = texts.filter(
    ({ text, label }) => marksOf(text).includes(STAMP) && !isProfileLine(text) && !isFieldName(label),
  );
  // XenForo draws the first letter of a name in place of a missing avatar.
  const first = above[0] ?? (name && textAt(page, at - 1) === name.charAt(0).toUpperCase() ? at - 1 : at);
  return {
    author: name || null,
    when: stamps.at(-1)?.text ?? null,
    number: texts.map(({ text }) => postNumberIn(text)).find(Boolean) ?? null,
    start: page.rows[first]?.index ?? 0,
    body: (page.rows[below.at(-1) ?? at]?.index ?? 0) + 1,
    ...(doubt && { doubt }),
  };
}

function isTemplate(page: Page, at: number, features: Set<string>): boolean {
  return rowFeatures(page, at).some((feature) => features.has(feature));
}

function featuresOf(page: Page, { above, below }: Block): string[] {
  return [...above, ...below].flatMap((at) => rowFeatures(page, at));
}

function rowFeatures(page: Page, at: number): string[] {
  const text = textAt(page, at);
  const marks = marksOf(text);
  if (marks.length > 0 && !isProfileLine(text)) return marks;
  return isWriting(text) ? [] : [rowShape(page, at)];
}

function rowShape(page: Page, at: number): string {
  const mention = page.handles.mentionIn(textAt(page, at));
  return shapeOf(mention ? `${mention.before}@${mention.after}` : textAt(page, at));
}

function marksOf(text: string): string[] {
  if (isEditNote(text) || isAttribution(text)) return [];
  const isNumbered = postNumberIn(text) !== null;
  const isStamped = isStamp(text) || holdsFullStamp(text) || (isNumbered && /\d[:/.-]\d/.test(text));
  return [...(isNumbered ? [NUMBER] : []), ...(isStamped ? [STAMP] : [])];
}

function isMark(text: string): boolean {
  return marksOf(text).length > 0;
}

/** A number beside a stamp, which nobody types in a post. */
function isCertainMark(page: Page, at: number): boolean {
  const marks = [at - 1, at, at + 1].flatMap((row) => marksOf(textAt(page, row)));
  return marks.includes(NUMBER) && marks.includes(STAMP);
}

function isQuotesStamp(page: Page, at: number): boolean {
  return isAttribution(textAt(page, at - 1));
}

function isName(text: string): boolean {
  return text !== '' && text.length <= MAX_NAME_LENGTH && !isWriting(text) && !isChrome(text) && !isMark(text);
}

function textAt({ rows }: Page, at: number): string {
  return rows[at]?.text ?? '';
}
