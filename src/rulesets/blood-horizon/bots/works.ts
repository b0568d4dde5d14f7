import { buildingType } from '../content/lookup.ts';
import type { Amounts } from '../content/values.ts';
import { minus, worth } from '../rules/amounts.ts';
import { countsAs, ownEffects, realmEffects } from '../rules/effects.ts';
import { slots, slotsUsed } from '../rules/limits.ts';
import { halfPrice } from '../rules/repairs.ts';
import type { Province } from '../state.ts';
import { buildingWorth, type Counsel, effectsWorth, SLOT_WORTH } from './appraisal.ts';
import { familyOf, hasReached, kindsWorking } from './might.ts';
import { priceWorth } from './outlook.ts';
import { give, type Slate } from './slate.ts';
import { best } from './whim.ts';
import { meritOf, type Wish } from './wish.ts';

/** An active province, and its free slots. */
export interface Plot {
  province: Province;
  free: number;
}

export function plotsOf({ pack, self }: Slate): Plot[] {
  return self.provinces
    .filter(({ active }) => active)
    .map((province) => ({ province, free: slots(pack, self, province).value - slotsUsed(pack, province) }));
}

/** One wish for each kind of building that has a place. `needed` is what each would be worth for the units it allows. */
export function buildingWishes(counsel: Counsel, needed: Amounts): Wish[] {
  const { pack, self, outlook } = counsel;
  const plots = plotsOf(counsel);
  const working = kindsWorking(self);
  const discounts = realmEffects(pack, self, 'discount');
  const bonuses = ownEffects(pack, self, 'income');
  const wishes: Wish[] = [];

  for (const [type, { cost, upgrades, needs, tier, takesSlot, upkeep, perWarlord }] of Object.entries(pack.buildings)) {
    if (!hasReached(pack, self, tier) || !needs.every((need) => working.has(need))) continue;
    if (perWarlord !== undefined && countOwned(counsel, type) >= perWarlord) continue;
    const plot = bestPlot(counsel, plots, type);
    if (!plot) continue;

    const isUpgrade = hasParent(counsel, plot.province, type);
    const listed = (isUpgrade ? upgrades?.cost : cost) ?? {};
    let price = listed;
    for (const { effect } of discounts) if (effect.buildings?.includes(type) ?? true) price = minus(price, effect.off);
    const paidFor = bonuses.filter(({ effect }) => effect.per?.includes(type)).map(({ effect }) => effect);
    const slot = takesSlot && !isUpgrade;
    const use = buildingWorth(counsel, type, isUpgrade) + effectsWorth(counsel, paidFor) + (needed[type] ?? 0);
    const burden = (slot ? SLOT_WORTH : 0) + priceWorth(outlook, upkeep ?? {}) * outlook.horizon;
    wishes.push({
      price,
      merit: meritOf(worth(listed) + use - burden, priceWorth(outlook, price)),
      grant: () => {
        if (!fits(counsel, plot, type)) return false;
        if (slot) plot.free -= 1;
        return give(counsel, { type: 'build', building: type, count: 1, place: plot.province.id });
      },
    });
  }
  return wishes;
}

export function repairWishes(counsel: Counsel): Wish[] {
  const wishes: Wish[] = [];
  for (const { id, active, buildings } of counsel.self.provinces) {
    for (const building of buildings) {
      if (!active || building.pillagedOn === null) continue;
      const price = halfPrice(counsel.pack, building);
      const use = [...building.builtOn, building.type].map((type) => buildingWorth(counsel, type, false));
      wishes.push({
        price,
        merit: meritOf(SLOT_WORTH + Math.max(...use), priceWorth(counsel.outlook, price)),
        grant: () => give(counsel, { type: 'repair', building: building.type, place: id }),
      });
    }
  }
  return wishes;
}

/** Whether it looks as if it may stand here. This only draws up the short list: the rules have the last word. */
export function fits(slate: Slate, { province, free }: Plot, type: string): boolean {
  const { pack } = slate;
  const { cost, terrains, takesSlot } = buildingType(pack, type);
  if (terrains && !terrains.includes(province.terrain)) return false;
  if (hasParent(slate, province, type)) return true;
  if (!cost || (takesSlot && free <= 0)) return false;
  const family = familyOf(pack, type);
  const cap = buildingType(pack, family).perProvince;
  if (!cap || (cap.assumed && !pack.settings.duplicateCaps)) return true;
  return province.buildings.filter((other) => familyOf(pack, other.type) === family).length < cap.most;
}

/** An upgrade where there is one to make, and otherwise the province with the most in it already. */
function bestPlot(slate: Slate, plots: Plot[], type: string): Plot | undefined {
  const open = plots.filter((plot) => fits(slate, plot, type));
  return best(open, ({ province }) => (hasParent(slate, province, type) ? 100 : 0) + province.buildings.length);
}

function hasParent({ pack }: Slate, { buildings }: Province, type: string): boolean {
  const parent = buildingType(pack, type).upgrades?.from;
  return parent !== undefined && buildings.some((other) => other.type === parent && other.pillagedOn === null);
}

function countOwned({ self }: Slate, type: string): number {
  return self.provinces.reduce((sum, { buildings }) => sum + buildings.filter((one) => countsAs(one, type)).length, 0);
}
