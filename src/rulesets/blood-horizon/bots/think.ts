import type { SeatId } from '../../../engine/people.ts';
import type { Order } from '../orders/order.ts';
import { conflictsOf, needsPlans } from '../rules/conflicts.ts';
import type { Computer, World } from '../state.ts';
import type { Counsel } from './appraisal.ts';
import { outlookOf } from './outlook.ts';
import { openSlate, type Slate } from './slate.ts';
import { spend } from './spending.ts';
import { chooseIncomes, makeWhatIsLacking, sellGluts, tendHand } from './stewardship.ts';
import { LEANINGS } from './temperaments.ts';
import { chooseWar, declare, planBattle, raid } from './warfare.ts';
import type { Whim } from './whim.ts';

/** A computer warlord's orders for this step. It learns of the world only through its slate. */
export function think(world: World, seat: SeatId, computer: Computer, whim: Whim): Order[] {
  if (world.phase === 'plans' && conflictsOf(world, seat).length === 0) return [];
  const slate = openSlate(world, seat, whim);
  if (world.phase === 'orders') rule(slate, computer);
  if (world.phase === 'plans' || !slate.pack.settings.battlePause) planBattles(slate, computer);
  return slate.orders;
}

/** One who covers for an absent player leaves that player's policies, choices and hand as they are. */
function rule(slate: Slate, { temperament, covering }: Computer): void {
  const counsel: Counsel = { ...slate, outlook: outlookOf(slate), leanings: LEANINGS[temperament] };
  const war = chooseWar(counsel);
  sellGluts(counsel);
  makeWhatIsLacking(counsel);
  if (!covering) chooseIncomes(counsel);
  spend(counsel, covering);
  if (!covering) tendHand(counsel);
  if (war) declare(counsel, war);
  else if (counsel.leanings.pillagers > 0) raid(counsel);
}

/** A plan that an absent player has already made stands. */
function planBattles(slate: Slate, { covering }: Computer): void {
  const { world, self } = slate;
  const planned = new Set(covering ? Object.keys(self.plans) : []);
  for (const conflict of conflictsOf(world, self.seat)) {
    if (!needsPlans(world, conflict) || planned.has(conflict.target)) continue;
    planned.add(conflict.target);
    planBattle(slate, conflict);
  }
}
