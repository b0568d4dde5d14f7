// Which remembered post each pasted post is. The surest evidence is used first, and each is taken once.

import type { SeatId } from '../../engine/people.ts';
import { folded } from '../../language/thread/page.ts';
import type { ThreadPost } from '../../language/thread.ts';
import type { Sighting } from '../../store/entry.ts';
import type { Remembered, Time } from './memory.ts';
import { ownLines, ownWords, shortDigest } from './sighting.ts';

/** How many messages in a row Discord's text may give as one post. */
const MAX_RUN = 12;
/** How many of an author's last posts an edit with no time is sought among. */
const MAX_EDITS_SOUGHT = 10;
/** In characters. */
const MAX_REPEATED_LENGTH = 200;
const LEAST_SHARED_WORDS = 4;
const LEAST_SHARE = 0.6;
/** With the same author and time to go on as well, fewer words need agree. */
const LEAST_SHARE_AT_ONCE = 0.5;
const MINUTE_MS = 60_000;

export interface Pasted extends Time {
  post: ThreadPost;
  seen: Sighting;
  /** The seat of the name above it, even if that is in doubt. */
  seat: SeatId | null;
}

export interface Match {
  known: Remembered;
  /**
   * `part`: it is all there, but cut up differently. `likely`: only its author, and perhaps its words, suggest it.
   * `chance`: it shares only a time of day or a number with a post of another turn.
   */
  how: 'sure' | 'part' | 'likely' | 'chance';
}

export interface Moment {
  step: string;
  /** In milliseconds. */
  now: number;
}

export function recognise(
  posts: readonly Pasted[],
  memory: readonly Remembered[],
  moment: Moment,
): (Match | undefined)[] {
  const matcher = new Matcher(posts, memory, moment);
  matcher.byId();
  matcher.byWords();
  matcher.byRuns();
  matcher.byMarks();
  matcher.byPlace();
  return posts.map((post) => matcher.matches.get(post));
}

/** Whether a page's "5 minutes ago" shows that the post was made after the remembered one had been seen. */
export function isYounger({ age, seen }: Pasted, known: Remembered, now: number): boolean {
  if (!age) return false;
  if (known.age && age.most <= known.age.least) return true;
  // A saved page goes on saying "5 minutes ago".
  const isSameCopy = seen.when === known.when && seen.text === known.text;
  return !isSameCopy && age.most * MINUTE_MS < now - known.at;
}

/** Such as "pass", under "2 hours ago". The same words in another turn may be another post. */
export function isEasilyRepeated(post: Pasted): boolean {
  return !isMarked(post) && post.post.text.length <= MAX_REPEATED_LENGTH;
}

function isMarked({ seen, clock, day }: Pasted): boolean {
  return (seen.id ?? seen.number ?? clock ?? day) !== null;
}

class Matcher {
  readonly matches = new Map<Pasted, Match>();
  private readonly taken = new Set<Remembered>();
  private readonly posts: readonly Pasted[];
  /** What stands comes last, so that it is preferred to what was rolled back. */
  private readonly memory: readonly Remembered[];
  private readonly moment: Moment;
  private readonly owned = new Map<string, Remembered[]>();

  constructor(posts: readonly Pasted[], memory: readonly Remembered[], moment: Moment) {
    this.posts = posts;
    this.memory = memory.toSorted((a, b) => Number(b.rolledBack) - Number(a.rolledBack));
    this.moment = moment;
  }

  byId(): void {
    const byId = new Map(this.memory.map((known) => [known.id, known]));
    for (const post of this.posts) {
      const known = post.seen.id === null ? undefined : byId.get(post.seen.id);
      const isSame =
        known &&
        (post.seen.author === null || isOwner(post, known) || known.words === post.seen.words || isAtOnce(post, known));
      if (isSame) this.take(post, known, 'sure');
    }
  }

  /** A player may say the same thing turn after turn, so the last such posts on the page are the last remembered. */
  byWords(): void {
    const byWords = groupBy(this.memory, ({ words }) => words);
    const groups = groupBy(this.open(), ({ seat, seen }) => `${seen.words} ${seat ?? seen.author}`);
    for (const group of groups.values()) {
      for (const [place, post] of group.entries()) {
        const fits = (byWords.get(post.seen.words) ?? []).filter(
          (known) => !this.taken.has(known) && this.maySayAgain(post, known),
        );
        const known =
          fits.findLast((each) => isAtOnce(post, each)) ?? fits[Math.max(0, fits.length - group.length + place)];
        if (known) this.take(post, known, 'sure');
      }
    }
  }

  /** Discord's text gives a run of one author's messages as one post, where its HTML and its exports give several. */
  byRuns(): void {
    const words = new Map<{ text: string } | Remembered, string>();
    const wordsOf = (each: ThreadPost | Remembered): string =>
      words.get(each) ?? (words.set(each, ownWords('filed' in each ? each.filed : each.text)).get(each) as string);
    for (const [place, post] of this.posts.entries()) {
      if (this.matches.has(post)) continue;
      const own = this.ownedBy(post);
      const first = own.findLastIndex(
        (known) => known.form !== post.seen.form && isAtOnce(post, known) && !this.taken.has(known),
      );
      const known = own[first];
      if (!known) continue;
      const posts = this.posts.slice(place, place + MAX_RUN);
      const [pasted, recalled] = [
        runOf(
          posts.map((each) => wordsOf(each.post)),
          known.words,
        ),
        runOf(own.slice(first, first + MAX_RUN).map(wordsOf), post.seen.words),
      ];
      for (const each of posts.slice(0, pasted)) this.take(each, known, 'part');
      for (const each of own.slice(first, first + recalled).reverse()) this.take(post, each, 'part');
    }
  }

  /** The same author at the same number or time, in other words. */
  byMarks(): void {
    const isPastedApart = this.taken.size === 0;
    for (const post of this.open()) {
      const known = this.ownedBy(post).findLast((each) => this.mayBeEdit(post, each) && isAtOnce(post, each));
      if (!known) continue;
      // A number comes round again in a new thread, and a time of day on another day.
      const isDated = post.day !== null && known.day !== null;
      const isSure = isDated || this.isCurrent(known) || post.post.edited || isSimilar(post, known);
      const mayBeAnother = isPastedApart && this.isCurrent(known) && sharesOnlyItsMinute(post, known);
      if (isSure) this.take(post, known, mayBeAnother ? 'likely' : 'sure');
      else this.matches.set(post, { known, how: 'chance' });
    }
  }

  /** With nothing to compare but words, an edit is the post that stands where a missing one stood. */
  byPlace(): void {
    const ranks = new Map(this.memory.map((known, rank) => [known, rank]));
    const rankOf = (post: Pasted | undefined): number | undefined => {
      const known = post && this.matches.get(post)?.known;
      return known && ranks.get(known);
    };
    for (const [place, post] of this.posts.entries()) {
      if (this.matches.has(post)) continue;
      const [above, below] = [rankOf(this.posts[place - 1]), rankOf(this.posts[place + 1])];
      if (post.seen.author === null) {
        this.fragment(post, below);
        continue;
      }
      const missing = this.ownedBy(post)
        .slice(-MAX_EDITS_SOUGHT)
        .filter((known) => this.mayBeEdit(post, known) && !isComparable(post, known));
      const isPlaced = (known: Remembered): boolean => {
        const rank = ranks.get(known) ?? 0;
        if (below !== undefined) return rank < below && (above === undefined ? rank === below - 1 : rank > above);
        return above !== undefined && rank > above && this.isCurrent(known);
      };
      const similar = missing.findLast((known) => isSimilar(post, known));
      const current = missing.findLast((known) => this.isCurrent(known));
      const isShown = post.post.edited || (post.age !== null && Boolean(current?.age));
      const sure =
        missing.find(isPlaced) ?? (similar && this.isCurrent(similar) ? similar : isShown ? current : undefined);
      const likely = similar ?? (isMarked(post) && !current?.age ? undefined : current);
      if (sure) this.take(post, sure, 'sure');
      else if (likely) this.take(post, likely, 'likely');
    }
  }

  /** A selection may start inside the post above one that is known. */
  private fragment(post: Pasted, below: number | undefined): void {
    const words = ownWords(post.post.text);
    const known = this.memory
      .slice(0, below ?? 0)
      .slice(-MAX_RUN)
      .findLast(({ filed }) => ownWords(filed).endsWith(words));
    if (known && words !== '' && !this.taken.has(known)) this.take(post, known, 'part');
  }

  private maySayAgain(post: Pasted, known: Remembered): boolean {
    if (!isOwner(post, known)) return post.seat === null && isAtOnce(post, known);
    // Two copies may be in different time zones.
    const isShifted =
      post.clock !== known.clock && post.seen.form !== known.form && post.clock?.slice(-2) === known.clock?.slice(-2);
    return (
      !differ(post.seen.id, known.id) &&
      (isShifted || !isOther(post, known)) &&
      !isYounger(post, known, this.moment.now)
    );
  }

  private mayBeEdit(post: Pasted, known: Remembered): boolean {
    if (this.taken.has(known) || post.seen.doubted !== known.doubted || post.seen.author === null) return false;
    return !differ(post.seen.id, known.id) && !isOther(post, known) && !isYounger(post, known, this.moment.now);
  }

  private isCurrent({ stage }: Remembered): boolean {
    return stage.step === this.moment.step;
  }

  private ownedBy(post: Pasted): Remembered[] {
    const name = `${post.seat} ${post.seen.author}`;
    const own = this.owned.get(name) ?? this.memory.filter((known) => isOwner(post, known));
    this.owned.set(name, own);
    return own;
  }

  private open(): Pasted[] {
    return this.posts.filter((post) => !this.matches.has(post));
  }

  private take(post: Pasted, known: Remembered, how: Match['how']): void {
    this.matches.set(post, { known, how });
    this.taken.add(known);
  }
}

/** A seat's posts stay its own when its player changes their handle. */
function isOwner({ seat, seen }: Pasted, known: Remembered): boolean {
  return (
    (seat !== null && seat === known.seat) ||
    seen.author === known.author ||
    folded(seen.author ?? '') === folded(known.author ?? '')
  );
}

function differ(one: string | null, other: string | null): boolean {
  return one !== null && other !== null && one !== other;
}

function isOther(post: Pasted, known: Remembered): boolean {
  // Deleting a post renumbers those below it.
  const isSameMinute = post.clock !== null && post.clock === known.clock;
  return (
    differ(post.clock, known.clock) ||
    differ(post.day, known.day) ||
    (differ(post.seen.number, known.number) && !isSameMinute)
  );
}

function isComparable({ seen, clock }: Pasted, known: Remembered): boolean {
  return (seen.number !== null && known.number !== null) || (clock !== null && known.clock !== null);
}

function isAtOnce(post: Pasted, known: Remembered): boolean {
  return isComparable(post, known) && !isOther(post, known);
}

/** Two messages can be sent in one minute, and taking the second for an edit would lose the first. */
function sharesOnlyItsMinute(pasted: Pasted, known: Remembered): boolean {
  const { post, seen } = pasted;
  return !post.edited && (seen.id ?? seen.number) === null && overlapOf(pasted, known).share < LEAST_SHARE_AT_ONCE;
}

function isSimilar(post: Pasted, known: Remembered): boolean {
  const { shared, share } = overlapOf(post, known);
  return shared >= LEAST_SHARED_WORDS && share >= LEAST_SHARE;
}

/** How many words they have in common, and what part of the longer one's words that is. */
function overlapOf({ post }: Pasted, { filed }: Remembered): { shared: number; share: number } {
  const [one, other] = [post.text, filed].map(
    (text) =>
      new Set(
        ownLines(text)
          .join(' ')
          .toLowerCase()
          .match(/[\p{L}\p{N}]+/gu),
      ),
  );
  const shared = [...(one ?? [])].filter((word) => other?.has(word)).length;
  return { shared, share: shared / Math.max(1, one?.size ?? 0, other?.size ?? 0) };
}

/** How many of the pieces, from the first, make up the words with this digest. None unless it takes several. */
function runOf(pieces: string[], words: string): number {
  return pieces.findIndex((_, last) => last > 0 && shortDigest(pieces.slice(0, last + 1).join('')) === words) + 1;
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}
