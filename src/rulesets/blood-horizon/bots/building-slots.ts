import type { Pack } from '../content/schema.ts';
import { freeSlots } from '../realm/limits.ts';
import type { Province } from '../state.ts';
import type { Blueprint } from './catalogue.ts';
import type { BotPlan } from './plan.ts';

/** An active province, and its free slots. */
export interface BuildingSlots {
  province: Province;
  free: number;
}

export function slotsOf({ pack, self }: BotPlan): BuildingSlots[] {
  return self.provinces
    .filter(({ active }) => active)
    .map((province) => ({ province, free: freeSlots(pack, self, province) }));
}

/** Whether it looks as if it may stand here. This only draws up the short list: the rules have the last word. */
export function fits(pack: Pack, { province, free }: BuildingSlots, blueprint: Blueprint): boolean {
  const { cost, upgrades, terrains, takesSlot, family, cap } = blueprint;
  if (terrains && !terrains.includes(province.terrain)) return false;
  if (upgrades && canUpgrade(province, upgrades.from)) return true;
  if (!cost || (takesSlot && free <= 0)) return false;
  if (!cap || (cap.assumed && !pack.settings.duplicateCaps)) return true;
  let kin = 0;
  for (const { type } of province.buildings) if (family.includes(type)) kin += 1;
  return kin < cap.most;
}

export function canUpgrade({ buildings }: Province, parent: string | undefined): boolean {
  return buildings.some(({ type, pillagedOn }) => type === parent && pillagedOn === null);
}
