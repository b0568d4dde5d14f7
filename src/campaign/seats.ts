import type { Game } from '../engine/game.ts';
import { isAwaited, type Seat, type SeatId, type Viewer } from '../engine/people.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { NotFound } from './refusals.ts';

/** One write asks several times, and a stored game never changes. */
const seatLists = new WeakMap<Game, readonly Seat[]>();

export function seatsIn(ruleset: Ruleset, game: Game): readonly Seat[] {
  const seats = seatLists.get(game) ?? ruleset.seats(game.state);
  seatLists.set(game, seats);
  return seats;
}

/** Marks those whom the referee must not name when chasing orders. */
export function refereesSeats(ruleset: Ruleset, game: Game): Seat[] {
  const waiting = ruleset.sealed?.waiting?.(game.state);
  const isSecret = (seat: Seat): boolean =>
    Boolean(waiting?.hidesSomeone) && isAwaited(seat) && !waiting?.named.includes(seat.id);
  return seatsIn(ruleset, game).map((seat) => (isSecret(seat) ? { ...seat, awaitedInSecret: true } : seat));
}

export function seatOf(ruleset: Ruleset, game: Game, id: SeatId): Seat {
  const seat = seatsIn(ruleset, game).find((each) => each.id === id);
  if (!seat) throw new NotFound('There is no such seat in this campaign.');
  return seat;
}

export function isPresent(ruleset: Ruleset, game: Game, viewer: Viewer): boolean {
  return viewer.role !== 'player' || seatsIn(ruleset, game).some(({ id }) => id === viewer.seat);
}

/** One text for each viewer, as links and idempotency keys are filed. */
export function holderOf(viewer: Viewer): string {
  return viewer.role === 'player' ? `seat ${viewer.seat}` : viewer.role;
}

export function viewerHolding(holder: string): Viewer {
  if (holder === 'referee' || holder === 'spectator') return { role: holder };
  return { role: 'player', seat: holder.slice('seat '.length) };
}
