import type { Origin } from '../../../engine/total.ts';

/** One thing wrong with a design. */
export interface Fault {
  /** A field of the design, with a dot before a part of it: "level", "creature.cr", "gear". */
  field: string;
  /** What is wrong, as a sentence. */
  problem: string;
  /** The rule that forbids it. Null where the value cannot be read at all, which not even the referee can allow. */
  rule: { text: string; origin: Origin } | null;
  /** What may stand there instead, as a phrase: "1 to 3", "regular or elite". */
  allowed: string;
}

export function unreadable(field: string, problem: string, allowed: string): Fault {
  return { field, problem, rule: null, allowed };
}

export function forbidden(field: string, problem: string, text: string, origin: Origin, allowed: string): Fault {
  return { field, problem, rule: { text, origin }, allowed };
}

export function upTo(most: number): string {
  return most > 0 ? `up to ${most}` : 'none';
}

export function mayBeAllowed(fault: Fault): boolean {
  return fault.rule !== null;
}

/** "Trolls, level: Level 5 is too high for Regulars. Regulars reach … (source). Allowed: up to 3." */
export function describeFault(army: string, { field, problem, rule, allowed }: Fault): string {
  const because = rule ? ` Rule (${rule.origin}): ${rule.text}` : '';
  return `${army}, ${field}: ${problem}${because} Allowed: ${allowed}.`;
}
