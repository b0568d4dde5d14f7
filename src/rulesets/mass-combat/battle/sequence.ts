import { joinWords } from '../../../language/text.ts';
import { isUnderWay, otherSide, SIDES, type SideIndex } from '../state/battle.ts';
import { whyNotDrink } from './actions.ts';
import { playTurn } from './automatic.ts';
import { type Battlefield, type Fight, onMap } from './battlefield.ts';
import { checkRouts, endLastStands, forfeitAttack, landDamage, leave, removeFallen } from './defeat.ts';
import { engage } from './engagement.ts';
import { exposeAll, showArmies } from './hiding.ts';
import { giveChase } from './maneuver.ts';
import { freshRound, rollInitiative, springAmbushes, wearAndMend } from './round.ts';
import { openings } from './targets.ts';
import type { Unit } from './unit.ts';

export function begin(fight: Fight): void {
  showArmies(fight);
  springAmbushes(fight);
  openRound(fight);
}

function openRound(fight: Fight): void {
  const { battle } = fight;
  battle.round += 1;
  battle.phase = 'initiative';
  fight.callWaves?.();
  for (const unit of onMap(fight)) {
    unit.piece.thisRound = freshRound(unit.piece.strategy);
    wearAndMend(fight, unit);
  }
  removeFallen(fight);
  if (!endIfDecided(fight)) battle.turn = rollInitiative(fight);
}

export function chooseOrder(fight: Fight, first: boolean): void {
  const { battle } = fight;
  battle.first = first ? battle.turn : otherSide(battle.turn);
  fight.say(
    null,
    () => `${battle.sides[battle.turn].name} won the initiative, and will move ${first ? 'first' : 'last'}.`,
  );
  openPhase(fight, 'maneuver');
}

function openPhase(fight: Fight, phase: 'maneuver' | 'ranged' | 'melee'): void {
  fight.battle.phase = phase;
  for (const { piece } of fight.units) piece.done = false;
  if (phase === 'melee') engage(fight);
  openTurn(fight, fight.battle.first);
}

/** An attack is forfeited only when there is one to make. */
function openTurn(fight: Fight, side: SideIndex): void {
  fight.battle.turn = side;
  for (const unit of onMap(fight, side)) {
    if (!unit.piece.losesAttack || unit.isHidden || openings(fight, unit).length === 0) continue;
    forfeitAttack(fight, unit);
    unit.piece.done = true;
  }
}

function endTurn(fight: Fight): void {
  const { battle } = fight;
  for (const { piece, isHidden } of onMap(fight, battle.turn)) piece.done ||= !isHidden;
  if (battle.turn === battle.first) openTurn(fight, otherSide(battle.first));
  else if (battle.phase === 'maneuver') endManeuverPhase(fight);
  else if (battle.phase === 'ranged') endRangedPhase(fight);
  else endMeleePhase(fight);
}

function endManeuverPhase(fight: Fight): void {
  giveChase(fight);
  openPhase(fight, 'ranged');
}

function endRangedPhase(fight: Fight): void {
  landDamage(fight);
  if (!endIfDecided(fight)) openPhase(fight, 'melee');
}

function endMeleePhase(fight: Fight): void {
  landDamage(fight);
  endLastStands(fight);
  checkRouts(fight);
  if (endIfDecided(fight)) return;
  if (fight.battle.round < fight.pack.settings.lastRound) openRound(fight);
  else end(fight, null);
}

/** A side with no army left, and none to come, loses. An army in its last stand holds its enemy up, but wins nothing. */
export function endIfDecided(fight: Fight): boolean {
  const stands = (side: SideIndex): boolean => fight.units.some((unit) => unit.isOnMap && unit.piece.side === side);
  if (SIDES.every(stands)) return false;
  for (const side of SIDES) if (!stands(side)) fight.callWaves?.(side);
  if (SIDES.every(stands)) return false;
  landDamage(fight);
  end(fight, onMap(fight).find(({ piece }) => !piece.lastStand)?.piece.side ?? null);
  return true;
}

export function end(fight: Fight, winner: SideIndex | null): void {
  for (const unit of onMap(fight)) {
    if (unit.piece.lastStand) leave(fight, unit, unit.piece.lastStand.fate);
    unit.piece.engaged = [];
  }
  fight.battle.phase = 'over';
  fight.battle.winner = winner;
}

/**
 * Whether the army has yet to make a choice in the present turn. Waiting for a hidden one would give it away, unless its
 * whole side is hidden: everyone can tell that such a side is still on the field, and so has a turn to move.
 */
export function isAwaited(field: Battlefield, unit: Unit): boolean {
  const { phase, turn } = field.battle;
  if (!unit.isOnMap || unit.piece.side !== turn || unit.piece.done) return false;
  if (unit.isHidden) return phase === 'maneuver' && onMap(field, turn).every(({ isHidden }) => isHidden);
  if (phase === 'maneuver') return true;
  if (phase !== 'ranged' && phase !== 'melee') return false;
  return openings(field, unit).length > 0 || whyNotDrink(field, unit) === null;
}

export function awaited(field: Battlefield): Unit[] {
  return field.units.filter((unit) => isAwaited(field, unit));
}

/** Plays automatic sides and passes over empty turns, as far as the next choice that a person must make. */
export function proceed(fight: Fight): void {
  const { battle } = fight;
  // The automatic commander leaves hidden armies alone, so two of them could never finish a battle that had any.
  if (isUnderWay(battle) && battle.sides.every(({ automatic }) => automatic)) exposeAll(fight);
  while (isUnderWay(battle) && !endIfDecided(fight)) {
    const { automatic } = battle.sides[battle.turn];
    if (battle.phase === 'initiative') {
      if (!automatic) return;
      // Moving last shows where the enemy has gone.
      chooseOrder(fight, false);
      continue;
    }
    const units = awaited(fight);
    if (units.length > 0 && !automatic) {
      const names = joinWords(units.filter(({ isHidden }) => !isHidden).map(({ name }) => name));
      fight.say(null, () => `It is the turn of ${battle.sides[battle.turn].name}${names && `: ${names}`}.`, 'aside');
      return;
    }
    playTurn(fight, units);
    if (!endIfDecided(fight)) endTurn(fight);
  }
}
