import type { EffectOf } from '../content/schema.ts';
import { hasUnrest, isResentful, unrestIn } from '../loyalty/unrest.ts';
import { allows, ownEffects } from '../realm/effects.ts';
import type { Province } from '../state.ts';
import type { Blueprint } from './catalogue.ts';
import { type BotPlan, tryOrder } from './plan.ts';

/** What a point of unrest a turn costs in a quiet province, and in one that is about to revolt. */
const COST = { quiet: 0.1, rebellious: 4 };

/** From 0 for a province with nothing to fear, to 1 for one that may revolt as the next turn opens. */
export function troubleIn({ pack, world }: BotPlan, province: Province): number {
  const { revoltAt, restlessAt, resentment } = pack.settings;
  const coming = unrestIn(province) + (isResentful(pack, province, world.turn + 1) ? resentment : 0);
  return revoltAt === null || coming < restlessAt ? 0 : Math.min(1, coming / revoltAt) ** 2;
}

/** Each turn. Calm is worth most to a realm that is in trouble now. */
export function unrestWorth(plan: BotPlan, { amount, everywhere }: EffectOf<'unrest'>): number {
  if (!hasUnrest(plan.pack)) return 0;
  const trouble = everywhere ? plan.self.provinces.reduce((sum, each) => sum + troubleIn(plan, each), 0) : 0;
  return -amount * (COST.quiet + trouble * COST.rebellious);
}

/** The unrest that one of these would add to its own province each turn, with what the warlord's traits add for it. */
export function unrestFrom({ pack, self }: BotPlan, { type, effects }: Blueprint): number {
  let sum = 0;
  for (const effect of effects) if (effect.type === 'unrest' && !effect.everywhere) sum += effect.amount;
  for (const { effect } of ownEffects(pack, self, 'unrest')) if (effect.per?.includes(type)) sum += effect.amount;
  return sum;
}

export function foundKingdom(plan: BotPlan): void {
  const { pack, self } = plan;
  if (pack.kingdom.effects.length === 0 || self.kingdom !== null || !allows(pack, self, 'kingdom')) return;
  tryOrder(plan, { type: 'found kingdom', name: `Greater ${self.name}`.slice(0, 60) });
}
