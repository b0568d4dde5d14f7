import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Post } from '../../../engine/sealed-orders.ts';
import type { RealmForecast, View, Warlord } from '../../../rulesets/blood-horizon/client.ts';
import { useView } from '../../shell/index.ts';

/**
 * A player's view comes with the forecast for their filed orders. An unfiled post, or a realm that the referee is
 * looking at, needs the rules and the order reader. They are large, so they are fetched only then.
 */
export function useForecast(warlord: Warlord, unfiled: Post | undefined): RealmForecast | null {
  const { world, seat, forecast } = useView<View>();
  const isGiven = seat === warlord.seat && unfiled === undefined;
  const { data: rules } = useQuery({
    queryKey: ['rehearsal'],
    queryFn: async () => ({ ...(await import('../orders/rehearsal.ts')) }),
    enabled: !isGiven,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return useMemo(
    () => (isGiven ? forecast : (rules?.forecastWith(world, warlord.seat, unfiled) ?? null)),
    [isGiven, forecast, rules, world, warlord.seat, unfiled],
  );
}
