import { covers, times } from '../basics/amounts.ts';
import type { EffectOf } from '../content/schema.ts';
import { hasAgitators } from '../intrigue/missions.ts';
import { isResentful, unrestIn } from '../loyalty/unrest.ts';
import { allows } from '../realm/effects.ts';
import type { Province } from '../state.ts';
import { type BotPlan, tryOrder } from './plan.ts';

/** What a point of unrest a turn costs in a province that has some already, and in one that is quiet. */
const COST = { troubled: 0.7, quiet: 0.1 };
/** It pays an agitator only from a stock this many times the price. */
const SPARE = 2;

/** Each turn. Calm is worth most to a realm that is in trouble now. */
export function unrestWorth({ pack, self, world }: BotPlan, { amount, everywhere }: EffectOf<'unrest'>): number {
  if (pack.settings.revoltAt === null) return 0;
  const isTroubled = (province: Province): boolean =>
    unrestIn(province) >= pack.settings.restlessAt || isResentful(pack, province, world.turn + 1);
  const troubled = everywhere ? self.provinces.filter(isTroubled).length : 0;
  return -amount * (COST.quiet + troubled * COST.troubled);
}

export function foundKingdom(plan: BotPlan): void {
  const { pack, self } = plan;
  if (pack.kingdom.effects.length === 0 || self.kingdom !== null || !allows(pack, self, 'kingdom')) return;
  tryOrder(plan, { type: 'found kingdom', name: `Greater ${self.name}`.slice(0, 60) });
}

/** Unrest is secret, but everyone knows which provinces were lately conquered. */
export function inciteRivals(plan: BotPlan, rivals: { provinces: Province[] }[]): void {
  const { world, pack, self } = plan;
  if (!hasAgitators(pack) || !covers(self.stock, times(pack.settings.inciteCost ?? {}, SPARE))) return;
  const target = rivals
    .flatMap(({ provinces }) => provinces)
    .find((province) => isResentful(pack, province, world.turn + 1));
  if (target) tryOrder(plan, { type: 'incite', target: target.id });
}
