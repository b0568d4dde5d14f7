import { potionHealing, whyNotDrink, whyNotFeint, whyNotMark } from '../battle/actions.ts';
import { type Battlefield, enemiesOf } from '../battle/battlefield.ts';
import { chanceOf } from '../battle/checks.ts';
import { chanceToHit, expectedDamage } from '../battle/damage.ts';
import { HALVES, reachable } from '../battle/ground.ts';
import {
  checksToMove,
  strategiesOpenTo,
  tacticCheck,
  whyNotMove,
  whyNotTactic,
  whyNotWithdraw,
} from '../battle/maneuver.ts';
import { attacksOpenTo, worthOf } from '../battle/targets.ts';
import type { Unit } from '../battle/unit.ts';
import type { AttackOption, Options } from './types.ts';

type ManeuverOptions = Omit<Options, 'attacks' | 'drink' | 'marks' | 'feints'>;

/** Asks the same questions that the commands ask, so that whatever is offered is accepted. */
export function optionsOf(field: Battlefield, unit: Unit): Options {
  return {
    ...maneuverOptions(field, unit),
    attacks: attackOptions(field, unit),
    drink: whyNotDrink(field, unit) === null ? potionHealing(field, unit) : null,
    marks: whyNotMark(field, unit) === null ? enemiesOf(field, unit).map(({ id }) => id) : [],
    feints: whyNotFeint(field, unit) === null ? unit.piece.engaged : [],
  };
}

function maneuverOptions(field: Battlefield, unit: Unit): ManeuverOptions {
  if (field.battle.phase !== 'maneuver') {
    return { moves: [], disengageChance: null, withdraw: false, strategies: [], tactics: [], tacticChance: null };
  }
  const squares = whyNotMove(field, unit) === null ? reachable(field, unit) : [];
  const toMove = checksToMove(field, unit);
  const toChange = tacticCheck(field, unit);
  return {
    moves: squares.map(({ x, y, cost }) => ({ x, y, cost: cost / HALVES })),
    disengageChance: toMove.length > 0 ? toMove.reduce((chance, check) => chance * chanceOf(check), 1) : null,
    withdraw: whyNotWithdraw(field, unit) === null,
    strategies: strategiesOpenTo(field, unit),
    tactics: [null, ...unit.army.design.tactics].filter((name) => whyNotTactic(field, unit, name) === null),
    tacticChance: toChange && chanceOf(toChange),
  };
}

function attackOptions(field: Battlefield, unit: Unit): AttackOption[] {
  return attacksOpenTo(field, unit)
    .sort((a, b) => worthOf(b) - worthOf(a))
    .map(({ target, weapon, bonus, ac, damage, blow }) => ({
      target: target.id,
      weapon: weapon?.name ?? null,
      bonus,
      ac,
      damage,
      die: blow.die,
      chance: chanceToHit(blow),
      expectedDamage: expectedDamage(blow),
    }));
}
