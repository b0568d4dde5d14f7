import { covers, plus } from '../basics/amounts.ts';
import { unitType } from '../content/lookup.ts';
import type { BotContext } from './appraisal.ts';
import { keep, surplus, wayToPay } from './economy.ts';
import { tryOrder } from './plan.ts';
import { readiestUnit } from './strength.ts';
import { isTruce, rivalsOf } from './warfare.ts';

/** It starts this many turns before the truce ends, as far as goods will feed it. */
const NOTICE = 2;
/** It does not feed a guard from the last of its income, or it could never grow. */
const KEPT_INCOME = 1;

/** Land that no army stands on falls to anyone, so a cheap guard comes before all else. */
export function raiseGuard(bot: BotContext): void {
  const { world, pack, self, economy } = bot;
  const unit = readiestUnit(pack, self);
  if (unit === undefined || world.turn + NOTICE < pack.settings.firstWarTurn || rivalsOf(bot).length === 0) return;
  const { cost, upkeep } = unitType(pack, unit);
  let count = 0;
  let price = cost;
  while (self.units.length + count < pack.settings.armyLimit && covers(self.stock, price)) {
    const way = wayToPay(economy, upkeep);
    const inCurrency = way?.[economy.currency];
    if (!way || (inCurrency && (isTruce(bot) || surplus(economy, economy.currency) - inCurrency < KEPT_INCOME))) break;
    keep(economy, upkeep);
    count += 1;
    price = plus(price, cost);
  }
  if (count > 0) tryOrder(bot, { type: 'train', unit, count });
}
