import { klona } from 'klona/json';
import { create } from 'mutative';
import { checkCommand } from './check-command.ts';
import { keyedDice, type Roll, typedDice } from './dice.ts';
import type { Game } from './game.ts';
import type { Told } from './notice.ts';
import type { Patch } from './patch.ts';
import type { Actor } from './people.ts';
import { refuse } from './refusal.ts';
import type { RuleContext, Ruleset } from './ruleset.ts';

export interface Outcome<State extends object = object, Command = unknown> {
  game: Game<State>;
  command: Command;
  rolls: Roll[];
  told: Told[];
  /** The change to the state, or null for a sweeping command, which keeps no track of it. */
  patch: Patch | null;
}

export interface RunOptions {
  /** Dice rolled elsewhere, in order. The command must use exactly these. */
  dice?: readonly number[] | undefined;
}

/** Runs one command and returns what came of it. The game passed in never changes, so a refusal leaves no trace. */
export function run<State extends object, Command>(
  ruleset: Ruleset<State, Command>,
  game: Game<State>,
  actor: Actor,
  input: unknown,
  options: RunOptions = {},
): Outcome<State, Command> {
  const command = checkCommand(ruleset.commandSchema, input);
  const { roll, rolls } = options.dice ? typedDice(options.dice) : keyedDice(game.dice);
  const told: Told[] = [];
  const context: RuleContext = { roll, tell: (audience, notice) => told.push(klona({ audience, notice })) };
  // The rules get a copy of the command, so that they may keep parts of it in the state.
  const play = (state: State): void => ruleset.apply(state, actor, klona(command), context);

  const { state, patch } = ruleset.isSweeping(command) ? onCopy(game.state, play) : onDraft(game.state, play);
  if (options.dice && options.dice.length > rolls.length) {
    refuse(`Too many dice: ${options.dice.length} given, but only ${rolls.length} rolled.`);
  }
  return { game: { ...game, state }, command, rolls, told, patch };
}

interface Change<State> {
  state: State;
  patch: Patch | null;
}

/** Reading through a draft is about 30 times slower than reading plain state, so sweeping commands avoid it. */
function onCopy<State extends object>(before: State, play: (state: State) => void): Change<State> {
  const state = klona(before);
  play(state);
  return { state, patch: null };
}

function onDraft<State extends object>(before: State, play: (state: State) => void): Change<State> {
  const [draft, finish] = create(before, { enablePatches: true });
  play(draft as State);
  const [state, patch] = finish();
  return { state: state as State, patch };
}
