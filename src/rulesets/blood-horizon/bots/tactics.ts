import { STANCES } from '../content/values.ts';
import { ownEffects, provinceEffects } from '../realm/effects.ts';
import { hasFortress, holding } from '../realm/provinces.ts';
import type { Conflict } from '../state.ts';
import { conflictsOf, needsPlans } from '../war/conflicts.ts';
import { pick } from './dice.ts';
import { type BotPlan, tryOrder } from './plan.ts';
import { markLoot } from './raiding.ts';

/** With `keepsPlans`, a plan that has been made already stands. */
export function planBattles(plan: BotPlan, keepsPlans: boolean): void {
  const { world, self } = plan;
  const planned = new Set(keepsPlans ? Object.keys(self.plans) : []);
  for (const conflict of conflictsOf(world, self.seat)) {
    if (!needsPlans(world, conflict) || planned.has(conflict.target)) continue;
    planned.add(conflict.target);
    planBattle(plan, conflict);
    if (conflict.attacker.leader === self.seat) markLoot(plan, conflict);
  }
}

/** No stance is better than another, so it takes one at random. A General avoids walls, or else counters the enemy. */
function planBattle(plan: BotPlan, { kind, target: at, attacker }: Conflict): void {
  const { world, pack, self } = plan;
  tryOrder(plan, { type: 'stance', stance: pick(plan.dice, STANCES) ?? 'Hold', at });
  const isAttacking = attacker.leader === self.seat;
  if (ownEffects(pack, self, 'general').length === 0 || (kind === 'raid' && isAttacking)) return;
  const { province } = holding(world, at);
  const isWalled = !hasFortress(pack, province) && provinceEffects(pack, province, 'defence').length > 0;
  tryOrder(plan, { type: isAttacking && isWalled ? 'change site' : 'redeploy', at });
}
