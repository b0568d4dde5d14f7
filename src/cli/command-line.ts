import { CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../engine/refusal.ts';
import { Command } from './arguments.ts';
import { addArmyCommand } from './army.ts';
import { addArmyOddsCommand } from './army-odds.ts';
import { addOddsCommands } from './odds.ts';
import { say } from './output.ts';
import { addRunCommand } from './run.ts';
import { addServeCommand } from './serve.ts';
import { addSimulateCommand } from './simulate.ts';
import { addSquadCommands } from './squad.ts';
import { addStoredCommands } from './stored/index.ts';

/** Each game's own commands. Every run of `muster` loads these, so each imports its rules inside its action. */
const GAME_COMMANDS: readonly ((program: Command) => void)[] = [
  addOddsCommands,
  addArmyCommand,
  addArmyOddsCommand,
  addSquadCommands,
  addSimulateCommand,
];

export const REFUSED = 1;
const BAD_USAGE = 2;

/** Runs `muster` with these arguments, and returns its exit code. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    return exitCodeFor(error);
  }
}

/** Also tells the user what went wrong. */
export function exitCodeFor(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (error instanceof Refusal) say(error.message);
  else if (process.env.MUSTER_DEBUG) console.error(error);
  else say(`Muster failed: ${error instanceof Error ? error.message : error}\nSet MUSTER_DEBUG=1 to see where.`);
  return REFUSED;
}

/** Commands made with `program.command(…)` inherit these settings, and so the exit codes. */
export function createProgram(): Command {
  const program = new Command('muster')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError('Add --help to see how it is used.')
    .examples('muster run examples/ten-turns.muster', 'muster help run');

  program.commandsGroup('Playing:');
  addServeCommand(program);
  addRunCommand(program);

  addStoredCommands(program);

  program.commandsGroup('Calculators:');
  for (const addCommands of GAME_COMMANDS) addCommands(program);
  return program;
}
