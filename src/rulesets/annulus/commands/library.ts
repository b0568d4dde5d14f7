import { refuse } from '../../../engine/refusal.ts';
import { Lexicon } from '../../../language/names.ts';
import { type EncounterOptions, encounterCommands } from '../../../tabletop/library/encounters.ts';
import { type LibraryOptions, libraryCommands } from '../../../tabletop/library/entries.ts';
import type { Encounter, Force, Side } from '../../../tabletop/library/prepared.ts';
import { libraryDesign, readyCreatures } from '../base/library.ts';
import type { Design } from '../content/stat-block.ts';
import { bringOn } from '../fight/arrivals.ts';
import { partySide, REFEREES_SIDE } from '../fight/battlefield.ts';
import { READERS, type Speaker } from '../language/readers.ts';
import { currentFight, designOf, profileOf } from '../lookup.ts';
import { allHexes, hexGrid, isOnMap } from '../scale/hex.ts';
import { type AnnulusState, type EncounterField, PREPARED } from '../state.ts';
import { startFight } from './fights.ts';
import { startSession } from './sessions.ts';

const OPTIONS: LibraryOptions<AnnulusState, Speaker> & EncounterOptions<AnnulusState> = {
  entrySchema: PREPARED.entry,
  encounterSchema: PREPARED.encounter,
  readyEntries: ({ pack }, name) => readyCreatures(pack, name),
  checkDesign: ({ pack }, design) => libraryDesign(design, pack),
  checkField(_, encounter: Encounter<Design, EncounterField>) {
    const blocked = new Set(encounter.field.blocked);
    return { ...encounter.field, blocked: allHexes(encounter).filter((hex) => blocked.has(hex)) };
  },
  gridOf: hexGrid,
  roundOf: (game) => currentFight(game).round,
  readSide: (text, { game }) =>
    new Lexicon<Side>('side', [
      { value: 0, names: ['the party', 'allies', partySide(game)] },
      { value: 1, names: ['the enemy', REFEREES_SIDE] },
    ]).read(text),
  readCell: READERS.hex,
  readPiece(text, { game, units }) {
    const unit = units.read(text);
    return { design: designOf(unit, profileOf(game, unit)), tags: [], portrait: unit.portrait };
  },
  layOut(play, { name, columns, rows, scenery, field }: Encounter<Design, EncounterField>) {
    const { blocked, ...terms } = field;
    if (!play.game.inSession) startSession(play);
    startFight(play, { name, columns, rows, at: null, ...terms });
    Object.assign(currentFight(play.game), { blocked, scenery });
  },
  bringOn(play, forces: Force<Design>[]) {
    const fight = currentFight(play.game);
    const outside = forces.find(({ cell, round }) => round === 1 && cell && !isOnMap(fight, cell));
    if (outside) refuse(`${outside.cell} is not on the map.`);
    bringOn(play, forces);
  },
};

export const LIBRARY_COMMANDS = [...libraryCommands(OPTIONS), ...encounterCommands<AnnulusState, Speaker>(OPTIONS)];
