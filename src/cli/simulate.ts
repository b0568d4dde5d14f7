import { type Command, wholeNumber } from './arguments.ts';
import { withFormatOptions } from './output.ts';
import type { SimulateOptions } from './simulate-games.ts';

const MAX_WORKERS = 64;

export function addSimulateCommand(program: Command): void {
  withFormatOptions(program.command('simulate'))
    .summary('test the balance of Blood Horizon with computer warlords')
    .description('Plays whole Blood Horizon campaigns between computer warlords, and reports what wins.')
    .argument('[rules]', 'a preset, or a file of house rules', 'standard')
    .argument('[other]', 'a second, to compare on the same seeds')
    .option('-n, --games <number>', 'games for each set of rules (default: 1000)', wholeNumber(1))
    .option('--warlords <number>', 'warlords in each game (default: 6)', wholeNumber(2))
    .option('--turns <number>', 'turns in each game (default: 30)', wholeNumber(1))
    .option(
      '--players <names>',
      'who plays, of builder, raider, conqueror, easy, normal, hard, random and reckless (default: the first three)',
    )
    .option('--seed <text>', 'the same seed gives the same games (default: lab)')
    .option('--workers <number>', 'threads (default: one a core)', wholeNumber(1, MAX_WORKERS))
    .option('--html <file>', 'also write the charts to this file')
    .option('--force', 'replace the file if it exists')
    .option('--json', 'print the findings as JSON')
    .option('--script <game>', 'print this game as a script, and play no others', wholeNumber(1))
    .examples(
      'muster simulate --games 200',
      'muster simulate standard as-written --html balance.html',
      'muster simulate my-rules.yaml --script 17 > game-17.muster',
    )
    .action(async (rules: string, other: string | undefined, options: SimulateOptions) => {
      const { simulate } = await import('./simulate-games.ts');
      await simulate(other === undefined ? [rules] : [rules, other], options);
    });
}
