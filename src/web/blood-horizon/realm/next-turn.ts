import type { Total } from '../../../engine/total.ts';
import type { Warlord } from '../../../rulesets/blood-horizon/client.ts';
import { copyOf, tryAsAgreed, tryNextTurn, type World, warlordAt } from '../../../rulesets/blood-horizon/client.ts';

export interface RealmForecast {
  /** The realm as the next turn opens. Its ledger runs from the last report. */
  next: Warlord;
  setbacks: string[];
  /** Each province's unrest then, with its causes. */
  unrest: Map<string, Total>;
}

/** `after` is the world once an unfiled post has run. Without it, the filed orders run. */
export function nextTurn(world: World, seat: string, after: World = afterFiledOrders(world, seat)): RealmForecast {
  const { setbacks, unrest } = tryNextTurn(after, seat);
  return { next: warlordAt(after, seat), setbacks, unrest };
}

/** Before the game starts there are no orders. */
function afterFiledOrders(world: World, seat: string): World {
  const after = copyOf(world);
  if (world.phase !== 'setup') tryAsAgreed(after, seat);
  return after;
}
