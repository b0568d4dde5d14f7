import { minus, worth } from '../basics/amounts.ts';
import { buildingType } from '../content/lookup.ts';
import type { Amounts } from '../content/values.ts';
import { countsAs, ownEffects, realmEffects } from '../realm/effects.ts';
import { halfPrice } from '../realm/repairs.ts';
import { type BotContext, buildingWorth, effectsWorth, SLOT_WORTH } from './appraisal.ts';
import { type BuildingSlots, canUpgrade, fits } from './building-slots.ts';
import { type Candidate, meritOf } from './candidate.ts';
import { priceWorth } from './economy.ts';
import { tryOrder } from './plan.ts';
import { hasReached } from './strength.ts';

/** One candidate for each kind of building that has a place. `needed` is what each is worth for the units that it allows. */
export function buildingCandidates(bot: BotContext, needed: Amounts): Candidate[] {
  const { pack, self, economy } = bot;
  const discounts = realmEffects(pack, self, 'discount').map(({ effect }) => effect);
  const bonuses = ownEffects(pack, self, 'income').map(({ effect }) => effect);
  const candidates: Candidate[] = [];

  for (const type in pack.buildings) {
    const site = bestSite(bot, type);
    if (!site || !hasKnowHow(bot, type)) continue;
    const { cost, upgrades, takesSlot, upkeep = {} } = buildingType(pack, type);
    const isUpgrade = canUpgrade(site.province, upgrades?.from);
    const slots = Number(takesSlot && !isUpgrade);
    const listed = (isUpgrade ? upgrades?.cost : cost) ?? {};
    let price = listed;
    for (const { off, buildings } of discounts) if (buildings?.includes(type) ?? true) price = minus(price, off);

    const paidForIt = bonuses.filter(({ per }) => per?.includes(type));
    const use = buildingWorth(bot, type, isUpgrade) + effectsWorth(bot, paidForIt) + (needed[type] ?? 0);
    const burden = slots * SLOT_WORTH + priceWorth(economy, upkeep) * economy.horizon;
    candidates.push({
      price,
      merit: meritOf(worth(listed) + use - burden, priceWorth(economy, price)),
      buy: () => build(bot, site, type, slots),
    });
  }
  return candidates;
}

export function repairCandidates(bot: BotContext): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { province } of bot.economy.sites) {
    for (const building of province.buildings) {
      if (building.pillagedOn === null) continue;
      const price = halfPrice(bot.pack, building);
      const uses = [...building.builtOn, building.type].map((type) => buildingWorth(bot, type, false));
      candidates.push({
        price,
        merit: meritOf(SLOT_WORTH + Math.max(...uses), priceWorth(bot.economy, price)),
        buy: () => tryOrder(bot, { type: 'repair', building: building.type, place: province.id }),
      });
    }
  }
  return candidates;
}

/** Something better may have taken the place since it was chosen. */
function build(bot: BotContext, site: BuildingSlots, building: string, slots: number): boolean {
  if (site.free < slots || !fits(bot.pack, site, building)) return false;
  site.free -= slots;
  return tryOrder(bot, { type: 'build', building, count: 1, place: site.province.id });
}

/** An upgrade where there is one to make, and otherwise the oldest province with room. */
function bestSite({ pack, economy: { sites } }: BotContext, type: string): BuildingSlots | undefined {
  const { upgrades, takesSlot } = buildingType(pack, type);
  const upgrade = upgrades && sites.find((site) => canUpgrade(site.province, upgrades.from) && fits(pack, site, type));
  return upgrade ?? sites.find((site) => (site.free > 0 || !takesSlot) && fits(pack, site, type));
}

function hasKnowHow({ pack, self, economy }: BotContext, type: string): boolean {
  const { needs, tier, perWarlord } = buildingType(pack, type);
  if (!hasReached(pack, self, tier) || !needs.every((need) => economy.working.has(need))) return false;
  if (perWarlord === undefined) return true;
  let owned = 0;
  for (const { buildings } of self.provinces)
    for (const building of buildings) owned += Number(countsAs(building, type));
  return owned < perWarlord;
}
