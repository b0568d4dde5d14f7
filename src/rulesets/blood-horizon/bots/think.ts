import type { SeatId } from '../../../engine/people.ts';
import type { Order } from '../order.ts';
import type { Computer, World } from '../state.ts';
import type { BotContext } from './appraisal.ts';
import type { BotDice } from './dice.ts';
import { outlookOf } from './economy.ts';
import { raiseGuard } from './guard.ts';
import { type BotPlan, openPlan, tryOrder } from './plan.ts';
import { raid } from './raiding.ts';
import { spend } from './spending.ts';
import { chooseIncomes, makeWhatIsLacking, sellGluts, tendHand } from './stewardship.ts';
import { planBattles } from './tactics.ts';
import { LEANINGS } from './temperaments.ts';
import { chooseWar } from './warfare.ts';

/** A computer warlord's orders for this step. `seen` is the world as its seat knows it. */
export function think(seen: World, seat: SeatId, computer: Computer, whim: BotDice): Order[] {
  const slate = openPlan(seen, seat, whim);
  if (seen.phase === 'orders') rule(slate, computer);
  if (seen.phase === 'plans' || !slate.pack.settings.battlePause) planBattles(slate, computer.covering);
  return slate.orders;
}

/** One who covers for an absent player leaves that player's policies, choices and hand as they are. */
function rule(slate: BotPlan, { temperament, covering }: Computer): void {
  const counsel: BotContext = Object.assign(slate, { outlook: outlookOf(slate), leanings: LEANINGS[temperament] });
  raiseGuard(counsel);
  const war = chooseWar(counsel);
  sellGluts(counsel);
  makeWhatIsLacking(counsel);
  if (!covering) chooseIncomes(counsel);
  spend(counsel, covering);
  if (!covering) tendHand(counsel);
  if (war) tryOrder(counsel, { type: 'declare war', defender: war.owner.seat, target: war.province.id });
  else if (counsel.leanings.pillagers > 0) raid(counsel);
}
