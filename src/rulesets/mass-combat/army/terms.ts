import { z } from 'zod';
import { type Origin, type Term, type Total, total } from '../../../engine/total.ts';
import type { Bonus, Feature } from '../content/effects.ts';
import { noteSchema } from '../content/values.ts';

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

/** The figures of a sheet that the referee can overrule. Those that follow from them follow the ruling. */
export const SHEET_FIGURES = [
  'acr',
  'ac',
  'melee',
  'ranged',
  'maxHp',
  'routThreshold',
  'maneuver',
  'consumption',
  'command',
  'tacticLimit',
] as const;
export type SheetFigure = (typeof SHEET_FIGURES)[number];

export const FIGURE_NAMES: Record<SheetFigure, string> = {
  acr: 'ACR',
  ac: 'AC',
  melee: 'Melee',
  ranged: 'Ranged',
  maxHp: 'max HP',
  routThreshold: 'rout threshold',
  maneuver: 'Maneuver',
  consumption: 'Consumption',
  command: 'Command',
  tacticLimit: 'tactic limit',
};

export const rulingSchema = z.strictObject({
  figure: z.enum(SHEET_FIGURES),
  amount: z.int().min(-1000).max(1000),
  reason: noteSchema,
});
export type Ruling = z.infer<typeof rulingSchema>;

export function ruled(rulings: readonly Ruling[], name: SheetFigure): Term[] {
  return rulings
    .filter(({ figure }) => figure === name)
    .map(({ amount, reason }) => term(`Referee: ${reason}`, amount, 'house'));
}
