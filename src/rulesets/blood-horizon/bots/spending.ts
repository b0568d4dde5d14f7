import { covers, mapAmounts, minus, plus, worth } from '../basics/amounts.ts';
import { timesUsed } from '../basics/warlords.ts';
import { policyType } from '../content/lookup.ts';
import type { Amounts } from '../content/values.ts';
import { realmEffects, sourceLabel } from '../realm/effects.ts';
import type { Province } from '../state.ts';
import type { BotContext, Candidate } from './appraisal.ts';
import { insertRanked, misjudged } from './dice.ts';
import { economyOf, surplus } from './economy.ts';
import { expeditionCandidates, policyCandidates } from './growth.ts';
import { tryOrder } from './plan.ts';
import { buildingsNeeded, feedable, recruitCandidates } from './recruiting.ts';
import { buildingCandidates, repairCandidates } from './works.ts';

/** Anything less is worse than keeping the stock. */
const LEAST_MERIT = 0.6;
/** It saves for nothing that is further off than this many turns. */
const PATIENCE = 3;

interface Purse {
  /** Owed to policies once the orders have run. */
  pledged: Amounts;
  funded: Set<Province>;
  purchases: number;
}

/** Buys the best things first. Policies that it cannot pay for are stopped, unless they are somebody else's choice. */
export function spend(bot: BotContext): void {
  const { pack, self, skill, covering } = bot;
  const purse: Purse = { pledged: {}, funded: new Set(), purchases: 0 };
  for (const province of covering ? self.provinces : []) {
    if (!province.active || !province.policy) continue;
    fund(purse, province, policyType(pack, province.policy.name).cost);
  }
  for (let round = 1; buyRound(bot, purse) && round < skill.rounds; round += 1) {
    if ((self.stock[bot.economy.currency] ?? 0) <= (purse.pledged[bot.economy.currency] ?? 0)) break;
    bot.economy = economyOf(bot);
  }
  for (const province of self.provinces) {
    const isUnfunded = province.active && province.policy && !purse.funded.has(province);
    if (isUnfunded) tryOrder(bot, { type: 'stop policy', place: province.id });
  }
}

function fund(purse: Purse, province: Province, price: Amounts): void {
  purse.funded.add(province);
  purse.pledged = plus(purse.pledged, price);
}

/** Returns whether it bought anything but policies, and has nothing to save for. */
function buyRound(bot: BotContext, purse: Purse): boolean {
  let savings: Amounts | null = null;
  const before = purse.purchases;
  let free = minus(bot.self.stock, purse.pledged);
  for (const candidate of candidatesOf(bot, purse)) {
    if (purse.purchases >= bot.skill.purchases && !candidate.policyOf) continue;
    if (!covers(free, candidate.price) && !convertFor(bot, free, candidate.price)) {
      if (savings) continue;
      savings = savingsFor(bot, free, candidate.price);
      if (!savings) continue;
    } else if (candidate.buy()) {
      if (candidate.policyOf) fund(purse, candidate.policyOf, candidate.price);
      else purse.purchases += 1;
    }
    free = minus(bot.self.stock, savings ? plus(purse.pledged, savings) : purse.pledged);
  }
  return purse.purchases > before && savings === null;
}

/** Best first, give or take a little, so that two warlords in the same straits need not do the same thing. */
function candidatesOf(bot: BotContext, { funded }: Purse): Candidate[] {
  const units = feedable(bot);
  const kinds = [
    repairCandidates(bot),
    recruitCandidates(bot, units),
    buildingCandidates(bot, buildingsNeeded(bot, units)),
    expeditionCandidates(bot),
    policyCandidates(bot, funded),
  ];
  const ranked: Candidate[] = [];
  for (const candidates of kinds) {
    for (const candidate of candidates) {
      if (candidate.merit < LEAST_MERIT) continue;
      candidate.merit *= misjudged(bot.dice, bot.skill.error);
      insertRanked(ranked, candidate, ({ merit }) => merit);
    }
  }
  return ranked;
}

/** What must be kept back now to pay this soon, or null if income will not bring it within reach. */
function savingsFor({ economy }: BotContext, free: Amounts, price: Amounts): Amounts | null {
  let wait = 0;
  for (const resource in price) {
    const short = (price[resource] ?? 0) - (free[resource] ?? 0);
    if (short > 0) wait = Math.max(wait, short / Math.max(0, surplus(economy, resource)));
  }
  if (wait > Math.min(PATIENCE, economy.horizon)) return null;
  const savings = mapAmounts(price, (amount, name) => Math.ceil(amount - Math.ceil(wait) * surplus(economy, name)));
  return worth(savings) > 0 ? savings : null;
}

/** Makes the one good that a price lacks, if the realm can and the rest is still covered. */
function convertFor(bot: BotContext, free: Amounts, price: Amounts): boolean {
  const into = onlyLack(price, free);
  if (into === undefined || into === bot.economy.currency) return false;
  const converter = realmEffects(bot.pack, bot.self, 'conversion').find(
    (each) =>
      each.effect.turns === 0 &&
      each.effect.into.includes(into) &&
      timesUsed(bot.self, sourceLabel(each)) === 0 &&
      covers(plus(free, { [into]: 1 }), plus(price, each.effect.spend)),
  );
  return converter !== undefined && tryOrder(bot, { type: 'convert', verb: converter.effect.verb, into, count: 1 });
}

/** The resource of which the price needs one more, if it lacks nothing else. */
function onlyLack(price: Amounts, free: Amounts): string | undefined {
  let lacked: string | undefined;
  for (const resource in price) {
    const short = (price[resource] ?? 0) - (free[resource] ?? 0);
    if (short <= 0) continue;
    if (short > 1 || lacked !== undefined) return undefined;
    lacked = resource;
  }
  return lacked;
}
