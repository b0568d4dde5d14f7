import type { Play } from '../../commands/play.ts';
import { line } from '../../engine/blocks.ts';
import { type Audience, type Block, PUBLIC } from '../../engine/notice.ts';
import type { SeatId } from '../../engine/people.ts';
import { ownersOf, pieceOf, unitWithId } from './lookup.ts';
import type { AnnulusState, Unit } from './state.ts';

export type AnnulusPlay = Play<AnnulusState>;

/** Who may read the books that these players keep. */
export function readersOf(game: AnnulusState, owners: readonly SeatId[]): Audience {
  return owners.length > 0 && game.pack.settings.openBooks ? PUBLIC : [...owners];
}

/** What happens on the map happens in front of everyone, unless the piece is hidden. */
export function witnessesOf(game: AnnulusState, unit: Unit): Audience {
  const piece = pieceOf(game, unit.id);
  if (!piece) return readersOf(game, ownersOf(game, unit));
  return piece.hidden ? [...ownersOf(game, unit)] : PUBLIC;
}

export function announce(
  { context }: AnnulusPlay,
  audience: Audience,
  topic: string,
  ...said: (string | Block)[]
): void {
  context.tell(audience, { topic, blocks: said.map((each) => (typeof each === 'string' ? line(each) : each)) });
}

export function tellOwners(play: AnnulusPlay, owners: readonly SeatId[], ...said: (string | Block)[]): void {
  announce(play, readersOf(play.game, owners), 'base', ...said);
}

export function tellTable(play: AnnulusPlay, ...said: (string | Block)[]): void {
  announce(play, PUBLIC, 'fight', ...said);
}

/** Tells those who can see the piece. */
export function tellAbout(play: AnnulusPlay, id: string, ...said: (string | Block)[]): void {
  announce(play, witnessesOf(play.game, unitWithId(play.game, id)), 'fight', ...said);
}
