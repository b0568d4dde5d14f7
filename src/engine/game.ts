import { z } from 'zod';
import { type DiceBox, diceBoxSchema, newDiceBox } from './dice.ts';
import { refuse } from './refusal.ts';
import type { Ruleset } from './ruleset.ts';

/** All that must be kept to play on, as plain JSON. It holds every secret. */
export interface Game<State extends object = object> {
  rules: string;
  version: number;
  dice: DiceBox;
  state: State;
}

/** Checks the wrapping only; the rule set's own schema checks the state. */
export const gameSchema = z.object({
  rules: z.string(),
  version: z.int().positive(),
  dice: diceBoxSchema,
  state: z.looseObject({}),
});

export function newGame<State extends object>(ruleset: Ruleset<State>, secret: string): Game<State> {
  return { rules: ruleset.id, version: ruleset.version, dice: newDiceBox(secret), state: ruleset.start() };
}

/** Returns the same object if the game is already current. */
export function upgradeGame(ruleset: Ruleset, game: Game): Game {
  if (game.version === ruleset.version) return game;
  if (game.version > ruleset.version) {
    refuse(`This ${ruleset.title} game was saved by a newer Muster. Upgrade Muster to open it.`);
  }
  return { ...game, version: ruleset.version, state: ruleset.upgrade(game.state, game.version) };
}
