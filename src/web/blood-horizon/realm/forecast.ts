import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { Post } from '../../../engine/sealed-orders.ts';
import type { Total } from '../../../engine/total.ts';
import {
  copyOf,
  isPlaying,
  tryAsAgreed,
  tryNextTurn,
  type Warlord,
  type World,
  warlordAt,
} from '../../../rulesets/blood-horizon/client.ts';

export interface RealmForecast {
  /** The realm as the next turn opens. Its ledger runs from the last report. */
  next: Warlord;
  setbacks: string[];
  /** Each province's unrest then, with its causes. */
  unrest: Map<string, Total>;
}

/**
 * With the orders that are filed and any unfiled post, and with no battle. Only an unfiled post needs the order reader,
 * which is large, so it is fetched only then, and until it comes there is no forecast.
 */
export function useForecast(world: World, warlord: Warlord, unfiled: Post | undefined): RealmForecast | null {
  const { data: reader } = useQuery({
    queryKey: ['order reader'],
    queryFn: async () => ({ ...(await import('../orders/rehearsal.ts')) }),
    enabled: unfiled !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return useMemo(() => {
    const { seat } = warlord;
    if (!isPlaying(warlord) || world.phase === 'over' || (unfiled && !reader)) return null;
    const rehearsal = unfiled && attempt(() => reader?.rehearse(world, seat, unfiled));
    const after = rehearsal && !(rehearsal instanceof Refusal) ? rehearsal.after : afterFiledOrders(world, warlord);
    const { setbacks, unrest } = tryNextTurn(after, seat);
    return { next: warlordAt(after, seat), setbacks, unrest };
  }, [world, warlord, unfiled, reader]);
}

/** Before the game starts there are no orders. */
function afterFiledOrders(world: World, { seat }: Warlord): World {
  const after = copyOf(world);
  if (world.phase !== 'setup') tryAsAgreed(after, seat);
  return after;
}
