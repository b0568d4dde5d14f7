import type { Viewer } from '../../../engine/people.ts';
import { total } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import type { Sheet } from '../army/sheet.ts';
import { whyNotAct } from '../battle/actions.ts';
import { describeResult } from '../battle/aftermath.ts';
import { acTerms, attackTerms } from '../battle/attack.ts';
import { type Battlefield, battlefieldOf } from '../battle/battlefield.ts';
import { moraleBonus } from '../battle/checks.ts';
import { lureOf } from '../battle/maneuver.ts';
import { holdingUp, mayAutomate, spokenFor } from '../battle/play.ts';
import { generalOf } from '../battle/round.ts';
import { awaited, isAwaited } from '../battle/sequence.ts';
import { incoming, rangeOf, shotsLeft } from '../battle/targets.ts';
import { terrainAt, type Unit } from '../battle/unit.ts';
import { runsArmy } from '../colony/access.ts';
import { type Battle, isUnderWay, type SideIndex } from '../state/battle.ts';
import { readSquare } from '../state/squares.ts';
import type { War } from '../state/war.ts';
import { optionsOf } from './options.ts';
import type { BattleView, PieceView, SideView } from './types.ts';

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
  if (names.length === 0) return `${side}: every army has acted. End the turn.`;
  return `${side}: ${names.length > 3 ? `${names.length} armies` : joinWords(names)} may ${TASKS[battle.phase]}.`;
}

function viewPiece(field: Battlefield, unit: Unit, yours: boolean): PieceView {
  const { piece, sheet } = unit;
  const { army, name, side, at, fate, strategy, tactic, conditions, engaged, avoiding, marked } = piece;
  const mayAct = yours && unit.isOnMap && isUnderWay(field.battle) && whyNotAct(field, unit) === null;
  return {
    ...{ army, name, side, at, fate, strategy, tactic, conditions, engaged, avoiding, marked, yours },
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
    states: unit.isOnMap && field.battle.phase !== 'over' ? statesOf(field, unit) : [],
    awaited: isAwaited(field, unit),
    options: mayAct ? optionsOf(field, unit) : null,
  };
}

function statesOf(field: Battlefield, unit: Unit): string[] {
  const { piece, army, sheet } = unit;
  const { round } = field.battle;
  const states: [string, unknown][] = [
    ['Engaged', unit.isEngaged],
    ['Fortified', unit.isFortified],
    ['Ambushed', piece.ambushed && round === 1],
    ['Afraid', round > 0 && piece.afraidUntil >= round],
    ['Loses its next attack', piece.losesAttack],
    ['Below its rout threshold', army.hp < sheet.routThreshold.value],
    ['Last stand', piece.lastStand],
    ['False retreat', piece.feint && piece.feint.round >= round],
    ['Must chase', lureOf(field, unit)],
    ['Cannot attack until it rallies', army.routed],
  ];
  return [...states.filter(([, holds]) => holds).map(([label]) => label), ...piece.lingering.map(({ name }) => name)];
}
