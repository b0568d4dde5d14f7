import { covers, plus, times } from '../basics/amounts.ts';
import { policyType } from '../content/lookup.ts';
import type { Amounts } from '../content/values.ts';
import { hasAgitators, hasSpies } from '../intrigue/missions.ts';
import { isResentful } from '../loyalty/unrest.ts';
import type { Province, Warlord } from '../state.ts';
import { isAtPeace } from '../treaties/bonds.ts';
import { best } from './dice.ts';
import { type BotPlan, tryOrder } from './plan.ts';
import { claimantOf, hasFreshReport, isTruce, mightOf, rivalsOf, sizeUp } from './rivals.ts';

/** It pays an agent only from a stock this many times the price, unless it is ruthless or the title is at stake. */
const SPARE = 2;
/** It would check on an army that seems less than this many times stronger or weaker than its own. */
const IN_DOUBT = 3;

/** With what is left once the realm is seen to. */
export function sendAgents(plan: BotPlan): void {
  const { world, pack, self, skill } = plan;
  if (!skill.isShrewd || !(hasAgitators(pack) || hasSpies(pack)) || isTruce(plan)) return;
  const enemies = rivalsOf(plan).filter(({ seat }) => !isAtPeace(world, self.seat, seat));
  if (hasAgitators(pack)) incite(plan, enemies);
  if (hasSpies(pack) && !pack.settings.openBooks) spy(plan, enemies);
}

/** A raider stirs up anyone's people, and the others only the claimant's. */
function incite(plan: BotPlan, enemies: Warlord[]): void {
  const { world, pack, self, leanings } = plan;
  const claimant = claimantOf(plan);
  const victims = enemies.filter((rival) => (claimant ? rival === claimant : leanings.pillagers > 0));
  if (victims.length === 0 || !canSpare(plan, pack.settings.inciteCost, claimant ? 1 : SPARE)) return;
  // Unrest is secret, but everyone knows which provinces were lately conquered, and a spy may have told of more.
  const ripeness = (rival: Warlord, province: Province): number =>
    (isResentful(pack, province, world.turn + 1) ? pack.settings.conquestUnrest : 0) +
    (hasFreshReport(plan, rival) ? (self.intelligence?.[rival.seat]?.unrest[province.id] ?? 0) : 0);
  const targets = victims.flatMap((rival) => rival.provinces.map((each) => ({ each, ripe: ripeness(rival, each) })));
  const target = best(targets, ({ each, ripe }) => ripe + each.buildings.length / 10);
  if (target && (claimant || target.ripe > 1)) tryOrder(plan, { type: 'incite', target: target.each.id });
}

/** On the rival whom it is likeliest to attack next, among those whose strength is near enough its own to be in doubt. */
function spy(plan: BotPlan, enemies: Warlord[]): void {
  const { pack, leanings, skill } = plan;
  if (leanings.nerve === null || !canSpare(plan, pack.settings.spyCost, skill.isRuthless ? 1 : SPARE)) return;
  if (enemies.some((rival) => hasFreshReport(plan, rival))) return;
  const claimant = claimantOf(plan);
  const doubtful = enemies.filter((rival) => Math.abs(Math.log2(mightOf(plan, rival))) < Math.log2(IN_DOUBT));
  const rival = best(doubtful, (each) =>
    each === claimant ? Infinity : each.provinces.length / (1 + sizeUp(plan, each).power),
  );
  if (rival) tryOrder(plan, { type: 'spy', rival: rival.seat });
}

/** Policies are paid after the orders, so their price is kept back. */
function canSpare({ pack, self }: BotPlan, price: Amounts | null, margin: number): boolean {
  const policies = self.provinces.flatMap(({ active, policy }) => (active && policy ? [policy.name] : []));
  const needed = policies.reduce((sum, name) => plus(sum, policyType(pack, name).cost), times(price ?? {}, margin));
  return covers(self.stock, needed);
}
