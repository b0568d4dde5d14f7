import { player } from '../../../engine/people.ts';
import { isPlaying } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { glimpse, publicRealms } from '../knowledge/known.ts';
import { isWanted } from '../knowledge/status.ts';
import type { Order, Sentence } from '../order.ts';
import { offersTo } from '../seats/offers.ts';
import type { Computer, FiledPost, Warlord, World } from '../state.ts';
import { type BotDice, botDice } from './dice.ts';
import { think } from './think.ts';

/**
 * They think as the turn is resolved, so their orders allow for any last change by the referee. All think before any
 * files, so that a later seat does not hear of an earlier one's offers first.
 */
export function fileForComputers(world: World): void {
  const computers = world.warlords.filter(({ computer }) => computer);
  const realms = computers.length > 0 ? publicRealms(world) : [];
  const thought = computers.map((warlord) => ({ warlord, orders: ordersToFile(world, warlord, realms) }));
  for (const { warlord, orders } of thought) file(world, warlord, orders);
}

export function fileForComputer(world: World, warlord: Warlord): void {
  file(world, warlord, ordersToFile(world, warlord, publicRealms(world)));
}

/** In a pause that does not wait for it, it may still answer a secret call, or join in against the title's claimant. */
export function hasBusiness(world: World, { seat }: Warlord): boolean {
  if (isWanted(world, seat)) return true;
  return world.phase === 'plans' && (world.claim !== undefined || world.calls.some(({ ally }) => ally === seat));
}

/** It thinks from what its seat is shown, and from nothing else. */
export function thinkFor(
  world: World,
  { seat }: Warlord,
  computer: Computer,
  dice: BotDice,
  realms: Warlord[],
): Order[] {
  const mayHaveOffers = world.warlords.some(({ filing, standingOrders }) => filing || standingOrders.length > 0);
  const offers = mayHaveOffers ? offersTo(world, seat) : [];
  return think(glimpse(world, player(seat), realms), seat, computer, dice, offers);
}

/** Whatever a person has filed for the seat stands in place of the computer's orders. */
function ordersToFile(world: World, warlord: Warlord, realms: Warlord[]): Order[] {
  const { computer, filing, seat, stock, units } = warlord;
  if (!computer || !hasBusiness(world, warlord) || !isPlaying(warlord) || filing?.ready || filing?.posts.length)
    return [];
  // Seeded by its own secrets, so that the draft and the real turn agree and yet no rival can work out its stance.
  const dice = botDice(JSON.stringify([world.turn, world.phase, seat, stock, units]));
  const orders = thinkFor(world, warlord, computer, dice, realms);
  return orders.length === 0 && isWanted(world, seat) ? [{ type: 'pass' }] : orders;
}

function file(world: World, warlord: Warlord, orders: Order[]): void {
  if (orders.length === 0) return;
  warlord.filing = { posts: [postOf(world, orders)], ready: true, vetoes: warlord.filing?.vetoes ?? [] };
}

/** The post that a player would have typed to give these orders. */
function postOf(world: World, orders: Order[]): FiledPost {
  const sentences = orders.map(
    (order, index): Sentence => ({ kind: 'order', line: index + 1, text: writeOrder(world, order), order }),
  );
  return { key: null, text: sentences.map(({ text }) => text).join('\n'), sentences };
}
