import { heading } from '../../../engine/blocks.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { CommandOf } from '../command.ts';
import { currentFight, ownUnit, pieceOf, unitWithId } from '../lookup.ts';
import { announce, insist, type Play, tellTable } from '../play.ts';
import type { Campaign, Fight, Piece, Unit } from '../state.ts';

export function pieceToAct(fight: Fight): Piece | undefined {
  return fight.round === 0 ? undefined : fight.pieces.find(({ done }) => !done);
}

export function requirePiece(game: Campaign, unit: Unit): Piece {
  return pieceOf(game, unit.id) ?? refuse(`${unit.name} must be placed on the map first.`);
}

/** The named pieces go first, and the others keep their order behind them. */
export function setOrder(play: Play, { units }: CommandOf<'order'>): void {
  const { game } = play;
  const fight = currentFight(game);
  const first = [...new Set(units)].map((id) => requirePiece(game, unitWithId(game, id)));
  fight.pieces = [...first, ...fight.pieces.filter(({ unit }) => !units.includes(unit))];
  tellTable(play, `Turn order: ${fight.pieces.map(({ unit }) => unitWithId(game, unit).name).join(', ')}.`);
}

export function begin(play: Play): void {
  const fight = currentFight(play.game);
  if (fight.round > 0) refuse(`The fight has begun: this is round ${fight.round}.`);
  if (fight.pieces.length === 0) refuse('Place at least one piece on the map first.');
  openRound(play, fight);
}

export function endTurn(play: Play, command: CommandOf<'end turn'>): void {
  const { game } = play;
  const unit = ownUnit(game, play.actor, command.unit);
  const piece = requirePiece(game, unit);
  const acting = pieceToAct(currentFight(game)) ?? refuse('Turns: the referee has yet to begin round 1.');
  insist(play, acting.unit === unit.id, `Turns: this turn belongs to ${unitWithId(game, acting.unit).name}.`);
  piece.done = true;
  tellTable(play, `${unit.name} ended their turn.`);
}

/** Runs after every command, since a death or a withdrawal can end a round as well as a turn can. */
export function advanceRound(play: Play): void {
  const { fight } = play.game;
  if (fight && fight.round > 0 && fight.pieces.length > 0 && !pieceToAct(fight)) openRound(play, fight);
}

function openRound(play: Play, fight: Fight): void {
  for (const piece of fight.pieces) {
    piece.actionsTaken = 0;
    piece.done = false;
    if (piece.progress && piece.progress.round < fight.round) piece.progress = null;
  }
  fight.round += 1;
  announce(play, PUBLIC, 'round', heading(`Round ${fight.round}`));
}
