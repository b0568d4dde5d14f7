import type { Roll } from '../engine/dice.ts';
import { type Game, newGame } from '../engine/game.ts';
import type { Told } from '../engine/notice.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { movesOf } from './moves.ts';
import { parseScript } from './parse.ts';
import { type Packs, type Script, ScriptFailure } from './script.ts';

/** A script without a `seed` still rolls the same dice every time. */
export const DEFAULT_SEED = 'muster';

/** The notices of one stage, such as a turn, for every audience. */
export interface Chapter {
  title: string;
  told: Told[];
}

export interface Played<State extends object = object> {
  game: Game<State>;
  told: Told[];
  /** The same notices, divided where the stage's title changed. */
  chapters: Chapter[];
  rolls: Roll[];
  /** Players' orders that were unreadable or failed, each with its line. */
  complaints: string[];
}

export interface PlayOptions<State extends object> {
  /** What messages call the script. */
  name?: string;
  /** A game to carry on from, in place of a new one. */
  game?: Game<State>;
  packs?: Packs;
}

/** Plays a script in memory. Its `rules` line may be left out. Throws a `ScriptFailure` that names the line. */
export function playScript<State extends object>(
  ruleset: Ruleset<State>,
  text: string,
  { name, game, packs }: PlayOptions<State> = {},
): Played<State> {
  const { failure, ...played } = playUntilFailure(ruleset, parseScript(text, { name, rules: ruleset.id, packs }), game);
  if (failure) throw failure;
  return played;
}

/** Keeps what happened before a failure, because that is what explains it. */
export function playUntilFailure<State extends object>(
  ruleset: Ruleset<State>,
  script: Script,
  start: Game<State> = newGame(ruleset, script.seed ?? DEFAULT_SEED),
): Played<State> & { failure: ScriptFailure | null } {
  const played: Played<State> = { game: start, told: [], chapters: [], rolls: [], complaints: [] };
  let title = ruleset.stage(start.state).title;
  let reported = 0;
  let failure: ScriptFailure | null = null;

  function closeChapter(heading: string): void {
    played.chapters.push({ title: heading, told: played.told.slice(reported) });
    reported = played.told.length;
  }

  try {
    for (const move of movesOf(ruleset, script, start)) {
      if (move.type === 'complaint') {
        played.complaints.push(move.message);
        continue;
      }
      played.game = move.outcome.game;
      for (const told of move.outcome.told) played.told.push(told);
      for (const roll of move.outcome.rolls) played.rolls.push(roll);
      const next = ruleset.stage(played.game.state).title;
      if (next !== title) closeChapter(next);
      title = next;
    }
  } catch (error) {
    if (!(error instanceof ScriptFailure)) throw error;
    failure = error;
  }
  if (played.told.length > reported) closeChapter(`${title}, so far`);
  return { ...played, failure };
}
