import { hasLostHeart } from '../colony/army.ts';
import type { Fate } from '../state/battle.ts';
import { planAttack } from './attack.ts';
import { enemiesOf, engagedWith, type Fight, onMap } from './battlefield.ts';
import { grabbed, passesMorale } from './checks.ts';
import { landWounds, strike } from './damage.ts';
import { breakOff } from './engagement.ts';
import type { Unit } from './unit.ts';

const LEAVINGS: Record<Fate, string> = {
  withdrawn: 'withdraws from the field',
  routed: 'is Routed',
  destroyed: 'is Destroyed',
  disbanded: 'loses all heart, and disbands',
};

export function leave(fight: Fight, unit: Unit, fate: Fate): void {
  // Fog hides only what is on the map, and what left unseen must stay unseen.
  if (unit.isHidden) unit.army.hidden = true;
  unit.piece.fate = fate;
  unit.piece.lastStand = null;
  if (fate === 'destroyed') unit.army.hp = 0;
  breakOff(fight, unit);
  fight.say(unit, () => `${unit.name} ${LEAVINGS[fate]}.`, fate === 'withdrawn' ? undefined : 'failure');
}

/** A ferocious army puts off its fate until it has fought one more Melee phase. */
function standsOn(fight: Fight, unit: Unit, fate: 'destroyed' | 'routed'): boolean {
  const { piece } = unit;
  const ferocity = unit.trait('ferocious');
  if (piece.lastStand) {
    if (fate === 'destroyed') piece.lastStand.fate = fate;
    return true;
  }
  if (!ferocity) return false;
  const { round, phase } = fight.battle;
  piece.lastStand = { fate, round: phase === 'melee' ? round + 1 : round };
  fight.say(unit, () => `${unit.name} is defeated, but fights one more Melee phase (${ferocity.name}).`, 'warning');
  return true;
}

export function removeFallen(fight: Fight): void {
  for (const unit of onMap(fight)) {
    if (unit.army.hp === 0) {
      if (!standsOn(fight, unit, 'destroyed')) leave(fight, unit, 'destroyed');
    } else if (hasLostHeart(fight.pack, unit.army)) leave(fight, unit, 'disbanded');
  }
}

/** Both sides' damage lands together, so two armies can destroy each other. */
export function landDamage(fight: Fight): void {
  const panicked = onMap(fight).filter((unit) => landWounds(fight, unit));
  removeFallen(fight);
  rout(
    fight,
    panicked.filter((unit) => unit.isOnMap && !unit.trait('neverRouts') && !standsOn(fight, unit, 'routed')),
  );
}

export function endLastStands(fight: Fight): void {
  for (const unit of onMap(fight)) {
    const { lastStand } = unit.piece;
    if (!lastStand || lastStand.round > fight.battle.round) continue;
    if (lastStand.fate === 'routed') rout(fight, [unit]);
    else leave(fight, unit, lastStand.fate);
  }
}

/** Nobody runs from a field that the enemy has left. */
export function checkRouts(fight: Fight): void {
  const broken = onMap(fight).filter((unit) => {
    const { piece, army, sheet } = unit;
    if (!piece.thisRound.hurt || piece.lastStand || army.hp >= sheet.routThreshold.value) return false;
    if (unit.trait('neverRouts') || enemiesOf(fight, unit).length === 0) return false;
    return !passesMorale(fight, unit, 'against a rout', fight.pack.settings.routDc, grabbed(fight, unit));
  });
  rout(
    fight,
    broken.filter((unit) => !standsOn(fight, unit, 'routed')),
  );
}

/** Armies that break together all leave first, so that none of them makes a parting attack. */
function rout(fight: Fight, units: Unit[]): void {
  const routs = units.map((unit) => ({ unit, pursuers: engagedWith(fight, unit) }));
  for (const unit of units) leave(fight, unit, 'routed');
  for (const { unit, pursuers } of routs) {
    for (const pursuer of pursuers.filter(({ isOnMap, army }) => isOnMap && !army.routed)) {
      partingAttack(fight, pursuer, unit);
    }
    landWounds(fight, unit);
    if (unit.army.hp === 0) leave(fight, unit, 'destroyed');
  }
}

function partingAttack(fight: Fight, pursuer: Unit, unit: Unit): void {
  if (pursuer.piece.losesAttack) forfeitAttack(fight, pursuer);
  else strike(fight, planAttack(fight, pursuer, unit, null), 'parting attack');
}

export function forfeitAttack(fight: Fight, unit: Unit): void {
  unit.piece.losesAttack = false;
  fight.say(unit, () => `${unit.name} loses this attack.`, 'aside');
}
