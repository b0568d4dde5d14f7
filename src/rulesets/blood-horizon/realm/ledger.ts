import { Refusal } from '../../../engine/refusal.ts';
import { covers, mapAmounts, minus, plus, writeResources } from '../basics/amounts.ts';
import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import type { Warlord } from '../state.ts';

// The stock changes only here, so the ledger always balances.

/** An order is refused only because the stock does not cover it. */
export class Shortfall extends Refusal {}

export function receive(warlord: Warlord, amounts: Amounts, label: string): void {
  for (const resource in amounts) enter(warlord, resource, amounts[resource] ?? 0, label);
}

/** Pays in full, or refuses and pays nothing. */
export function pay(pack: Pack, warlord: Warlord, price: Amounts, label: string): void {
  requireStock(pack, warlord.stock, price);
  for (const resource in price) enter(warlord, resource, -(price[resource] ?? 0), label);
}

export function requireStock(pack: Pack, stock: Amounts, price: Amounts): void {
  if (covers(stock, price)) return;
  const held = mapAmounts(price, (_, resource) => stock[resource] ?? 0);
  const [cost, have, short] = [price, held, minus(price, stock)].map((amounts) => writeResources(pack, amounts));
  throw new Shortfall(`You are ${short} short: it takes ${cost}, and you have ${have} towards that.`);
}

/** Starts a new ledger from the present stock and points. */
export function openLedger(warlord: Warlord): void {
  warlord.ledger = { opening: plus(warlord.stock, warlord.points), entries: [] };
}

/** Adds one resource to the stock. */
export function enter(warlord: Warlord, resource: string, amount: number, label: string): void {
  if (amount === 0) return;
  const held = (warlord.stock[resource] ?? 0) + amount;
  warlord.stock[resource] = held;
  // A copy, because `delete` would leave an object that is slow to read for the rest of the game.
  if (held === 0) warlord.stock = mapAmounts(warlord.stock, (left) => left);
  warlord.ledger.entries.push({ label, account: resource, amount });
}
