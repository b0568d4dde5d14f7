import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { examples } from './arguments.ts';
import { GAME_COMMANDS } from './games.ts';
import { addRunCommand } from './run.ts';
import { addServeCommand } from './serve.ts';
import { addStoredCommands } from './stored/index.ts';

/** Commands made with `program.command(…)` inherit these settings, and so the exit codes. */
export function createProgram(): Command {
  const program = new Command('muster')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('after', examples('muster run examples/ten-turns.muster', 'muster help run'));

  program.commandsGroup('Playing:');
  addServeCommand(program);
  addRunCommand(program);

  addStoredCommands(program);

  program.commandsGroup('Calculators:');
  for (const addCommands of GAME_COMMANDS) addCommands(program);
  return program;
}
