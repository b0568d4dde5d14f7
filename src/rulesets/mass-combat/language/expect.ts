import { sentenceOf } from '../../../commands/read.ts';
import { REFEREE } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Expectation } from '../../../engine/ruleset.ts';
import { splitClauses } from '../../../language/amounts.ts';
import { Grammar, phrasingsWith } from '../../../language/grammar.ts';
import type { Sheet } from '../army/sheet.ts';
import { battleOf } from '../battle/play.ts';
import { activeArmiesOf } from '../colony/access.ts';
import { moraleOf, sheetOfArmy } from '../colony/army.ts';
import { forecast } from '../colony/calendar.ts';
import { freeTroops } from '../colony/levy.ts';
import { sumOf } from '../colony/treasury.ts';
import { spellingOf } from '../content/values.ts';
import type { Piece } from '../state/battle.ts';
import { squareName } from '../state/squares.ts';
import type { Army, Colony, War } from '../state/war.ts';
import { armyOf, colonyOr, READERS, readAmount, type Speaker, speakerOf } from './readers.ts';

type Fact = number | string | string[] | null;

function pieceOf(war: War, army: Army): Piece {
  return (
    battleOf(war).pieces.find((piece) => piece.army === army.id) ?? refuse(`${army.design.name} is not on the map.`)
  );
}

const WAR_FACTS: Record<string, (war: War) => Fact> = {
  day: ({ day }) => day + 1,
  round: (war) => battleOf(war).round,
  phase: (war) => battleOf(war).phase,
  turn: (war) => battleOf(war).sides[battleOf(war).turn].name,
  winner: (war) => {
    const { winner, sides } = battleOf(war);
    return winner === null ? null : sides[winner].name;
  },
};

const COLONY_FACTS: Record<string, (colony: Colony, war: War) => Fact> = {
  treasury: ({ treasury }) => treasury,
  regulars: (colony, war) => freeTroops(war, colony, 'regular').value,
  elites: (colony, war) => freeTroops(war, colony, 'elite').value,
  forecast: (colony, war) => forecast(war, colony).bill,
  armies: (colony, war) => activeArmiesOf(war, colony).map(({ design }) => design.name),
};

const ARMY_FACTS: Record<string, (army: Army, sheet: Sheet, war: War) => Fact> = {
  'max hp': (_, sheet) => sheet.hp.value,
  hp: ({ hp }) => hp,
  morale: (army, _, { pack }) => moraleOf(pack, army).value,
  status: ({ status, routed }) => (routed ? 'routed' : status),
  arrears: ({ arrears }) => sumOf(arrears),
  place: ({ place }) => place,
  tactics: ({ design }) => design.tactics,
  commander: ({ design }) => design.commander?.name ?? 'generic',
  gear: (_, { gear }) => gear,
  potions: (_, { potions }) => potions,
  size: (_, { size }) => size,
  acr: (_, { acr }) => acr.value,
  ac: (_, { ac }) => ac.value,
  melee: (_, { melee }) => melee.value,
  ranged: (_, { ranged }) => ranged?.value ?? null,
  shots: (_, { shots }) => shots?.value ?? null,
  maneuver: (_, { maneuver }) => maneuver.value,
  consumption: (_, { consumption }) => consumption.value,
  command: (_, { command }) => command.value,
  square: (army, _, war) => (pieceOf(war, army).fate === null ? squareName(pieceOf(war, army).at) : null),
  strategy: (army, _, war) => pieceOf(war, army).strategy,
  tactic: (army, _, war) => pieceOf(war, army).tactic,
  engaging: (army, _, war) => {
    const { engaged } = pieceOf(war, army);
    return battleOf(war)
      .pieces.filter((piece) => engaged.includes(piece.army))
      .map(({ name }) => name);
  },
};

/** Both sides are written alike. A list is complete, in any order. */
function compare(typed: string, fact: Fact): Expectation {
  const isNothing = /^(nothing|none|nobody)$/i.test(typed);
  if (typeof fact === 'number') {
    return { expected: isNothing ? 'none' : `${readAmount(typed, -Number.MAX_SAFE_INTEGER)}`, actual: `${fact}` };
  }
  const actual = [fact ?? []].flat();
  const items = Array.isArray(fact) ? splitClauses(typed) : [typed];
  const expected = items.map((item) => actual.find((each) => spellingOf(each) === spellingOf(item)) ?? item);
  const written = (names: string[]): string => names.toSorted().join(', ') || 'none';
  return { expected: written(isNothing ? [] : expected), actual: written(actual) };
}

const phrasing = phrasingsWith<Speaker, Expectation>()(READERS);

const EXPECTATIONS = new Grammar([
  ...Object.entries(ARMY_FACTS).map(([name, fact]) =>
    phrasing(`expect {army} ${name as 'fact'} {value:text}`, ({ army: id, value }, speaker) => {
      const army = armyOf(id, speaker);
      return compare(value, fact(army, sheetOfArmy(speaker.war.pack, army), speaker.war));
    }),
  ),
  ...Object.entries(COLONY_FACTS).map(([name, fact]) =>
    phrasing(`expect {colony} ${name as 'fact'} {value:text}`, ({ colony, value }, speaker) =>
      compare(value, fact(colonyOr(colony, speaker), speaker.war)),
    ),
  ),
  ...Object.entries(WAR_FACTS).map(([name, fact]) =>
    phrasing(`expect ${name as 'fact'} {value:text}`, ({ value }, { war }) => compare(value, fact(war))),
  ),
]);

export function expectation(war: War, text: string): Expectation {
  return EXPECTATIONS.read(`expect ${sentenceOf(text)}`, speakerOf(war, REFEREE));
}
