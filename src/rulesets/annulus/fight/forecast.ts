import { parseDice, spanOf } from '../../../language/dice.ts';
import type { Field } from './field.ts';
import { type Strike, strikeOn } from './strikes.ts';
import type { Caught } from './templates.ts';

/** What a hit would do to one target, on the lowest roll of the damage and on the highest. */
export interface Forecast {
  least: Strike;
  most: Strike;
}

export function forecast(field: Field, caught: readonly Caught[], attackers: number, damage: string): Forecast[] {
  const { least, most } = spanOf(parseDice(damage));
  return caught.map((each) => ({
    least: strikeOn(field, each, attackers, least),
    most: strikeOn(field, each, attackers, most),
  }));
}
