import { refuse } from '../engine/refusal.ts';
import { readCounted, splitAmounts } from '../language/amounts.ts';
import { Lexicon } from '../language/names.ts';
import { normalise } from '../language/text.ts';
import type { Contender } from '../rulesets/mass-combat/client.ts';
import { type Command, dataOption, wholeNumber } from './arguments.ts';
import { type ArmyFileOptions, loadGame, readArmyFile } from './army.ts';
import { type FormatOptions, printJson, printNotices, withFormatOptions } from './output.ts';

interface Options extends ArmyFileOptions, FormatOptions {
  battles?: number;
  condition: string[];
  json?: boolean;
}

export function addArmyOddsCommand(program: Command): void {
  withFormatOptions(program.command('army-odds'))
    .summary('mass combat: the odds between armies from a file')
    .description('Fights a battle many times under the automatic commander, and counts the results.')
    .argument('<file>', 'an army file, as for "muster army"')
    .argument('<attackers>', 'names from the file, as in "2 Town Levy, Trolls"')
    .argument('<defenders>', 'the same')
    .option('-n, --battles <number>', 'how often to fight it (default: by its size)', wholeNumber(1))
    .option('--condition <name>', 'such as Rain; it may be repeated', (name, all: string[]) => [...all, name], [])
    .option('--allow', 'let armies that break a rule fight too, with a warning')
    .option('--campaign <campaign>', "use this campaign's classes, gear and settings")
    .addOption(dataOption())
    .option('--json', 'print the figures as JSON')
    .examples('muster army-odds examples/armies.yaml "3 Town Levy, Trolls" "Great Host"')
    .action(printArmyOdds);
}

async function printArmyOdds(path: string, attackers: string, defenders: string, options: Options): Promise<void> {
  const game = await loadGame();
  const { armies, pack } = await readArmyFile(path, options);
  const names = new Lexicon(
    'army',
    armies.map(({ design }) => ({ value: design, names: [design.name] })),
  );
  const side = (text: string): Contender[] =>
    (names.find(text) ? [text] : splitAmounts(normalise(text))).flatMap((item) => {
      const { count, name } = names.find(item) ? { count: null, name: item } : readCounted(item);
      const design = names.read(name);
      if (count === null || count === 1) return [{ design }];
      if (count > game.MAX_PIECES) refuse(`A battle map holds at most ${game.MAX_PIECES} armies.`);
      return Array.from({ length: count }, (_, index) => ({
        design: { ...design, name: `${design.name} ${index + 1}` },
      }));
    });
  const { battles, condition: conditions } = options;
  const odds = game.armyOdds({ sides: [side(attackers), side(defenders)], conditions }, { pack, battles });
  if (options.json) printJson(odds);
  else printNotices([game.armyOddsNotice(odds)], options);
}
