import { minus, worth } from '../basics/amounts.ts';
import { buildingType } from '../content/lookup.ts';
import type { Amounts } from '../content/values.ts';
import { countsAs, ownEffects, realmEffects } from '../realm/effects.ts';
import { halfPrice } from '../realm/repairs.ts';
import { type BotContext, buildingWorth, effectsWorth, SLOT_WORTH } from './appraisal.ts';
import { canUpgrade, fits, type Plot } from './building-slots.ts';
import { type Candidate, meritOf } from './candidate.ts';
import { priceWorth } from './economy.ts';
import { tryOrder } from './plan.ts';
import { hasReached } from './strength.ts';

/** One wish for each kind of building that has a place. `needed` is what each is worth for the units that it allows. */
export function buildingWishes(counsel: BotContext, needed: Amounts): Candidate[] {
  const { pack, self, outlook } = counsel;
  const discounts = realmEffects(pack, self, 'discount').map(({ effect }) => effect);
  const bonuses = ownEffects(pack, self, 'income').map(({ effect }) => effect);
  const wishes: Candidate[] = [];

  for (const type in pack.buildings) {
    const plot = bestPlot(counsel, type);
    if (!plot || !hasKnowHow(counsel, type)) continue;
    const { cost, upgrades, takesSlot, upkeep = {} } = buildingType(pack, type);
    const isUpgrade = canUpgrade(plot.province, upgrades?.from);
    const slots = Number(takesSlot && !isUpgrade);
    const listed = (isUpgrade ? upgrades?.cost : cost) ?? {};
    let price = listed;
    for (const { off, buildings } of discounts) if (buildings?.includes(type) ?? true) price = minus(price, off);

    const paidForIt = bonuses.filter(({ per }) => per?.includes(type));
    const use = buildingWorth(counsel, type, isUpgrade) + effectsWorth(counsel, paidForIt) + (needed[type] ?? 0);
    const burden = slots * SLOT_WORTH + priceWorth(outlook, upkeep) * outlook.horizon;
    wishes.push({
      price,
      merit: meritOf(worth(listed) + use - burden, priceWorth(outlook, price)),
      grant: () => build(counsel, plot, type, slots),
    });
  }
  return wishes;
}

export function repairWishes(counsel: BotContext): Candidate[] {
  const wishes: Candidate[] = [];
  for (const { province } of counsel.outlook.plots) {
    for (const building of province.buildings) {
      if (building.pillagedOn === null) continue;
      const price = halfPrice(counsel.pack, building);
      const uses = [...building.builtOn, building.type].map((type) => buildingWorth(counsel, type, false));
      wishes.push({
        price,
        merit: meritOf(SLOT_WORTH + Math.max(...uses), priceWorth(counsel.outlook, price)),
        grant: () => tryOrder(counsel, { type: 'repair', building: building.type, place: province.id }),
      });
    }
  }
  return wishes;
}

/** Something better may have taken the place since the wish was made. */
function build(counsel: BotContext, plot: Plot, building: string, slots: number): boolean {
  if (plot.free < slots || !fits(counsel.pack, plot, building)) return false;
  plot.free -= slots;
  return tryOrder(counsel, { type: 'build', building, count: 1, place: plot.province.id });
}

/** An upgrade where there is one to make, and otherwise the oldest province with room. */
function bestPlot({ pack, outlook: { plots } }: BotContext, type: string): Plot | undefined {
  const { upgrades, takesSlot } = buildingType(pack, type);
  const upgrade = upgrades && plots.find((plot) => canUpgrade(plot.province, upgrades.from) && fits(pack, plot, type));
  return upgrade ?? plots.find((plot) => (plot.free > 0 || !takesSlot) && fits(pack, plot, type));
}

function hasKnowHow({ pack, self, outlook }: BotContext, type: string): boolean {
  const { needs, tier, perWarlord } = buildingType(pack, type);
  if (!hasReached(pack, self, tier) || !needs.every((need) => outlook.working.has(need))) return false;
  if (perWarlord === undefined) return true;
  let owned = 0;
  for (const { buildings } of self.provinces)
    for (const building of buildings) owned += Number(countsAs(building, type));
  return owned < perWarlord;
}
