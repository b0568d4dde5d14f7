import type { Order, Sentence } from '../orders/order.ts';
import { writeOrder } from '../orders/write.ts';
import { isPlaying } from '../rules/warlords.ts';
import type { FiledPost, Warlord, World } from '../state.ts';
import { think } from './think.ts';
import { whimOf } from './whim.ts';

/** They think as the turn is resolved, so their orders allow for any last change by the referee. */
export function fileForComputers(world: World): void {
  for (const warlord of world.warlords) fileForComputer(world, warlord);
}

/** Whatever a person has filed for the seat stands in place of the computer's orders. */
export function fileForComputer(world: World, warlord: Warlord): void {
  const { computer, filing, seat, stock, units } = warlord;
  const isUnderWay = world.phase === 'orders' || world.phase === 'plans';
  if (!computer || !isUnderWay || !isPlaying(warlord) || filing?.ready || filing?.posts.length) return;
  // Seeded by its own secrets, so that the draft and the real turn agree and yet no rival can work out its stance.
  const whim = whimOf(JSON.stringify([world.turn, world.phase, seat, stock, units]));
  const orders = think(world, seat, computer, whim);
  const post = postOf(world, orders.length > 0 ? orders : [{ type: 'pass' }]);
  warlord.filing = { posts: [post], ready: true, vetoes: filing?.vetoes ?? [] };
}

/** The post that a player would have typed to give these orders. */
export function postOf(world: World, orders: Order[]): FiledPost {
  const sentences = orders.map(
    (order, index): Sentence => ({ kind: 'order', line: index + 1, text: writeOrder(world, order), order }),
  );
  return { key: null, text: sentences.map(({ text }) => text).join('\n'), sentences };
}
