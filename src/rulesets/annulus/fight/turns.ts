import { heed, insist } from '../../../commands/play.ts';
import { heading } from '../../../engine/blocks.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import { objectToBarred } from '../base/roster.ts';
import { currentFight, ownUnit, requirePiece } from '../lookup.ts';
import { type AnnulusPlay, announce } from '../play.ts';
import type { Fight, Piece } from '../state.ts';
import { type Battlefield, battlefieldOf, type Combatant, combatant, pieceToAct } from './battlefield.ts';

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
}

interface Action {
  fight: Fight;
  /** The fight as it stood before the action. */
  field: Battlefield;
  self: Combatant;
  piece: Piece;
}

export function objectToActing(field: Battlefield, self: Combatant): string | null {
  if (field.acting === null) return 'Turns: the referee has yet to begin round 1.';
  if (self.actionsLeft === 0) return `Turns: no action is left to ${self.name} in this round. Wait for the next.`;
  if (field.acting !== self.id) {
    return `Turns: this turn belongs to ${combatant(field, field.acting).name}, so ${self.name} must wait.`;
  }
  return objectToBarred(self);
}

/** Spends one action. A later refusal undoes the whole command, and this with it. */
export function takeAction(play: AnnulusPlay, id: string): Action {
  const { game } = play;
  const fight = currentFight(game);
  const piece = requirePiece(game, ownUnit(game, play.actor, id));
  const field = battlefieldOf(game);
  const self = combatant(field, id);
  insist(play, game.inSession, 'Sessions: the fight goes on when the referee starts the next session.');
  heed(play, objectToActing(field, self));
  piece.actionsTaken += 1;
  if (self.actionsLeft === 1 && game.pack.settings.endSpentTurns) piece.done = true;
  markFought(fight, id);
  return { fight, field, self, piece };
}

export function markFought(fight: Fight, id: string): void {
  if (!fight.fought.includes(id)) fight.fought.push(id);
}
