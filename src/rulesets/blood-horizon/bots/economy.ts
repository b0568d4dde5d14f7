import { addTo } from '../basics/amounts.ts';
import type { EffectOf, Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import { incomeStreams, type Stream } from '../realm/income.ts';
import { dueOn } from '../treaties/schedule.ts';
import { type BuildingSlots, slotsOf } from './building-slots.ts';
import { blueprintOf, catalogueOf, recruitOf } from './catalogue.ts';
import type { BotPlan } from './plan.ts';
import { kindsWorking, readiestUnit } from './strength.ts';

/** How a realm stands. Worth is counted in the currency, which is about a point of standing. */
export interface Economy {
  currency: string;
  /** The turns for which a new income is expected to pay. */
  horizon: number;
  streams: Stream[];
  sites: BuildingSlots[];
  /** The kinds of building that work for it. */
  working: Set<string>;
  /** In an average turn. */
  income: Amounts;
  upkeep: Amounts;
  /** What the goods in stock would add to the income, if they were eked out. */
  reserves: Amounts;
  /** The further income of each good that the realm could put to use. Negative where there is a glut. */
  wanted: Amounts;
}

/** A stock counts as an income spread over this many turns. */
const STOCK_LASTS = 6;
const WORTH = { lacking: 2.2, wanted: 1.1, spare: 0.2 };

export function economyOf(plan: BotPlan): Economy {
  const { world, pack, self, skill } = plan;
  const { currency, shares } = catalogueOf(pack);
  const streams = incomeStreams(pack, self);
  const income: Amounts = {};
  for (const { resource, amount, every } of streams) add(income, resource, amount * frequency(pack, every));

  const wanted: Amounts = {};
  const reserves: Amounts = {};
  const savings = skill.isRuthless ? (self.stock[currency] ?? 0) / STOCK_LASTS : 0;
  for (const [good, share] of shares) {
    reserves[good] = (self.stock[good] ?? 0) / STOCK_LASTS;
    wanted[good] = share * ((income[currency] ?? 0) + savings) - (income[good] ?? 0) - reserves[good];
  }
  const horizon = Math.min(skill.foresight, (pack.settings.lastTurn ?? Number.POSITIVE_INFINITY) - world.turn);
  const economy = {
    currency,
    horizon,
    streams,
    sites: slotsOf(plan),
    working: kindsWorking(self),
    income,
    upkeep: {},
    reserves,
    wanted,
  };
  for (const { type } of self.units) {
    const { upkeep } = recruitOf(pack, type);
    keep(economy, upkeep);
    want(economy, upkeep, 1);
  }
  wantGuard(plan, economy);
  for (const treaty of world.treaties) addTo(economy.upkeep, dueOn(treaty, self.seat, world.turn + 1));
  for (const { province } of economy.sites) {
    for (const { type } of province.buildings) {
      const { upkeep } = blueprintOf(pack, type);
      if (upkeep) keep(economy, [upkeep]);
    }
  }
  return economy;
}

/** It wants the goods that would feed a full army before it has one. */
function wantGuard({ pack, self }: BotPlan, economy: Economy): void {
  const missing = pack.settings.armyLimit - self.units.length;
  const unit = missing > 0 ? readiestUnit(pack, self) : undefined;
  if (unit !== undefined) want(economy, recruitOf(pack, unit).upkeep, missing);
}

/** Goods that would pay these bills spare the currency. */
function want({ currency, wanted }: Economy, ways: Amounts[], times: number): void {
  const inGoods = ways.find((way) => !(currency in way));
  for (const good in inGoods) add(wanted, good, (inGoods[good] ?? 0) * times);
}

/** Takes on a bill that comes every turn. */
export function keep(economy: Economy, ways: Amounts[]): void {
  const paid = wayToPay(economy, ways) ?? ways[0] ?? {};
  for (const resource in paid) add(economy.upkeep, resource, paid[resource] ?? 0);
}

/** A way that the spare income covers, in goods if it can be. */
export function wayToPay(economy: Economy, ways: Amounts[]): Amounts | undefined {
  let inCurrency: Amounts | undefined;
  for (const way of ways) {
    if (!isCovered(economy, way)) continue;
    if (!(economy.currency in way)) return way;
    inCurrency ??= way;
  }
  return inCurrency;
}

function isCovered(economy: Economy, way: Amounts): boolean {
  for (const resource in way) {
    if (surplus(economy, resource) + (economy.reserves[resource] ?? 0) < (way[resource] ?? 0)) return false;
  }
  return true;
}

export function surplus({ income, upkeep }: Economy, resource: string): number {
  return (income[resource] ?? 0) - (upkeep[resource] ?? 0);
}

/** Whether the realm has a real use for a good, and earns none. */
export function isLacked({ income, wanted }: Economy, good: string): boolean {
  return !income[good] && (wanted[good] ?? 0) > 0.5;
}

/** What this much more of a resource each turn is worth, each turn. */
export function incomeWorth(economy: Economy, resource: string, amount: number): number {
  if (resource === economy.currency) return amount;
  const wanted = economy.wanted[resource];
  if (wanted === undefined) return 0;
  const used = Math.max(0, Math.min(amount, wanted));
  return used * (economy.income[resource] ? WORTH.wanted : WORTH.lacking) + (amount - used) * WORTH.spare;
}

export function priceWorth(economy: Economy, price: Amounts): number {
  let sum = 0;
  for (const resource in price) {
    const isScarce = resource === economy.currency || (economy.wanted[resource] ?? 0) > 0;
    sum += (price[resource] ?? 0) * (isScarce ? 1 : 2 * WORTH.spare);
  }
  return sum;
}

/** Payments in an average turn. */
export function frequency({ settings }: Pack, every: EffectOf<'points'>['every']): number {
  if (every === 'once') return Number(settings.foundingPointsRepeat);
  return every === 'turn' ? 1 : 1 / (every === 'year' ? settings.turnsPerYear : 2);
}

export function add(amounts: Amounts, name: string, amount: number): void {
  amounts[name] = (amounts[name] ?? 0) + amount;
}
