import { heed, insist } from '../../../commands/play.ts';
import { heading } from '../../../engine/blocks.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { takeWaves } from '../../../tabletop/library/arrivals.ts';
import { objectToBarred } from '../base/roster.ts';
import { currentFight, ownersOf, ownUnit, requirePiece, unitWithId } from '../lookup.ts';
import { type AnnulusPlay, announce } from '../play.ts';
import type { AnnulusState, Fight, Piece, Unit } from '../state.ts';
import { bringOn } from './arrivals.ts';
import {
  type Battlefield,
  battlefieldOf,
  type Combatant,
  combatant,
  isToAct,
  pieceToAct,
  sideOf,
} from './battlefield.ts';
import { asKnownTo } from './hiding.ts';

/** Runs after every command, since a death or a withdrawal can end a round as well as a turn can. */
export function advanceRound(play: AnnulusPlay): void {
  const { fight } = play.game;
  if (fight && fight.round > 0 && fight.pieces.length > 0 && !pieceToAct(fight)) openRound(play, fight);
}

export function openRound(play: AnnulusPlay, fight: Fight): void {
  for (const piece of fight.pieces) {
    piece.actionsTaken = 0;
    piece.done = false;
    if (piece.progress && piece.progress.round < fight.round) piece.progress = null;
  }
  fight.round += 1;
  announce(play, PUBLIC, 'round', heading(`Round ${fight.round}`));
  const due = takeWaves(play.game.prepared, ({ round }) => round <= fight.round);
  bringOn(play, due);
  if (due.length > 0) gatherSides(play.game);
}

/** Runs after every command. Sides stand in the order of their first pieces in sight, which no hidden piece can change. */
export function gatherSides(game: AnnulusState): void {
  const { fight } = game;
  if (!fight?.bySides) return;
  const units = new Map(game.units.map((unit) => [unit.id, unit]));
  const placed = fight.pieces.map((piece) => ({ piece, side: sideOf(game, units.get(piece.unit) as Unit) }));
  const sides = [...placed.filter(({ piece }) => !piece.hidden), ...placed].map(({ side }) => side);
  const gathered = placed.toSorted((a, b) => sides.indexOf(a.side) - sides.indexOf(b.side));
  if (gathered.some((each, place) => each !== placed[place])) fight.pieces = gathered.map(({ piece }) => piece);
}

export interface Action {
  fight: Fight;
  /** The fight as it stood before the action. */
  field: Battlefield;
  /** The same as those who run the piece know it. Whatever could refuse them asks this. */
  known: Battlefield;
  self: Combatant;
  piece: Piece;
}

export function objectToActing(field: Battlefield, self: Combatant): string | null {
  if (field.round === 0) return 'Turns: the referee has yet to begin round 1.';
  if (self.actionsLeft === 0) return `Turns: no action is left to ${self.name} in this round. Wait for the next.`;
  if (field.acting !== null && !self.hidden && !isToAct(field, self)) {
    return `Turns: this turn belongs to ${combatant(field, field.acting).name}, so ${self.name} must wait.`;
  }
  if (self.uncrewed) return `Vehicles: ${self.name} has no crew aboard or beside it.`;
  return objectToBarred(self);
}

/** Spends one action of the actor's piece. A later refusal undoes the whole command, and this with it. */
export function takeAction(play: AnnulusPlay, id: string): Action {
  const { game } = play;
  currentFight(game);
  requirePiece(game, ownUnit(game, play.actor, id));
  const field = battlefieldOf(game);
  requireSession(play);
  heed(play, objectToActing(field, combatant(field, id)));
  return spendAction(play, field, id);
}

export function spendAction({ game }: AnnulusPlay, field: Battlefield, id: string): Action {
  const fight = currentFight(game);
  const piece = requirePiece(game, unitWithId(game, id));
  const self = combatant(field, id);
  piece.actionsTaken += 1;
  if (self.actionsLeft === 1 && game.pack.settings.endSpentTurns) piece.done = true;
  markFought(fight, id);
  return { fight, field, known: asKnownTo(field, self), self, piece };
}

export function requireSession(play: AnnulusPlay): void {
  insist(play, play.game.inSession, 'Sessions: the fight goes on when the referee starts the next session.');
}

export function markFought(fight: Fight, id: string): void {
  if (!fight.fought.includes(id)) fight.fought.push(id);
}

/** The players for whom the fight is waiting. */
export function awaitedSeats(game: AnnulusState): SeatId[] {
  const { fight } = game;
  const acting = fight && game.inSession ? pieceToAct(fight) : undefined;
  if (!fight || !acting) return [];
  const first = unitWithId(game, acting.unit);
  if (!fight.bySides) return ownersOf(game, first);
  const units = fight.pieces.filter(({ done, hidden }) => !done && !hidden).map(({ unit }) => unitWithId(game, unit));
  return units.filter((unit) => sideOf(game, unit) === sideOf(game, first)).flatMap((unit) => ownersOf(game, unit));
}
