import { liftFog } from '../../../tabletop/scenery.ts';
import { withOfficer } from '../base/roster.ts';
import { currentFight, ownersOf, requirePiece, unitWithId } from '../lookup.ts';
import { type AnnulusPlay, tellTable } from '../play.ts';
import type { AnnulusState, Piece, Unit } from '../state.ts';
import type { Battlefield, Combatant } from './battlefield.ts';

// A piece is hidden by the referee's order, or by fog. Only those who run it see it, and the table never waits for it.

/** The field on which this piece's orders are judged. If players run it, it lacks what they cannot see. */
export function asKnownTo(field: Battlefield, { players }: Pick<Combatant, 'players'>): Battlefield {
  if (players.length === 0) return field;
  return {
    ...field,
    combatants: field.combatants.filter(
      (other) => !other.hidden || other.players.some((seat) => players.includes(seat)),
    ),
    blocked: field.blocked.filter((hex) => !field.fog.includes(hex)),
  };
}

/** An embedded officer and the squad hide together. */
function partyOf(game: AnnulusState, unit: Unit): Unit[] {
  return withOfficer(game, unit.kind === 'officer' && unit.squad !== null ? unitWithId(game, unit.squad) : unit);
}

export function hide(game: AnnulusState, unit: Unit): void {
  const fight = currentFight(game);
  const party = partyOf(game, unit);
  for (const each of party) requirePiece(game, each).hidden = 'by order';
  fight.engagements = fight.engagements.filter(({ pair }) => !party.some(({ id }) => pair.includes(id)));
}

/** Brings a piece into the open, as attacking or being run into does. */
export function expose(play: AnnulusPlay, id: string): void {
  const { game } = play;
  const unit = unitWithId(game, id);
  const { hidden, hex } = requirePiece(game, unit);
  if (!hidden) return;
  for (const each of partyOf(game, unit)) delete requirePiece(game, each).hidden;
  liftFog(currentFight(game).scenery, [hex]);
  tellTable(play, `${unit.name} came into sight at ${hex}.`);
}

/** Marks the pieces that fog hides. It never covers one that players run in the open, or one that is engaged. */
export function settleFog(game: AnnulusState): void {
  const { fight } = game;
  if (!fight || (fight.scenery.fog.length === 0 && !fight.pieces.some(({ hidden }) => hidden))) return;
  const fog = new Set(fight.scenery.fog);
  const units = new Map(game.units.map((unit) => [unit.id, unit]));
  const engaged = new Set(fight.engagements.flatMap(({ pair }) => pair));
  const pieces = fight.pieces.filter(({ hidden }) => hidden !== 'by order');
  const standsOut = ({ unit: id, hex }: Piece): boolean => {
    const unit = units.get(id);
    return fog.has(hex) && unit !== undefined && (engaged.has(id) || ownersOf(game, unit).length > 0);
  };
  const cleared = pieces.filter(standsOut).map(({ hex }) => hex);
  if (cleared.length > 0) liftFog(fight.scenery, cleared);
  for (const piece of pieces) {
    if (fog.has(piece.hex) && !cleared.includes(piece.hex)) piece.hidden = 'by fog';
    else delete piece.hidden;
  }
}

export function hasRevealed({ fight: before }: AnnulusState, { fight: after }: AnnulusState): boolean {
  if (!before || !after) return false;
  const wereHidden = new Set(before.pieces.filter(({ hidden }) => hidden).map(({ unit }) => unit));
  const isFound = ({ unit, hidden }: Piece): boolean => !hidden && wereHidden.has(unit);
  return before.scenery.fog.length > after.scenery.fog.length || after.pieces.some(isFound);
}
