import { covers, minus, worth } from '../basics/amounts.ts';
import type { Amounts } from '../content/values.ts';
import type { Bundle, OrderOf } from '../order.ts';
import { incomeStreams } from '../realm/income.ts';
import { seatNumber } from '../realm/setup.ts';
import { sameTrade } from '../realm/trades.ts';
import type { Offer } from '../seats/offers.ts';
import { isBound } from '../treaties/bonds.ts';
import type { BotContext } from './appraisal.ts';
import { best, pick } from './dice.ts';
import { type Economy, isLacked } from './economy.ts';
import { writeDown } from './plan.ts';
import { claimantOf, rivalsOf } from './rivals.ts';

type Trade = OrderOf<'trade'>;

/** Against 1 for the currency. */
const WORTH = { lacking: 2, wanted: 1.2, spare: 0.4 };
/** It has a use for only so much of a good at once, and parts cheaply only with what it holds beyond this. */
const USEFUL = 4;
const LEAST_GAIN = 0.4;
/** It makes an offer once in so many turns, and always gives a little more than it asks. */
const ROUND = 3;
const [GIVEN, ASKED] = [3, 2];

/**
 * A computer warlord files only as the turn is resolved, when it is too late for anyone to agree. So it makes its offer
 * as a standing order, which the partner sees throughout the next turn. Then it stops that, and orders the trade once.
 */
export function trade(bot: BotContext, offers: Offer[]): void {
  const { world, pack, self } = bot;
  const made: Trade[] = [];
  for (const order of self.standingOrders) {
    if (order.type !== 'trade') continue;
    writeDown(bot, { type: 'stop every turn', order });
    if (isWorthwhile(bot, order)) made.push(setAside(bot, order));
  }
  // It takes one offer from each rival, or its need for a good could be met at a high price many times over.
  const dealtWith = new Set<string>();
  for (const { from, acceptance } of offers) {
    if (dealtWith.has(from) || made.some((other) => sameTrade(other, acceptance))) continue;
    if (!isWorthwhile(bot, acceptance)) continue;
    made.push(setAside(bot, acceptance));
    dealtWith.add(from);
  }
  for (const order of made) writeDown(bot, order);
  const isDue = (world.turn + seatNumber(self.seat)) % ROUND === 0 && world.turn !== pack.settings.lastTurn;
  const offer = pack.settings.wilyComputers && isDue && self.standingOrders.length === 0 && offerOf(bot);
  if (offer) writeDown(bot, { type: 'every turn', order: offer });
}

/** What it gets is not counted on, since the partner may fail to deliver. */
function setAside({ self }: BotContext, order: Trade): Trade {
  self.stock = minus(self.stock, order.give.resources);
  return order;
}

/** It deals in goods alone, and with anyone but the title's claimant. */
function isWorthwhile(bot: BotContext, { partner, give, get }: Trade): boolean {
  const { world, self, economy } = bot;
  if ([give, get].some(({ units, provinces }) => worth(units) + provinces.length > 0)) return false;
  if (partner === claimantOf(bot)?.seat || isBound(world, 'embargo', self.seat, partner)) return false;
  const gain = gainFrom(economy, get.resources) - lossFrom(economy, self.stock, give.resources);
  return covers(self.stock, give.resources) && gain >= LEAST_GAIN;
}

/** Its most plentiful resource for the good that it wants most, to a rival whose land is seen to yield that. */
function offerOf(bot: BotContext): Trade | undefined {
  const { pack, self, economy } = bot;
  const goods = Object.keys(economy.wanted);
  const short = goods.filter((good) => (self.stock[good] ?? 0) < USEFUL);
  const wanted = best(short, (good) => economy.wanted[good] ?? 0);
  const spare = best(
    [economy.currency, ...goods].filter((name) => name !== wanted && (self.stock[name] ?? 0) >= GIVEN),
    (name) => -lossFrom(economy, self.stock, { [name]: GIVEN }),
  );
  if (wanted === undefined || spare === undefined) return undefined;
  const sources = rivalsOf(bot).filter((rival) =>
    incomeStreams(pack, rival).some(({ options }) => options.includes(wanted)),
  );
  const partner = pick(bot.dice, sources)?.seat;
  if (partner === undefined) return undefined;
  const offer: Trade = { type: 'trade', partner, give: bundleOf(spare, GIVEN), get: bundleOf(wanted, ASKED) };
  return isWorthwhile(bot, offer) ? offer : undefined;
}

function bundleOf(resource: string, amount: number): Bundle {
  return { resources: { [resource]: amount }, units: {}, provinces: [] };
}

export function gainFrom(economy: Economy, goods: Amounts): number {
  let sum = 0;
  for (const [name, amount] of Object.entries(goods)) {
    const useful = name === economy.currency ? amount : Math.min(USEFUL, amount);
    sum += useful * keenness(economy, name) + ((amount - useful) * WORTH.spare) / 2;
  }
  return sum;
}

export function lossFrom(economy: Economy, stock: Amounts, goods: Amounts): number {
  let sum = 0;
  for (const [name, amount] of Object.entries(goods)) {
    const spare = name === economy.currency ? 0 : Math.max(0, Math.min(amount, (stock[name] ?? 0) - USEFUL));
    sum += spare * WORTH.spare + (amount - spare) * Math.max(1, keenness(economy, name));
  }
  return sum;
}

function keenness(economy: Economy, name: string): number {
  if (name === economy.currency) return 1;
  if (isLacked(economy, name)) return WORTH.lacking;
  return (economy.wanted[name] ?? 0) > 0 ? WORTH.wanted : WORTH.spare;
}
