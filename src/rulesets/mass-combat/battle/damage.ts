import { explain, signed, type Term, total } from '../../../engine/total.ts';
import { term } from '../army/terms.ts';
import { moraleOf, shiftMorale } from '../colony/army.ts';
import { type Feature, grants } from '../content/effects.ts';
import type { Wound } from '../state/battle.ts';
import { type Attack, bareDamage, damageOf, hits, marginOf } from './attack.ts';
import { type Fight, unitWithId } from './battlefield.ts';
import { D20, describeRoll, passesMorale } from './checks.ts';
import type { Unit } from './unit.ts';

/** Rolls an attack. Its damage waits on the target until the phase ends. */
export function strike(fight: Fight, attack: Attack, occasion: string = attack.weapon ? 'shot' : 'attack'): void {
  const { attacker, target, weapon, blow } = attack;
  const d20 = fight.roll(D20, `${attacker.name}'s ${occasion} at ${target.name}`, [attacker]);
  const extra = blow.die && hits(blow, d20) ? fight.roll(blow.die, `${attacker.name}'s damage`, [attacker]) : 0;
  const amount = damageOf(blow, d20, extra);
  fight.say(attacker, () => describeStrike(attack, occasion, d20, extra));
  fight.show(attacker, () => ({
    title: `${attacker.name} ${weapon ? 'shoots at' : 'attacks'} ${target.name}`,
    dice: [{ sides: D20, value: d20 }, ...(blow.die && extra ? [{ sides: blow.die, value: extra }] : [])],
    outcome: `${d20 + attack.bonus.value} against AC ${attack.ac.value}: ${hits(blow, d20) ? `a hit, for ${amount}` : 'a miss'}`,
  }));
  if (amount > 0) target.piece.wounds.push({ by: attacker.id, amount, melee: weapon === null });
  if (weapon) spendShot(fight, attack, weapon);
  else afterMelee(fight, attack, d20);
}

function spendShot(fight: Fight, { attacker }: Attack, { name, selfDamage }: NonNullable<Attack['weapon']>): void {
  attacker.piece.shots.push({ weapon: name, round: fight.battle.round });
  if (selfDamage === 0) return;
  attacker.piece.wounds.push({ by: attacker.id, amount: selfDamage, melee: false });
  fight.say(attacker, () => `${attacker.name} pays ${selfDamage} HP for its ${name}.`);
}

function afterMelee(fight: Fight, { attacker }: Attack, d20: number): void {
  const { piece } = attacker;
  piece.thisRound.attackedInMelee = true;
  if (attacker.source('meleeOnce')) piece.trickRound ??= fight.battle.round;
  if (d20 !== 1) return;
  piece.losesAttack = true;
  fight.say(attacker, () => `A natural 1: ${attacker.name} forfeits its next attack.`, 'warning');
}

function describeStrike(attack: Attack, occasion: string, d20: number, extra: number): string {
  const { attacker, target, weapon, bonus, ac, blow } = attack;
  const deed = weapon ? `shoots at ${target.name} with ${weapon.name}` : `makes its ${occasion} on ${target.name}`;
  const roll = `${describeRoll(d20, bonus)} against AC ${explain(ac)}`;
  if (!hits(blow, d20)) return `${attacker.name} ${deed}: ${roll}. A miss.`;
  const hit = d20 === D20 ? 'A natural 20 hits' : 'A hit';
  return `${attacker.name} ${deed}: ${roll}. ${hit}, for ${explain(total(damageTerms(attack, d20, extra)))}.`;
}

/** Floors and halving are terms too, taken from the real sums, so that the terms add up to the damage done. */
function damageTerms({ blow, damage, followUp, halvedBy }: Attack, d20: number, extra: number): Term[] {
  const terms = [{ label: 'over AC', value: marginOf(blow, d20) }, ...damage.terms];
  const bringTo = (label: string, value: number): void => {
    const gap = value - total(terms).value;
    if (gap !== 0) terms.push({ label, value: gap });
  };
  if (blow.die) terms.push({ label: `d${blow.die}`, value: extra });
  const bare = bareDamage(blow, d20, extra);
  bringTo(`minimum of ${bare}`, bare);
  if (bare > 0) terms.push(...followUp.terms);
  bringTo(`halved by ${halvedBy?.name}`, damageOf(blow, d20, extra));
  return terms;
}

export function hurt(fight: Fight, unit: Unit, amount: number, cause?: string): void {
  unit.army.hp = Math.max(0, unit.army.hp - amount);
  unit.piece.thisRound.hurt = true;
  const from = cause === undefined ? '' : ` from ${cause}`;
  fight.sayHealth(unit, () => `${unit.name} takes ${amount} damage${from}`);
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
  fight.say(unit, () => `${unit.name} made no attack, and stays out of reach of ${attacker.name} (${flight.name}).`);
  return true;
}

function afflict(fight: Fight, unit: Unit, feature: Feature, melee: boolean): void {
  const { army, piece, name: victim } = unit;
  const { name, origin, effects } = feature;
  if (melee && effects.lingeringDie && !piece.lingering.some((other) => other.name === name)) {
    piece.lingering.push({ name, die: effects.lingeringDie });
  }
  if (effects.sapsAc) {
    const earlier = piece.sapped.find(({ label }) => label === name);
    if (earlier) earlier.value -= effects.sapsAc;
    else piece.sapped.push(term(name, -effects.sapsAc, origin));
    fight.say(unit, () => `${name} costs ${victim} ${effects.sapsAc} AC.`);
  }
  if (effects.drains && !army.drained.some(({ label }) => label === name)) {
    army.drained.push(term(name, -effects.drains, origin));
    fight.say(unit, () => `${name} costs ${victim} ${effects.drains} on attacks and AC for the day.`);
  }
  if (melee && grants(feature, 'demoralizing')) {
    shiftMorale(army, -1);
    fight.say(unit, () => `${victim} falls to Morale ${signed(moraleOf(fight.pack, army).value)} (${name}).`);
  }
}

/** An army that fails is afraid through the next round. */
function frightens(fight: Fight, unit: Unit, attacker: Unit, { name }: Feature): boolean {
  if (!unit.isOnMap || unit.army.hp === 0) return false;
  if (passesMorale(fight, unit, `against ${attacker.name}'s ${name}`, 10 + attacker.sheet.acr.value)) return false;
  unit.piece.losesAttack = true;
  unit.piece.afraidUntil = fight.battle.round + 1;
  fight.say(unit, () => `${unit.name} is afraid, and loses its next attack.`, 'warning');
  return true;
}
