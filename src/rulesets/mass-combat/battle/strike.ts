import { explain, type Term, total } from '../../../engine/total.ts';
import type { Attack } from './attack.ts';
import type { Fight } from './battlefield.ts';
import { D20, describeRoll } from './checks.ts';
import { bareDamage, damageOf, hits, marginOf } from './damage.ts';

/** Rolls an attack. Its damage waits on the target until the phase ends. */
export function strike(fight: Fight, attack: Attack, occasion: string = attack.weapon ? 'shot' : 'attack'): void {
  const { attacker, target, weapon, blow } = attack;
  const d20 = fight.roll(D20, `${attacker.name}'s ${occasion} at ${target.name}`);
  const extra = blow.die && hits(blow, d20) ? fight.roll(blow.die, `${attacker.name}'s damage`) : 0;
  const amount = damageOf(blow, d20, extra);
  fight.say(() => describeStrike(attack, occasion, d20, extra));
  if (amount > 0) target.piece.wounds.push({ by: attacker.id, amount, melee: weapon === null });
  if (weapon) spendShot(fight, attack, weapon);
  else afterMelee(fight, attack, d20);
}

function spendShot(fight: Fight, { attacker }: Attack, { name, selfDamage }: NonNullable<Attack['weapon']>): void {
  attacker.piece.shots.push({ weapon: name, round: fight.battle.round });
  if (selfDamage === 0) return;
  attacker.piece.wounds.push({ by: attacker.id, amount: selfDamage, melee: false });
  fight.say(() => `${attacker.name} pays ${selfDamage} HP for its ${name}.`);
}

function afterMelee(fight: Fight, { attacker }: Attack, d20: number): void {
  const { piece } = attacker;
  piece.thisRound.attackedInMelee = true;
  if (attacker.source('meleeOnce')) piece.trickRound ??= fight.battle.round;
  if (d20 !== 1) return;
  piece.losesAttack = true;
  fight.say(() => `A natural 1: ${attacker.name} forfeits its next attack.`, 'warning');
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
