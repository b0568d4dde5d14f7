import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { Post } from '../../../engine/sealed-orders.ts';
import { copyOf, tryNextTurn, type Warlord, type World, warlordAt } from '../../../rulesets/blood-horizon/client.ts';
import { rehearse } from '../orders/rehearsal.ts';

export interface RealmForecast {
  /** The realm as the next turn opens. Its ledger runs from the last report. */
  next: Warlord;
  setbacks: string[];
}

/** With the orders that are filed and this post, and with no battle. Before the game starts there are no orders. */
export function forecastRealm(world: World, { seat }: Warlord, post: Post): RealmForecast {
  const rehearsal = attempt(() => rehearse(world, seat, post));
  const after = rehearsal instanceof Refusal ? copyOf(world) : rehearsal.after;
  const { setbacks } = tryNextTurn(after, seat);
  return { next: warlordAt(after, seat), setbacks };
}
