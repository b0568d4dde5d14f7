// Layouts in which an author's name has a line to itself, with a profile, a time and a number on the lines around it.
// The posts of known authors show which of those lines recur, and the same lines then find everyone else's.

import {
  type Block,
  blockAt,
  featuresOf,
  isInTemplate,
  likeness,
  MAX_BLOCK_HEIGHT,
  MAX_PROFILE_GAP,
  type Rows,
  recurring,
  type Template,
  templateOf,
  trimmed,
} from './block-template.ts';
import { countKnown, type Header, MAX_NAME_LENGTH, type Page, usual } from './page.ts';
import { isEditNote, withoutBadges } from './page-chrome.ts';
import { isCertainMark, NUMBER, STAMP, traitsOf } from './row-traits.ts';
import { postNumberIn } from './stamps.ts';

const MAX_FRAMES = 6;
/** A frame is a name's line with "@" in place of the name. These stand for the name alone, and with any title after it. */
const [ALONE, WITH_TITLE] = ['@', '@ …'];

/** Authors' names by their rows, and the words that stand before each on its line. */
interface Names {
  names: Map<number, string>;
  before: string;
}

/** What the known authors' headers teach. `lead` is how many rows, such as a title, part a name from the template. */
interface Learnt extends Template, Pick<Names, 'before'> {
  lead: number;
}

/** The headers of the kind of block that best accounts for the paste. */
export function findNameBlocks(page: Page): Header[] {
  const rows = { row: traitsOf(page), count: page.rows.length, holdsOrders: page.holdsOrders ?? (() => false) };
  const layouts = [...knownNames(page, rows), numberedNames(page, rows)].map((names) => headersOf(rows, names));
  const sure = (headers: Header[]): number => headers.filter(({ doubt }) => !doubt).length;
  return layouts.sort((a, b) => countKnown(page, b) - countKnown(page, a) || sure(b) - sure(a))[0] ?? [];
}

/** Grouped by the words around them on their line. Those that stand alone come first. */
function knownNames({ rows, handles }: Page, { row }: Rows): Names[] {
  const frames = new Map([[ALONE, new Map<number, string>()]]);
  for (const [at, { text }] of rows.entries()) {
    const mention = text.length > 2 * MAX_NAME_LENGTH || /^[@>]/.test(text) ? null : handles.mentionIn(text);
    if (!mention) continue;
    const { before, name, after } = mention;
    const isAlone = handles.find(handles.bare(text)) !== null;
    if (!isAlone && (row(at).isWriting || row(at).isAttribution || isEditNote(text) || /\d:\d\d/.test(text))) continue;
    const framed = [`${before}@${after}`.toLowerCase().replace(/\d+/g, '9')];
    if (before === '' && after.startsWith(' ')) framed.push(WITH_TITLE);
    for (const frame of isAlone ? [ALONE] : framed) {
      frames.set(frame, (frames.get(frame) ?? new Map<number, string>()).set(at, name));
    }
  }
  // One line that holds a handle among other words shows no frame, unless they only introduce it.
  return [...frames]
    .filter(([frame, names]) => names.size > 1 || /^(?:by |author: |from: )?@$/.test(frame))
    .slice(0, MAX_FRAMES)
    .map(([frame, names]) => ({ names, before: frame.slice(0, frame.indexOf('@')) }));
}

/** XenForo's shape, which is known even when none of the authors is: a name, a profile, a stamp and a number. */
function numberedNames(page: Page, { row }: Rows): Names {
  function aboveChrome(at: number): number {
    let above = at - 1;
    while (at - above < MAX_BLOCK_HEIGHT && (row(above).isChrome || row(above).isValue)) above -= 1;
    return above;
  }
  const names = new Map<number, string>();
  for (const [at, { text }] of page.rows.entries()) {
    if (!/^#[\d,]+$/.test(text)) continue;
    const stamp = aboveChrome(at);
    const name = aboveChrome(stamp);
    if (row(stamp).marks.includes(STAMP) && row(name).mayBeName) names.set(name, row(name).text);
  }
  return { names, before: '' };
}

function headersOf(rows: Rows, { names, before }: Names): Header[] {
  const { row } = rows;
  // A rank stands right under its member's name, so a handle two lines above one only ends the post before.
  const isSignOff = (at: number): boolean => row(at + 2).isRank && row(at + 1).mayBeName && !names.has(at + 1);
  const blocks = [...names].filter(([at]) => !isSignOff(at)).map(([at, name]) => blockAt(rows, at, name, names));
  const marked = blocks.filter(({ above, below }) => [...above, ...below].some((at) => row(at).marks.length > 0));
  const rough = templateOf(rows, marked.length > 0 ? marked : blocks);
  if (!rough.mark && rough.features.size < 2) return [];

  const known: Block[] = [];
  for (const block of blocks.map((each) => trimmed(rows, each, rough))) {
    const isInside = block.at <= (known.at(-1)?.below.at(-1) ?? -1);
    if (!isInside && likeness(rows, block, rough) > 0) known.push(block);
  }
  const template = { ...rough, features: recurring(rows, known) };
  const learnt = { ...template, before, lead: usual(known.map((block) => leadOf(rows, block, template))) ?? 0 };
  // The page's menu names whoever is logged in, some way above the first post.
  if (known[0] && known.length > 1 && mayBeAnothers(rows, known[0], learnt)) known.shift();
  const headers = known.map((block) => headerOf(rows, block, doubtOf(rows, block, learnt)));
  return [...headers, ...strangers(rows, known, learnt)].sort((a, b) => a.start - b.start);
}

/** The posts of authors with no known handle, which show as marks that no known header accounts for. */
function strangers(rows: Rows, known: Block[], learnt: Learnt): Header[] {
  const { row } = rows;
  const taken = new Set(known.flatMap(({ at, above, below }) => [...above, at, ...below]));
  const mark = learnt.mark ?? [...learnt.features][0] ?? '';
  const isMark = (at: number): boolean => row(at).features.includes(mark);
  const drop = usual(known.map(({ above }) => above.length - above.findIndex(isMark))) ?? 1;
  const headers: Header[] = [];
  for (let at = 0; at < rows.count && known.length > 0; at += 1) {
    if (taken.has(at) || !isMark(at) || row(at - 1).isAttribution) continue;
    const place = learnt.isMarkAbove ? at + drop : nameAbove(rows, at, taken, learnt);
    const { text, mayBeName } = row(place);
    const isFramed = text.toLowerCase().startsWith(learnt.before);
    const name = withoutBadges(text.slice(learnt.before.length));
    const block = trimmed(rows, blockAt(rows, place, name), learnt);
    const own = [...block.above, place, ...block.below];
    const isWhole = own.includes(at) && !own.some((each) => taken.has(each)) && likeness(rows, block, learnt) > 0.5;
    if (isWhole && isFramed && mayBeName && name !== '' && !rows.holdsOrders(name)) {
      headers.push(headerOf(rows, block));
      for (const each of own) taken.add(each);
    } else if ((isWhole && learnt.features.size > 1) || (learnt.features.has(STAMP) && isCertainMark(row, at))) {
      const doubt = `"${row(at).text}" may start another post, but its author cannot be told.`;
      headers.push(headerOf(rows, { name: '', at, above: [], below: [] }, doubt));
    }
  }
  return headers;
}

function nameAbove(rows: Rows, mark: number, taken: Set<number>, learnt: Learnt): number {
  const { row } = rows;
  let top = mark;
  for (let at = mark - 1; top - at <= MAX_PROFILE_GAP + 1 && mark - at < MAX_BLOCK_HEIGHT && !taken.has(at); at -= 1) {
    if (row(at).isRank) return at - 1;
    if (row(at).isWriting && !row(at).isValue) break;
    if (row(at).isProfile || isInTemplate(rows, at, learnt)) top = at;
  }
  const isFree = (at: number): boolean => !taken.has(at) && row(at).mayBeName && !rows.holdsOrders(row(at).text);
  let name = top - 1;
  while ((top - name <= learnt.lead || withoutBadges(row(name).text) === '') && isFree(name - 1)) name -= 1;
  return name;
}

function leadOf(rows: Rows, { below }: Block, template: Template): number {
  const recurs = (at: number): boolean => rows.row(at).isProfile || isInTemplate(rows, at, template);
  const lead = below.findIndex((at) => !rows.row(at).isRank && recurs(at));
  return Math.max(lead, 0);
}

function doubtOf(rows: Rows, block: Block, learnt: Learnt): string | undefined {
  const hasMark = !learnt.mark || featuresOf(rows, block).some((feature) => feature === NUMBER || feature === STAMP);
  if (!hasMark || likeness(rows, block, learnt) < 0.5) return `The header of ${block.name} is unlike the others.`;
  const other = rows.row(block.at + 1).text;
  return mayBeAnothers(rows, block, learnt) ? `This post may be by ${block.name} or by ${other}.` : undefined;
}

/** A post that ends with somebody's name puts it just above the next author's. */
function mayBeAnothers(rows: Rows, block: Block, learnt: Learnt): boolean {
  const above = rows.row(block.at - 1);
  const mayCloseAPost = !learnt.isMarkAbove && !above.isChrome && above.text.length > 1;
  const isFarAbove = leadOf(rows, block, learnt) > Math.max(learnt.lead, Number(learnt.features.size > 1));
  return mayCloseAPost && isFarAbove && rows.row(block.at + 1).mayBeName;
}

function headerOf({ row }: Rows, { name, at, above, below }: Block, doubt?: string): Header {
  const own = [...below, ...above].map(row);
  const when = own.findLast(({ marks, isProfile, isValue }) => marks.includes(STAMP) && !isProfile && !isValue);
  // XenForo draws the first letter of a name in place of a missing avatar.
  const hasInitial = name !== '' && row(at - 1).text === name.charAt(0).toUpperCase();
  return {
    author: name || null,
    when: when?.text ?? null,
    number: own.map(({ text }) => postNumberIn(text)).find(Boolean) ?? null,
    start: row(above[0] ?? (hasInitial ? at - 1 : at)).index,
    body: row(below.at(-1) ?? at).index + 1,
    ...(doubt && { doubt }),
  };
}
