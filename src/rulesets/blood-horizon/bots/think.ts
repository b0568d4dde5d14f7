import type { SeatId } from '../../../engine/people.ts';
import { STANCES } from '../content/values.ts';
import type { Order } from '../order.ts';
import { ownEffects, provinceEffects } from '../realm/effects.ts';
import { hasFortress, holding } from '../realm/provinces.ts';
import type { Computer, Conflict, World } from '../state.ts';
import { conflictsOf, needsPlans } from '../war/conflicts.ts';
import type { BotContext } from './appraisal.ts';
import { LEANINGS } from './appraisal.ts';
import type { BotDice } from './dice.ts';
import { pick } from './dice.ts';
import { economyOf } from './economy.ts';
import { type BotPlan, openPlan, tryOrder, writeDown } from './plan.ts';
import { markLoot, raid } from './raiding.ts';
import { raiseGuard } from './recruiting.ts';
import { spend } from './spending.ts';
import { chooseIncomes, makeWhatIsLacking, sellGluts, tendHand } from './stewardship.ts';
import { chooseWar } from './warfare.ts';

/** A computer warlord's orders for this step. `seen` is the world as its seat knows it. */
export function think(seen: World, seat: SeatId, computer: Computer, dice: BotDice): Order[] {
  const plan = openPlan(seen, seat, dice);
  if (seen.phase === 'orders') rule(plan, computer);
  if (seen.phase === 'plans' || !plan.pack.settings.battlePause) planBattles(plan, computer.covering);
  return plan.orders;
}

/** One who covers for an absent player leaves that player's policies, choices and hand as they are. */
function rule(plan: BotPlan, { temperament, covering }: Computer): void {
  const { world, pack, self, orders, dice } = plan;
  const bot: BotContext = {
    world,
    pack,
    self,
    orders,
    dice,
    economy: economyOf(plan),
    leanings: LEANINGS[temperament],
  };
  raiseGuard(bot);
  const war = chooseWar(bot);
  sellGluts(bot);
  makeWhatIsLacking(bot);
  if (!covering) chooseIncomes(bot);
  spend(bot, covering);
  if (!covering) tendHand(bot);
  if (war) tryOrder(bot, { type: 'declare war', defender: war.owner.seat, target: war.province.id });
  else if (bot.leanings.pillagers > 0) raid(bot);
}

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
  writeDown(plan, { type: 'stance', stance: pick(plan.dice, STANCES) ?? 'Hold', at });
  const isAttacking = attacker.leader === self.seat;
  if (ownEffects(pack, self, 'general').length === 0 || (kind === 'raid' && isAttacking)) return;
  const { province } = holding(world, at);
  const isWalled = !hasFortress(pack, province) && provinceEffects(pack, province, 'defence').length > 0;
  tryOrder(plan, { type: isAttacking && isWalled ? 'change site' : 'redeploy', at });
}
