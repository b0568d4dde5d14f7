import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';

export function times(amounts: Amounts, factor: number): Amounts {
  return mapAmounts(amounts, (amount) => amount * factor);
}

export function plus(a: Amounts, b: Amounts): Amounts {
  const sum = copyAmounts(a);
  addTo(sum, b);
  return sum;
}

export function addTo(sum: Amounts, more: Amounts): void {
  for (const name in more) sum[name] = (sum[name] ?? 0) + (more[name] ?? 0);
}

/** Amounts come in so many shapes that a spread takes several times as long. */
export function copyAmounts(amounts: Amounts): Amounts {
  const copy: Amounts = {};
  for (const name in amounts) copy[name] = amounts[name] ?? 0;
  return copy;
}

/** What is left of `a` without `b`. Each resource stops at zero, so this is also `b`'s shortfall on a price `a`. */
export function minus(a: Amounts, b: Amounts): Amounts {
  return mapAmounts(a, (amount, name) => amount - (b[name] ?? 0));
}

/** Drops whatever comes to zero or less. */
export function mapAmounts(amounts: Amounts, change: (amount: number, name: string) => number): Amounts {
  const changed: Amounts = {};
  for (const name in amounts) {
    const result = change(amounts[name] ?? 0, name);
    if (result > 0) changed[name] = result;
  }
  return changed;
}

export function covers(stock: Amounts, price: Amounts): boolean {
  for (const name in price) if ((price[name] ?? 0) > (stock[name] ?? 0)) return false;
  return true;
}

export function sameAmounts(a: Amounts, b: Amounts): boolean {
  return covers(a, b) && covers(b, a);
}

/** Every resource counts 1. */
export function worth(amounts: Amounts): number {
  let sum = 0;
  for (const name in amounts) sum += amounts[name] ?? 0;
  return sum;
}

export function tally(names: readonly string[]): Amounts {
  const counts: Amounts = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

/** "4 Supplies, 2 Scrap", in the pack's order, or "nothing". */
export function writeResources(pack: Pack, amounts: Amounts): string {
  return writeList(pack.resources, amounts, (name, amount) => (amount === 1 && pack.resources[name]?.singular) || name);
}

/** "1 Militia, 2 Warriors", in the pack's order, or "nothing". */
export function writeUnits(pack: Pack, counts: Amounts): string {
  return writeList(pack.units, counts, (name) => name);
}

function writeList(table: object, amounts: Amounts, word: (name: string, amount: number) => string): string {
  const names = Object.keys(amounts).filter((name) => (amounts[name] ?? 0) > 0);
  if (names.length > 1) {
    const order = Object.keys(table);
    names.sort((a, b) => order.indexOf(a) - order.indexOf(b));
  }
  return names.map((name) => `${amounts[name]} ${word(name, amounts[name] ?? 0)}`).join(', ') || 'nothing';
}
