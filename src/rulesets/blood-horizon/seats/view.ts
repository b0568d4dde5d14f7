import type { SeatId, SeatStatus, Viewer } from '../../../engine/people.ts';
import { knownWorld } from '../knowledge/known.ts';
import { openlyAwaited, statusOf } from '../knowledge/status.ts';
import type { World } from '../state.ts';
import { type Offer, offersTo } from './offers.ts';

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
  const seat = viewer.role === 'player' ? viewer.seat : null;
  const self = world.warlords.find((warlord) => warlord.seat === seat);
  return {
    world: knownWorld(world, viewer),
    seat,
    status: self ? statusOf(world, self) : seat === null ? null : 'open',
    awaited: openlyAwaited(world),
    offers: self ? offersTo(world, self.seat) : [],
  };
}
