import type { SeatId } from '../../../engine/people.ts';
import type { Order } from '../orders/order.ts';
import type { Computer, World } from '../state.ts';
import type { Counsel } from './appraisal.ts';
import { raiseGuard } from './guard.ts';
import { outlookOf } from './outlook.ts';
import { raid } from './raiding.ts';
import { give, openSlate, type Slate } from './slate.ts';
import { spend } from './spending.ts';
import { chooseIncomes, makeWhatIsLacking, sellGluts, tendHand } from './stewardship.ts';
import { planBattles } from './tactics.ts';
import { LEANINGS } from './temperaments.ts';
import { chooseWar } from './warfare.ts';
import type { Whim } from './whim.ts';

/** A computer warlord's orders for this step. `seen` is the world as its seat knows it. */
export function think(seen: World, seat: SeatId, computer: Computer, whim: Whim): Order[] {
  const slate = openSlate(seen, seat, whim);
  if (seen.phase === 'orders') rule(slate, computer);
  if (seen.phase === 'plans' || !slate.pack.settings.battlePause) planBattles(slate, computer.covering);
  return slate.orders;
}

/** One who covers for an absent player leaves that player's policies, choices and hand as they are. */
function rule(slate: Slate, { temperament, covering }: Computer): void {
  const counsel: Counsel = Object.assign(slate, { outlook: outlookOf(slate), leanings: LEANINGS[temperament] });
  raiseGuard(counsel);
  const war = chooseWar(counsel);
  sellGluts(counsel);
  makeWhatIsLacking(counsel);
  if (!covering) chooseIncomes(counsel);
  spend(counsel, covering);
  if (!covering) tendHand(counsel);
  if (war) give(counsel, { type: 'declare war', defender: war.owner.seat, target: war.province.id });
  else if (counsel.leanings.pillagers > 0) raid(counsel);
}
