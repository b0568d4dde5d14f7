import { worth } from '../basics/amounts.ts';
import { edgeOn } from '../battle/battlefield.ts';
import { STANCES, type Stance } from '../content/values.ts';
import { isNear } from '../map/places.ts';
import { listPrice } from '../realm/buildings.ts';
import { ownEffects, provinceEffects } from '../realm/effects.ts';
import { hasFortress, holding } from '../realm/provinces.ts';
import type { Conflict } from '../state.ts';
import { featuresAt } from '../war/battlefields.ts';
import { conflictsOf, needsPlans } from '../war/conflicts.ts';
import { pick } from './dice.ts';
import { type BotPlan, tryOrder, writeDown } from './plan.ts';
import { lootIn, pillagersOf } from './raiding.ts';

/** An ally leaves the plan to its leader, and one who covers leaves a plan that the player has made. */
export function planBattles(plan: BotPlan): void {
  const { world, self, covering } = plan;
  const planned = new Set(covering ? Object.keys(self.plans) : []);
  for (const conflict of conflictsOf(world, self.seat)) {
    if (!needsPlans(world, conflict) || planned.has(conflict.target) || !commands(plan, conflict)) continue;
    planned.add(conflict.target);
    planBattle(plan, conflict);
    if (conflict.attacker.leader === self.seat) markLoot(plan, conflict);
  }
}

function commands({ self }: BotPlan, { attacker, defender }: Conflict): boolean {
  return [attacker, defender].some(({ leader, commander }) => leader === self.seat || commander === self.seat);
}

/** A General avoids walls, or else counters the enemy. */
function planBattle(plan: BotPlan, conflict: Conflict): void {
  const { world, pack, self } = plan;
  const { kind, target: at, attacker } = conflict;
  const isAttacking = attacker.leader === self.seat || attacker.commander === self.seat;
  const stance = pick(plan.dice, soundStances(plan, conflict, isAttacking)) ?? 'Hold';
  writeDown(plan, { type: 'stance', stance, at });
  if (ownEffects(pack, self, 'general').length === 0 || (kind === 'raid' && isAttacking)) return;
  const { province } = holding(world, at);
  const isWalled = !hasFortress(pack, province) && provinceEffects(pack, province, 'defence').length > 0;
  tryOrder(plan, { type: isAttacking && isWalled ? 'change site' : 'redeploy', at });
}

/** Those that the ground and weather favour most. Otherwise no stance is better than another. */
function soundStances({ world, skill }: BotPlan, { target }: Conflict, isAttacking: boolean): readonly Stance[] {
  const features = featuresAt(world, target);
  if (!skill.isShrewd || features.length === 0) return STANCES;
  const edges = STANCES.map((stance) => edgeOn(features, isAttacking ? 'attacker' : 'defender', stance));
  return STANCES.filter((_, index) => edges[index] === Math.max(...edges));
}

/** The dearest buildings of the warlord whom it attacks, one for each pillager. */
function markLoot(plan: BotPlan, { target }: Conflict): void {
  const { world, pack } = plan;
  const pillagers = pillagersOf(plan).length;
  if (pillagers === 0) return;
  const marks: { building: string; province: string; price: number }[] = [];
  for (const province of holding(world, target).owner.provinces) {
    for (const building of isNear(world, province.id, target) ? lootIn(pack, province) : []) {
      marks.push({ building: building.type, province: province.id, price: worth(listPrice(pack, building)) });
    }
  }
  for (const { building, province } of marks.sort((a, b) => b.price - a.price).slice(0, pillagers)) {
    tryOrder(plan, { type: 'pillage', building, province });
  }
}
