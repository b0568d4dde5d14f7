import { player } from '../../../engine/people.ts';
import { isPlaying } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { glimpse, publicRealms } from '../knowledge/known.ts';
import { isWanted } from '../knowledge/status.ts';
import type { Order, Sentence } from '../order.ts';
import type { FiledPost, Warlord, World } from '../state.ts';
import { botDice } from './dice.ts';
import { think } from './think.ts';

/** They think as the turn is resolved, so their orders allow for any last change by the referee. */
export function fileForComputers(world: World): void {
  const computers = world.warlords.filter(({ computer }) => computer);
  const realms = computers.length > 0 ? publicRealms(world) : [];
  for (const warlord of computers) fileForComputer(world, warlord, realms);
}

/** Whatever a person has filed for the seat stands in place of the computer's orders. */
export function fileForComputer(world: World, warlord: Warlord, realms?: Warlord[]): void {
  const { computer, filing, seat, stock, units } = warlord;
  if (!computer || !isWanted(world, seat) || !isPlaying(warlord) || filing?.ready || filing?.posts.length) return;
  // Seeded by its own secrets, so that the draft and the real turn agree and yet no rival can work out its stance.
  const dice = botDice(JSON.stringify([world.turn, world.phase, seat, stock, units]));
  const orders = think(glimpse(world, player(seat), realms), seat, computer, dice);
  const post = postOf(world, orders.length > 0 ? orders : [{ type: 'pass' }]);
  warlord.filing = { posts: [post], ready: true, vetoes: filing?.vetoes ?? [] };
}

/** The post that a player would have typed to give these orders. */
function postOf(world: World, orders: Order[]): FiledPost {
  const sentences = orders.map(
    (order, index): Sentence => ({ kind: 'order', line: index + 1, text: writeOrder(world, order), order }),
  );
  return { key: null, text: sentences.map(({ text }) => text).join('\n'), sentences };
}
