import type { Notice } from './notice.ts';
import type { SeatId } from './people.ts';

/** What a game adds to its chronicle. Its map is the one that `Chat` draws. */
export interface ChronicleRules<State> {
  /** The public notices that tell the story. */
  topics: readonly string[];
  /** The last notice on this topic closes the chronicle. */
  closingTopic: string;
  /** Who has won, once the game is over. It is given the state that a spectator knows. */
  ending(state: State): string | null;
  /** A notice's headlines, each with those whom it is about. */
  headlinesIn(notice: Notice): { headline: string; seats: SeatId[] }[];
}
