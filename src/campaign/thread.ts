import { type Player, REFEREE, type Seat, type SeatId } from '../engine/people.ts';
import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import { splitThread, type ThreadPost } from '../language/thread.ts';
import type { EntryHeader } from '../store/entry.ts';
import { selectFilings } from '../store/headers.ts';
import type { ReadPost, ThreadReceipt } from './answers.ts';
import { Change } from './change.ts';
import { filePost, markOf, sealedOrdersOf } from './filing.ts';
import { asStored } from './head.ts';
import type { Journal } from './journal.ts';
import type { SeatsByKey, ThreadFiling } from './requests.ts';
import { write } from './write.ts';

type Standing = Pick<ReadPost, 'seat' | 'status' | 'warnings'>;

export async function readThread(journal: Journal, thread: string, seatsByKey: SeatsByKey): Promise<ReadPost[]> {
  const { ruleset } = journal;
  sealedOrdersOf(ruleset);
  const head = await journal.head();
  const handles = seatsByHandle(ruleset.seats(head.game.state));
  const chosen = new Map(Object.entries(seatsByKey));
  // Never stored. It lets each post be checked after those above it.
  const trial = new Change(ruleset, head, head.at);

  const posts: ReadPost[] = [];
  for (const pasted of splitThread(thread, [...handles.keys()])) {
    const { post, filings } = await recognise(journal, pasted);
    const { author, key, line, text } = post;
    const ofStep = filings.findLast(({ stage }) => stage.step === ruleset.stage(head.game.state).step);
    const usual = seatThatFiled(ofStep) ?? handles.get(post.handle ?? '') ?? null;
    const standing = standingOf(post, chosen.has(key) ? (chosen.get(key) ?? null) : usual, filings, ofStep);
    posts.push({ author, key, line, text, ...standing, ...tryFiling(trial, post, standing) });
  }
  return asStored(posts);
}

export function fileThread(journal: Journal, request: ThreadFiling): Promise<ThreadReceipt> {
  return write(journal, { action: 'file thread', actor: REFEREE, request }, (change) => {
    if (request.posts.length === 0) refuse('There are no posts to file.');
    const checks = request.posts.map(({ seat, ...post }, index) => {
      const check = attempt(() => filePost(change, onBehalfOf(seat), post));
      return check instanceof Refusal ? refuse(`Post ${index + 1}: ${check.message} No post was filed.`) : check;
    });
    return { ...change.receipt(REFEREE), checks };
  });
}

/** A post that was filed while the page said "Today" keeps the key that it had then. */
async function recognise(journal: Journal, post: ThreadPost): Promise<{ post: ThreadPost; filings: EntryHeader[] }> {
  for (const key of new Set([post.key, post.undatedKey])) {
    const filings = await selectFilings(journal.db, journal.id, markOf(key, post.text).key);
    if (filings.length > 0) return { post: { ...post, key }, filings };
  }
  return { post, filings: [] };
}

/** A handle counts before a seat's name. One that two seats share is nobody's, so that the referee chooses. */
function seatsByHandle(seats: Seat[]): Map<string, SeatId | null> {
  const handles = new Map<string, SeatId | null>();
  for (const { id, handles: own } of seats) {
    for (const handle of new Set(own.map((each) => each.toLowerCase())))
      handles.set(handle, handles.has(handle) ? null : id);
  }
  for (const { id, name } of seats) if (!handles.has(name.toLowerCase())) handles.set(name.toLowerCase(), id);
  return handles;
}

function standingOf(
  post: ThreadPost,
  seat: SeatId | null,
  filings: EntryHeader[],
  ofStep: EntryHeader | undefined,
): Standing {
  const { digest } = markOf(post.key, post.text);
  const standing = (status: Standing['status'], ...more: string[]): Standing => ({
    seat,
    status,
    warnings: [...post.warnings, ...more],
  });
  if (!ofStep && filings.some((filing) => filing.post?.digest === digest)) return standing('earlier');
  if (seat === null) return standing('unmatched');
  if (ofStep && seatThatFiled(ofStep) === seat) {
    if (ofStep.post?.digest === digest) return standing('filed');
    // It may be another post from the same minute, so what it would replace is never dropped unseen.
    return post.edited
      ? standing('edited')
      : standing('edited', `The page shows no edit. It replaces: "${ofStep.text}"`);
  }
  if (ofStep)
    return standing('new', `It is already filed for ${ofStep.who}, and stays so until those orders are replaced.`);
  const old = filings.at(-1);
  return old ? standing('new', `It may be an edit of a post that was filed in ${old.stage.title}.`) : standing('new');
}

function tryFiling(
  trial: Change,
  { key, text }: ThreadPost,
  { seat, status }: Standing,
): Pick<ReadPost, 'check' | 'refusal'> {
  if (seat === null || (status !== 'new' && status !== 'edited')) return { check: null, refusal: null };
  const check = attempt(() => filePost(trial, onBehalfOf(seat), { key, text }));
  return check instanceof Refusal ? { check: null, refusal: check.message } : { check, refusal: null };
}

function seatThatFiled(filing: EntryHeader | undefined): SeatId | undefined {
  return filing?.actor.role === 'player' ? filing.actor.seat : undefined;
}

function onBehalfOf(seat: SeatId): Player {
  return { role: 'player', seat, byReferee: true };
}
