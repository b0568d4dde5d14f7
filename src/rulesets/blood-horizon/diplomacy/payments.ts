import { Refusal } from '../../../engine/refusal.ts';
import { minus, worth, writeResources } from '../basics/amounts.ts';
import { carryOut, fail, newLine, type OrderSheet } from '../basics/order-sheet.ts';
import { isPlaying, nameAt, playing, warlordAt } from '../basics/warlords.ts';
import type { Amounts } from '../content/values.ts';
import { pay, receive } from '../realm/ledger.ts';
import type { Warlord, World } from '../state.ts';
import { type PaymentDue, paymentsDue, treatiesInForce } from '../treaties/schedule.ts';

/** A payment that has left the payer, and has yet to arrive. */
export interface Payment extends PaymentDue {
  paid: Amounts;
  owing: Amounts;
}

/**
 * Payments have the first claim on a stock, before that warlord's trades. Each pays what there is, and the rest is a
 * debt, which is asked for again every turn. In the pause for plans, only a treaty just signed has anything to settle.
 */
export function setPaymentsAside(world: World, sheets: OrderSheet[]): Payment[] {
  const treaties = treatiesInForce(world);
  if (treaties.length === 0) return [];
  const due = playing(world).flatMap(({ seat }) => paymentsDue(world, seat));
  for (const treaty of treaties) treaty.settled = world.turn;
  return due
    .filter(({ payee }) => isPlaying(warlordAt(world, payee)))
    .map((payment) => {
      const { treaty, goods } = payment;
      const [payer, payee] = [warlordAt(world, payment.payer), nameAt(world, payment.payee)];
      const owing = minus(goods, payer.stock);
      const made = { ...payment, paid: minus(goods, owing), owing };
      treaty.debts[payer.seat] = owing;
      const words = { text: `Payment to ${payee}`, pays: 'You pay', owes: `You owe ${payee}` };
      record(world, sheets, payer, made, words, () => pay(world.pack, payer, made.paid, `Treaty with ${payee}`));
      return made;
    });
}

/** After the trades, so that what arrives can be spent this turn but not traded on. */
export function deliverPayments(world: World, sheets: OrderSheet[], payments: Payment[]): void {
  for (const payment of payments) {
    const [payer, payee] = [nameAt(world, payment.payer), warlordAt(world, payment.payee)];
    const words = { text: `Payment from ${payer}`, pays: `${payer} pays you`, owes: `${payer} owes you` };
    record(world, sheets, payee, payment, words, () => receive(payee, payment.paid, `Treaty with ${payer}`));
  }
}

/** A payment has a line on each party's sheet, as a policy has, so that the order check and the report both show it. */
function record(
  world: World,
  sheets: OrderSheet[],
  party: Warlord,
  { goods, paid, owing }: Payment,
  words: { text: string; pays: string; owes: string },
  move: () => void,
): void {
  const write = (amounts: Amounts): string => writeResources(world.pack, amounts);
  const entry = newLine();
  entry.text = words.text;
  sheets.find(({ warlord }) => warlord === party)?.entries.push(entry);
  carryOut(world, party, entry, () => {
    move();
    return { result: `${words.pays} ${write(paid)}, as your treaty says.` };
  });
  if (worth(owing) === 0) return;
  fail(entry, new Refusal(`${words.pays} ${write(paid)} of the ${write(goods)} due. ${words.owes} ${write(owing)}.`));
}

/** For a forecast, once a turn has opened: the payments that the stock will not cover. */
export function shortfalls(world: World, warlord: Warlord): string[] {
  let { stock } = warlord;
  return paymentsDue(world, warlord.seat).flatMap(({ payee, goods }) => {
    const short = minus(goods, stock);
    stock = minus(stock, goods);
    const [due, lack] = [goods, short].map((amounts) => writeResources(world.pack, amounts));
    return worth(short) > 0 ? [`You must pay ${nameAt(world, payee)} ${due}, and are ${lack} short.`] : [];
  });
}
