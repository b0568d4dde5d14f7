import type { Amendment } from '../engine/amendments.ts';
import type { SeatId } from '../engine/people.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Post } from '../engine/sealed-orders.ts';
import type { PackFile } from '../packs/limits.ts';
import type { Packs } from '../script/script.ts';

export interface OpenOptions {
  /** A folder, created on first use, or a `postgres://` address. Without it, campaigns live in memory. */
  data?: string | undefined;
  /** The games on offer. All of Muster's if absent. */
  rulesets?: readonly Ruleset[] | undefined;
  /** How many campaigns to keep in memory. */
  cacheSize?: number | undefined;
  /** Runs heavy work on other threads, within limits of time and memory, as a server should. */
  workers?: boolean | undefined;
  /** One more host's key. It is never stored, so it stops working when it is no longer given. */
  hostKey?: string | undefined;
  now?: (() => Date) | undefined;
}

export interface NewCampaign {
  name: string;
  /** A rule set's id or title. */
  rules: string;
  /** One of the game's presets, applied before any pack. */
  preset?: string | undefined;
  /** House rules to start with. */
  pack?: PackFile | undefined;
  /** Whoever knows the seed can foresee the dice. Without one, the campaign gets a random secret. */
  seed?: string | undefined;
}

export interface ScriptedCampaign {
  name: string;
  /** The script's text. It is played as `muster run` plays it. */
  script: string;
  /** What messages call the script. */
  file?: string | undefined;
  packs?: Packs | undefined;
  /** The seed of the dice after the script's end. Without one, the campaign gets a random secret. */
  seed?: string | undefined;
}

/** What every write may carry. */
export interface Write {
  /** The `stepToken` that its writer saw. If the game has moved on or gone back since, the write is `Stale`. */
  step?: string | undefined;
  /** An idempotency key. The same request under the same key acts once, and gets the same answer. */
  key?: string | undefined;
  /** Kept in the history. */
  reason?: string | undefined;
  /** When it reached the process, by `performance.now()`, if that was before now. */
  arrivedAt?: number | undefined;
}

/** A command as JSON or as typed, or a pack. Several typed lines run in order, and all or none take effect. */
export type Instruction = { command: unknown } | { text: string } | PackSource;

/** A pack as a file, whose faults are given their lines, or as JSON. */
export type PackSource = { pack: PackFile } | { changes: unknown };

export interface WithDice {
  /** Real dice, in order. With too few, nothing changes and `RollNeeded` names the next. */
  dice?: readonly number[] | undefined;
}

export type Submission = Instruction & Write & WithDice;

export interface Filing extends Write {
  post: Post;
}

/** The referee's corrections to who wrote each post, by the post's `ref` or key. Null sets a post aside. */
export type SeatsByKey = Readonly<Record<string, SeatId | null>>;

/** The referee's other corrections to a pasted post. */
export interface PostChanges {
  text?: string | undefined;
  /** All of its amendments, such as accepted proposals. */
  amendments?: Amendment[] | undefined;
  /** It is a new post, and not the one that it was taken for. */
  separate?: boolean | undefined;
}

export interface ThreadOptions {
  /** What the clipboard held as `text/html` beside the text. */
  html?: string | undefined;
  /** By each post's `ref`. */
  changes?: Readonly<Record<string, PostChanges>> | undefined;
}

export interface ThreadFiling extends Write {
  /** Posts from `readThread`, as the referee has corrected them. All or none are filed. A null seat sets one aside. */
  posts: (Post & { seat: SeatId | null })[];
}

export interface Resolution extends Write, WithDice {
  /** A draft's `basis`. If anything has changed since that draft, the resolution is `Stale`. */
  basis?: string | undefined;
}

export interface Overrule extends Write {
  /** As `addressOf` writes it. */
  address: string;
  /** Null gives the die back to chance. */
  value: number | null;
}

export interface RollbackChoices {
  /**
   * `stage`: a stage's number. With sealed orders the game returns to just before that turn was resolved, its orders
   * still filed, unless `fromStart` is set; a live game returns to the stage's start. `before`: an entry of the
   * history. If absent: the last resolution, or the start of a live game's present stage.
   */
  to?: { stage: number; fromStart?: boolean | undefined } | { before: number } | undefined;
  /** House rules, changes of seats and, with `before`, later orders for the same step are kept, except these entries. */
  drop?: readonly number[] | 'all' | undefined;
}

export interface Rollback extends Write, RollbackChoices {
  /** Everyone reads it. */
  reason: string;
  /** A preview's `basis`. If anything has happened since that preview, the rollback is `Stale`. */
  basis?: string | undefined;
  /** Draws new dice from here on, and says so to everyone. */
  reroll?: boolean | undefined;
}

export interface Undo extends Write {
  /** The `entry` of `nextUndo`. The referee must give it to undo a player's action or a published turn. */
  entry?: number | undefined;
}

/** By its place in `reports()`, or the last one of a stage's number. */
export type ReportChoice = { index: number } | { stage: number };

export interface Looking {
  /** The `packHash` of an earlier scene. If it still holds, the view has null in place of its tables. */
  knownPack?: string | undefined;
}

export interface Page {
  /** Only items numbered below this. */
  before?: number | undefined;
  limit?: number | undefined;
}

export interface FeedPage extends Page {
  /** Catches up: the items just after this one. Without it, the latest items. */
  after?: number | undefined;
}
