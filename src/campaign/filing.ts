import { type Player, player, REFEREE, type SeatId } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { MAX_FILING_BYTES, type OrderCheck, type Post, type SealedOrders } from '../engine/sealed-orders.ts';
import { byteLength } from '../language/text.ts';
import type { FilingReceipt } from './answers.ts';
import type { Change } from './change.ts';
import { asStored } from './head.ts';
import type { Journal } from './journal.ts';
import { sendPostedLetters } from './letters/written.ts';
import type { Filing, WithDice } from './requests.ts';
import { seatOf } from './seats.ts';
import { markOf, withPlainKey } from './thread/sighting.ts';
import { isLarge, MAX_LIGHT_TEXT } from './workers.ts';
import { write } from './write.ts';

export function sealedOrdersOf({ sealed, title }: Ruleset): SealedOrders<object, unknown> {
  return sealed ?? refuse(`${title} is played live, so it has no sealed orders to file or resolve.`);
}

export function checkFilingSize(text: string): string {
  if (byteLength(text) > MAX_FILING_BYTES) refuse('These orders are too long: one filing may be at most 64 KB.');
  return text;
}

export async function checkPost(journal: Journal, seat: SeatId, post: Post): Promise<OrderCheck> {
  const trial = await journal.trial(player(seat));
  return journal.runtime.workers.run(trial, isLong(trial, seat, post), tryPost, seat, post);
}

export function tryPost({ ruleset, state }: Change, seat: SeatId, post: Post): OrderCheck {
  return asStored(sealedOrdersOf(ruleset).check(state, seat, withPlainKey(post)));
}

export function file(journal: Journal, actor: Player, request: Filing): Promise<FilingReceipt> {
  return write(journal, { action: 'file', actor, request }, async (change, effects) => {
    const before = change.state;
    const check = await addPost(journal, change, actor, request.post);
    await sendPostedLetters(change, effects, before);
    while (journal.ruleset.sealed?.resolvesItself?.(change.state)) await addResolution(journal, change, 'resolve');
    const isQuiet = change.entries.length === 1 && change.entries[0]?.told.length === 0;
    if (isQuiet) effects.seenBy = journal.ruleset.sealed?.filingSeenBy?.(before, change.state, actor.seat);
    return { ...change.receipt(actor), check };
  });
}

/** `filePost`, on a worker if the post is long. */
async function addPost(journal: Journal, change: Change, actor: Player, post: Post): Promise<OrderCheck> {
  return journal.runtime.workers.run(change, isLong(change, actor.seat, post), filePost, actor, post);
}

/** A check runs all that the seat has filed, as well as the post. */
function isLong({ ruleset, state }: Change, seat: SeatId, post: Post): boolean {
  const before = post.replace ? '' : (ruleset.sealed?.filed?.(state, seat) ?? '');
  const amended = post.amendments ? JSON.stringify(post.amendments) : '';
  return checkFilingSize(post.text).length + amended.length + before.length > MAX_LIGHT_TEXT;
}

export function addResolution(journal: Journal, change: Change, text: string, dice?: WithDice['dice']): Promise<void> {
  return journal.runtime.workers.run(change, isLarge(change), resolveStep, text, dice);
}

export function resolveStep(change: Change, text: string, dice: WithDice['dice']): void {
  change.play(REFEREE, sealedOrdersOf(change.ruleset).resolve, { text, dice });
}

/** Returns how the post was read. */
export function filePost(change: Change, actor: Player, post: Post): OrderCheck {
  const { state } = change;
  const command = playPost(change, actor, post);
  return sealedOrdersOf(change.ruleset).check(state, actor.seat, post, command);
}

/** Returns the command that filed it. */
export function playPost(change: Change, actor: Player, post: Post): unknown {
  seatOf(change.ruleset, change.head.game, actor.seat);
  const text = checkFilingSize(post.text);
  const command = sealedOrdersOf(change.ruleset).file(change.state, actor.seat, withPlainKey(post));
  change.play(actor, command, { text, post: markOf(post) });
  return command;
}
