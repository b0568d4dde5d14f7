/** A player's place in a game. The rule set chooses the ids, and never reuses one. */
export type SeatId = string;

export interface Referee {
  role: 'referee';
}

export interface Player {
  role: 'player';
  seat: SeatId;
  /** The referee is acting for this player. */
  byReferee?: boolean;
}

export interface Spectator {
  role: 'spectator';
}

export type Actor = Referee | Player;
export type Viewer = Referee | Player | Spectator;

export const REFEREE: Referee = { role: 'referee' };
export const SPECTATOR: Spectator = { role: 'spectator' };

export function player(seat: SeatId): Player {
  return { role: 'player', seat };
}

/**
 * `open`: nobody has taken the seat. `missing`, `saved`, `ready` and `passed`: where an awaited player stands.
 * `idle`: nothing is wanted of them now. `out`: they have left the game.
 */
export type SeatStatus = 'open' | 'missing' | 'saved' | 'ready' | 'passed' | 'idle' | 'out';

export interface Seat {
  id: SeatId;
  name: string;
  /** The names that the player posts under on a forum or Discord. */
  handles: string[];
  status: SeatStatus;
  /** The computer or the referee plays it, so nobody may ask for it. */
  nonPlayer?: true | undefined;
  /** Naming them as awaited would give a secret away. A campaign sets it, from the rule set's `waiting`. */
  awaitedInSecret?: true | undefined;
}

/** Whether the game is waiting for this player. */
export function isAwaited(seat: Seat): boolean {
  return seat.status === 'missing' || seat.status === 'saved';
}
