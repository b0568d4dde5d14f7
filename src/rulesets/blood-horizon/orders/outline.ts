import type { Passage } from '../../../language/post.ts';
import { hasOneOf } from '../../../language/tokens.ts';
import { isDeed, isThing, paddingOf, type Word } from './prose/words.ts';
import { OPEN_SCOPE, type Scope, within } from './scope.ts';

/**
 * Which headings are in force as a post is read from top to bottom. A heading covers the lines under it as far as a
 * blank line. A spoiler's title covers all of the spoiler, and a wrong turn's number all that follows.
 */
export class Outline {
  scope: Scope = OPEN_SCOPE;
  /** Counts the runs of lines that belong together. */
  paragraph = 0;
  /** What a blank line goes back to, and what was in force outside each open spoiler. */
  private base: Scope = OPEN_SCOPE;
  private readonly outside: Scope[] = [];
  /** The last line that the heading has covered. A blank line straight after a heading ends nothing. */
  private lastCovered = Infinity;

  moveTo(line: number): void {
    if (line <= this.lastCovered + 1) return;
    this.scope = this.base;
    this.paragraph += 1;
    this.lastCovered = Infinity;
  }

  /** "OOC:" or "EDIT:" before a line's first sentence holds for the lines under it too. */
  cover(line: number, opening?: Scope): void {
    this.lastCovered = line;
    if (opening?.isSummary || opening?.isEdit) {
      this.scope = { ...this.scope, isSummary: opening.isSummary, isEdit: opening.isEdit };
    }
  }

  closeSpoiler(): void {
    this.base = this.outside.pop() ?? this.base;
    this.scope = this.base;
  }

  /** Returns false, and changes nothing, if the passage is no heading. */
  enter({ role, text }: Passage, typed: Word[]): boolean {
    const isMarked = role === 'heading' || role === 'opens' || /:\W*$/.test(text);
    const words = /^\W*\d+(?:[.):]|\ufe0f)/.test(text) ? typed.slice(1) : typed;
    const heading = isMarked || looksLikeHeading(text, words) ? this.scopeUnder(text, words, isMarked) : undefined;
    if (!heading) return false;
    if (role === 'opens') {
      this.outside.push(this.base);
      this.base = heading;
    } else if (this.outside.length === 0 && (heading.isMisdated || heading.isDated)) {
      const { mood, isMisdated, proviso } = heading;
      this.base = { ...OPEN_SCOPE, mood, isMisdated, proviso };
    }
    this.scope = heading;
    this.paragraph += 1;
    this.lastCovered = Infinity;
    return true;
  }

  /** A province's heading and a verb's nest, either way round. A heading that says nothing known ends both. */
  private scopeUnder(text: string, words: Word[], isMarked: boolean): Scope | undefined {
    const { scope, base } = this;
    const { place, mood, proviso, isMisdated, isSummary } = scope;
    const kept = { place, mood, proviso, isMisdated, isSummary, isAction: scope.isAction && !scope.verb };
    const outer = { ...(namesPlace(words) ? scope : { ...base, ...kept }), label: '', things: [] };
    const inner = within(outer, words, text, true);
    if (inner && (inner.label !== '' || inner.mood !== outer.mood || inner.proviso !== outer.proviso)) return inner;
    if (!isMarked) return undefined;
    return mood === 'conditional' || !inner ? base : { ...base, mood, proviso, isMisdated };
  }
}

function namesPlace(words: Word[]): boolean {
  return words.some(({ kind }) => kind === 'place' || kind === 'abroad');
}

/** A few words on a line of their own, which neither list anything nor make a sentence. */
function looksLikeHeading(text: string, words: Word[]): boolean {
  const isPlace = namesPlace(words);
  const hasValue = /: ?\S/.test(text) && !/^(?:re|turn|t\d)/i.test(text);
  const isListing =
    words[0]?.kind === 'number' ||
    (hasOneOf(words, '<number>') && hasOneOf(words, 'them those units')) ||
    words.some((word) => isThing(word) || word.kind === 'resource');
  const isName = words.length <= 3 && (isPlace || words.some(({ kind }) => kind === 'turn'));
  const isSentence = (/[.!?"]$/.test(text) && !isName) || (words.length > 4 && words.slice(2).some(isDeed));
  return !hasValue && !isListing && !isSentence && paddingOf(words) <= (isPlace ? 2 : 4);
}
