import { signed } from '../../../engine/total.ts';
import { term } from '../army/terms.ts';
import { moraleOf, shiftMorale } from '../colony/army.ts';
import { type Feature, grants } from '../content/effects.ts';
import type { Wound } from '../state/battle.ts';
import { type Fight, unitWithId } from './battlefield.ts';
import { passesMorale } from './checks.ts';
import type { Unit } from './unit.ts';

export function hurt(fight: Fight, unit: Unit, amount: number, cause?: string): void {
  unit.army.hp = Math.max(0, unit.army.hp - amount);
  unit.piece.thisRound.hurt = true;
  const from = cause === undefined ? '' : ` from ${cause}`;
  fight.say(() => `${unit.name} takes ${amount} damage${from}: ${unit.army.hp} of ${unit.sheet.hp.value} HP left.`);
}

/** Lands the damage that waits on this army, and all that comes with it. Returns whether fear has broken the army. */
export function landWounds(fight: Fight, unit: Unit): boolean {
  if (unit.piece.wounds.length === 0) return false;
  const wounds = unit.piece.wounds.filter((wound) => !flewClear(fight, unit, wound));
  unit.piece.wounds = [];
  if (wounds.length === 0) return false;
  hurt(
    fight,
    unit,
    wounds.reduce((sum, { amount }) => sum + amount, 0),
  );
  const wasAfraid = unit.piece.afraidUntil >= fight.battle.round;
  let failedNerve = false;
  for (const { by, melee } of wounds) {
    const attacker = unitWithId(fight, by);
    if (!attacker || attacker === unit) continue;
    for (const feature of attacker.featuresAgainst(unit)) {
      afflict(fight, unit, feature, melee);
      if (grants(feature, 'frightening') && frightens(fight, unit, attacker, feature)) failedNerve = true;
    }
  }
  return wasAfraid && failedNerve;
}

/** A routed flier is caught as it turns to flee, whatever it did before. */
function flewClear(fight: Fight, unit: Unit, { by, melee }: Wound): boolean {
  const flight = melee && unit.isOnMap && !unit.piece.thisRound.attackedInMelee && unit.trait('flies');
  const attacker = flight ? unitWithId(fight, by) : undefined;
  if (!flight || !attacker || attacker.trait('flies')) return false;
  fight.say(() => `${unit.name} made no attack, and stays out of reach of ${attacker.name} (${flight.name}).`);
  return true;
}

function afflict(fight: Fight, { army, piece, name: victim }: Unit, feature: Feature, melee: boolean): void {
  const { name, origin, effects } = feature;
  if (melee && effects.lingeringDie && !piece.lingering.some((other) => other.name === name)) {
    piece.lingering.push({ name, die: effects.lingeringDie });
  }
  if (effects.sapsAc) {
    const earlier = piece.sapped.find(({ label }) => label === name);
    if (earlier) earlier.value -= effects.sapsAc;
    else piece.sapped.push(term(name, -effects.sapsAc, origin));
    fight.say(() => `${name} costs ${victim} ${effects.sapsAc} AC.`);
  }
  if (effects.drains && !army.drained.some(({ label }) => label === name)) {
    army.drained.push(term(name, -effects.drains, origin));
    fight.say(() => `${name} costs ${victim} ${effects.drains} on attacks and AC for the day.`);
  }
  if (melee && grants(feature, 'demoralizing')) {
    shiftMorale(army, -1);
    fight.say(() => `${victim} falls to Morale ${signed(moraleOf(fight.pack, army).value)} (${name}).`);
  }
}

/** An army that fails is afraid through the next round. */
function frightens(fight: Fight, unit: Unit, attacker: Unit, { name }: Feature): boolean {
  if (!unit.isOnMap || unit.army.hp === 0) return false;
  if (passesMorale(fight, unit, `against ${attacker.name}'s ${name}`, 10 + attacker.sheet.acr.value)) return false;
  unit.piece.losesAttack = true;
  unit.piece.afraidUntil = fight.battle.round + 1;
  fight.say(() => `${unit.name} is afraid, and loses its next attack.`, 'warning');
  return true;
}
