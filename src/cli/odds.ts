import { InvalidArgumentError, Option } from 'commander';
import { type Command, wholeNumber } from './arguments.ts';
import { withFormatOptions } from './output.ts';

const SIDES = ['attacker', 'defender'];
const LINE = 'from front to back, as in "1 Militia, 2 Warriors"';

const rules = (): Promise<typeof import('./odds-battles.ts')> => import('./odds-battles.ts');

export function addOddsCommands(program: Command): void {
  withBattleOptions(program.command('odds'))
    .summary('Blood Horizon: the exact odds of a battle')
    .description("Works out a battle's odds, each unit's chance of dying, the cost of losses and the chance of loot.")
    .argument('<attackers>', LINE)
    .argument('<defenders>', 'the same, or "nothing"')
    .examples(
      'muster odds "5 Warriors" "1 Militia, 2 Warriors" --fortification 2',
      'muster odds "2 Raiders" nothing --garrison Militia --raid --pillage "Wells, Workshop"',
    )
    .action(async (attacker, defender, options) => (await rules()).printOdds({ attacker, defender }, options));

  const advise = program.command('advise').summary('Blood Horizon: the best line, or the cheapest force');
  withBattleOptions(advise.command('line'))
    .description('Searches for the order of a line that does best.')
    .argument('<attackers>', LINE)
    .argument('<defenders>', 'the same, or "nothing"')
    .addOption(new Option('--for <side>', 'whose line to put in order').choices(SIDES).default('attacker'))
    .examples('muster advise line "2 Fanatics, 2 Conscripts, 1 Veterans" "5 Warriors"')
    .action(async (attacker, defender, options) => (await rules()).printLine({ attacker, defender }, options));

  withBattleOptions(advise.command('force'))
    .description('Searches for the cheapest force that takes a province.')
    .argument('<defenders>', LINE)
    .option('--chance <percent>', 'the least chance of winning, as in 80% or 0.8 (default: 80%)', readChance)
    .option('--limit <units>', "your army limit (default: the game's, before bonuses)", wholeNumber(1))
    .option('--have <units>', 'the units that you have already')
    .option('--units <kinds>', 'the kinds that you can train (default: all)')
    .examples('muster advise force "2 Warriors" --garrison Militia --chance 90% --limit 7')
    .action(async (defender, options) => (await rules()).printForce({ attacker: options.have, defender }, options));
}

function withBattleOptions(command: Command): Command {
  return withFormatOptions(command)
    .option('--fortification <bonus>', "added to each defender's Strength and HP", wholeNumber(0, 100))
    .option('--garrison <units>', "the province's garrison and levies, who stand in front and cost nothing")
    .option('--general <side>', 'who is led by a General: attacker, defender or both', readGeneral)
    .addOption(new Option('--edge <side>', 'who has the better stance').choices(SIDES))
    .option('--attacker-withdraws <round>', 'the round after which they leave, or "never"', readRound)
    .option('--defender-withdraws <round>', 'the same for the defenders', readRound)
    .option('--attacker-losses <units>', 'they withdraw once so many of them are dead', wholeNumber(1, 200))
    .option('--defender-losses <units>', 'the same for the defenders', wholeNumber(1, 200))
    .option('--raid', 'the attackers pillage, and withdraw after the first round')
    .option('--pillage <buildings>', "the attackers' targets")
    .option('--pack <file>', 'house rules to play by')
    .option('--json', 'print the figures as JSON');
}

/** Naming each side in turn is naming both. */
function readGeneral(text: string, earlier: string | undefined): string {
  if (![...SIDES, 'both'].includes(text)) throw new InvalidArgumentError('Give attacker, defender or both.');
  return earlier === undefined || earlier === text ? text : 'both';
}

function readRound(text: string): number | 'never' {
  return text === 'never' ? text : wholeNumber(1)(text);
}

function readChance(text: string): number {
  const [, digits, sign] = /^(\d*[.,]?\d+) ?(%?)$/.exec(text.trim()) ?? [];
  const figure = Number(digits?.replace(',', '.'));
  if (figure === 1 && !sign) throw new InvalidArgumentError('That could be 1% or 100%. Write the one that you mean.');
  const chance = sign || figure > 1 ? figure / 100 : figure;
  if (chance > 0 && chance <= 1) return chance;
  throw new InvalidArgumentError('Give a chance above 0 and up to 100%, such as 80%.');
}
