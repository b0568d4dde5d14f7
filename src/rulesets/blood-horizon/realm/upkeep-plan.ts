import { addTo, covers, plus, worth } from '../basics/amounts.ts';
import type { Amounts } from '../content/values.ts';

export interface Bill {
  /** Any one of these settles it. */
  ways: Amounts[];
  /** The waivers that may settle it instead, by index. */
  waivers: number[];
}

export type Settlement = { by: 'payment'; price: Amounts } | { by: 'waiver'; waiver: number };

/** One way to settle the bills kept so far. */
interface PartPlan {
  spent: Amounts;
  waiversLeft: number[];
  /** The worth of the bills that it waives. */
  saved: number;
  last: { bill: number; settlement: Settlement; before: PartPlan } | null;
}

/**
 * Settles the bills, or leaves null for those that go unpaid.
 *
 * Going down the list, a bill is kept if there is any way to settle it together with all those kept before it. So every
 * workable way is carried forward, and the choice among them is made last: waive the dearest, and then spend the least
 * of the resource that is last in `preference`, and so on up.
 */
export function planUpkeep(
  bills: Bill[],
  stock: Amounts,
  waivers: number[],
  preference: string[],
): (Settlement | null)[] {
  const spareFirst = preference.toReversed();
  const simple = waivers.length === 0 && payAsPreferred(bills, stock, spareFirst);
  if (simple) return simple;

  const scarce = scarceResources(bills, stock);
  let candidates: PartPlan[] = [{ spent: {}, waiversLeft: waivers, saved: 0, last: null }];

  for (const [index, bill] of bills.entries()) {
    const extended: PartPlan[] = [];
    for (const candidate of candidates) extend(extended, candidate, bill, index, stock);
    if (extended.length > 0) candidates = bestOfEachKind(extended, scarce, spareFirst);
  }

  const best = bestOf(candidates, spareFirst);
  const settlements: (Settlement | null)[] = bills.map(() => null);
  for (let step = best.last; step; step = step.before.last) settlements[step.bill] = step.settlement;
  return settlements;
}

/** Each bill in its best way, or null if the stock will not stretch to that. Only a waiver could do better. */
function payAsPreferred(bills: Bill[], stock: Amounts, spareFirst: string[]): Settlement[] | null {
  const settlements: Settlement[] = [];
  const spent: Amounts = {};
  for (const { ways } of bills) {
    if (ways.length === 0) return null;
    const price = ways.reduce((a, b) => (spendsLess(b, a, spareFirst) ? b : a));
    addTo(spent, price);
    settlements.push({ by: 'payment', price });
  }
  return covers(stock, spent) ? settlements : null;
}

/** Adds each way in which a candidate could settle one more bill. */
function extend(extended: PartPlan[], before: PartPlan, bill: Bill, index: number, stock: Amounts): void {
  for (const price of bill.ways) {
    const spent = plus(before.spent, price);
    if (!covers(stock, spent)) continue;
    const last = { bill: index, settlement: { by: 'payment', price } as const, before };
    extended.push({ spent, waiversLeft: before.waiversLeft, saved: before.saved, last });
  }
  for (const waiver of bill.waivers) {
    if (!before.waiversLeft[waiver]) continue;
    extended.push({
      spent: before.spent,
      waiversLeft: before.waiversLeft.map((left, at) => (at === waiver ? left - 1 : left)),
      saved: before.saved + Math.min(...bill.ways.map(worth)),
      last: { bill: index, settlement: { by: 'waiver', waiver }, before },
    });
  }
}

/** Two candidates with the same waivers and scarce resources left can settle the same bills, so the better will do. */
function bestOfEachKind(candidates: PartPlan[], scarce: string[], spareFirst: string[]): PartPlan[] {
  if (candidates.length === 1) return candidates;
  const best = new Map<string, PartPlan>();
  for (const candidate of candidates) {
    let kind = '';
    for (const left of candidate.waiversLeft) kind += `${left} `;
    for (const resource of scarce) kind += `${candidate.spent[resource] ?? 0} `;
    const rival = best.get(kind);
    if (!rival || isBetter(candidate, rival, spareFirst)) best.set(kind, candidate);
  }
  return [...best.values()];
}

function bestOf(candidates: PartPlan[], spareFirst: string[]): PartPlan {
  return candidates.reduce((a, b) => (isBetter(b, a, spareFirst) ? b : a));
}

function isBetter(a: PartPlan, b: PartPlan, spareFirst: string[]): boolean {
  return a.saved === b.saved ? spendsLess(a.spent, b.spent, spareFirst) : a.saved > b.saved;
}

function spendsLess(a: Amounts, b: Amounts, spareFirst: string[]): boolean {
  for (const resource of spareFirst) {
    const extra = (a[resource] ?? 0) - (b[resource] ?? 0);
    if (extra !== 0) return extra < 0;
  }
  return false;
}

/** The resources that could run out. */
function scarceResources(bills: Bill[], stock: Amounts): string[] {
  const demand: Amounts = {};
  for (const { ways } of bills) for (const way of ways) addTo(demand, way);
  return Object.keys(demand).filter((resource) => (demand[resource] ?? 0) > (stock[resource] ?? 0));
}
