import { PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { type EncounterOptions, encounterCommands } from '../../../tabletop/library/encounters.ts';
import { type LibraryOptions, libraryCommands } from '../../../tabletop/library/entries.ts';
import type { Encounter, Force } from '../../../tabletop/library/prepared.ts';
import type { Design } from '../army/design.ts';
import { libraryDesign, readyArmies } from '../army/library.ts';
import { settleArrivals } from '../battle/arrivals.ts';
import { isOnField } from '../battle/ground.ts';
import { openBattleOf, playBattle, reinforce } from '../battle/play.ts';
import { news } from '../colony/access.ts';
import { entryNamed, openGround } from '../content/lookup.ts';
import { sameName } from '../content/values.ts';
import { armyOf, READERS, type Speaker } from '../language/readers.ts';
import { type EncounterField, PREPARED } from '../state/encounters.ts';
import { readSquare, rectangle, squareGrid, squareName } from '../state/squares.ts';
import type { War } from '../state/war.ts';
import { openBattle } from './battles.ts';

const OPTIONS: LibraryOptions<War, Speaker> & EncounterOptions<War> = {
  entrySchema: PREPARED.entry,
  encounterSchema: PREPARED.encounter,
  readyEntries: ({ pack }, name) => readyArmies(pack, name),
  checkDesign: ({ pack }, design) => libraryDesign(design, pack),
  checkField,
  roundOf: (war) => openBattleOf(war).round,
  gridOf: ({ columns, rows }) => squareGrid(columns, rows),
  readSide: READERS.side,
  readCell: (text) => squareName(readSquare(text)),
  readPiece(text, speaker) {
    const { design, portrait } = armyOf(READERS.army(text, speaker), speaker);
    return { design, tags: [], portrait };
  },
  layOut({ game, context }, { name, columns, rows, scenery, field }: Encounter<Design, EncounterField>) {
    const { sides, ...ground } = field;
    context.tell(PUBLIC, news('battle', openBattle(game, { name, width: columns, height: rows, sides })));
    Object.assign(openBattleOf(game), ground, { scenery });
    settleArrivals(game);
  },
  bringOn(play, forces: Force<Design>[]) {
    const battle = openBattleOf(play.game);
    const outside = forces.find(({ cell, round }) => round === 1 && cell && !isOnField(battle, readSquare(cell)));
    if (outside) refuse(`${outside.cell} is off the map, which is ${battle.width} by ${battle.height}.`);
    playBattle(play, battle, (fight) => reinforce(play, fight, forces));
  },
};

export const LIBRARY_COMMANDS = [...libraryCommands(OPTIONS), ...encounterCommands<War, Speaker>(OPTIONS)];

/** Squares are listed row by row, because the order of painting could show a player where the referee began. */
function checkField({ pack }: War, { columns, rows, field }: Encounter<Design, EncounterField>): EncounterField {
  if (sameName(...field.sides)) refuse('The two sides need different names.');
  const squares = rectangle({ x: 0, y: 0 }, { x: columns - 1, y: rows - 1 }).map(squareName);
  const onMap = <Value>(painted: Record<string, Value>): [string, Value][] =>
    squares.flatMap((square): [string, Value][] => (painted[square] === undefined ? [] : [[square, painted[square]]]));
  const terrain = onMap(field.terrain).map(([square, name]) => [square, entryNamed(pack, 'terrains', name).name]);
  return {
    sides: field.sides,
    terrain: Object.fromEntries(terrain.filter(([, name]) => name !== openGround(pack).name)),
    forts: Object.fromEntries(onMap(field.forts)),
    conditions: [...new Set(field.conditions.map((name) => entryNamed(pack, 'conditions', name).name))],
  };
}
