import { dequal } from 'dequal';
import type { Game } from '../engine/game.ts';
import { applyPatch, type Patch } from '../engine/patch.ts';
import { difference } from './difference.ts';
import type { Entry } from './entry.ts';

/** Loading never applies more patches than this, however long the campaign. */
export const PATCHES_PER_SNAPSHOT = 50;

/** A game exactly as loading it would give it, even in the order of its keys. Nothing in it is ever changed. */
export interface SavedGame {
  game: Game;
  /** How many more entries may be stored as patches before a snapshot is due. */
  patchesLeft: number;
}

/** What an entry stores of the game, and the game that it leaves. */
export type StoredOutcome = SavedGame & Pick<Entry, 'patch' | 'snapshot'>;

/**
 * Stores only what changed, unless a snapshot is due or a patch cannot say it. Either way the new game shares its
 * unchanged parts with the one before, so whatever was compiled from its tables stays good.
 */
export function outcomeOf(before: SavedGame, after: Game, knownPatch?: Patch | null): StoredOutcome {
  const patch = knownPatch ? asStored(knownPatch) : difference(before.game.state, asStored(after.state));
  const game = { ...after, state: applyPatch(before.game, patch).state };
  const fitsPatch = game.version === before.game.version && dequal(game.dice, before.game.dice);
  if (fitsPatch && before.patchesLeft > 0) return { game, patchesLeft: before.patchesLeft - 1, patch, snapshot: null };
  return snapshotOf(game);
}

/** The outcome of an entry from an export or an older format, which may hold the whole game where a patch would do. */
export function outcomeOfEntry(before: SavedGame | null, { patch, snapshot }: Entry): StoredOutcome {
  if (snapshot && !patch) return before ? outcomeOf(before, snapshot) : snapshotOf(snapshot);
  if (before && patch && !snapshot) return outcomeOf(before, before.game, patch);
  throw new Error('it needs either a snapshot, or a patch to the entry before');
}

function snapshotOf(game: Game): StoredOutcome {
  return { game, patchesLeft: PATCHES_PER_SNAPSHOT, patch: null, snapshot: game };
}

/** A copy that is exactly what storing and loading would give, and shares nothing with the cache. */
export function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
