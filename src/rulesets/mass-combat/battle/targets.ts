import type { Weapon } from '../army/features.ts';
import { type Attack, expectedDamage, planAttack } from './attack.ts';
import { type Battlefield, best, between, enemiesOf, engagedWith } from './battlefield.ts';
import { isShotStopped } from './sight.ts';
import type { Unit } from './unit.ts';

/** Null for a weapon that never runs out. */
export function shotsLeft({ piece }: Unit, { name, shots }: Weapon): number | null {
  return shots && Math.max(0, shots.value - piece.shots.filter(({ weapon }) => weapon === name).length);
}

export function rangeOf(unit: Unit, weapon: Weapon): number {
  return unit.features.reduce((range, { effects }) => Math.min(range, effects.maxRange ?? range), weapon.range.value);
}

export function whyNotLoaded({ battle }: Battlefield, unit: Unit, weapon: Weapon): string | null {
  if (shotsLeft(unit, weapon) === 0) return `${unit.name} has no Shots left with ${weapon.name}.`;
  const last = unit.piece.shots.findLast((shot) => shot.weapon === weapon.name);
  const ready = last ? last.round + weapon.every : 0;
  return battle.round < ready ? `${unit.name} cannot use ${weapon.name} again until round ${ready}.` : null;
}

export function loadedWeapons(field: Battlefield, unit: Unit): Weapon[] {
  return unit.sheet.weapons.filter((weapon) => whyNotLoaded(field, unit, weapon) === null);
}

/** How far it could shoot in this round, or 0. */
export function rangeNow(field: Battlefield, unit: Unit): number {
  return Math.max(0, ...loadedWeapons(field, unit).map((weapon) => rangeOf(unit, weapon)));
}

/** A flier that has let its turn pass is out of reach. One whose turn is to come may be attacked in hope. */
function isAloft(target: Unit, attacker: Unit): boolean {
  const { done, thisRound } = target.piece;
  return done && !thisRound.attackedInMelee && target.trait('flies') !== undefined && !attacker.trait('flies');
}

/** Each enemy that the army could attack in this phase, with each weapon that reaches it. */
export function openings(field: Battlefield, unit: Unit): { target: Unit; weapon: Weapon | null }[] {
  const { phase } = field.battle;
  if (unit.army.routed) return [];
  if (phase === 'melee') {
    return engagedWith(field, unit)
      .filter((target) => !isAloft(target, unit))
      .map((target) => ({ target, weapon: null }));
  }
  if (phase !== 'ranged' || unit.isEngaged || unit.piece.lastStand) return [];
  return loadedWeapons(field, unit).flatMap((weapon) => {
    const range = rangeOf(unit, weapon);
    return enemiesOf(field, unit)
      .filter((target) => between(unit, target) <= range && !isShotStopped(field, unit, target))
      .map((target) => ({ target, weapon }));
  });
}

export function attacksOpenTo(field: Battlefield, unit: Unit): Attack[] {
  return openings(field, unit).map(({ target, weapon }) => planAttack(field, unit, target, weapon));
}

export function incoming({ piece }: Unit): number {
  return piece.wounds.reduce((sum, { amount }) => sum + amount, 0);
}

/** The share of the target's remaining HP that it should take, so that wounded enemies are finished, and only once. */
export function worthOf({ blow, target }: Attack): number {
  const left = target.army.hp - incoming(target);
  return left > 0 ? expectedDamage(blow, left) / left : 0;
}

export function bestAttack(attacks: Attack[]): Attack | undefined {
  return attacks.length === 1 ? attacks[0] : best(attacks, worthOf);
}
