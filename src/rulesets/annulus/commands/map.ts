import { z } from 'zod';
import { refuse } from '../../../engine/refusal.ts';
import { type MapSize, mapEntries } from '../../../tabletop/commands.ts';
import { freeRollEntry } from '../../../tabletop/free-roll.ts';
import { MAX_MAP_SIDE } from '../content/values.ts';
import { battlefieldOf } from '../fight/battlefield.ts';
import { expose, hide } from '../fight/hiding.ts';
import { objectToEdge } from '../fight/movement.ts';
import { READERS, type Speaker } from '../language/readers.ts';
import { currentFight, ownersOf, ownUnit, playerAt, playerName, requirePiece, unitWithId } from '../lookup.ts';
import { witnessesOf } from '../play.ts';
import { hexGrid, isOnMap } from '../scale/hex.ts';
import { type AnnulusState, mapSideSchema } from '../state.ts';
import { command, pieceField } from './entry.ts';

const GROUP = 'The map';

export const MAP_COMMANDS = [
  command({
    type: 'reveal',
    by: 'referee',
    group: GROUP,
    title: 'Reveal or hide a piece',
    help: 'Only those who run a hidden piece see it. It acts at any moment of a round, and shows when it attacks or is met.',
    fields: { unit: pieceField, hidden: z.boolean() },
    typed: (say) => [
      say('reveal {unit}', ({ unit }) => ({ unit, hidden: false })),
      say('hide {unit}', ({ unit }) => ({ unit, hidden: true })),
    ],
    apply(play, { unit: id, hidden }) {
      const { game } = play;
      const unit = unitWithId(game, id);
      if (!hidden && !requirePiece(game, unit).hidden) refuse(`${unit.name} is already in sight.`);
      if (!hidden) return expose(play, id);
      hide(game, unit);
      return { topic: 'fight', text: `${unit.name} is hidden.`, audience: [...ownersOf(game, unit)] };
    },
  }),
  ...mapEntries<AnnulusState, Speaker>({
    group: GROUP,
    mapOf(game) {
      const fight = currentFight(game);
      return { grid: hexGrid(fight), scenery: fight.scenery };
    },
    resize,
    readCells: READERS.hexes,
    ownPiece({ game, actor }, id) {
      const unit = ownUnit(game, actor, id);
      return { name: unit.name, witnesses: witnessesOf(game, unit), piece: unit };
    },
  }),
  freeRollEntry<AnnulusState>(GROUP, (game, seat) => playerName(playerAt(game, seat))),
];

function resize(game: AnnulusState, size: MapSize): void {
  const fight = currentFight(game);
  if (![size.columns, size.rows].every((side) => mapSideSchema.safeParse(side).success)) {
    refuse(`A map is from ${mapSideSchema.minValue} to ${MAX_MAP_SIDE} hexes each way.`);
  }
  Object.assign(fight, size);
  fight.blocked = fight.blocked.filter((hex) => isOnMap(size, hex));
  const field = battlefieldOf(game);
  for (const piece of field.combatants) {
    const objection = objectToEdge(field, piece, piece.hex);
    if (objection) refuse(`${objection} Move it first.`);
  }
}
