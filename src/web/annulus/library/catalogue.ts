import { useMemo } from 'react';
import { type Design, readyCreatures, writePools } from '../../../rulesets/annulus/client.ts';
import type { Catalogue } from '../../library/game.ts';
import { useAnnulus } from '../parts.tsx';

export const SIDES = ['The party', 'The enemy'] as const;

export function useCatalogue(): Catalogue<Design> {
  const { pack, prepared } = useAnnulus();
  const ready = useMemo(() => readyCreatures(pack), [pack]);
  return useMemo(() => ({ ready, summaryOf, own: prepared?.library ?? [] }), [ready, prepared?.library]);
}

function summaryOf({ squad, size, mount, armour, pools, attacks }: Design): string {
  const body = [
    squad ? 'Squad' : `Lone, ${writePools(pools)}`,
    `size ${size}`,
    ...(mount === null ? [] : ['mounted']),
    ...(armour > 0 ? [`armour ${armour}`] : []),
  ];
  const blows = attacks.map(
    ({ name, damage, reach, area }) => `${name} ${damage}${area ? ` ${area.shape}` : ''} at ${reach}\u00A0m`,
  );
  return [body.join(', '), blows.join(', ')].filter(Boolean).join('. ');
}
