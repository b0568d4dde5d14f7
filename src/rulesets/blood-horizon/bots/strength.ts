import { worth } from '../basics/amounts.ts';
import { unitType } from '../content/lookup.ts';
import type { Pack, TierNeeded } from '../content/schema.ts';
import { trainingNeeds } from '../realm/army.ts';
import { tierOf } from '../realm/progress.ts';
import type { Warlord } from '../state.ts';
import { best } from './dice.ts';

/** An army's strength grows with both its blows and its staying power, so a unit counts for their geometric mean. */
export function powerOf(pack: Pack, type: string): number {
  const { strength, hp } = unitType(pack, type);
  return Math.sqrt(strength * hp);
}

export function armyPower(pack: Pack, units: string[]): number {
  return units.reduce((sum, type) => sum + powerOf(pack, type), 0);
}

export function hasReached(pack: Pack, warlord: Warlord, tier: TierNeeded | undefined): boolean {
  return !tier || tierOf(pack, warlord, tier.track) >= tier.level;
}

/** The best value among the units that need no building and no time. */
export function readiestUnit(pack: Pack, warlord: Warlord): string | undefined {
  const ready = Object.keys(pack.units).filter((type) => {
    const { trainingTurns, tier } = unitType(pack, type);
    return trainingTurns === 0 && hasReached(pack, warlord, tier) && trainingNeeds(pack, type).length === 0;
  });
  return best(ready, (type) => powerOf(pack, type) / Math.max(1, worth(unitType(pack, type).cost)));
}

/** Every kind of building that works for a warlord, with those that its upgrades were built on. */
export function kindsWorking({ provinces }: Warlord): Set<string> {
  const kinds = new Set<string>();
  for (const { active, buildings } of provinces) {
    for (const { type, builtOn, pillagedOn } of active ? buildings : []) {
      if (pillagedOn !== null) continue;
      kinds.add(type);
      for (const parent of builtOn) kinds.add(parent);
    }
  }
  return kinds;
}
