import { type Amended, type Amendment, describeProposal } from './amendments.ts';
import type { OfferRules, WrittenLetter } from './letters.ts';
import type { Audience } from './notice.ts';
import type { SeatId } from './people.ts';
import type { Refusal } from './refusal.ts';

/** The most that one player may file for one step, in bytes. */
export const MAX_FILING_BYTES = 64 * 1024;

export interface Post {
  text: string;
  /** Changes to how the text is read, such as proposals that have been accepted. */
  amendments?: Amendment[] | undefined;
  /** A check's `basis`. If the seat's orders have been changed from elsewhere since, nothing is filed. */
  basis?: string | undefined;
  /** Identifies a forum post. Filing the same key again replaces that post where it stands. */
  key?: string | undefined;
  /** Discards all that was filed before for this step. Otherwise the post adds to it. */
  replace?: boolean | undefined;
  /**
   * False saves the orders without saying that the player has finished. If absent, a post with orders says so, and one
   * without leaves the seat as it stood. A seat with no orders is ready only by a pass or a blank post.
   */
  ready?: boolean | undefined;
}

/**
 * `conditional`: it runs only if another player does their part. `failed`: it was read, and the rules refuse it.
 * `proposed`: it is likely an order, and runs only if someone accepts the guess. `unreadable`: it looks like an order
 * but is not one. `story`: it is not meant as an order. `letter`: it is sent when the post is filed.
 */
export type Verdict = 'ok' | 'conditional' | 'failed' | 'proposed' | 'unreadable' | 'story' | 'letter';

export interface CheckedLine {
  /** The line of its post, from 1; null for a standing order, a policy, or an order that an amendment added. */
  line: number | null;
  /**
   * What an amendment calls it: one of the post's own amendments if it is from the post, and one in an `amend orders`
   * command if it was filed before. Null for a standing order or a policy.
   */
  part: string | null;
  /** What is dismissed or removed has the verdict `story`. */
  amended: Amended | null;
  /** Whether it belongs to the post being checked, or was filed or ordered before. */
  from: 'post' | 'filed' | 'standing';
  text: string;
  verdict: Verdict;
  /** The order in its canonical form, where it could be read. */
  reading: string | null;
  /** The best guess at a line that does not run, as canonical orders. */
  proposed: string[];
  /** Where a place, a target or a name is in doubt: other guesses, each of which would take the place of `proposed`. */
  alternatives: string[][];
  /** What it does, or why it does not. */
  answer: string;
  /** What it spends and what is then left, where it changes the stock. */
  cost: string | null;
  left: string | null;
  warnings: string[];
}

export interface OrderCheck {
  lines: CheckedLine[];
  /** What these orders lead to that no one line causes, such as a unit going unpaid. */
  warnings: string[];
  /** The stock after the orders, and as the next turn opens. */
  left: string;
  forecast: string | null;
  /** Stands for all that the seat had filed when the check was made. */
  basis?: string | undefined;
}

/** The lines that one player has filed which will not run unless someone accepts what is proposed for them. */
export interface OpenProposals {
  seat: SeatId;
  name: string;
  lines: CheckedLine[];
}

export function describeProposals(open: readonly OpenProposals[]): string[] {
  return open.flatMap(({ name, lines }) => lines.map((line) => `${name}: ${describeProposal(line)}`));
}

/** What everyone may know of the step that is being waited on. */
export interface Waiting {
  /** It is a pause within a turn, and not the turn's own orders. */
  isPause: boolean;
  /** The awaited seats that may be named in public. */
  named: SeatId[];
  /** Someone has a part in it in secret, whether or not they have finished. */
  hidesSomeone: boolean;
}

/** What lets a game make the most of a pasted thread. */
export interface ThreadRules<State> {
  /** Whether any of the text would run or be proposed. It tells a player's words from a forum's menus and buttons. */
  holdsOrders(state: State, text: string): boolean;
  /** The amendments of the post that a seat has filed under this key, which an edit of the post keeps. */
  amendmentsOf(state: State, seat: SeatId, key: string): Amendment[];
  /** `check` for all of one seat's posts in one trial. The last check also has the lines that were filed before. */
  checkTogether(state: State, seat: SeatId, posts: Post[]): (OrderCheck | Refusal)[];
  /** Whether a post may put something to another seat, or answer it, so that one's check needs the other filed. */
  mayDeal?(text: string): boolean;
}

export interface SealedOrders<State, Command> {
  /** Reads a post into the private command that files it. */
  file(state: State, seat: SeatId, post: Post): Command;
  /**
   * Tries the post, after what is already filed, by the real rules on what the player knows. `read` is what `file` made
   * of it on this state, which saves reading it again.
   */
  check(state: State, seat: SeatId, post: Post, read?: Command): OrderCheck;
  /** The post in a filing that was sent as JSON, so that it can be read afresh. Null for any other command. */
  postIn?(command: unknown): Post | null;
  /** Whose view a seat's filing may have changed. It may name too many, never too few. Without it, everyone's is rebuilt. */
  filingSeenBy?(before: State, after: State, seat: SeatId): Audience;
  /** All that a seat has filed for this step, as text that could be filed again. Going back returns it to the player. */
  filed?(state: State, seat: SeatId): string;
  threads?: ThreadRules<State>;
  /** The letters in a filing, for the campaign to send. None for any other command. */
  lettersIn?(command: Command): WrittenLetter[];
  /** What a letter can have attached. */
  offers?: OfferRules<State>;
  /** The referee's command that runs everything filed. */
  resolve: Command;
  /** The referee's command that has the computer play a seat until the turn ends. The seat is then not awaited. */
  cover?(state: State, seat: SeatId): Command;
  /** True when the step should be resolved now with no word from the referee, as in a game against the computer. */
  resolvesItself?(state: State): boolean;
  /** True when one person plays the computer with no referee, so that there is nobody to write to or to wait for. */
  isPlayedAlone?(state: State): boolean;
  /** What awaits the referee's ruling, one line each. It is the referee's alone to read, and does not stop a turn. */
  unanswered?(state: State): string[];
  /** The referee may read them all, and each player their own. They stop a turn only from ending early. */
  proposals?(state: State): OpenProposals[];
  /** For deadlines. Null before the game starts and after it ends. Without it, every step is a turn that names nobody. */
  waiting?(state: State): Waiting | null;
}
