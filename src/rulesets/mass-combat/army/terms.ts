import { type Origin, type Term, type Total, total } from '../../../engine/total.ts';
import type { Bonus, Feature } from '../content/effects.ts';

export function term(label: string, value: number, origin: Origin): Term {
  return { label, value, origin };
}

/** One term for each feature that adds to any of these bonuses. */
export function bonusTerms(features: readonly Feature[], ...bonuses: Bonus[]): Term[] {
  const terms: Term[] = [];
  for (const { name, origin, effects } of features) {
    let value = 0;
    // A feature has few effects, and walking them is faster than asking it for those that it lacks.
    for (const key in effects) if (bonuses.includes(key as Bonus)) value += effects[key as Bonus] ?? 0;
    if (value !== 0) terms.push({ label: name, value, origin });
  }
  return terms;
}

/** A floor is a term like any other, so that the terms still add up to the figure. */
export function atLeast(least: number, origin: Origin, terms: Term[]): Total {
  const { value } = total(terms);
  return total(value < least ? [...terms, term(`Minimum of ${least}`, least - value, origin)] : terms);
}

/** Each fraction is rounded down by itself, and a share of a negative figure is nothing. */
export function shareOf(figure: number, divisor: number): number {
  return Math.floor(Math.max(0, figure) / divisor);
}
