import type { Amounts } from '../content/values.ts';
import type { Province } from '../state.ts';

/** Something that a computer warlord would spend on. */
export interface Candidate {
  price: Amounts;
  /** What it gains for each point that it costs. */
  merit: number;
  /** Gives its orders, and returns whether they were allowed. */
  buy(): boolean;
  /** For a policy, which is paid for after all the orders have run. */
  policyOf?: Province;
}

/** A free thing would otherwise have no finite merit. */
const LEAST_COST = 0.5;

export function meritOf(gain: number, cost: number): number {
  return gain / Math.max(LEAST_COST, cost);
}
