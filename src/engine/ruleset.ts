import type { ZodType } from 'zod';
import type { Alert } from './alerts.ts';
import type { Chat } from './chat.ts';
import type { ChronicleRules } from './chronicle.ts';
import type { RollDie } from './dice.ts';
import type { HouseRules } from './house-rules.ts';
import type { ShownImage } from './images.ts';
import type { Lab } from './lab.ts';
import type { Audience, Notice } from './notice.ts';
import type { Actor, Seat, SeatId, Viewer } from './people.ts';
import type { SealedOrders } from './sealed-orders.ts';

/** All that a rule may do besides changing the state. */
export interface RuleContext {
  /** The key names the occasion, such as "turn 9 battle for P1". It uses nothing numbered during the command. */
  roll: RollDie;
  /** Copies the notice, so it may refer to the state. */
  tell(audience: Audience, notice: Notice): void;
}

/** Where a game stands. The engine compares these and reads no meaning into them. */
export interface Stage {
  /** What a referee calls it by when reading an old report or rolling back: a turn, a week, a session. */
  number: number;
  /** When this changes, the notices since it last changed become a report with the new title. */
  title: string;
  /** What a command answers. One written for another step is refused. Every player sees it. */
  step: string;
}

/** A script's `expect`, with both sides written alike so that they can be compared as text. */
export interface Expectation {
  expected: string;
  actual: string;
}

/** One command, as the manual and the API describe it. */
export interface CommandHelp {
  type: string;
  by: 'referee' | 'player' | 'anyone';
  title: string;
  group: string;
  help: string;
  /** The ways to type it, such as "give WARLORD GOODS". */
  usages: string[];
  /** The JSON Schema of the command as an object. */
  schema: unknown;
}

/**
 * One game. `State` is plain JSON in which no object appears twice. Every method is pure, except that `apply` changes
 * the state that it is given. Methods say no by throwing a `Refusal`.
 */
export interface Ruleset<State extends object = object, Command = unknown, View = unknown> {
  id: string;
  title: string;
  /** The version of `State` that this code writes. */
  version: number;
  /** Checks a state from outside, such as an import, after `upgrade`. */
  stateSchema: ZodType<State>;
  commandSchema: ZodType<Command>;
  /** A game with nobody in it, holding its own copy of the tables and settings. */
  start(): State;
  /** Brings a state written at an older version up to this one. */
  upgrade(state: unknown, version: number): State;
  /** One typed command. Sealed orders are read as a whole post, and anything else a line at a time. */
  read(state: State, actor: Actor, text: string): Command;
  apply(state: State, actor: Actor, command: Command, context: RuleContext): void;
  /** True for a command that touches much of the state. It runs on a plain copy, which is quicker to read. */
  isSweeping(command: Command): boolean;
  /** True while the game is so large that one command could take a quarter of a second. A server then uses a worker. */
  isLarge?(state: State): boolean;
  /** True for a command that changes the rules or who plays. A rollback plays it again on the restored game. */
  isLasting?(command: Command): boolean;
  /** All that the viewer may see, built from an allow-list. It may be changed freely. */
  view(state: State, viewer: Viewer): View;
  /** The same without the cost of copying, for a caller who only reads it. It may share parts with the state. */
  sharedView?(state: State, viewer: Viewer): View;
  /** A state without the secrets that the viewer lacks, on which the real rules can run. It may be changed freely. */
  known(state: State, viewer: Viewer): State;
  /** The referee's list. Statuses can be secret, so players learn them only through `view`. */
  seats(state: State): Seat[];
  /** The referee's command that adds a seat for a player to take, and the id that the seat will have. */
  openSeat(state: State): { seat: SeatId; command: Command };
  stage(state: State): Stage;
  /** The rules as this game plays them, less what the viewer has yet to discover. */
  rulebook(state: State, viewer: Viewer): Notice[];
  expect(state: State, text: string): Expectation;
  /** The uploaded images that the viewer may fetch. For the referee it lists all that are in use, which are then kept. */
  images?(state: State, viewer: Viewer): ShownImage[];
  /** All that now calls for a player's attention. Each must follow from what that player may know. */
  alerts?(state: State): Alert[];
  /** Whether a secret came to light between two states. A player may not take back the action that did it. */
  hasRevealed?(before: State, after: State): boolean;
  /** Every command, described. */
  manual?(): CommandHelp[];
  /** Present when players file orders in secret and the referee resolves them together. */
  sealed?: SealedOrders<State, Command>;
  /** Present when a referee may change the tables and settings with a pack. */
  /** A referee's command, for a game that goes on with new dice: it draws again any secret that the old ones chose. */
  afterNewDice?(state: State): Command | null;
  houseRules?: HouseRules<State>;
  /** Without it, a campaign's chronicle is all its public notices. */
  chronicle?: ChronicleRules<State>;
  /** Present when people can play in a chat, where there are no screens. */
  chat?: Chat<View, Command>;
  /** Present when the computer can play whole games. */
  lab?: Lab;
}
