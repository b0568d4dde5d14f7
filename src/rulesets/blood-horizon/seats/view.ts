import type { SeatId, SeatStatus, Viewer } from '../../../engine/people.ts';
import { openSheet } from '../basics/order-sheet.ts';
import { playing } from '../basics/warlords.ts';
import { knownWorld } from '../knowledge/known.ts';
import { openlyAwaited, statusOf } from '../knowledge/status.ts';
import type { Order, OrderOf } from '../order.ts';
import { mirror, needsConsent } from '../realm/trades.ts';
import type { Warlord, World } from '../state.ts';

/** A trade that waits for the viewer's word. */
export interface Offer {
  from: SeatId;
  /** The order that accepts it. */
  acceptance: OrderOf<'trade'>;
}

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
    offers:
      self && world.phase === 'orders' ? playing(world).flatMap((other) => offersBy(world, other, self.seat)) : [],
  };
}

/** An offer is the one sealed order that another player sees, since it is addressed to them. */
function offersBy(world: World, proposer: Warlord, to: SeatId): Offer[] {
  if (proposer.seat === to) return [];
  const written = openSheet(world, proposer).entries.flatMap(({ order, verdict }) =>
    order && verdict !== 'replaced' ? [order] : [],
  );
  return [...written, ...proposer.standingOrders]
    .map((order): Order => (order.type === 'every turn' ? order.order : order))
    .flatMap((order) => (order.type === 'trade' && order.partner === to && needsConsent(order) ? [order] : []))
    .map((trade) => ({ from: proposer.seat, acceptance: mirror(trade, proposer) }));
}
