import { buildingType, trackNamed } from '../content/lookup.ts';
import type { Effect } from '../content/schema.ts';
import { type Economy, frequency, incomeWorth } from './economy.ts';
import type { BotPlan } from './plan.ts';
import { mightOf } from './strength.ts';
import type { Leanings } from './temperaments.ts';

/** A slate, with how its realm stands and what its warlord cares for. */
export interface BotContext extends BotPlan {
  outlook: Economy;
  leanings: Leanings;
}

/** A tier is worth this many times its standing, for what it may unlock. */
const TIER_PROMISE = 1.5;
/** What a province that has been built up earns in a turn. */
export const PROVINCE_YIELD = 2;
export const SLOT_WORTH = 2;

export function effectsWorth(counsel: BotContext, effects: readonly Effect[]): number {
  let sum = 0;
  for (const effect of effects) sum += effectWorth(counsel, effect);
  return sum;
}

/** All that a building does, with what it keeps of those that it was built on. */
export function buildingWorth(counsel: BotContext, type: string, isUpgrade: boolean): number {
  const { effects, upgrades } = buildingType(counsel.pack, type);
  const own = effectsWorth(counsel, effects);
  if (!isUpgrade || !upgrades || upgrades.keeps) return own;
  return own - effectsWorth(counsel, buildingType(counsel.pack, upgrades.from).effects);
}

/** What points on a track are worth. A secret track shows no tiers, and so promises nothing. */
export function pointsWorth({ pack, self }: BotContext, track: string, points: number): number {
  const { pointsPerTier, tierPoints } = pack.settings;
  const useful = trackNamed(pack, track).tiers.length * pointsPerTier - (self.points[track] ?? 0);
  return (Math.max(0, Math.min(points, useful)) * tierPoints * TIER_PROMISE) / pointsPerTier;
}

function effectWorth(counsel: BotContext, effect: Effect): number {
  const { pack, outlook, leanings } = counsel;
  switch (effect.type) {
    case 'income': {
      const amount = effect.amount * frequency(pack, effect.every);
      return outlook.horizon * Math.max(...effect.of.map((resource) => incomeWorth(outlook, resource, amount)));
    }
    case 'points':
      return pointsWorth(counsel, effect.track, effect.amount * frequency(pack, effect.every) * outlook.horizon);
    case 'limit':
      return effect.amount * limitWorth(counsel, effect.of);
    case 'slots':
      return effect.amount * SLOT_WORTH;
    case 'defence':
      return (effect.strength + effect.hp) * leanings.caution;
    case 'garrison':
    case 'levy':
      return mightOf(pack, effect.unit) * leanings.caution;
    case 'fortress':
    case 'exploring':
    case 'market':
      return 1;
    default:
      return 0;
  }
}

function limitWorth({ self, outlook, leanings }: BotContext, limit: string): number {
  if (limit === 'army') return leanings.zeal;
  const hasIdleLand = self.provinces.some(({ active }) => !active);
  return limit === 'provinces' && hasIdleLand ? (outlook.horizon * PROVINCE_YIELD) / 2 : 0;
}
