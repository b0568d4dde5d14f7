import { total } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import { grants } from '../content/effects.ts';
import { type Battlefield, enemiesOf, engagedWith, type Fight, onMap } from './battlefield.ts';
import { type Check, grabbed, maneuverBonus, maneuverDc, passes } from './checks.ts';
import { areInReach } from './ground.ts';
import { expose } from './hiding.ts';
import type { Unit } from './unit.ts';

function eludes(enemy: Unit, unit: Unit): boolean {
  return enemy.featuresAgainst(unit).some((feature) => grants(feature, 'elusive'));
}

/** One roll must reach every engaging army's DC. Having to pass a second is the same as taking the worse of two. */
export function disengageChecks(field: Battlefield, unit: Unit): Check[] {
  const enemies = engagedWith(field, unit);
  if (enemies.length === 0 || unit.trait('elusive')) return [];
  const bonus = total([...maneuverBonus(unit, 'disengageRolls'), ...grabbed(field, unit)]);
  const against = (name: string, some: Unit[]): Check[] =>
    some.length > 0 ? [{ name, bonus, dc: Math.max(...some.map(maneuverDc)) }] : [];
  const elusive = enemies.filter((enemy) => eludes(enemy, unit));
  return [...against('roll to disengage', enemies), ...against('second roll to disengage', elusive)];
}

function avoidChecks(unit: Unit, enemies: Unit[]): Check[] {
  if (unit.trait('elusive')) return [];
  const bonus = total(maneuverBonus(unit, 'avoidRolls'));
  return enemies.flatMap((enemy) => {
    const check = { name: `roll to avoid ${enemy.name}`, bonus, dc: maneuverDc(enemy) };
    return eludes(enemy, unit) ? [check, { ...check, name: `second ${check.name}` }] : [check];
  });
}

/** Every die is rolled, as it would be at the table, even after one has failed. */
export function passesAll(fight: Fight, unit: Unit, checks: Check[]): boolean {
  return checks.map((check) => passes(fight, unit, check)).every(Boolean);
}

function neighbours(field: Battlefield, unit: Unit): Unit[] {
  return enemiesOf(field, unit).filter((enemy) => areInReach(field, unit, enemy));
}

/** The Melee phase opens: neighbours become Engaged, but for those that avoid it. */
export function engage(fight: Fight): void {
  // A hidden army springs on an enemy beside it. If it is avoiding melee it lies low instead, and needs no roll.
  for (const unit of onMap(fight)) {
    if (unit.isHidden && !unit.piece.avoiding && neighbours(fight, unit).length > 0) expose(fight, unit);
  }
  const inSight = fight.units.filter(({ isInSight }) => isInSight);
  const aloof = inSight.filter((unit) => unit.piece.avoiding && avoids(fight, unit, neighbours(fight, unit)));
  for (const unit of inSight.filter((each) => each.piece.side === 0 && !aloof.includes(each))) {
    const met = neighbours(fight, unit).filter(
      (enemy) => !aloof.includes(enemy) && !unit.piece.engaged.includes(enemy.id),
    );
    for (const enemy of met) {
      unit.piece.engaged.push(enemy.id);
      enemy.piece.engaged.push(unit.id);
    }
    if (met.length > 0)
      fight.say(unit, () => `${unit.name} is Engaged with ${joinWords(met.map(({ name }) => name))}.`);
  }
}

function avoids(fight: Fight, unit: Unit, enemies: Unit[]): boolean {
  if (unit.isEngaged || enemies.length === 0 || !passesAll(fight, unit, avoidChecks(unit, enemies))) return false;
  fight.say(unit, () => `${unit.name} avoids melee, and sits the phase out.`);
  return true;
}

export function breakOff(field: Battlefield, unit: Unit): void {
  if (!unit.isEngaged) return;
  for (const { piece } of field.units) {
    if (piece.engaged.includes(unit.id)) piece.engaged = piece.engaged.filter((id) => id !== unit.id);
  }
  unit.piece.engaged = [];
}
