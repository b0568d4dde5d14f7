import { z } from 'zod';
import type { Term } from '../../../engine/total.ts';
import { noteSchema } from '../content/values.ts';
import { term } from './terms.ts';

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
