import type { Actor, SeatId } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';

export const MAX_SEATS = 500;

/** `count` is how many seats the campaign would have. */
export function checkSeatCount(count: number): void {
  if (count > MAX_SEATS) refuse(`A campaign may have at most ${MAX_SEATS} seats.`);
}

export function ownSeat(actor: Actor): SeatId {
  return actor.role === 'player' ? actor.seat : refuse('That is done from a seat. Say which player you act for.');
}
