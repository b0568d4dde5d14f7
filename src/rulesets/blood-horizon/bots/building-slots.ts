import { buildingType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { slots, slotsUsed } from '../realm/limits.ts';
import type { Province } from '../state.ts';
import type { BotPlan } from './plan.ts';

/** An active province, and its free slots. */
export interface BuildingSlots {
  province: Province;
  free: number;
}

export function slotsOf({ pack, self }: BotPlan): BuildingSlots[] {
  return self.provinces
    .filter(({ active }) => active)
    .map((province) => ({ province, free: slots(pack, self, province).value - slotsUsed(pack, province) }));
}

/** Whether it looks as if it may stand here. This only draws up the short list: the rules have the last word. */
export function fits(pack: Pack, { province, free }: BuildingSlots, type: string): boolean {
  const { cost, upgrades, terrains, takesSlot } = buildingType(pack, type);
  if (terrains && !terrains.includes(province.terrain)) return false;
  if (upgrades && canUpgrade(province, upgrades.from)) return true;
  if (!cost || (takesSlot && free <= 0)) return false;
  const family = familyOf(pack, type);
  const cap = buildingType(pack, family).perProvince;
  if (!cap || (cap.assumed && !pack.settings.duplicateCaps)) return true;
  return province.buildings.filter((other) => familyOf(pack, other.type) === family).length < cap.most;
}

export function canUpgrade({ buildings }: Province, parent: string | undefined): boolean {
  return buildings.some(({ type, pillagedOn }) => type === parent && pillagedOn === null);
}

/** The first building of a line of upgrades. */
function familyOf(pack: Pack, type: string): string {
  const parent = buildingType(pack, type).upgrades?.from;
  return parent === undefined ? type : familyOf(pack, parent);
}
