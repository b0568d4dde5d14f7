import { type Player, REFEREE, type SeatId } from '../../engine/people.ts';
import { attempt, Refusal, refuse } from '../../engine/refusal.ts';
import type { OrderCheck, Post } from '../../engine/sealed-orders.ts';
import { excerpt } from '../../language/text.ts';
import { MAX_THREAD_POSTS } from '../../language/thread/limits.ts';
import type { EntryHeader } from '../../store/entry.ts';
import type { ThreadReceipt } from '../answers.ts';
import { Change } from '../change.ts';
import { filePost, playPost, sealedOrdersOf } from '../filing.ts';
import type { Journal } from '../journal.ts';
import { sendPostedLetters } from '../letters/written.ts';
import type { ThreadFiling } from '../requests.ts';
import { slices } from '../slices.ts';
import { MAX_LIGHT_TEXT } from '../workers.ts';
import { write } from '../write.ts';
import { markOf, withPlainKey } from './sighting.ts';

export type SeatedPost = Post & { seat: SeatId };

/** How far back a check looks for the post that another answers. It bounds the work for each seat. */
const MAX_DEALINGS = 30;

/** A refusal is only its message, so that a worker can send it. */
type Checked = OrderCheck | string;

export function fileThread(journal: Journal, request: ThreadFiling): Promise<ThreadReceipt> {
  return write(journal, { action: 'file thread', actor: REFEREE, request }, async (change, effects) => {
    if (request.posts.length === 0) refuse('There are no posts to file.');
    checkPostCount(request.posts);
    const before = change.state;
    const trial = new Change(change.ruleset, change.head, change.head.at);
    const filed: SeatedPost[] = [];
    for await (const [index, { seat, ...post }] of slices(request.posts.entries())) {
      const fault = attempt(() => {
        if (seat === null)
          return setAside(change, markOf(post) ?? refuse('It needs its key to be set aside.'), post.text);
        const amended = { ...post, seat, amendments: post.amendments ?? keptAmendments(change, seat, post) };
        playPost(change, onBehalfOf(seat), amended);
        filed.push(amended);
      });
      if (fault instanceof Refusal) refuse(`Post ${index + 1}: ${fault.message} No post was filed.`);
    }
    await sendPostedLetters(change, effects, before);
    const checks = (await checkPosts(journal, trial, filed)).map((check) =>
      typeof check === 'string' ? refuse(check) : check,
    );
    return { ...change.receipt(REFEREE), checks };
  });
}

export function checkPostCount({ length }: readonly unknown[]): void {
  if (length > MAX_THREAD_POSTS) {
    refuse(
      `That is ${length} posts, and a thread may have at most ${MAX_THREAD_POSTS}. Paste or export only the latest.`,
    );
  }
}

/** It changes nothing in the game, and is in the journal so that it can be undone. */
function setAside(change: Change, post: NonNullable<EntryHeader['post']>, text: string): void {
  const about = `Set aside a post by ${post.seen?.author ?? 'nobody'}: ${excerpt(text)}`;
  change.append('command', REFEREE, { game: change.head.game, patch: [] }, { text: about, post });
}

export function isSettingAside({ command, post }: EntryHeader): boolean {
  return command === null && post !== null;
}

function keptAmendments({ ruleset, state }: Change, seat: SeatId, post: Post): Post['amendments'] {
  const { key } = withPlainKey(post);
  return key === undefined || key === post.key ? undefined : ruleset.sealed?.threads?.amendmentsOf(state, seat, key);
}

/** How each post reads, or why it cannot be filed. `trial` is never stored. */
export function checkPosts(journal: Journal, trial: Change, posts: SeatedPost[]): Promise<Checked[]> {
  const filed = [...new Set(posts.map(({ seat }) => seat))].map(
    (seat) => trial.ruleset.sealed?.filed?.(trial.state, seat) ?? '',
  );
  const length = [...filed, ...posts.map(({ text }) => text)].reduce((sum, text) => sum + text.length, 0);
  return journal.runtime.workers.run(trial, length > MAX_LIGHT_TEXT, tryPosts, posts);
}

export function tryPosts(trial: Change, posts: SeatedPost[]): Checked[] {
  const { threads } = sealedOrdersOf(trial.ruleset);
  const checks = new Map<SeatedPost, OrderCheck | Refusal | undefined>();
  for (const seat of new Set(posts.map((post) => post.seat))) {
    const own = posts.filter((post) => post.seat === seat);
    const together =
      threads?.checkTogether(asAnswered(trial, seat, posts), seat, own.map(withPlainKey)) ??
      own.map((post) => attempt(() => filePost(trial, onBehalfOf(seat), post)));
    for (const [place, post] of own.entries()) checks.set(post, together[place]);
  }
  return posts
    .map((post) => checks.get(post))
    .map((check) => (check instanceof Refusal ? check.message : (check as OrderCheck)));
}

/** The game as a seat's last answer finds it: with whatever the thread had put to that seat by then. */
function asAnswered(trial: Change, seat: SeatId, posts: SeatedPost[]): Change['state'] {
  const { threads } = sealedOrdersOf(trial.ruleset);
  const dealings = posts.filter(({ text }) => threads?.mayDeal?.(text));
  const earlier = dealings.slice(
    0,
    Math.max(
      0,
      dealings.findLastIndex((post) => post.seat === seat),
    ),
  );
  const scratch = new Change(trial.ruleset, trial.head, trial.head.at);
  for (const post of earlier.slice(-MAX_DEALINGS)) {
    if (post.seat !== seat) attempt(() => playPost(scratch, onBehalfOf(post.seat), post));
  }
  return scratch.state;
}

function onBehalfOf(seat: SeatId): Player {
  return { role: 'player', seat, byReferee: true };
}
