import { covers, plus, worth } from '../basics/amounts.ts';
import { buildingType, unitType } from '../content/lookup.ts';
import type { Amounts } from '../content/values.ts';
import { hasAbility, inTraining } from '../realm/army.ts';
import { armyRoom } from '../realm/limits.ts';
import { hasReached } from '../realm/progress.ts';
import type { BotContext, Candidate } from './appraisal.ts';
import { catalogueOf, needsOf, type Recruit } from './catalogue.ts';
import { best, misjudged } from './dice.ts';
import { keep, surplus, wayToPay } from './economy.ts';
import { tryOrder } from './plan.ts';
import { isTruce, rivalsOf } from './rivals.ts';
import { armyPower, powerOf, readiestUnit } from './strength.ts';

/** A unit is disbanded only for one at least this many times as strong. */
const WORTH_REPLACING = 1.9;
/** Recruiting starts this many turns before the truce ends. */
const WARNING = 1;
/** The income at which a realm starts to think of better units than it can train. */
const SETTLED_INCOME = 4;

/** How much less it thinks of a unit for each building that it must put up first. */
const DETOUR = 0.25;
/** The percent by which its liking for a unit may stray from the unit's power. */
const TASTE = 35;

/** The next unit: a pillager if it keeps too few, or else the strongest that it can train and feed. */
export function recruitCandidates(bot: BotContext, units: Recruit[]): Candidate[] {
  const { world, pack, self, economy, leanings } = bot;
  if (world.turn + WARNING < pack.settings.firstWarTurn) return [];
  const able = units.filter((unit) => canTrain(bot, unit));
  const pillages = (type: string): boolean => hasAbility(pack, type, 'pillages');
  const lacksPillagers =
    leanings.pillagers > 0 && self.units.filter(({ type }) => pillages(type)).length < leanings.pillagers;
  const next = (lacksPillagers && able.find(({ type }) => pillages(type))) || nextUnit(bot, able);
  if (!next) return [];
  const { type, cost, upkeep, power } = next;

  const isFull = armyRoom(pack, self) <= 0;
  const spare = isFull ? self.units.filter((unit) => leanings.pillagers === 0 || !pillages(unit.type)) : [];
  const weakest = best(spare, (unit) => -powerOf(pack, unit.type))?.type;
  const isBetter = (old: string): boolean =>
    (lacksPillagers && pillages(type)) || power >= WORTH_REPLACING * powerOf(pack, old);
  if (isFull && (weakest === undefined || !isBetter(weakest))) return [];

  if (bot.orders.some((order) => order.type === 'train' && order.unit === weakest)) return [];

  function buy(): boolean {
    if (weakest !== undefined) tryOrder(bot, { type: 'disband', unit: weakest, count: 1 });
    keep(economy, upkeep);
    return tryOrder(bot, { type: 'train', unit: type, count: 1 });
  }
  return [{ price: cost, merit: leanings.zeal, buy }];
}

/** A wily warlord keeps one unit for the opening shot, and otherwise does not always buy the dearest. */
function nextUnit({ pack, self, dice }: BotContext, able: Recruit[]): Recruit | undefined {
  if (!pack.settings.wilyComputers) return best(able, ({ power }) => power);
  const snipes = ({ type }: { type: string }): boolean => hasAbility(pack, type, 'snipes');
  const lacksSniper = self.units.length >= pack.settings.armyLimit && !self.units.some(snipes);
  const wanted = lacksSniper && armyRoom(pack, self) > 0 && able.some(snipes) ? able.filter(snipes) : able;
  return best(wanted, ({ power }) => power * misjudged(dice, TASTE));
}

/** What each missing building is worth, as a step towards an army of the best unit that the realm could feed. */
export function buildingsNeeded({ pack, self, economy, leanings }: BotContext, units: Recruit[]): Amounts {
  if ((economy.income[economy.currency] ?? 0) < SETTLED_INCOME) return {};
  const lacks = (unit: Recruit): string[] => needsOf(pack, unit).filter((need) => !economy.working.has(need));
  const goal = best(units, (unit) => unit.power / (1 + lacks(unit).length * DETOUR));
  if (goal === undefined) return {};
  const missing = lacks(goal);
  if (missing.length === 0) return {};
  const army = self.units.map(({ type }) => type);
  const gained = pack.settings.armyLimit * goal.power - armyPower(pack, army);
  const promise = (Math.min(1, economy.horizon / 10) * Math.max(0, gained) * leanings.zeal) / missing.length;
  const needed: Amounts = {};
  for (const need of missing) needed[need] = promise;
  return needed;
}

/** The units whose price the realm can raise, and whose upkeep it can pay within the army's share of its income. */
export function feedable({ pack, self, economy, leanings }: BotContext): Recruit[] {
  const { currency, income, upkeep } = economy;
  const allowance = worth(income) * leanings.armyShare - (upkeep[currency] ?? 0);
  function canRaise(cost: Amounts): boolean {
    for (const resource in cost)
      if (!income[resource] && (self.stock[resource] ?? 0) < (cost[resource] ?? 0)) return false;
    return true;
  }
  return catalogueOf(pack).recruits.filter(({ cost, tier, upkeep: ways }) => {
    const way = hasReached(pack, self, tier) && canRaise(cost) && wayToPay(economy, ways);
    return way && (way[currency] ?? 0) <= Math.max(0, allowance);
  });
}

/** Counts places as if there were one of each building, which errs towards waiting. */
function canTrain({ pack, self, economy }: BotContext, unit: Recruit): boolean {
  return needsOf(pack, unit).every(
    (need) => economy.working.has(need) && inTraining(self).length < (buildingType(pack, need).trains ?? Infinity),
  );
}

/** It starts this many turns before the truce ends, as far as goods will feed it. */
const NOTICE = 2;
/** It does not feed a guard from the last of its income, or it could never grow. */
const KEPT_INCOME = 1;

/** Land that no army stands on falls to anyone, so a cheap guard comes before all else. */
export function raiseGuard(bot: BotContext): void {
  const { world, pack, self, economy } = bot;
  if (self.units.length >= pack.settings.armyLimit || world.turn + NOTICE < pack.settings.firstWarTurn) return;
  const unit = readiestUnit(pack, self);
  if (unit === undefined || rivalsOf(bot).length === 0) return;
  const { cost, upkeep } = unitType(pack, unit);
  let count = 0;
  let price = cost;
  while (self.units.length + count < pack.settings.armyLimit && covers(self.stock, price)) {
    const way = wayToPay(economy, upkeep);
    const inCurrency = way?.[economy.currency];
    if (!way || (inCurrency && (isTruce(bot) || surplus(economy, economy.currency) - inCurrency < KEPT_INCOME))) break;
    keep(economy, upkeep);
    count += 1;
    price = plus(price, cost);
  }
  if (count > 0) tryOrder(bot, { type: 'train', unit, count });
}
