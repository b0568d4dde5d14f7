import { attack, drink, mark, potionHealing, whyNotDrink, whyNotMark } from './actions.ts';
import type { Attack } from './attack.ts';
import { type Battlefield, between, enemiesOf, type Fight, nearestEnemy } from './battlefield.ts';
import { leave } from './defeat.ts';
import { areInReach, stepToward } from './ground.ts';
import { move, whyNotMove, whyNotWithdraw } from './maneuver.ts';
import { choosePosture } from './posture.ts';
import { attacksOpenTo, bestAttack, incoming, loadedWeapons, rangeOf } from './targets.ts';
import type { Unit } from './unit.ts';

/** The automatic commander. It makes only choices that a player could, and rolls nothing to make them. */
export function playTurn(fight: Fight, units: Unit[]): void {
  if (fight.battle.phase === 'maneuver') for (const unit of units) maneuver(fight, unit);
  else for (const unit of units) fightOrDrink(fight, unit);
}

function maneuver(fight: Fight, unit: Unit): void {
  if (shouldWithdraw(fight, unit)) {
    leave(fight, unit, 'withdrawn');
    return;
  }
  const range = Math.max(0, ...loadedWeapons(fight, unit).map((weapon) => rangeOf(unit, weapon)));
  if (!unit.isEngaged && !whyNotMove(fight, unit)) closeIn(fight, unit, range);
  const enemy = nearestEnemy(fight, unit);
  if (!enemy) return;
  if (between(unit, enemy) <= Math.max(1, range) && !whyNotMark(fight, unit)) mark(fight, unit, enemy);
  choosePosture(fight, unit, enemy);
}

/** An army that cannot attack has no business on the field, and one near a rout is worth saving while allies fight on. */
function shouldWithdraw(field: Battlefield, unit: Unit): boolean {
  const { army, sheet, piece } = unit;
  const hasAlly = (): boolean =>
    field.units.some((ally) => ally !== unit && ally.isOnMap && ally.piece.side === piece.side);
  const isSpent = army.routed || (army.hp < sheet.routThreshold.value && sheet.potions === 0 && hasAlly());
  return isSpent && whyNotWithdraw(field, unit) === null;
}

/** An army behind walls waits there, unless the enemy is waiting behind walls too. */
function closeIn(fight: Fight, unit: Unit, range: number): void {
  const enemies = enemiesOf(fight, unit);
  if (enemies.some((enemy) => between(unit, enemy) <= range || areInReach(fight, unit, enemy))) return;
  if (unit.isFortified && !enemies.every((enemy) => enemy.isFortified)) return;
  const squares = enemies.map(({ piece }) => piece.at);
  const route = stepToward(fight, unit, squares, Math.max(1, range));
  if (route) move(fight, unit, route);
}

function fightOrDrink(fight: Fight, unit: Unit): void {
  const planned = bestAttack(attacksOpenTo(fight, unit));
  if (whyNotDrink(fight, unit) === null && shouldDrink(fight, unit, planned !== undefined)) drink(fight, unit);
  else if (planned && !wouldDestroy(planned)) attack(fight, planned);
}

function wouldDestroy({ weapon, attacker }: Attack): boolean {
  return weapon !== null && weapon.selfDamage >= attacker.army.hp;
}

/** It gives up an attack only to stave off a rout, and otherwise drinks when none of the potion would be wasted. */
function shouldDrink(field: Battlefield, unit: Unit, hasAttack: boolean): boolean {
  const { army, sheet } = unit;
  if (!hasAttack) return army.hp + potionHealing(field, unit) < sheet.hp.value || army.hp * 2 <= sheet.hp.value;
  const left = army.hp - incoming(unit);
  return left < sheet.routThreshold.value && left + potionHealing(field, unit) >= sheet.routThreshold.value;
}
