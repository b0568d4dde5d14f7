import { type Term, type Total, total } from '../../../engine/total.ts';
import type { Weapon } from '../army/features.ts';
import { bonusTerms, term } from '../army/terms.ts';
import type { Feature } from '../content/effects.ts';
import { type Battlefield, between } from './battlefield.ts';
import { D20, negated } from './checks.ts';
import { shareFortification } from './ground.ts';
import type { Unit } from './unit.ts';

const LAST_STAND_PENALTY = -4;

/** One attack before its dice. The odds that a player is shown and the attack that is made both come from it. */
export interface Attack {
  attacker: Unit;
  target: Unit;
  /** Null in melee. */
  weapon: Weapon | null;
  bonus: Total;
  ac: Total;
  damage: Total;
  followUp: Total;
  halvedBy: Feature | undefined;
  blow: Blow;
}

export function planAttack(field: Battlefield, attacker: Unit, target: Unit, weapon: Weapon | null): Attack {
  const melee = weapon === null;
  const bonus = total([...attackTerms(field, attacker, melee), ...attackTermsAgainst(field, attacker, target, melee)]);
  const ac = total([...acTerms(target), ...acTermsAgainst(field, target, attacker, melee)]);
  const damage = total(bonusTerms(attacker.features, 'damage', melee ? 'meleeDamage' : 'rangedDamage'));
  const followUp = total(melee ? bonusTerms(attacker.features, 'meleeFollowUp') : []);
  const halvedBy = attacker.trait('halfDamage');
  const blow: Blow = {
    edge: bonus.value - ac.value,
    damage: damage.value,
    die: weapon?.damageDie ?? null,
    followUp: followUp.value,
    halved: halvedBy !== undefined,
  };
  return { attacker, target, weapon, bonus, ac, damage, followUp, halvedBy, blow };
}

/** The army's Melee or Ranged as things stand, whoever the target is. */
export function attackTerms(field: Battlefield, unit: Unit, melee: boolean): Term[] {
  const { sheet, piece } = unit;
  const trickIsLeft = piece.trickRound === null || piece.trickRound === field.battle.round;
  return [
    ...((melee ? sheet.melee : sheet.ranged)?.terms ?? []),
    ...bonusTerms(unit.situation, 'attacks', melee ? 'melee' : 'ranged'),
    ...(melee && trickIsLeft ? bonusTerms(unit.features, 'meleeOnce') : []),
    ...encouragement(field, unit),
    ...weakness(unit),
  ];
}

/** The army's AC as things stand, whoever attacks. */
export function acTerms(unit: Unit): Term[] {
  return [...unit.sheet.ac.terms, ...bonusTerms(unit.situation, 'ac'), ...unit.piece.sapped, ...weakness(unit)];
}

function attackTermsAgainst(field: Battlefield, attacker: Unit, target: Unit, melee: boolean): Term[] {
  const features = attacker.featuresAgainst(target);
  const terms = unseen(target, attacker);
  if (attacker.piece.marked === target.id) terms.push(...bonusTerms(features, 'markBonus'));
  if (!melee) return terms;
  if (!target.trait('mounted')) terms.push(...bonusTerms(features, 'meleeAgainstUnmounted'));
  return [...terms, ...trap(field, attacker, target)];
}

function acTermsAgainst(field: Battlefield, target: Unit, attacker: Unit, melee: boolean): Term[] {
  const features = target.featuresAgainst(attacker);
  const terms = [...unseen(attacker, target), ...fortification(field, target, attacker)];
  if (!attacker.trait('piercing')) terms.push(...bonusTerms(features, 'acUnlessPierced'));
  if (attacker.trait('caster')) terms.push(...bonusTerms(features, 'acAgainstCasters'));
  return melee ? [...terms, ...trap(field, target, attacker)] : terms;
}

/** What lowers both its attacks and its AC. */
function weakness({ army, piece, sheet }: Unit): Term[] {
  if (!piece.lastStand) return army.drained;
  const cause = sheet.features.find(({ effects }) => effects.traits?.includes('ferocious'));
  return [...army.drained, term(cause?.name ?? 'Last stand', LAST_STAND_PENALTY, cause?.origin ?? 'book')];
}

function unseen(unit: Unit, enemy: Unit): Term[] {
  return bonusTerms(unit.featuresAgainst(enemy), 'unseen').map(negated);
}

/** From the best of its neighbours: two choirs are no better than one. */
function encouragement({ units }: Battlefield, unit: Unit): Term[] {
  const terms: Term[] = [];
  for (const ally of units) {
    if (ally.piece.side !== unit.piece.side || !ally.isOnMap || between(ally, unit) !== 1 || ally.isHidden) continue;
    terms.push(...bonusTerms(ally.features, 'adjacentAllies'));
  }
  return strongest(terms);
}

/** The bonus that a false retreat earned, even if the army has since changed its tactical action. */
function trap({ battle, pack }: Battlefield, unit: Unit, enemy: Unit): Term[] {
  const { feint } = unit.piece;
  if (feint?.target !== enemy.id || feint.round !== battle.round) return [];
  const tactics = pack.tactics.filter(({ name }) => unit.army.design.tactics.includes(name));
  return strongest(bonusTerms([...unit.features, ...tactics], 'feintBonus'));
}

/** Walls count once, whether they are painted on the map or set as a condition. */
function fortification({ battle }: Battlefield, target: Unit, attacker: Unit): Term[] {
  const walls = bonusTerms(target.features, 'defense');
  const { defense } = target;
  if (defense && !shareFortification(battle, target.piece.at, attacker.piece.at)) {
    walls.push(term('Fortification', defense, 'companion'));
  }
  return strongest(walls);
}

function strongest(terms: Term[]): Term[] {
  return terms.length > 1 ? terms.toSorted((a, b) => b.value - a.value).slice(0, 1) : terms;
}

/** An attack as bare numbers. */
export interface Blow {
  /** The attack bonus less the target's AC. */
  edge: number;
  damage: number;
  die: number | null;
  /** Added only where there is damage already. */
  followUp: number;
  halved: boolean;
}

/** A hit is a roll above AC, or a natural 20. */
export function hits({ edge }: Blow, d20: number): boolean {
  return d20 + edge > 0 || d20 === D20;
}

export function marginOf({ edge }: Blow, d20: number): number {
  return Math.max(0, d20 + edge);
}

/** The damage of a hit, before any follow-up and any halving. `extra` is what the weapon's die showed. */
export function bareDamage(blow: Blow, d20: number, extra: number): number {
  return Math.max(d20 === D20 ? 1 : 0, marginOf(blow, d20) + blow.damage + extra);
}

export function damageOf(blow: Blow, d20: number, extra: number): number {
  const bare = hits(blow, d20) ? bareDamage(blow, d20, extra) : 0;
  if (bare === 0) return 0;
  return blow.halved ? Math.max(1, Math.floor((bare + blow.followUp) / 2)) : bare + blow.followUp;
}

export function chanceToHit(blow: Blow): number {
  let count = 0;
  for (let d20 = 1; d20 <= D20; d20++) if (hits(blow, d20)) count += 1;
  return count / D20;
}

/** Over every fall of the dice. Damage beyond `most` counts for nothing. */
export function expectedDamage(blow: Blow, most: number = Number.MAX_SAFE_INTEGER): number {
  const faces = blow.die ?? 1;
  let sum = 0;
  for (let d20 = D20; d20 >= 1 && hits(blow, d20); d20--) {
    for (let face = 1; face <= faces; face++) sum += Math.min(most, damageOf(blow, d20, blow.die ? face : 0));
  }
  return sum / (D20 * faces);
}
