import { useMemo } from 'react';
import { signed } from '../../../engine/total.ts';
import { type Design, type Pack, readyArmies, sheetOf } from '../../../rulesets/mass-combat/client.ts';
import type { Catalogue } from '../../library/game.ts';
import { useWar } from '../parts/war.ts';

export function useCatalogue(): Catalogue<Design> {
  const { pack, prepared } = useWar();
  const tables = useMemo(
    () => ({ ready: readyArmies(pack), summaryOf: (design: Design) => summaryOf(design, pack) }),
    [pack],
  );
  return useMemo(() => ({ ...tables, own: prepared?.library ?? [] }), [tables, prepared?.library]);
}

function summaryOf(design: Design, pack: Pack): string {
  const { type, ac, hp, melee, ranged, abilities } = sheetOf(design, pack);
  const attacks = [`Melee ${signed(melee.value)}`, ...(ranged ? [`Ranged ${signed(ranged.value)}`] : [])];
  return `${type}. ${[`AC ${ac.value}`, `${hp.value} HP`, ...attacks, ...abilities].join(', ')}`;
}
