import { objectToBarred } from '../base/postings.ts';
import type { CommandOf } from '../command.ts';
import { currentFight, ownUnit } from '../lookup.ts';
import { heed, insist, type Objection, type Play, tellTable } from '../play.ts';
import type { Fight, Piece } from '../state.ts';
import { type Combatant, combatant, type Field, fieldOf } from './field.ts';
import { requirePiece } from './turns.ts';

export interface Action {
  fight: Fight;
  /** The fight as it stood before the action. */
  field: Field;
  self: Combatant;
  piece: Piece;
}

export function objectToActing(field: Field, self: Combatant): Objection {
  if (field.acting === null) return 'Turns: the referee has yet to begin round 1.';
  if (self.actionsLeft === 0) return `Turns: no action is left to ${self.name} in this round. Wait for the next.`;
  if (field.acting !== self.id) {
    return `Turns: this turn belongs to ${combatant(field, field.acting).name}, so ${self.name} must wait.`;
  }
  return objectToBarred(self);
}

/** Spends one action. A later refusal undoes the whole command, and this with it. */
export function takeAction(play: Play, id: string): Action {
  const { game } = play;
  const fight = currentFight(game);
  const piece = requirePiece(game, ownUnit(game, play.actor, id));
  const field = fieldOf(game);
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

/** An action from the core rules, whose effect the table works out. */
export function act(play: Play, { unit, what }: CommandOf<'act'>): void {
  const { self } = takeAction(play, unit);
  const multiplied = self.members > 1 ? ` Its effect is multiplied by ${self.members} members.` : '';
  tellTable(play, `${self.name} took an action: ${what}.${multiplied}`);
}
