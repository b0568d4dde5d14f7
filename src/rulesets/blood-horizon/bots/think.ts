import type { SeatId } from '../../../engine/people.ts';
import type { Order } from '../order.ts';
import type { Computer, World } from '../state.ts';
import type { BotContext } from './appraisal.ts';
import type { BotDice } from './dice.ts';
import { economyOf } from './economy.ts';
import { raiseGuard } from './guard.ts';
import { type BotPlan, openPlan, tryOrder } from './plan.ts';
import { raid } from './raiding.ts';
import { spend } from './spending.ts';
import { chooseIncomes, makeWhatIsLacking, sellGluts, tendHand } from './stewardship.ts';
import { planBattles } from './tactics.ts';
import { LEANINGS } from './temperaments.ts';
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
