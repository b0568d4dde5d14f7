import { signed, type Term, type Total, total } from '../../../engine/total.ts';
import { bonusTerms, term } from '../army/terms.ts';
import { moraleOf } from '../colony/army.ts';
import type { Bonus } from '../content/effects.ts';
import { type Battlefield, engagedWith, type Fight } from './battlefield.ts';
import type { Unit } from './unit.ts';

export const D20 = 20;

/** A d20 and a bonus, which pass by reaching the DC. */
export interface Check {
  /** "Morale check against a rout" */
  name: string;
  bonus: Total;
  dc: number;
}

export function chanceOf({ bonus, dc }: Check): number {
  return Math.min(D20, Math.max(0, D20 + 1 + bonus.value - dc)) / D20;
}

/** "ACR +3, Aggressive +2", leaving out what adds nothing. */
export function describeTerms(terms: readonly Term[]): string {
  return terms
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => `${label} ${signed(value)}`)
    .join(', ');
}

/** "19 (d20 14, ACR +3, Aggressive +2)" */
export function describeRoll(die: number, { value, terms }: Total): string {
  const modifiers = describeTerms(terms);
  return `${die + value} (d20 ${die}${modifiers && `, ${modifiers}`})`;
}

export function passes(fight: Fight, unit: Unit, { name, bonus, dc }: Check): boolean {
  const die = fight.roll(D20, `${unit.name}'s ${name}`, [unit]);
  const passed = die + bonus.value >= dc;
  fight.say(
    unit,
    () => `${unit.name} ${passed ? 'passes' : 'fails'} its ${name}: ${describeRoll(die, bonus)} against DC ${dc}.`,
  );
  fight.show(unit, () => ({
    title: `${unit.name}: ${name}`,
    dice: [{ sides: D20, value: die }],
    outcome: `${die + bonus.value} against DC ${dc}: ${passed ? 'passed' : 'failed'}`,
  }));
  return passed;
}

export function moraleBonus({ pack }: Battlefield, unit: Unit, more: Term[] = []): Total {
  return total([
    ...moraleOf(pack, unit.army).terms,
    term('Command', unit.sheet.command.value, 'source'),
    ...bonusTerms(unit.features, 'moraleChecks'),
    ...more,
  ]);
}

export function passesMorale(fight: Fight, unit: Unit, occasion: string, dc: number, more: Term[] = []): boolean {
  const name = `Morale check ${occasion}`;
  const mindless = unit.trait('mindless');
  if (!mindless) return passes(fight, unit, { name, bonus: moraleBonus(fight, unit, more), dc });
  fight.say(unit, () => `${unit.name} cannot fail its ${name} (${mindless.name}).`);
  return true;
}

/** In squares a turn, before the ground is counted. */
export function speedOf(unit: Unit): number {
  return Math.max(0, unit.sheet.maneuver.value + total(bonusTerms(unit.situation, 'maneuver')).value);
}

export function maneuverDc(unit: Unit): number {
  return 10 + speedOf(unit);
}

export function maneuverBonus(unit: Unit, ...more: Bonus[]): Term[] {
  return [term('Maneuver', speedOf(unit), 'source'), ...bonusTerms(unit.features, 'maneuverRolls', ...more)];
}

/** The penalty for being grabbed by an enemy that engages it. Several grabs are no worse than one. */
export function grabbed(field: Battlefield, unit: Unit): Term[] {
  return engagedWith(field, unit)
    .flatMap((enemy) => bonusTerms(enemy.featuresAgainst(unit), 'grip'))
    .slice(0, 1)
    .map(negated);
}

export function negated(each: Term): Term {
  return { ...each, value: -each.value };
}
