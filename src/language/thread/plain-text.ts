import { counted, excerpt } from '../text.ts';
import { findLayout, firstFrom } from './layout.ts';
import {
  CLOSED_SPOILER,
  type FoundPost,
  folded,
  type Handles,
  type Header,
  type OrderTest,
  type Page,
  pageOf,
  tally,
} from './page.ts';
import { isChrome, isEditNote, isFieldName, isFooter, isSignatureRule, isWriting, shapeOf } from './page-chrome.ts';
import { isAttribution, QuoteMarker } from './quotes.ts';
import { isStamp, postNumberIn } from './stamps.ts';

/** In lines. */
const MAX_TAIL_HEIGHT = 60;
const CHAT_EDIT =
  / ?\((?:edited|bearbeitet|modifié|editado|modificato|bewerkt|изменено)\)(?:\p{L}+,? .{1,40}\d:\d\d.{0,4})?$/u;
const SPOILER = /^(?:Show )?Spoiler(?:: .{1,60})?$/i;
/** DiscordChatExporter's, at the top and the bottom of its text. */
const BANNER = /^={62}\n(?:Guild: .*\n(?:.*\n){1,12}?|Exported .* message\(s\)\n)={62}$/gm;

/** The lines under one header, down to the next. Lines are counted from 0. */
interface Section {
  header: Header | null;
  first: number;
  end: number;
  next: Header | undefined;
}

/** Splits text by the page's own layout. Every line ends up in a post or in a warning, unless it is the page's own. */
export function splitPlainText(text: string, handles: Handles, holdsOrders?: OrderTest): FoundPost[] {
  const page = pageOf(
    text.replace(BANNER, (banner) => banner.replace(/.+/g, '')),
    handles,
    holdsOrders,
  );
  const { headers, strays } = findLayout(page);
  const sections = [null, ...headers].map((header, at): Section => {
    const next = headers[at];
    return { header, first: header?.body ?? 0, end: header?.end ?? next?.start ?? page.lines.length, next };
  });
  const tails = new Tails(page, sections.slice(1));
  const quotes = new QuoteMarker(handles);

  return sections.flatMap((section, at) => {
    const { header } = section;
    const { end, edited, warnings } = endingOf(page, section, tails);
    const doubt = header?.doubt ?? (tails.isUnlike(at - 2) ? unlike(header) : null);
    const pieces = cutAtStrays(page, { ...section, end }, strays);
    return pieces.flatMap((piece, place): FoundPost[] => {
      const { line, lines } = writtenIn(page, piece);
      const isLast = place === pieces.length - 1;
      const isMenu =
        !piece.header?.author &&
        !piece.header?.doubt &&
        !piece.header?.when &&
        headers.length > 0 &&
        holdsOrders?.(lines.join('\n')) === false;
      if ((lines.length === 0 && !(isLast && warnings.length > 0)) || isMenu) return [];
      const said = lines.map((each) => each.replace(CHAT_EDIT, ''));
      const marked = quotes.mark(piece.header?.author ?? null, said);
      const post = {
        author: piece.header?.author ?? null,
        id: null,
        number: piece.header?.number ?? null,
        when: piece.header?.when ?? null,
        line: line + 1,
        text: marked.lines.join('\n'),
        edited: edited || lines.some((each) => CHAT_EDIT.test(each)),
        form: 'text' as const,
        mayBeCut: !piece.header || (!section.next && isLast && !page.lines.slice(end).some(Boolean)),
        doubt: place === 0 ? doubt : (piece.header?.doubt ?? null),
        warnings: [
          ...marked.warnings,
          ...(isLast ? warnings : []),
          ...(SPOILER.test(said.at(-1) ?? '') ? [CLOSED_SPOILER] : []),
        ],
      };
      return [post];
    });
  });
}

function unlike(header: Header | null): string {
  return `The header of ${header?.author} lacks the lines that stand above the others, so it may have been typed.`;
}

/** What stands between one post's last word and the next header: buttons, a profile, a subject. */
class Tails {
  private readonly page: Page;
  private readonly sections: Section[];
  private readonly shapes: string[][];
  private readonly counts: Map<string, number>;
  private readonly recurring: Set<string>;
  private readonly spaced: number;

  constructor(page: Page, sections: Section[]) {
    this.page = page;
    this.sections = sections;
    this.shapes = sections.map((section) =>
      this.candidates({ ...section, first: this.firstWritten(section) + 1 }).map((at) => this.shapeAt(at, section)),
    );
    const gaps = sections.length - 1;
    this.counts = tally(this.shapes.slice(0, -1));
    this.spaced = sections.slice(0, -1).filter((section) => this.isSpaced(section)).length;

    // The text above the first header and under the last each show a part of one more gap.
    const { lines } = page;
    const ends = new Set(
      [...lines.slice(0, sections[0]?.header?.start), ...lines.slice(sections.at(-1)?.first)].map(shapeOf),
    );
    const isShared = new Set(sections.map(({ header }) => folded(header?.author ?? ''))).size > 1;
    const recurs = ([shape, count]: [string, number]): boolean => {
      const seen = count + Number(ends.has(shape));
      return isShared && seen > 1 && seen >= 0.7 * gaps + Number(gaps > 1 && gaps < 4) * 0.5;
    };
    this.recurring = new Set([...this.counts].filter(recurs).map(([shape]) => shape));
  }

  /** The line after the last that the author may have written. */
  startIn(section: Section): number {
    const { lines, holdsOrders } = this.page;
    const floor = section.header?.opening ? section.first : section.header ? this.firstWritten(section) : -1;
    let start = section.next ? section.end : this.footerIn(section, floor);
    for (const at of this.candidates({ ...section, end: start })) {
      const text = lines[at] ?? '';
      const isKnown = isChrome(text) || this.isNameIn(section, text);
      if (!isKnown && (at <= floor || isAttribution(lines[at - 1] ?? '') || holdsOrders?.(text))) break;
      const isListed = !isKnown && lines[at - 1]?.endsWith(':') && !isFieldName(lines[at - 1] ?? '');
      if (isListed) continue;
      const isAdjacent = lines.slice(at + 1, start).every((line) => line === '');
      if (this.recurring.has(this.shapeAt(at, section)) && (isKnown || !text.endsWith(':'))) start = at;
      else if (isKnown && (isAdjacent || isFooter(text) || isFieldName(text) || this.isNameIn(section, text))) {
        if (this.isOnForum(section)) start = at;
      }
    }
    return start;
  }

  /** Whether the gap after this section lacks what all the other gaps have, as one above a typed header would. */
  isUnlike(at: number): boolean {
    const [section, own] = [this.sections[at], new Set(this.shapes[at])];
    if (!section) return false;
    const others = this.sections.length - 2;
    if (others >= 2 && this.spaced === others && !this.isSpaced(section)) return true;
    const expected = [...this.recurring].filter(
      (shape) => (this.counts.get(shape) ?? 0) - Number(own.has(shape)) === others,
    );
    const missing = expected.filter((shape) => !own.has(shape) && !shape.startsWith('reactions'));
    if (others >= 1 && missing.length > 1 && 2 * missing.length >= expected.length) return true;
    // phpBB closes every post, so a header with no "Top" above it and one below it is inside a post.
    const closes = (each: Section | undefined): boolean =>
      this.page.lines.slice(each?.first ?? 0, each?.end ?? 0).includes('Top');
    return !closes(section) && closes(this.sections[at + 1]);
  }

  /** From the bottom up, the lines under the section's last sentence. */
  private candidates({ first, end, header }: Section): number[] {
    const { lines } = this.page;
    const found: number[] = [];
    for (let at = end - 1; at >= first + Number(!!header?.opening) && end - at <= MAX_TAIL_HEIGHT; at -= 1) {
      const text = lines[at] ?? '';
      if (text && isWriting(text) && !isFieldName(lines[at - 1] ?? '')) break;
      if (text) found.push(at);
    }
    return found;
  }

  /** The last post is followed by the rest of the page, from the line that closes the other posts. */
  private footerIn(section: Section, floor: number): number {
    const { lines, holdsOrders } = this.page;
    for (let at = floor + 1; section.header && at < section.end; at += 1) {
      const text = lines[at] ?? '';
      const closes = isFooter(text) || (this.recurring.has(this.shapeAt(at, section)) && !/:/.test(text));
      if (text && closes && !holdsOrders?.(lines.slice(at, at + MAX_TAIL_HEIGHT).join('\n'))) {
        if (holdsOrders || !lines.slice(at, section.end).some((line) => line && isWriting(line))) return at;
      }
    }
    return section.end;
  }

  private firstWritten({ first, end }: Section): number {
    let at = first;
    while (at < end && this.page.lines[at] === '') at += 1;
    return at;
  }

  /** A chat has no buttons or profiles, so there a line such as "Location: P1" is the author's. */
  private isOnForum({ header, next }: Section): boolean {
    const line = this.page.lines[(header ?? next)?.start ?? -1] ?? '';
    return !/ [—–] |^\[/.test(line);
  }

  private isSpaced({ end }: Section): boolean {
    return this.page.lines[end - 1] === '' && this.page.lines[end - 2] === '';
  }

  /** The name that heads a profile, beside this post or the next. */
  private isNameIn({ header, next }: Section, text: string): boolean {
    return text === header?.author || text === next?.author;
  }

  private shapeAt(at: number, { header, next }: Section): string {
    const text = this.page.lines[at] ?? '';
    if (postNumberIn(text) || (isStamp(text) && !/\p{L}:/u.test(text))) return 'a stamp';
    const name = [next?.author, header?.author].find((each) => each && text.includes(each));
    return shapeOf(name ? text.replace(name, '@') : text);
  }
}

/** Parts what the author wrote from an edit note and a signature, and from the page's own lines after them. */
function endingOf(page: Page, section: Section, tails: Tails): { end: number; edited: boolean; warnings: string[] } {
  const { first, header } = section;
  const all = page.lines.slice(first, section.end);
  // In any language, an edit note gives the author's name and a time.
  const notesEdit = (line: string): boolean =>
    isEditNote(line) ||
    (!!header?.author && line.includes(` ${header.author} `) && /\d{4}.*\d:\d\d|\d:\d\d.*\d{4}/.test(line));
  const lines = all.slice(0, tails.startIn(section) - first);
  const close = header ? lines.findIndex((line) => isEditNote(line) || isSignatureRule(line)) : -1;
  const last = lines.findLastIndex(Boolean);
  const end = close >= 0 ? close : last > 0 && notesEdit(lines[last] ?? '') ? last : lines.length;
  const leftOut = lines.slice(end + 1).filter((line) => line !== '' && !isEditNote(line) && !isSignatureRule(line));
  const matters = leftOut.length > 0 && page.holdsOrders?.(leftOut.join('\n')) !== false;
  const warning = `Left out ${counted(leftOut.length, 'line')} after the post's end, such as a signature, starting "${excerpt(leftOut[0] ?? '')}".`;
  return { end: first + end, edited: all.some(notesEdit), warnings: matters ? [warning] : [] };
}

/** What follows a header of another layout may be anybody's, so it is kept apart for the referee. */
function cutAtStrays({ lines }: Page, section: Section, strays: Header[]): Section[] {
  const pieces = [section];
  const owner = section.header?.author;
  for (const stray of strays.slice(firstFrom(strays, section.first), firstFrom(strays, section.end))) {
    const above = pieces.at(-1) as Section;
    const isOwn = pieces.length === 1 && folded(stray.author ?? '') === folded(owner ?? '');
    if (
      isOwn ||
      (stray.end ?? 0) >= section.end ||
      stray.start <= (above.header?.start ?? -1) ||
      stray.start < above.first
    )
      continue;
    const place = owner ? `inside a post by ${owner}` : 'above the first post';
    const doubt = `"${excerpt(lines[stray.start] ?? '')}" stands ${place}, and is not one of this page's headers.`;
    pieces[pieces.length - 1] = { ...above, end: stray.start };
    pieces.push({ ...section, header: { ...stray, doubt }, first: stray.body });
  }
  return pieces;
}

/** Without the blank lines at either end. */
function writtenIn(page: Page, { header, first, end }: Section): { line: number; lines: string[] } {
  const lines = page.lines.slice(first, Math.max(end, first));
  if (header?.opening !== undefined && lines.length > 0) lines[0] = header.opening;
  const start = Math.max(lines.findIndex(Boolean), 0);
  return { line: first + start, lines: lines.slice(start, lines.findLastIndex(Boolean) + 1) };
}
