import { folded, type Page, type Section, tally } from './page.ts';
import { isChrome, isFieldName, isFooter, isWriting, shapeOf } from './page-chrome.ts';
import { isAttribution } from './quotes.ts';
import { isStamp, postNumberIn } from './stamps.ts';

/** In lines. */
const MAX_TAIL_HEIGHT = 60;
/** The share of the gaps that a line must be in, to be the page's own. */
const LEAST_SHARE = 0.7;

/** What stands between one post's last word and the next header: buttons, a profile, a subject. */
export class Tails {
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
      return isShared && seen > 1 && seen >= LEAST_SHARE * gaps;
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
      const isOrder = !isKnown && !this.isTitle(at, section) && holdsOrders?.(text);
      if (isOrder || (!isKnown && (at <= floor || isAttribution(lines[at - 1] ?? '')))) break;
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

  /** A role-playing board may rank its members "Militia" or "Raider", under the name that heads each profile. */
  private isTitle(at: number, section: Section): boolean {
    const { lines } = this.page;
    return this.recurring.has('@') && this.isNameIn(section, lines[at - 1] ?? '') && !/\d/.test(lines[at] ?? '');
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
