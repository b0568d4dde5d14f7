import { covers, mapAmounts, minus, plus, worth } from '../basics/amounts.ts';
import { timesUsed } from '../basics/warlords.ts';
import { policyType } from '../content/lookup.ts';
import type { Amounts } from '../content/values.ts';
import { realmEffects, sourceLabel } from '../realm/effects.ts';
import type { Province } from '../state.ts';
import type { BotContext } from './appraisal.ts';
import type { Candidate } from './candidate.ts';
import { outlookOf, surplus } from './economy.ts';
import { expeditionWishes, policyWishes } from './growth.ts';
import { tryOrder } from './plan.ts';
import { buildingsNeeded, feedable, recruitWishes } from './recruiting.ts';
import { buildingWishes, repairWishes } from './works.ts';

/** The realm is looked at afresh after each round of buying. */
const MAX_ROUNDS = 3;
/** Anything less is worse than keeping the stock. */
const LEAST_MERIT = 0.6;
/** It saves for nothing that is further off than this many turns. */
const PATIENCE = 3;

interface Purse {
  /** Owed to policies once the orders have run. */
  pledged: Amounts;
  funded: Set<Province>;
}

/** Buys the best things first. Policies that it cannot pay for are stopped, unless they are somebody else's choice. */
export function spend(counsel: BotContext, keepsPolicies: boolean): void {
  const { pack, self } = counsel;
  const purse: Purse = { pledged: {}, funded: new Set() };
  for (const province of keepsPolicies ? self.provinces : []) {
    if (!province.active || !province.policy) continue;
    fund(purse, province, policyType(pack, province.policy.name).cost);
  }
  for (let round = 1; buy(counsel, purse) && round < MAX_ROUNDS; round += 1) {
    if ((self.stock[counsel.outlook.currency] ?? 0) <= (purse.pledged[counsel.outlook.currency] ?? 0)) break;
    counsel.outlook = outlookOf(counsel);
  }
  for (const province of self.provinces) {
    const isUnfunded = province.active && province.policy && !purse.funded.has(province);
    if (isUnfunded) tryOrder(counsel, { type: 'stop policy', place: province.id });
  }
}

function fund(purse: Purse, province: Province, price: Amounts): void {
  purse.funded.add(province);
  purse.pledged = plus(purse.pledged, price);
}

/** Returns whether it bought anything but policies, and has nothing to save for. */
function buy(counsel: BotContext, purse: Purse): boolean {
  let savings: Amounts | null = null;
  let bought = false;
  let free = minus(counsel.self.stock, purse.pledged);
  for (const wish of wishesOf(counsel, purse)) {
    if (!covers(free, wish.price) && !convertFor(counsel, free, wish.price)) {
      if (savings) continue;
      savings = savingsFor(counsel, free, wish.price);
    } else if (wish.grant()) {
      if (wish.policyOf) fund(purse, wish.policyOf, wish.price);
      else bought = true;
    }
    free = minus(counsel.self.stock, plus(purse.pledged, savings ?? {}));
  }
  return bought && savings === null;
}

/** Best first, give or take a tenth, so that two warlords in the same straits need not do the same thing. */
function wishesOf(counsel: BotContext, { funded }: Purse): Candidate[] {
  const units = feedable(counsel);
  const wishes = [
    ...repairWishes(counsel),
    ...recruitWishes(counsel, units),
    ...buildingWishes(counsel, buildingsNeeded(counsel, units)),
    ...expeditionWishes(counsel),
    ...policyWishes(counsel, funded),
  ].filter(({ merit }) => merit >= LEAST_MERIT);
  for (const wish of wishes) wish.merit *= 0.89 + counsel.whim(21) / 100;
  return wishes.sort((a, b) => b.merit - a.merit);
}

/** What must be kept back now to pay this soon, or null if income will not bring it within reach. */
function savingsFor({ outlook }: BotContext, free: Amounts, price: Amounts): Amounts | null {
  const short = Object.entries(minus(price, free));
  const wait = Math.max(...short.map(([resource, amount]) => amount / Math.max(0, surplus(outlook, resource))));
  if (wait > Math.min(PATIENCE, outlook.horizon)) return null;
  const savings = mapAmounts(price, (amount, name) => Math.ceil(amount - Math.ceil(wait) * surplus(outlook, name)));
  return worth(savings) > 0 ? savings : null;
}

/** Makes the one good that a price lacks, if the realm can and the rest is still covered. */
function convertFor(counsel: BotContext, free: Amounts, price: Amounts): boolean {
  const short = minus(price, free);
  const [into] = Object.keys(short);
  if (into === undefined || into === counsel.outlook.currency || worth(short) > 1) return false;
  const converter = realmEffects(counsel.pack, counsel.self, 'conversion').find(
    (each) =>
      each.effect.turns === 0 &&
      each.effect.into.includes(into) &&
      timesUsed(counsel.self, sourceLabel(each)) === 0 &&
      covers(plus(free, short), plus(price, each.effect.spend)),
  );
  return converter !== undefined && tryOrder(counsel, { type: 'convert', verb: converter.effect.verb, into, count: 1 });
}
