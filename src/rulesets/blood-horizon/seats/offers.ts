import type { SeatId } from '../../../engine/people.ts';
import { openSheet } from '../basics/order-sheet.ts';
import { playing, warlordAt } from '../basics/warlords.ts';
import type { Order, OrderOf } from '../order.ts';
import { mirror, needsConsent, sameTrade } from '../realm/trades.ts';
import type { Warlord, World } from '../state.ts';

/** A trade that another warlord has ordered with this one. */
export interface Offer {
  from: SeatId;
  /** The order that accepts it. */
  acceptance: OrderOf<'trade'>;
  /** Both have now filed these terms. */
  isAgreed: boolean;
}

/** An offer is the one sealed order that another player sees, since it is addressed to them. */
export function offersTo(world: World, seat: SeatId): Offer[] {
  if (world.phase !== 'orders') return [];
  const self = playing(world).find((warlord) => warlord.seat === seat);
  return playing(world).flatMap((proposer) =>
    (proposer === self ? [] : tradesOf(world, proposer, seat).filter(needsConsent)).map((trade) => {
      const acceptance = mirror(trade, proposer);
      const own = self ? tradesOf(world, self, proposer.seat) : [];
      return { from: proposer.seat, acceptance, isAgreed: own.some((other) => sameTrade(other, acceptance)) };
    }),
  );
}

/** Everyone's offers that have not been agreed. It reads each warlord's orders once. */
export function unansweredOffers(world: World): { from: SeatId; to: SeatId }[] {
  if (world.phase !== 'orders') return [];
  const trades = new Map(playing(world).map((warlord) => [warlord.seat, allTradesOf(world, warlord)]));
  return playing(world).flatMap((proposer) =>
    (trades.get(proposer.seat) ?? [])
      .filter((trade) => needsConsent(trade) && trade.partner !== proposer.seat)
      .filter((trade) => !trades.get(trade.partner)?.some((other) => sameTrade(other, mirror(trade, proposer))))
      .map(({ partner }) => ({ from: proposer.seat, to: partner })),
  );
}

/** Those to whom a warlord has an offer open. */
export function partnersOf(world: World, seat: SeatId): SeatId[] {
  return allTradesOf(world, warlordAt(world, seat))
    .filter(needsConsent)
    .map(({ partner }) => partner);
}

function tradesOf(world: World, warlord: Warlord, partner: SeatId): OrderOf<'trade'>[] {
  return allTradesOf(world, warlord).filter((trade) => trade.partner === partner);
}

function allTradesOf(world: World, warlord: Warlord): OrderOf<'trade'>[] {
  const written = openSheet(world, warlord).entries.flatMap(({ order, verdict }) =>
    order && verdict !== 'replaced' ? [order] : [],
  );
  return [...written, ...warlord.standingOrders]
    .map((order): Order => (order.type === 'every turn' ? order.order : order))
    .flatMap((order) => (order.type === 'if' ? [...order.orders, ...order.otherwise] : [order]))
    .flatMap((order) => (order.type === 'trade' ? [order] : []));
}
