import type { Pack } from '../content/schema.ts';
import { hasReached } from '../realm/progress.ts';
import type { Warlord } from '../state.ts';
import { catalogueOf, needsOf, type Recruit, recruitOf } from './catalogue.ts';
import { best } from './dice.ts';

export function powerOf(pack: Pack, type: string): number {
  return recruitOf(pack, type).power;
}

export function armyPower(pack: Pack, units: string[]): number {
  return units.reduce((sum, type) => sum + powerOf(pack, type), 0);
}

/** The best value among the units that need no building and no time. */
export function readiestUnit(pack: Pack, warlord: Warlord): string | undefined {
  const ready: Recruit[] = [];
  for (const recruit of catalogueOf(pack).recruits) {
    const { trainingTurns, tier } = recruit;
    if (trainingTurns === 0 && needsOf(pack, recruit).length === 0 && hasReached(pack, warlord, tier))
      ready.push(recruit);
  }
  return best(ready, ({ power, price }) => power / Math.max(1, price))?.type;
}

/** Every kind of building that works for a warlord, with those that its upgrades were built on. */
export function kindsWorking({ provinces }: Warlord): Set<string> {
  const kinds = new Set<string>();
  for (const { active, buildings } of provinces) {
    if (!active) continue;
    for (const { type, builtOn, pillagedOn } of buildings) {
      if (pillagedOn !== null) continue;
      kinds.add(type);
      for (const parent of builtOn) kinds.add(parent);
    }
  }
  return kinds;
}
