import type { SeatId } from '../../../engine/people.ts';
import type { Order } from '../order.ts';
import type { Offer } from '../seats/offers.ts';
import type { Computer, World } from '../state.ts';
import type { BotContext } from './appraisal.ts';
import { planBattles } from './battle-plans.ts';
import type { BotDice } from './dice.ts';
import { answerEvents } from './dilemmas.ts';
import { conductDiplomacy } from './diplomacy.ts';
import { economyOf } from './economy.ts';
import { sendAgents } from './intrigue.ts';
import { foundKingdom } from './loyalty.ts';
import { marchHome } from './marching.ts';
import { type BotPlan, openPlan } from './plan.ts';
import { raid } from './raiding.ts';
import { raiseGuard } from './recruiting.ts';
import { spend } from './spending.ts';
import { chooseIncomes, makeWhatIsLacking, sellGluts, tendHand } from './stewardship.ts';
import { takeSides } from './taking-sides.ts';
import { trade } from './trading.ts';
import { attack, chooseWar } from './warfare.ts';

/** A computer warlord's orders for this step. `seen` is the world as its seat knows it, and `offers` are made to it. */
export function think(seen: World, seat: SeatId, computer: Computer, dice: BotDice, offers: Offer[] = []): Order[] {
  const plan = openPlan(seen, seat, dice, computer);
  conductDiplomacy(plan);
  takeSides(plan);
  if (seen.phase === 'orders') rule(plan, offers);
  if (seen.phase === 'plans' || !plan.pack.settings.battlePause) planBattles(plan);
  return plan.orders;
}

/** One who covers for an absent player makes no deals, and leaves that player's policies, choices and hand as they are. */
function rule(plan: BotPlan, offers: Offer[]): void {
  const { world, pack, self, orders, dice, leanings, skill, covering } = plan;
  const bot: BotContext = { world, pack, self, orders, dice, leanings, skill, covering, economy: economyOf(plan) };
  if (!covering) trade(bot, offers);
  answerEvents(bot);
  raiseGuard(bot);
  const war = chooseWar(bot);
  sellGluts(bot);
  makeWhatIsLacking(bot);
  if (!covering) chooseIncomes(bot);
  spend(bot);
  if (!covering) {
    tendHand(bot);
    foundKingdom(bot);
    sendAgents(bot);
  }
  if (war) attack(bot, war);
  else if (leanings.pillagers > 0) raid(bot);
  marchHome(bot);
}
