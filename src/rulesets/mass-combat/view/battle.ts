import type { Viewer } from '../../../engine/people.ts';
import { total } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import { type WoundWord, woundWord } from '../../../tabletop/wounds.ts';
import type { Sheet } from '../army/sheet.ts';
import { potionHealing, whyNotAct, whyNotDrink, whyNotFeint, whyNotMark } from '../battle/actions.ts';
import { describeResult } from '../battle/aftermath.ts';
import { acTerms, attackTerms, chanceToHit, expectedDamage } from '../battle/attack.ts';
import { type Battlefield, battlefieldOf, enemiesOf, onMap } from '../battle/battlefield.ts';
import { chanceOf, moraleBonus } from '../battle/checks.ts';
import { HALVES, reachable } from '../battle/ground.ts';
import {
  checksToMove,
  lureOf,
  strategiesOpenTo,
  tacticCheck,
  whyNotMove,
  whyNotTactic,
  whyNotWithdraw,
} from '../battle/maneuver.ts';
import { holdingUp, mayAutomate, spokenFor } from '../battle/play.ts';
import { generalOf } from '../battle/round.ts';
import { awaited, isAwaited } from '../battle/sequence.ts';
import { attacksOpenTo, incoming, rangeOf, shotsLeft, worthOf } from '../battle/targets.ts';
import { terrainAt, type Unit } from '../battle/unit.ts';
import { runsArmy } from '../colony/access.ts';
import type { Pack } from '../content/schema.ts';
import { type Battle, isUnderWay, type SideIndex } from '../state/battle.ts';
import { readSquare, squareName } from '../state/squares.ts';
import type { Army, War } from '../state/war.ts';
import type { AttackOption, BattleView, Options, PieceView, SideView } from './types.ts';

export function viewBattle(war: War, viewer: Viewer, battle: Battle, sheets: Map<string, Sheet>): BattleView {
  const field = battlefieldOf(war, battle, sheets);
  const { name, width, height, conditions, round, phase, first, turn, winner } = battle;
  const side = (index: SideIndex): SideView => ({
    ...battle.sides[index],
    general: generalOf(field, index)?.id ?? null,
    mayAutomate: phase !== 'over' && mayAutomate(war, viewer, field, index),
  });
  return {
    ...{ name, width, height, conditions, round, phase, first, turn, winner },
    lastRound: war.pack.settings.lastRound,
    ground: Object.keys({ ...battle.terrain, ...battle.forts }).map((name) => {
      const square = readSquare(name);
      return { ...square, terrain: terrainAt(war.pack, battle, square).name, defense: battle.forts[name] ?? 0 };
    }),
    scenery: battle.scenery,
    sides: [side(0), side(1)],
    pieces: field.units.map((unit) => viewPiece(field, unit, runsArmy(war, viewer, unit.army))),
    prompt: promptFor(field),
    yourTurn: isUnderWay(battle) && spokenFor(war, viewer, holdingUp(field)).length > 0,
  };
}

const TASKS = {
  maneuver: 'move, and choose strategy and tactical action',
  ranged: 'shoot or drink a potion',
  melee: 'attack',
};

function promptFor(field: Battlefield): string {
  const { battle } = field;
  const side = battle.sides[battle.turn].name;
  if (battle.phase === 'setup') return 'The referee is laying out the battle.';
  if (battle.phase === 'over') return describeResult(battle);
  if (battle.phase === 'initiative') return `${side} won the initiative: move first or last?`;
  const names = awaited(field).map(({ name }) => name);
  if (onMap(field, battle.turn).length === 0) return `It is the turn of ${side}.`;
  if (names.length === 0) return `${side}: every army has acted. End the turn.`;
  return `${side}: ${names.length > 3 ? `${names.length} armies` : joinWords(names)} may ${TASKS[battle.phase]}.`;
}

export function woundsOf({ settings }: Pack, { hp }: Army, sheet: Sheet, isOwn: boolean): WoundWord | null {
  return isOwn || settings.openWounds ? null : woundWord(hp, sheet.hp.value);
}

function viewPiece(field: Battlefield, unit: Unit, yours: boolean): PieceView {
  const { piece, sheet } = unit;
  const { army, name, side, at, fate, strategy, tactic, conditions, engaged, avoiding, marked } = piece;
  const wounds = woundsOf(field.pack, unit.army, sheet, yours);
  const mayAct = yours && unit.isOnMap && isUnderWay(field.battle) && whyNotAct(field, unit) === null;
  return {
    ...{ army, name, side, at, fate, strategy, tactic, conditions, engaged, avoiding, marked, yours },
    // Before the battle, the referee's armies are hidden only until it begins, unless they were told to hide.
    hidden: field.battle.phase === 'setup' ? piece.lurking === true || field.fog.has(squareName(at)) : unit.isHidden,
    portrait: unit.army.portrait ?? null,
    wounds,
    hp: unit.army.hp,
    maxHp: sheet.hp.value,
    incoming: incoming(unit),
    ac: total(acTerms(unit)),
    melee: total(attackTerms(field, unit, true)),
    ranged: sheet.ranged && total(attackTerms(field, unit, false)),
    moraleCheck: moraleBonus(field, unit),
    weapons: sheet.weapons.map((weapon) => {
      return { name: weapon.name, range: rangeOf(unit, weapon), shotsLeft: shotsLeft(unit, weapon) };
    }),
    potions: sheet.potions,
    states: unit.isOnMap && field.battle.phase !== 'over' ? statesOf(field, unit, wounds === null) : [],
    awaited: isAwaited(field, unit),
    options: mayAct ? optionsOf(field, unit) : null,
  };
}

function statesOf(field: Battlefield, unit: Unit, inFigures: boolean): string[] {
  const { piece, army, sheet } = unit;
  const { round } = field.battle;
  const states: [string, unknown][] = [
    ['Engaged', unit.isEngaged],
    ['Fortified', unit.isFortified],
    ['Ambushed', piece.ambushed && round === 1],
    ['Afraid', round > 0 && piece.afraidUntil >= round],
    ['Loses its next attack', piece.losesAttack],
    ['Below its rout threshold', inFigures && army.hp < sheet.routThreshold.value],
    ['Last stand', piece.lastStand],
    ['False retreat', piece.feint && piece.feint.round >= round],
    ['Must chase', lureOf(field, unit)],
    ['Cannot attack until it rallies', army.routed],
  ];
  return [...states.filter(([, holds]) => holds).map(([label]) => label), ...piece.lingering.map(({ name }) => name)];
}

type ManeuverOptions = Omit<Options, 'attacks' | 'drink' | 'marks' | 'feints'>;

/** Asks the same questions that the commands ask, so that whatever is offered is accepted. */
function optionsOf(field: Battlefield, unit: Unit): Options {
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
