import type { Notice } from './notice.ts';
import type { SeatId } from './people.ts';

/** What a game adds to its chronicle. Every state that it is given is the one that a spectator knows. */
export interface ChronicleRules<State> {
  /** The public notices that tell the story. */
  topics: readonly string[];
  /** The last notice on this topic closes the chronicle. */
  closingTopic: string;
  /** Who has won, once the game is over. */
  ending(state: State): string | null;
  /** A notice's headlines, each with those whom it is about. */
  headlinesIn(notice: Notice): { headline: string; seats: SeatId[] }[];
  /** A whole SVG image. `faces` are the campaign's profiles. */
  map(state: State, campaign: string, faces: unknown): string;
}
