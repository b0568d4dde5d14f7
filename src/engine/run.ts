import { klona } from 'klona/json';
import { create } from 'mutative';
import { checkCommand } from './check-command.ts';
import { type Dice, keyedDice, mixedDice, type Roll, type RollDie, typedDice } from './dice.ts';
import type { Game } from './game.ts';
import type { Told } from './notice.ts';
import type { Patch } from './patch.ts';
import type { Actor, Player } from './people.ts';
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
  /** A player's `dice` are only those that are theirs to roll, and Muster draws the rest. */
  ownDiceOnly?: boolean | undefined;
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
  const { dice, ownDiceOnly } = options;
  const own = dice && ownDiceOnly && actor.role === 'player' ? ownDice(ruleset, game, actor, command, dice) : null;
  const { roll, rolls } = own ?? (dice ? typedDice(dice) : keyedDice(game.dice));
  const told: Told[] = [];
  const context: RuleContext = { roll, tell: (audience, notice) => told.push(klona({ audience, notice })) };
  // The rules get a copy of the command, so that they may keep parts of it in the state.
  const play = (state: State): void => ruleset.apply(state, actor, klona(command), context);

  const { state, patch } = ruleset.isSweeping(command) ? onCopy(game.state, play) : onDraft(game.state, play);
  if (dice && !own) requireAllUsed(dice, rolls);
  return { game: { ...game, state }, command, rolls, told, patch };
}

/**
 * Which dice a player must roll is settled by playing the command on what they know. Asked of the real game, the
 * question alone could show them a hidden piece, at no cost, since they may then call the command off.
 */
function ownDice<State extends object, Command>(
  ruleset: Ruleset<State, Command>,
  { state, dice: box }: Game<State>,
  actor: Player,
  command: Command,
  values: readonly number[],
): Dice {
  const [typed, drawn] = [typedDice(values), keyedDice(box)];
  const roll: RollDie = (sides, key, asking) =>
    (asking?.seats?.includes(actor.seat) ?? true) ? typed.roll(sides, key, asking) : drawn.roll(sides, key);
  ruleset.apply(ruleset.known(state, actor), actor, klona(command), { roll, tell: () => undefined });
  requireAllUsed(values, typed.rolls);
  return mixedDice(box, typed.rolls);
}

function requireAllUsed(given: readonly number[], rolls: readonly Roll[]): void {
  if (given.length > rolls.length) refuse(`Too many dice: ${given.length} given, but only ${rolls.length} rolled.`);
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
