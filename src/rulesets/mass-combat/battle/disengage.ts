import { distance, type Square } from '../state/squares.ts';
import { expectedDamage, planAttack } from './attack.ts';
import { type Battlefield, best, enemiesOf, engagedWith, type Fight } from './battlefield.ts';
import { reachable } from './ground.ts';
import { move, whyNotMove } from './maneuver.ts';
import { loadedWeapons, rangeOf } from './targets.ts';
import type { Unit } from './unit.ts';

/** A shot spends a Shot and gives up ground, so it must be clearly better than the blow that it replaces. */
const WORTH_A_SHOT = 1.5;

/** The automatic commander tries to get an army out of melee, as far from the enemy as it can go. */
export function flee(fight: Fight, unit: Unit): void {
  breakAway(fight, unit, Number.POSITIVE_INFINITY);
}

/** An army that shoots much better than it strikes steps back, but not out of its range or from behind its walls. */
export function stepBackToShoot(fight: Fight, unit: Unit): void {
  if (unit.sheet.weapons.length === 0 || unit.isFortified) return;
  const [enemy] = engagedWith(fight, unit);
  if (!enemy) return;
  const worthOf = (weapon: Unit['sheet']['weapons'][number] | null): number =>
    expectedDamage(planAttack(fight, unit, enemy, weapon).blow);
  const weapon = best(
    loadedWeapons(fight, unit).filter((each) => rangeOf(unit, each) > 1),
    worthOf,
  );
  if (weapon && worthOf(weapon) > WORTH_A_SHOT * worthOf(null)) breakAway(fight, unit, rangeOf(unit, weapon));
}

function breakAway(fight: Fight, unit: Unit, range: number): void {
  if (whyNotMove(fight, unit)) return;
  const gapAt = gapToEnemy(fight, unit);
  const havens = reachable(fight, unit).filter((square) => gapAt(square) > 1 && gapAt(square) <= range);
  const haven = best(havens, gapAt);
  if (haven) move(fight, unit, haven);
}

function gapToEnemy(field: Battlefield, unit: Unit): (square: Square) => number {
  const enemies = enemiesOf(field, unit).map(({ piece }) => piece.at);
  return (square) => Math.min(...enemies.map((enemy) => distance(square, enemy)));
}
