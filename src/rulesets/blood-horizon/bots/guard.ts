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
export function raiseGuard(counsel: BotContext): void {
  const { world, pack, self, outlook } = counsel;
  const unit = readiestUnit(pack, self);
  if (unit === undefined || world.turn + NOTICE < pack.settings.firstWarTurn || rivalsOf(counsel).length === 0) return;
  const { cost, upkeep } = unitType(pack, unit);
  let count = 0;
  let price = cost;
  while (self.units.length + count < pack.settings.armyLimit && covers(self.stock, price)) {
    const way = wayToPay(outlook, upkeep);
    const inCurrency = way?.[outlook.currency];
    if (!way || (inCurrency && (isTruce(counsel) || surplus(outlook, outlook.currency) - inCurrency < KEPT_INCOME)))
      break;
    keep(outlook, upkeep);
    count += 1;
    price = plus(price, cost);
  }
  if (count > 0) tryOrder(counsel, { type: 'train', unit, count });
}
