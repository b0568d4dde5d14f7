import { upgradeGame } from '../engine/game.ts';
import { applyPatch } from '../engine/patch.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { selectHeader } from '../store/headers.ts';
import { selectGame } from '../store/journal.ts';
import { asStored, PATCHES_PER_SNAPSHOT, type SavedGame } from '../store/outcome.ts';
import type { Database } from '../store/tables.ts';
import type { Position } from './answers.ts';

export { asStored };

/** A campaign as it stood after one entry. Nothing in it is ever changed. */
export interface Head extends SavedGame {
  sequence: number;
  at: string;
  epoch: number;
}

export async function loadHead(db: Database, campaign: string, ruleset: Ruleset, sequence: number): Promise<Head> {
  const { at, epoch } = await selectHeader(db, campaign, sequence);
  const { snapshot, patches } = await selectGame(db, campaign, sequence);
  const stored = applyPatch(snapshot, patches.flat());
  const game = upgradeGame(ruleset, stored);
  // A patch fits only the version that it was made on, so an upgraded game must be stored whole.
  if (game !== stored) return { sequence, at, epoch, game: asStored(game), patchesLeft: 0 };
  return { sequence, at, epoch, game, patchesLeft: PATCHES_PER_SNAPSHOT - patches.length };
}

export function positionOf(ruleset: Ruleset, { game, epoch }: Head): Position {
  const stage = ruleset.stage(game.state);
  return { stage, stepToken: `${epoch}:${stage.step}` };
}
