import { minus, worth } from '../basics/amounts.ts';
import type { Amounts } from '../content/values.ts';
import { countOwned } from '../realm/buildings.ts';
import { ownEffects, realmEffects } from '../realm/effects.ts';
import { hasReached } from '../realm/progress.ts';
import { halfPrice } from '../realm/repairs.ts';
import { type BotContext, buildingWorth, type Candidate, effectWorth, meritOf, SLOT_WORTH } from './appraisal.ts';
import { type BuildingSlots, canUpgrade, fits } from './building-slots.ts';
import { type Blueprint, catalogueOf } from './catalogue.ts';
import { priceWorth } from './economy.ts';
import { troubleIn, unrestFrom } from './loyalty.ts';
import { tryOrder } from './plan.ts';

/** What it is worth to be able to build another kind of building, for each point of income that could go on it. */
const OPENING = 0.6;

/** One candidate for each kind of building that has a place. `needed` is what each is worth for the units that it allows. */
export function buildingCandidates(bot: BotContext, needed: Amounts): Candidate[] {
  const { pack, self, economy } = bot;
  const discounts = realmEffects(pack, self, 'discount').map(({ effect }) => effect);
  const bonuses = ownEffects(pack, self, 'income').map(({ effect }) => effect);
  const opening = Math.min(economy.horizon, economy.income[economy.currency] ?? 0) * OPENING;
  const troubled = economy.sites.filter(({ province }) => troubleIn(bot, province) > 0);
  const quiet = economy.sites.filter((site) => !troubled.includes(site));
  const candidates: Candidate[] = [];

  for (const blueprint of catalogueOf(pack).blueprints) {
    const unrest = troubled.length > 0 ? unrestFrom(bot, blueprint) : 0;
    // What calms goes where the trouble is, and what stirs goes anywhere else.
    const sites = unrest < 0 ? [...troubled, ...quiet] : unrest > 0 ? quiet : economy.sites;
    const site = bestSite(bot, blueprint, sites);
    if (!site || !hasKnowHow(bot, blueprint)) continue;
    const { type, cost, upgrades, takesSlot, upkeep } = blueprint;
    const isUpgrade = upgrades !== undefined && canUpgrade(site.province, upgrades.from);
    const slots = Number(takesSlot && !isUpgrade);
    const listed = (isUpgrade ? upgrades?.cost : cost) ?? {};
    let price = listed;
    for (const { off, buildings } of discounts) if (buildings?.includes(type) ?? true) price = minus(price, off);

    let bonus = unrest < 0 ? -unrest * troubleIn(bot, site.province) * economy.horizon : 0;
    for (const effect of bonuses) if (effect.per?.includes(type)) bonus += effectWorth(bot, effect);
    if (pack.settings.wilyComputers && !economy.working.has(type)) bonus += blueprint.opens * opening;
    const use = buildingWorth(bot, type, isUpgrade) + bonus + (needed[type] ?? 0);
    const burden = slots * SLOT_WORTH + (upkeep ? priceWorth(economy, upkeep) * economy.horizon : 0);
    candidates.push({
      price,
      merit: meritOf(worth(listed) + use - burden, priceWorth(economy, price)),
      buy: () => build(bot, site, blueprint, slots),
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
function build(bot: BotContext, site: BuildingSlots, blueprint: Blueprint, slots: number): boolean {
  if (site.free < slots || !fits(bot.pack, site, blueprint)) return false;
  site.free -= slots;
  return tryOrder(bot, { type: 'build', building: blueprint.type, count: 1, place: site.province.id });
}

/** An upgrade where there is one to make, and otherwise the oldest province with room. */
function bestSite(
  { pack, economy }: BotContext,
  blueprint: Blueprint,
  sites: BuildingSlots[],
): BuildingSlots | undefined {
  const { cost, upgrades, takesSlot } = blueprint;
  if (upgrades && economy.working.has(upgrades.from)) {
    for (const site of sites) {
      if (canUpgrade(site.province, upgrades.from) && fits(pack, site, blueprint)) return site;
    }
  }
  if (!cost) return undefined;
  for (const site of sites) if ((site.free > 0 || !takesSlot) && fits(pack, site, blueprint)) return site;
  return undefined;
}

function hasKnowHow({ pack, self, economy }: BotContext, { type, needs, tier, perWarlord }: Blueprint): boolean {
  if (!hasReached(pack, self, tier) || !needs.every((need) => economy.working.has(need))) return false;
  return perWarlord === undefined || countOwned(self, type) < perWarlord;
}
