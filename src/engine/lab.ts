import type { ZodObject, ZodType } from 'zod';

/** What an experiment plays, whatever the rules. Each game adds fields of its own. */
export interface Design {
  games: number;
}

/** One set of tables under trial. */
export interface Variant<Pack = object> {
  name: string;
  pack: Pack;
}

/**
 * A game that the computer can play against itself, to test its balance. Designs, packs and tallies pass between
 * threads, so they are plain JSON.
 */
export interface Lab<GameDesign extends Design = Design, Pack = object, Tally = unknown, Findings = unknown> {
  designSchema: ZodObject & ZodType<GameDesign>;
  findingsSchema: ZodType<Findings>;
  /** The size of one game: its players times its turns. */
  playerTurns(design: GameDesign): number;
  /** The game's own tables under a named group of settings. */
  preset(name: string): Variant<Pack>;
  /** Plays the games numbered from `first` to `last`. The same numbers always give the same games. */
  play(design: GameDesign, pack: Pack, first: number, last: number): Tally;
  newTally(): Tally;
  /** The total must not depend on the order in which parts are added. */
  addTally(total: Tally, part: Tally): void;
  /** There is one tally for each variant. */
  findings(experiment: GameDesign & { variants: Variant<Pack>[] }, tallies: Tally[]): Findings;
}
