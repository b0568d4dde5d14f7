import type { Command } from './arguments.ts';
import { withFormatOptions } from './output.ts';
import type { RunOptions } from './run-script.ts';

export function addRunCommand(program: Command): void {
  withFormatOptions(program.command('run'))
    .summary('play a script in memory and print its reports')
    .description('Plays a script in memory and prints its reports. Nothing is stored.')
    .argument('<script>', 'a script file, or - for standard input')
    .option('--for <reader>', "print only these reports: public, referee or a player's name")
    .option('--json', "print the referee's final view as JSON, in place of the reports")
    .examples(
      'muster run examples/ten-turns.muster',
      'muster run examples/ten-turns.muster --for Ash --format phpbb',
      'muster run examples/ten-turns.muster --json',
    )
    .action(async (path: string, options: RunOptions) => {
      const { runScript } = await import('./run-script.ts');
      await runScript(path, options);
    });
}
