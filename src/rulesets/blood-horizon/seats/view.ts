import { klona } from 'klona/json';
import { type Audience, PUBLIC } from '../../../engine/notice.ts';
import type { SeatId, SeatStatus, Viewer } from '../../../engine/people.ts';
import { glimpse } from '../knowledge/known.ts';
import { openlyAwaited, statusOf } from '../knowledge/status.ts';
import { copyOf } from '../knowledge/trial.ts';
import type { World } from '../state.ts';
import { approachedBy } from '../treaties/overtures.ts';
import { type Offer, offersTo, partnersOf } from './offers.ts';

/** It holds the known world itself, so that a screen asks the real rules for prices, limits and reasons. */
export interface View {
  world: World;
  /** The viewer's own, if they are a player. */
  seat: SeatId | null;
  status: SeatStatus | null;
  awaited: SeatId[];
  offers: Offer[];
}

export function viewOf(world: World, viewer: Viewer): View {
  return klona(sharedViewOf(world, viewer));
}

/** It shares parts with the real world, and so must not be changed. */
export function sharedViewOf(world: World, viewer: Viewer): View {
  const seat = viewer.role === 'player' ? viewer.seat : null;
  const self = world.warlords.find((warlord) => warlord.seat === seat);
  return {
    // The tables are shared, so that a server hashes each of them once.
    world: copyOf(glimpse(world, viewer)),
    seat,
    status: self ? statusOf(world, self) : seat === null ? null : 'open',
    awaited: openlyAwaited(world),
    offers: self ? offersTo(world, self.seat) : [],
  };
}

/** Others see a filing only as a seat that is no longer awaited, or as an offer made or withdrawn. */
export function filingSeenBy(before: World, after: World, seat: SeatId): Audience {
  if (openlyAwaited(before).join() !== openlyAwaited(after).join()) return PUBLIC;
  return [seat, ...[before, after].flatMap((world) => [...partnersOf(world, seat), ...approachedBy(world, seat)])];
}
