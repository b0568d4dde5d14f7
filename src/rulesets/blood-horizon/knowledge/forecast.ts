import type { SeatId } from '../../../engine/people.ts';
import type { Total } from '../../../engine/total.ts';
import { isPlaying, warlordAt } from '../basics/warlords.ts';
import type { ProvinceId } from '../order.ts';
import type { Warlord, World } from '../state.ts';
import { copyOf, tryAsAgreed, tryNextTurn } from './trial.ts';

/** A realm as the next turn would open, with no battle and no new land. */
export interface RealmForecast {
  stock: Warlord['stock'];
  /** The lines that its ledger would gain. */
  entries: Warlord['ledger']['entries'];
  setbacks: string[];
  /** Each province's unrest then, with its causes. */
  unrest: Record<ProvinceId, Total>;
}

/** By the orders that are filed, unless `after` is a copy of the world in which others have been tried. */
export function forecastRealm(world: World, seat: SeatId, after?: World): RealmForecast | null {
  const warlord = warlordAt(world, seat);
  if (!isPlaying(warlord) || world.phase === 'over') return null;
  const future = after ?? copyOf(world);
  if (!after && world.phase !== 'setup') tryAsAgreed(future, seat);
  const { stock, setbacks, unrest } = tryNextTurn(future, seat);
  const entries = warlordAt(future, seat).ledger.entries.slice(warlord.ledger.entries.length);
  return { stock, entries, setbacks, unrest: Object.fromEntries(unrest) };
}
