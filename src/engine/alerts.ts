import { isAwaited, type Seat, type SeatId } from './people.ts';

/** Something that calls for one player's attention. They are told when it first appears. */
export interface Alert {
  seat: SeatId;
  /** They are under attack, have an offer to answer, or are to act at the table. */
  about: 'war' | 'offer' | 'turn';
  /** Tells it from the seat's other alerts of the same sort, for as long as it stands. */
  key: string;
  /** A sentence for the player's private channel, where no report will tell them. No notification shows it. */
  text?: string;
}

/** For a live game, in which whoever is awaited is to act. */
export function turnAlerts(seats: readonly Seat[]): Alert[] {
  return seats.filter(isAwaited).map(({ id }) => ({ seat: id, about: 'turn', key: 'turn' }));
}
