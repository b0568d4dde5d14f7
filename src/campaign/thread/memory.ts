// What the journal remembers of pasted posts. It is in the entries that filed them or set them aside, so it is undone,
// exported and backed up with them.

import type { Seat, SeatId } from '../../engine/people.ts';
import type { Stage } from '../../engine/ruleset.ts';
import { type Age, ageOf, dayOf, timeOfDay } from '../../language/thread/stamps.ts';
import type { ThreadPost } from '../../language/thread.ts';
import type { Sighting, StoredHeader } from '../../store/entry.ts';
import { selectHeader, selectPostEntries } from '../../store/headers.ts';
import type { Journal } from '../journal.ts';
import { digest } from '../secrets.ts';
import { digestsOf, shortDigest } from './sighting.ts';

/** Older posts are found by their keys alone, so that no paste loads a long game's whole history. */
const MAX_RECENT_POSTS = 1000;
/** "dustqueen 20:14 on 3-3-26 (2)", with a number or a digest in place of the time. */
const KEY = /^(.*) (?:(#[\d,]+)|(\d\d?:\d\d)|[0-9a-f]{12})(?: on ([\d-]+))?(?: \(\d+\))?$/;

/** What a page says of when a post was made. */
export interface Time {
  clock: string | null;
  day: string | null;
  age: Age | null;
}

export interface Remembered extends Sighting, Time {
  /** Null if it was set aside, or its seat has gone. */
  seat: SeatId | null;
  /** The seat's name at the time. */
  who: string;
  stage: Stage;
  /** When it was filed or set aside, in milliseconds. */
  at: number;
  /** As it was filed. */
  filed: string;
  /** Whether the referee changed its text. Null if that was not recorded. */
  fixed: boolean | null;
  /** A rollback took its filing back. */
  rolledBack: boolean;
  /** The `said` of each earlier version that was filed. */
  former: string[];
}

export function timeOf(when: string | null): Time {
  return when === null
    ? { clock: null, day: null, age: null }
    : { clock: timeOfDay(when), day: dayOf(when), age: ageOf(when) };
}

/** The last word on each post that a paste may hold, oldest first. */
export async function recall(
  { db, id }: Journal,
  posts: readonly ThreadPost[],
  seats: readonly Seat[],
): Promise<Remembered[]> {
  const keys = new Set(posts.flatMap(({ key, undatedKey }) => [key, undatedKey]));
  const entries = await selectPostEntries(db, id, [...keys].map(digest), MAX_RECENT_POSTS);
  const rollbacks = new Set<number | null>();
  for (const by of new Set(entries.flatMap(({ undoneBy }) => undoneBy ?? []))) {
    if ((await selectHeader(db, id, by)).kind === 'rollback') rollbacks.add(by);
  }

  const latest = new Map<string, Remembered>();
  for (const entry of entries.filter(({ undoneBy }) => undoneBy === null || rollbacks.has(undoneBy))) {
    const post = rememberedIn(entry);
    // "Today at 21:02" gives one key to posts of different turns.
    const name = `${entry.stage.step} ${post?.key}`;
    const before = latest.get(name);
    if (!post || (post.rolledBack && (post.seat === null || before?.rolledBack === false))) continue;
    // Setting an edit aside leaves its original filed.
    const isEdit = before && !before.rolledBack && before.seat !== null;
    const kept =
      isEdit && post.seat === null ? { ...before, ...digestsIn(post), edited: post.edited, fixed: true } : post;
    latest.set(name, isEdit ? { ...kept, former: [...before.former, before.said] } : post);
  }
  return [...latest.values()].map((post) => (hasLostItsSeat(post, seats) ? { ...post, seat: null } : post));
}

/** The rollback may have freed the seat's id for someone else, so such a post goes by its author's handle again. */
function hasLostItsSeat({ rolledBack, seat, who }: Remembered, seats: readonly Seat[]): boolean {
  return rolledBack && !seats.some(({ id, name }) => id === seat && name === who);
}

function digestsIn({ text, words, said }: Remembered): Pick<Sighting, 'text' | 'words' | 'said'> {
  return { text, words, said };
}

function rememberedIn(entry: StoredHeader): Remembered | null {
  const { actor, who, stage, at, undoneBy, post } = entry;
  // A player may file under any key, so only the referee's filings say what a page showed.
  if (actor.role === 'player' && !actor.byReferee) return null;
  const filed = entry.text ?? '';
  const seat = actor.role === 'player' ? actor.seat : null;
  const filing = { seat, who, stage, at: Date.parse(at), filed, rolledBack: undoneBy !== null, former: [] };
  if (post?.seen) {
    return {
      ...filing,
      ...post.seen,
      ...timeOf(post.seen.when),
      fixed: seat !== null && post.seen.text !== shortDigest(filed),
    };
  }

  // With no sighting, as in storage format 1, the key in the command tells the author and the time.
  const { key } = (entry.command ?? {}) as { key?: unknown };
  const [, author, number = null, clock = null, day = null] = (typeof key === 'string' && KEY.exec(key)) || [];
  if (typeof key !== 'string' || author === undefined) return null;
  const seen = {
    key,
    author: author || null,
    id: null,
    number,
    when: null,
    form: 'text',
    edited: false,
    doubted: false,
  } as const;
  return { ...filing, ...seen, ...digestsOf(filed), clock, day, age: null, fixed: null };
}
