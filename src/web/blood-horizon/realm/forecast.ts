import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { Post } from '../../../engine/sealed-orders.ts';
import { isPlaying, type Warlord, type World } from '../../../rulesets/blood-horizon/client.ts';
import type { RealmForecast } from './next-turn.ts';

/**
 * With the orders that are filed and any unfiled post, and with no battle. It needs all the rules of a turn, so the page
 * is drawn first and they are fetched after it. Only an unfiled post needs the order reader, which is larger still.
 */
export function useForecast(world: World, warlord: Warlord, unfiled: Post | undefined): RealmForecast | null {
  const { data: rules } = useQuery({
    queryKey: ['rules of a turn'],
    queryFn: async () => ({ ...(await import('./next-turn.ts')) }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const { data: reader } = useQuery({
    queryKey: ['order reader'],
    queryFn: async () => ({ ...(await import('../orders/rehearsal.ts')) }),
    enabled: unfiled !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return useMemo(() => {
    const { seat } = warlord;
    if (!rules || !isPlaying(warlord) || world.phase === 'over' || (unfiled && !reader)) return null;
    const rehearsal = unfiled && attempt(() => reader?.rehearse(world, seat, unfiled));
    return rules.nextTurn(world, seat, rehearsal instanceof Refusal ? undefined : rehearsal?.after);
  }, [world, warlord, unfiled, rules, reader]);
}
