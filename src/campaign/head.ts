import { type Game, upgradeGame } from '../engine/game.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { applyPatch } from '../engine/run.ts';
import { selectHeader } from '../store/headers.ts';
import { selectGame } from '../store/journal.ts';
import type { Database } from '../store/tables.ts';
import type { Position } from './answers.ts';

/** Loading never applies more patches than this, however long the campaign. */
export const PATCHES_PER_SNAPSHOT = 50;

/** A campaign as it stood after one entry. Nothing in it is ever changed. */
export interface Head {
  sequence: number;
  at: string;
  epoch: number;
  game: Game;
  /** How many more entries may be stored as patches before a snapshot is due. */
  patchesLeft: number;
}

export async function loadHead(db: Database, campaign: string, ruleset: Ruleset, sequence: number): Promise<Head> {
  const { at, epoch } = await selectHeader(db, campaign, sequence);
  const { snapshot, patches } = await selectGame(db, campaign, sequence);
  const stored = applyPatch(snapshot, patches.flat());
  const game = upgradeGame(ruleset, stored);
  // A patch fits only the version that it was made on, so an upgraded game must be stored whole.
  return { sequence, at, epoch, game, patchesLeft: game === stored ? PATCHES_PER_SNAPSHOT - patches.length : 0 };
}

export function positionOf(ruleset: Ruleset, { game, epoch }: Head): Position {
  const stage = ruleset.stage(game.state);
  return { stage, stepToken: `${epoch}:${stage.step}` };
}

/** A copy that is exactly what storing and loading would give, and shares nothing with the cache. */
export function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
