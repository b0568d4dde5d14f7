import { line } from '../../engine/blocks.ts';
import { TO_REFEREE } from '../../engine/letters.ts';
import type { Notice } from '../../engine/notice.ts';
import type { Actor, SeatId } from '../../engine/people.ts';
import { addressed, describeRecipients, typedLetter } from '../../language/letters.ts';
import { commandLines } from '../../script/script.ts';
import type { Change } from '../change.ts';
import { seatsIn } from '../seats.ts';
import type { SideEffects } from '../side-effects.ts';
import { idOf, type Outgoing, sendLetters } from './send.ts';

// Letters that come inside something else: a post, or typed commands.

/**
 * Sends the letters in the posts that this write has filed. An offer that the write opens goes with its maker's first
 * letter to that player. `before` is the state that the write began from.
 */
export function sendPostedLetters(change: Change, effects: SideEffects, before: object): Promise<void> {
  const { sealed } = change.ruleset;
  const pairs = new Set<string>();
  function newOffers(from: SeatId, to: SeatId): string[] {
    const pair = JSON.stringify([from, to]);
    if (pairs.has(pair)) return [];
    pairs.add(pair);
    const termsIn = (state: object): string[] =>
      (sealed?.offers?.openTo(state, to) ?? []).filter((offer) => offer.from === from).map(({ terms }) => terms);
    const old = termsIn(before);
    return termsIn(change.state).filter((terms) => !old.includes(terms));
  }
  const letters = change.entries.flatMap(({ actor, command, post }) =>
    (actor.role === 'player' ? (sealed?.lettersIn?.(command) ?? []) : []).map((letter): Outgoing => {
      const [only, another] = letter.to === 'everyone' ? [] : letter.to;
      const offers = only && only !== TO_REFEREE && !another ? newOffers(idOf(actor), only) : [];
      return { ...letter, writer: actor, offers, post: { key: post?.seen ? post.key : null } };
    }),
  );
  return sendLetters(change, effects, letters);
}

/** Null for a line that is not a letter. */
export function letterInLine(change: Change, writer: Actor, text: string): Outgoing | null {
  const typed = typedLetter(text);
  return typed && { ...addressed(typed, idOf(writer), seatsIn(change.ruleset, change.head.game)), writer };
}

/** Sends the letters among typed commands, and says so. */
export async function sendTypedLetters(
  change: Change,
  effects: SideEffects,
  writer: Actor,
  text: string,
): Promise<Notice[]> {
  const letters = commandLines(text).flatMap((each) => letterInLine(change, writer, each.text) ?? []);
  await sendLetters(change, effects, letters);
  const seats = seatsIn(change.ruleset, change.head.game);
  return letters.map(({ to }) => ({
    topic: 'letter',
    blocks: [line(`Your letter to ${describeRecipients(to, seats)} is sent.`)],
  }));
}
