import { buildingType, unitType } from '../content/lookup.ts';
import type { Pack, TierNeeded } from '../content/schema.ts';
import { tierOf } from '../rules/progress.ts';
import type { Warlord } from '../state.ts';

/** An army's strength grows with both its blows and its staying power, so a unit counts for their geometric mean. */
export function mightOf(pack: Pack, type: string): number {
  const { strength, hp } = unitType(pack, type);
  return Math.sqrt(strength * hp);
}

export function hasReached(pack: Pack, warlord: Warlord, tier: TierNeeded | undefined): boolean {
  return !tier || tierOf(pack, warlord, tier.track) >= tier.level;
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

/** The first building of a line of upgrades. */
export function familyOf(pack: Pack, type: string): string {
  const parent = buildingType(pack, type).upgrades?.from;
  return parent === undefined ? type : familyOf(pack, parent);
}
