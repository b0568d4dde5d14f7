import type { Amounts } from '../content/values.ts';

/** Something that a computer warlord would spend on. */
export interface Wish {
  price: Amounts;
  /** What it gains for each point that it costs. */
  merit: number;
  /** Gives its orders, and returns whether they were allowed. */
  grant(): boolean;
  /** The price is taken after all the orders have run, as a policy's is. */
  paidLater?: boolean;
}

/** A free thing would otherwise have no finite merit. */
const LEAST_COST = 0.5;

export function meritOf(gain: number, cost: number): number {
  return gain / Math.max(LEAST_COST, cost);
}
