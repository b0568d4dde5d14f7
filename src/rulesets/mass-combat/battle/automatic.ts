import type { Effects } from '../content/effects.ts';
import { entryNamed } from '../content/lookup.ts';
import { attack, drink, mark, potionHealing, whyNotDrink, whyNotMark } from './actions.ts';
import { type Attack, type Blow, expectedDamage, planAttack } from './attack.ts';
import { type Battlefield, best, between, enemiesOf, type Fight, nearestEnemy } from './battlefield.ts';
import { speedOf } from './checks.ts';
import { leave } from './defeat.ts';
import { flee, stepBackToShoot } from './disengage.ts';
import { areInReach, stepToward } from './ground.ts';
import {
  chooseStrategy,
  chooseTactic,
  move,
  strategiesOpenTo,
  whyNotMove,
  whyNotTactic,
  whyNotWithdraw,
} from './maneuver.ts';
import { isShotStopped } from './sight.ts';
import { attacksOpenTo, bestAttack, incoming, loadedWeapons, rangeNow } from './targets.ts';
import type { Unit } from './unit.ts';

/** The automatic commander. It makes only choices that a player could, and rolls nothing to make them. Hidden armies wait. */
export function playTurn(fight: Fight, awaited: Unit[]): void {
  const units = awaited.filter(({ isHidden }) => !isHidden);
  if (fight.battle.phase === 'maneuver') for (const unit of units) maneuver(fight, unit);
  else for (const unit of units) fightOrDrink(fight, unit);
}

function maneuver(fight: Fight, unit: Unit): void {
  const isSpent = isSpentForce(fight, unit);
  if (isSpent && whyNotWithdraw(fight, unit) === null) {
    leave(fight, unit, 'withdrawn');
    return;
  }
  const range = rangeNow(fight, unit);
  if (unit.isEngaged) (isSpent ? flee : stepBackToShoot)(fight, unit);
  else if (!whyNotMove(fight, unit)) closeIn(fight, unit, range);
  const enemy = nearestEnemy(fight, unit);
  if (!enemy) return;
  if (between(unit, enemy) <= Math.max(1, range) && !whyNotMark(fight, unit)) mark(fight, unit, enemy);
  choosePosture(fight, unit, enemy);
}

/** An army that cannot attack has no business on the field, and one near a rout is worth saving while allies fight on. */
function isSpentForce(field: Battlefield, unit: Unit): boolean {
  const { army, sheet, piece } = unit;
  const hasAlly = (): boolean =>
    field.units.some((ally) => ally !== unit && ally.piece.side === piece.side && ally.isInSight);
  return army.routed || (army.hp < sheet.routThreshold.value && sheet.potions === 0 && hasAlly());
}

/** An army behind walls waits there, unless the enemy is waiting behind walls too. */
function closeIn(fight: Fight, unit: Unit, range: number): void {
  const enemies = enemiesOf(fight, unit);
  const inRange = enemies.filter((enemy) => between(unit, enemy) <= range);
  if (inRange.some((enemy) => !isShotStopped(fight, unit, enemy))) return;
  if (enemies.length === 0 || enemies.some((enemy) => areInReach(fight, unit, enemy))) return;
  if (unit.isFortified && !enemies.every((enemy) => enemy.isFortified)) return;
  const squares = enemies.map(({ piece }) => piece.at);
  // With a wall between it and every enemy in range, it goes round.
  const route = stepToward(fight, unit, squares, inRange.length > 0 ? 1 : Math.max(1, range));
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

/** Striking counts for a little more than being spared, or two careful armies would never finish. */
const BOLDNESS = 1.25;

/** An army and its nearest enemy, as they would trade blows now. */
interface Exchange {
  unit: Unit;
  enemy: Unit;
  melee: boolean;
  given: Blow;
  taken: Blow;
}

/** The automatic commander's strategy and tactical action: those that trade best with the nearest enemy. */
function choosePosture(fight: Fight, unit: Unit, enemy: Unit): void {
  const { pack, battle } = fight;
  const { piece, army } = unit;
  const isFirstRound = piece.firstRound === battle.round;
  const isFar = between(unit, enemy) > speedOf(enemy) + 1 && unit.sheet.weapons.length === 0;
  if (isFar && !isFirstRound) return;

  if (isFirstRound && army.design.tactics.length > 0) {
    const names = [piece.tactic, ...army.design.tactics.filter((name) => !whyNotTactic(fight, unit, name))];
    const effectsOf = (name: string | null): Effects =>
      name === null ? {} : entryNamed(pack, 'tactics', name).effects;
    const tactic = bestOf(exchangeWith(fight, unit, enemy), names, piece.tactic, effectsOf);
    if (tactic !== piece.tactic) chooseTactic(fight, unit, tactic);
  }
  const names = [piece.strategy, ...strategiesOpenTo(fight, unit).filter((name) => name !== piece.strategy)];
  const effectsOf = (name: string): Effects => entryNamed(pack, 'strategies', name).effects;
  const strategy = bestOf(exchangeWith(fight, unit, enemy), names, piece.strategy, effectsOf);
  if (strategy !== piece.strategy) chooseStrategy(fight, unit, strategy);
}

function exchangeWith(fight: Fight, unit: Unit, enemy: Unit): Exchange {
  const weapon = unit.isEngaged ? null : (loadedWeapons(fight, unit)[0] ?? null);
  const given = planAttack(fight, unit, enemy, weapon).blow;
  const taken = planAttack(fight, enemy, unit, null).blow;
  return { unit, enemy, melee: weapon === null, given, taken };
}

/** Each choice is judged by how its effects differ from the present one's, in shares of each army's HP. */
function bestOf<Name>(exchange: Exchange, names: Name[], present: Name, effectsOf: (name: Name) => Effects): Name {
  const { unit, enemy, given, taken } = exchange;
  const now = weigh(exchange, effectsOf(present));
  const own = Math.max(1, unit.army.hp);
  const theirs = Math.max(1, enemy.army.hp);
  // The further it has fallen behind, the more it cares for its own skin.
  const nerve = Math.min(1, Math.max(0.5, own / unit.sheet.hp.value / (theirs / enemy.sheet.hp.value)));
  const chosen = best(names, (name) => {
    const then = weigh(exchange, effectsOf(name));
    const dealt = shifted(given, then.attack - now.attack, then.damage - now.damage);
    const suffered = shifted(taken, now.ac - then.ac, 0);
    return (BOLDNESS * nerve * expectedDamage(dealt, theirs)) / theirs - expectedDamage(suffered, own) / own;
  });
  return chosen === undefined ? present : chosen;
}

function weigh({ melee, enemy }: Exchange, effects: Effects): { attack: number; damage: number; ac: number } {
  const { attacks = 0, damage = 0, ac = 0, meleeFollowUp = 0, meleeOnce = 0, meleeAgainstUnmounted = 0 } = effects;
  if (!melee) return { attack: attacks + (effects.ranged ?? 0), damage, ac };
  const charge = meleeAgainstUnmounted !== 0 && enemy.trait('mounted') ? 0 : meleeAgainstUnmounted;
  return { attack: attacks + (effects.melee ?? 0) + meleeOnce + charge, damage: damage + meleeFollowUp, ac };
}

function shifted({ edge, damage, die, followUp, halved }: Blow, toEdge: number, toDamage: number): Blow {
  return { edge: edge + toEdge, damage: damage + toDamage, die, followUp, halved };
}
