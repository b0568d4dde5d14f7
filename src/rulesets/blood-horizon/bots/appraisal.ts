import { trackNamed } from '../content/lookup.ts';
import type { Effect, Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import { tierOf } from '../realm/progress.ts';
import type { Province } from '../state.ts';
import { blueprintOf } from './catalogue.ts';
import { type Economy, frequency, incomeWorth } from './economy.ts';
import { unrestWorth } from './loyalty.ts';
import type { BotPlan } from './plan.ts';
import { powerOf } from './strength.ts';

/** A plan, with how its realm stands. */
export interface BotContext extends BotPlan {
  economy: Economy;
}

/** A tier is worth this many times its standing, for what it may unlock. */
const TIER_PROMISE = 1.5;
/** What a province that has been built up earns in a turn. */
export const PROVINCE_YIELD = 2;
export const SLOT_WORTH = 2;
/** What a tier that nobody has seen is hoped to earn in a turn. */
const UNSEEN_TIER_YIELD = 1;
/** Where Faith is said to work, for each turn that is left: what a point of it is hoped to earn, and a place of worship. */
const FAITH_YIELD = { point: 0.03, building: 0.3 };

export function effectsWorth(bot: BotContext, effects: readonly Effect[]): number {
  let sum = 0;
  for (const effect of effects) sum += effectWorth(bot, effect);
  return sum;
}

/** All that a building does, with what it keeps of those that it was built on. */
export function buildingWorth(bot: BotContext, type: string, isUpgrade: boolean): number {
  const { effects, upgrades, influence } = blueprintOf(bot.pack, type);
  const own = effectsWorth(bot, effects) + influence;
  if (!isUpgrade || !upgrades || upgrades.keeps) return own;
  return own - effectsWorth(bot, blueprintOf(bot.pack, upgrades.from).effects);
}

/** What points on a track are worth. */
export function pointsWorth(bot: BotContext, track: string, points: number): number {
  const { pack, self, economy } = bot;
  const { pointsPerTier, tierPoints, hiddenTiers } = pack.settings;
  if (isFelt(pack, track)) return points * FAITH_YIELD.point * economy.horizon;
  const useful = Math.min(points, trackNamed(pack, track).tiers.length * pointsPerTier - (self.points[track] ?? 0));
  if (useful <= 0) return 0;
  return (useful * (tierPoints * TIER_PROMISE + (hiddenTiers ? nextTierWorth(bot, track) : 0))) / pointsPerTier;
}

/** A secret track shows no tiers. Where they are drawn, the rulebook says that more is better, and it takes that on trust. */
function isFelt(pack: Pack, track: string): boolean {
  return pack.settings.hiddenTiers && trackNamed(pack, track).secret;
}

/** It comes some turns hence, so half of it is counted. Deeper tiers are hoped to be richer. */
function nextTierWorth(bot: BotContext, track: string): number {
  const { pack, self, economy } = bot;
  const reached = tierOf(pack, self, track);
  const effects = trackNamed(pack, track).tiers[reached]?.effects ?? [];
  const known = effectsWorth(
    bot,
    effects.filter(({ type }) => type !== 'points' && type !== 'allows'),
  );
  return Math.max(known, UNSEEN_TIER_YIELD * economy.horizon * (1 + reached / 4)) / 2;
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
      return (
        pointsWorth(bot, effect.track, effect.amount * frequency(pack, effect.every) * economy.horizon) +
        (isFelt(pack, effect.track) ? FAITH_YIELD.building * economy.horizon : 0)
      );
    case 'prowess':
      return (effect.strength + effect.hp) * leanings.zeal;
    case 'allows':
      return effect.action === 'kingdom' && bot.self.kingdom === null
        ? pack.settings.kingdomPoints + effectsWorth(bot, pack.kingdom.effects) / 2
        : 0;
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
