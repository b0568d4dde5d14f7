import { buildingType, currencyOf, unitType } from '../content/lookup.ts';
import type { EffectOf, Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import { incomeStreams, type Stream } from '../rules/income.ts';
import type { Slate } from './slate.ts';
import { best } from './whim.ts';

/** How a realm stands. Worth is counted in the currency, which is about a point of standing. */
export interface Outlook {
  currency: string;
  /** The turns for which a new income is expected to pay. */
  horizon: number;
  streams: Stream[];
  /** In an average turn. */
  income: Amounts;
  upkeep: Amounts;
  /** The further income of each good that the realm could put to use. Negative where there is a glut. */
  wanted: Amounts;
}

const LONGEST_HORIZON = 14;
/** A stock counts as an income spread over this many turns. */
const STOCK_LASTS = 6;
const WORTH = { lacking: 2.2, wanted: 1.1, spare: 0.2 };

export function outlookOf({ world, pack, self }: Slate): Outlook {
  const currency = currencyOf(pack);
  const streams = incomeStreams(pack, self);
  const income: Amounts = {};
  for (const { resource, amount, every } of streams) add(income, resource, amount * frequency(pack, every));

  const wanted: Amounts = {};
  for (const [good, share] of buildingShares(pack)) {
    wanted[good] = share * (income[currency] ?? 0) - (income[good] ?? 0) - (self.stock[good] ?? 0) / STOCK_LASTS;
  }
  const horizon = Math.min(LONGEST_HORIZON, (pack.settings.lastTurn ?? Number.POSITIVE_INFINITY) - world.turn);
  const outlook = { currency, horizon, streams, income, upkeep: {}, wanted };
  for (const { type } of self.units) keep(outlook, unitType(pack, type).upkeep);
  for (const { active, buildings } of self.provinces) {
    for (const { type } of active ? buildings : []) {
      const { upkeep } = buildingType(pack, type);
      if (upkeep) keep(outlook, [upkeep]);
    }
  }
  return outlook;
}

/** Takes on a bill that comes every turn. Goods that would spare the currency become wanted. */
export function keep(outlook: Outlook, ways: Amounts[]): void {
  const inGoods = ways.find((way) => !(outlook.currency in way));
  const paid = wayToPay(outlook, ways) ?? ways[0] ?? {};
  for (const resource in paid) add(outlook.upkeep, resource, paid[resource] ?? 0);
  for (const good in inGoods) add(outlook.wanted, good, inGoods[good] ?? 0);
}

/** The cheapest of these that the spare income covers. */
export function wayToPay(outlook: Outlook, ways: Amounts[]): Amounts | undefined {
  const covered = ways.filter((way) => Object.keys(way).every((name) => surplus(outlook, name) >= (way[name] ?? 0)));
  return best(covered, (way) => -(way[outlook.currency] ?? 0));
}

export function surplus({ income, upkeep }: Outlook, resource: string): number {
  return (income[resource] ?? 0) - (upkeep[resource] ?? 0);
}

/** What this much more of a resource each turn is worth, each turn. */
export function incomeWorth(outlook: Outlook, resource: string, amount: number): number {
  if (resource === outlook.currency) return amount;
  const wanted = outlook.wanted[resource];
  if (wanted === undefined) return 0;
  const used = Math.max(0, Math.min(amount, wanted));
  return used * (outlook.income[resource] ? WORTH.wanted : WORTH.lacking) + (amount - used) * WORTH.spare;
}

export function priceWorth(outlook: Outlook, price: Amounts): number {
  let sum = 0;
  for (const resource in price) {
    const isScarce = resource === outlook.currency || (outlook.wanted[resource] ?? 0) > 0;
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

/** For each good, how much of it the tables' buildings take for each 1 of the currency. */
export function buildingShares(pack: Pack): [good: string, share: number][] {
  const spent: Amounts = {};
  for (const { cost, upgrades } of Object.values(pack.buildings)) {
    const price = cost ?? upgrades?.cost;
    for (const resource in price) add(spent, resource, price[resource] ?? 0);
  }
  const inCurrency = spent[currencyOf(pack)] || 1;
  const goods = Object.keys(pack.resources).filter((name) => pack.resources[name]?.kind === 'good');
  return goods.map((good) => [good, (spent[good] ?? 0) / inCurrency]);
}
