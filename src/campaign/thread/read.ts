import type { Seat, SeatId } from '../../engine/people.ts';
import { folded, type OrderTest } from '../../language/thread/page.ts';
import { splitThread } from '../../language/thread.ts';
import type { ReadPost } from '../answers.ts';
import type { Change } from '../change.ts';
import { sealedOrdersOf } from '../filing.ts';
import { asStored } from '../head.ts';
import type { Journal } from '../journal.ts';
import type { SeatsByKey, ThreadOptions } from '../requests.ts';
import { checkPostCount, checkPosts } from './file.ts';
import { type Remembered, recall, timeOf } from './memory.ts';
import { isDue } from './read-posts.ts';
import { isEasilyRepeated, isYounger, type Match, type Moment, type Pasted, recognise } from './recognise.ts';
import { sealKey, sightingOf } from './sighting.ts';
import { type Surroundings, standingOf } from './standing.ts';

/** In characters. A forum's page is shorter, and is split in well under a tenth of a second. */
const MAX_LIGHT_PASTE = 50_000;

interface Corrections extends Pick<ThreadOptions, 'changes'> {
  seats: SeatsByKey;
}

export async function readThread(
  journal: Journal,
  text: string,
  seats: SeatsByKey,
  { html, changes }: ThreadOptions,
): Promise<ReadPost[]> {
  sealedOrdersOf(journal.ruleset);
  const { workers } = journal.runtime;
  const trial = await journal.trial();
  const isLong = text.length + (html?.length ?? 0) > MAX_LIGHT_PASTE;
  const pasted = await workers.run(trial, isLong, splitPaste, text, html);
  const memory = await recall(
    journal,
    pasted.map(({ post }) => post),
    journal.ruleset.seats(trial.state),
  );
  const now = Date.parse(journal.runtime.now());
  const posts = await workers.run(trial, isLong, placePosts, pasted, memory, { seats, changes }, now);

  const due = posts.filter(isDue);
  const filings = due.map(({ seat, key, text, amendments }) => ({ seat: seat as SeatId, key, text, amendments }));
  const checks = await checkPosts(journal, trial, filings);
  for (const [place, post] of due.entries()) {
    const check = checks[place];
    Object.assign(post, typeof check === 'string' ? { refusal: check } : { check });
  }
  return asStored(posts);
}

export function splitPaste(trial: Change, text: string, html: string | undefined): Pasted[] {
  const handles = seatsByHandle(trial.ruleset.seats(trial.state));
  const found = splitThread(text, [...handles.keys()], { html, holdsOrders: orderTest(trial) });
  checkPostCount(found);
  return found.map((post) => {
    const seat = handles.get(post.handle ?? folded(post.author ?? '')) ?? null;
    return { post, seat, seen: sightingOf(post), ...timeOf(post.when) };
  });
}

/** Says of each post whose it is, and whether it is new. */
export function placePosts(
  trial: Change,
  pasted: Pasted[],
  memory: Remembered[],
  corrections: Corrections,
  now: number,
): ReadPost[] {
  const { ruleset, state } = trial;
  const { step } = ruleset.stage(state);
  const matches = recognise(pasted, memory, { step, now });
  const surroundings = surroundingsOf(pasted, matches, { step, now });
  const seats = new Map(Object.entries(corrections.seats));
  const changes = new Map(Object.entries(corrections.changes ?? {}));
  const holdsOrders = orderTest(trial);
  const current = memory.filter(({ stage }) => stage.step === step);
  const keysInUse = new Set(current.map(({ key }) => key));

  return pasted.map((each, place): ReadPost => {
    const { key: pageKey, author, line } = each.post;
    const ref = `${pageKey} ${each.seen.text}`;
    const { text: fix, amendments, separate } = changes.get(ref) ?? {};
    const match = separate ? undefined : matches[place];
    const filedAs = match?.known.stage.step === step ? match.known.key : unusedKey(pageKey, keysInUse);
    const key = sealKey({ ...each.seen, key: filedAs });
    const chosen = [ref, key, pageKey].map((name) => seats.get(name)).find((seat) => seat !== undefined);
    const standing = standingOf(each, match, { step, holdsOrders, chosen, fix, ...(!separate && surroundings[place]) });
    const kept =
      standing.seat === null ? undefined : ruleset.sealed?.threads?.amendmentsOf(state, standing.seat, filedAs);
    const unchecked = { amendments: amendments ?? kept ?? [], check: null, refusal: null };
    return { author, suggested: each.seat, key, ref, line, ...standing, ...unchecked };
  });
}

/** A page runs from older posts to newer, so a post's neighbours say something of its turn. */
function surroundingsOf(pasted: Pasted[], matches: (Match | undefined)[], { step, now }: Moment): Surroundings[] {
  const old = matches.map((match) =>
    (match?.how === 'sure' || match?.how === 'part') && !match.known.rolledBack && match.known.stage.step !== step
      ? match.known
      : undefined,
  );
  const lastOld = pasted.findLastIndex((post, place) => old[place] && !isEasilyRepeated(post));
  const firstNew = pasted.findIndex(({ seat }, place) => !old[place] && seat !== null);
  return pasted.map((post, place) => {
    const older = place < lastOld ? old[lastOld] : undefined;
    return {
      olderBelow: older && !isYounger(post, older, now) ? older : undefined,
      isBelowNew: firstNew >= 0 && firstNew < place && place > lastOld,
    };
  });
}

/** Filing a key again replaces its post, so a new post that shares a minute with a filed one needs a key of its own. */
function unusedKey(wanted: string, used: Set<string>): string {
  let key = wanted;
  for (let count = 2; used.has(key); count += 1) key = `${wanted} (${count})`;
  used.add(key);
  return key;
}

/** A page prints the same few lines around every post, so each is read once. */
function orderTest({ ruleset, state }: Change): OrderTest | undefined {
  const threads = ruleset.sealed?.threads;
  if (!threads) return undefined;
  const answers = new Map<string, boolean>();
  return (text) => {
    if (!answers.has(text)) answers.set(text, threads.holdsOrders(state, text));
    return answers.get(text) === true;
  };
}

/** A seat's name serves only while it has no handle. A name that two seats share is nobody's, so the referee chooses. */
function seatsByHandle(seats: Seat[]): Map<string, SeatId | null> {
  const handles = new Map<string, SeatId | null>();
  for (const { id, handles: own } of seats) {
    for (const handle of new Set(own.map(folded))) handles.set(handle, handles.has(handle) ? null : id);
  }
  for (const { id, name, handles: own } of seats) {
    if (own.length === 0 && !handles.has(folded(name))) handles.set(folded(name), id);
  }
  return handles;
}
