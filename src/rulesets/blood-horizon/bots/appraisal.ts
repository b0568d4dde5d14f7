import { trackNamed } from '../content/lookup.ts';
import type { Effect } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import type { Province, Temperament } from '../state.ts';
import { blueprintOf } from './catalogue.ts';
import { type Economy, frequency, incomeWorth } from './economy.ts';
import { unrestWorth } from './loyalty.ts';
import type { BotPlan } from './plan.ts';
import { powerOf } from './strength.ts';

/** All that sets one temperament apart. What things are worth comes from the tables. */
export interface Leanings {
  /** The share of its income that it will spend on upkeep. */
  armyShare: number;
  /** What a new unit is worth for each point that it costs. An ordinary building is worth about 3. */
  zeal: number;
  /** What it gives for each point of defence. */
  caution: number;
  /** The least chance of winning at which it declares war, or null if it never does. */
  nerve: number | null;
  /** How many pillagers it keeps. */
  pillagers: number;
}

export const LEANINGS: Record<Temperament, Leanings> = {
  builder: { armyShare: 0.25, zeal: 2.5, caution: 1.2, nerve: null, pillagers: 0 },
  raider: { armyShare: 0.35, zeal: 3, caution: 0.6, nerve: 0.9, pillagers: 2 },
  conqueror: { armyShare: 0.5, zeal: 4, caution: 0.4, nerve: 0.65, pillagers: 0 },
};

/** A plan, with how its realm stands and what its warlord cares for. */
export interface BotContext extends BotPlan {
  economy: Economy;
  leanings: Leanings;
}

/** A tier is worth this many times its standing, for what it may unlock. */
const TIER_PROMISE = 1.5;
/** What a province that has been built up earns in a turn. */
export const PROVINCE_YIELD = 2;
export const SLOT_WORTH = 2;

export function effectsWorth(bot: BotContext, effects: readonly Effect[]): number {
  let sum = 0;
  for (const effect of effects) sum += effectWorth(bot, effect);
  return sum;
}

/** All that a building does, with what it keeps of those that it was built on. */
export function buildingWorth(bot: BotContext, type: string, isUpgrade: boolean): number {
  const { effects, upgrades } = blueprintOf(bot.pack, type);
  const own = effectsWorth(bot, effects);
  if (!isUpgrade || !upgrades || upgrades.keeps) return own;
  return own - effectsWorth(bot, blueprintOf(bot.pack, upgrades.from).effects);
}

/** What points on a track are worth. A secret track shows no tiers, and so promises nothing. */
export function pointsWorth({ pack, self }: BotContext, track: string, points: number): number {
  const { pointsPerTier, tierPoints } = pack.settings;
  const useful = trackNamed(pack, track).tiers.length * pointsPerTier - (self.points[track] ?? 0);
  return (Math.max(0, Math.min(points, useful)) * tierPoints * TIER_PROMISE) / pointsPerTier;
}

export function effectWorth(bot: BotContext, effect: Effect): number {
  const { pack, economy, leanings } = bot;
  switch (effect.type) {
    case 'income': {
      const amount = effect.amount * frequency(pack, effect.every);
      let most = Number.NEGATIVE_INFINITY;
      for (const resource of effect.of) most = Math.max(most, incomeWorth(economy, resource, amount));
      return economy.horizon * most;
    }
    case 'points':
      return pointsWorth(bot, effect.track, effect.amount * frequency(pack, effect.every) * economy.horizon);
    case 'limit':
      return effect.amount * limitWorth(bot, effect.of);
    case 'slots':
      return effect.amount * SLOT_WORTH;
    case 'defence':
      return (effect.strength + effect.hp) * leanings.caution;
    case 'garrison':
    case 'levy':
      return powerOf(pack, effect.unit) * leanings.caution;
    case 'unrest':
      return economy.horizon * unrestWorth(bot, effect);
    case 'fortress':
    case 'exploring':
    case 'market':
      return 1;
    default:
      return 0;
  }
}

function limitWorth({ self, economy, leanings }: BotContext, limit: string): number {
  if (limit === 'army') return leanings.zeal;
  const hasIdleLand = self.provinces.some(({ active }) => !active);
  return limit === 'provinces' && hasIdleLand ? (economy.horizon * PROVINCE_YIELD) / 2 : 0;
}

/** Something that a computer warlord would spend on. */
export interface Candidate {
  price: Amounts;
  /** What it gains for each point that it costs. */
  merit: number;
  /** Gives its orders, and returns whether they were allowed. */
  buy(): boolean;
  /** For a policy, which is paid for after all the orders have run. */
  policyOf?: Province;
}

/** A free thing would otherwise have no finite merit. */
const LEAST_COST = 0.5;

export function meritOf(gain: number, cost: number): number {
  return gain / Math.max(LEAST_COST, cost);
}
