import { refuse } from '../../../engine/refusal.ts';
import type { Done } from '../basics/order-sheet.ts';
import { writeOrder } from '../basics/write-order.ts';
import type { OrderOf, StandingOrder } from '../order.ts';
import type { Warlord, World } from '../state.ts';

const MAX_STANDING_ORDERS = 100;

/** Giving one again changes nothing, so that a report's template can be sent back as it is. */
export function addStandingOrder(world: World, warlord: Warlord, { order }: OrderOf<'every turn'>): Done {
  if (indexOf(world, warlord, order) >= 0) return { result: 'It is a standing order already.' };
  if (warlord.standingOrders.length >= MAX_STANDING_ORDERS) {
    refuse(`A warlord may have at most ${MAX_STANDING_ORDERS} standing orders.`);
  }
  warlord.standingOrders.push(order);
  return { result: 'It runs after your written orders, this turn and every turn until you stop it.' };
}

export function stopStandingOrder(world: World, warlord: Warlord, { order }: OrderOf<'stop every turn'>): Done {
  if (warlord.standingOrders.length === 0) refuse('You have no standing orders.');
  if (!order) {
    warlord.standingOrders = [];
    return { result: 'All your standing orders stop.' };
  }
  const index = indexOf(world, warlord, order);
  if (index < 0) {
    const standing = warlord.standingOrders.map((other) => `"${writeOrder(world, other)}"`);
    refuse(`That is not one of your standing orders, which are ${standing.join(', ')}.`);
  }
  warlord.standingOrders.splice(index, 1);
  return { result: 'Stopped.' };
}

function indexOf(world: World, warlord: Warlord, order: StandingOrder): number {
  const reading = writeOrder(world, order);
  return warlord.standingOrders.findIndex((other) => writeOrder(world, other) === reading);
}
