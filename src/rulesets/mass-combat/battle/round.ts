import { type Total, total } from '../../../engine/total.ts';
import { bonusTerms, shareOf, term } from '../army/terms.ts';
import { heal } from '../colony/army.ts';
import { grants } from '../content/effects.ts';
import type { Piece, SideIndex } from '../state/battle.ts';
import { type Battlefield, best, type Fight, nearestEnemy, onMap, unitWithId } from './battlefield.ts';
import { D20, describeRoll, maneuverBonus, maneuverDc, passes } from './checks.ts';
import { hurt } from './damage.ts';
import type { Unit } from './unit.ts';

export function freshRound(strategy: string): Piece['thisRound'] {
  return {
    openingStrategy: strategy,
    triedTactic: false,
    moved: 0,
    pinned: false,
    hurt: false,
    attackedInMelee: false,
  };
}

export function springAmbushes(fight: Fight): void {
  for (const unit of onMap(fight).filter((each) => each.trait('ambushing'))) {
    const quarry = unitWithId(fight, unit.piece.quarry);
    const target = quarry && quarry.piece.side !== unit.piece.side ? quarry : nearestEnemy(fight, unit);
    if (!target) continue;
    const check = { name: `roll to ambush ${target.name}`, bonus: total(maneuverBonus(unit)), dc: maneuverDc(target) };
    if (!passes(fight, unit, check)) continue;
    target.piece.ambushed = true;
    fight.say(
      target,
      () => `${target.name} is ambushed: standard strategy and no tactical action in round 1.`,
      'warning',
    );
  }
}

/** Poison and weather come before regeneration, which does not raise the fallen. */
export function wearAndMend(fight: Fight, unit: Unit): void {
  const { piece, army, sheet } = unit;
  for (const { name, die } of piece.lingering) {
    hurt(fight, unit, fight.roll(die, `${name} on ${unit.name}`, [unit]), `${name} (d${die})`);
  }
  if (piece.lingering.length > 0) piece.lingering = [];
  for (const { label, value } of bonusTerms(unit.features, 'damageEachRound')) hurt(fight, unit, value, label);
  if (army.hp === 0 || piece.lastStand) return;
  for (const feature of sheet.features.filter((each) => grants(each, 'regenerating'))) {
    const gained = heal(army, sheet, shareOf(feature.value ?? 0, 2));
    if (gained > 0) {
      fight.sayHealth(unit, () => `${unit.name} heals ${gained} (${feature.name})`);
    }
  }
}

function generalship({ army, sheet }: Unit): Total {
  const { commander } = army.design;
  if (commander) return total([term(`${commander.name}'s ranks`, commander.ranks, 'companion')]);
  return total([term("generic commander's Command", sheet.command.value, 'companion')]);
}

/** The army of the side's overall commander: the one appointed, while it is in sight, or else the ablest. */
export function generalOf(field: Battlefield, side: SideIndex): Unit | undefined {
  const units = onMap(field, side).filter(({ isHidden }) => !isHidden || field.battle.phase === 'setup');
  const appointed = units.find(({ id }) => id === field.battle.sides[side].general);
  return appointed ?? best(units, (unit) => generalship(unit).value);
}

/** Returns the side that chooses whether to move first. Ties are rolled again. */
export function rollInitiative(fight: Fight): SideIndex {
  const rollFor = (side: SideIndex): number => {
    const { name } = fight.battle.sides[side];
    const general = generalOf(fight, side);
    const bonus = general ? generalship(general) : total([]);
    const die = fight.roll(D20, `the initiative of ${name}`, onMap(fight, side));
    fight.say(null, () => `Initiative for ${name}: ${describeRoll(die, bonus)}.`);
    fight.show(null, () => ({
      title: `Initiative for ${name}`,
      dice: [{ sides: D20, value: die }],
      outcome: `${die + bonus.value}`,
    }));
    return die + bonus.value;
  };
  for (;;) {
    const lead = rollFor(0) - rollFor(1);
    if (lead !== 0) return lead > 0 ? 0 : 1;
  }
}
