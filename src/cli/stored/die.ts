import { InvalidArgumentError } from 'commander';
import type { Campaign } from '../../campaign/index.ts';
import { grid } from '../../engine/blocks.ts';
import { addressOf, type Roll } from '../../engine/dice.ts';
import { refuse } from '../../engine/refusal.ts';
import { counted } from '../../language/text.ts';
import type { Command } from '../arguments.ts';
import { printBlocks, printJson, say } from '../output.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';

interface DieOptions extends StoredOptions {
  reason?: string;
}

/** `chance` takes an overrule back. */
type Face = number | 'chance';

export function addDieCommand(program: Command): void {
  campaignCommand(program, 'die')
    .summary("list the coming turn's dice, or overrule one")
    .description('Lists the dice that "resolve" would roll. Given a die and a value, it overrules that die first.')
    .argument('[die]', 'its number in the list, or its address in quotes')
    .argument('[value]', 'what it shall show, or "chance" to take an overrule back', readFace)
    .option('--reason <text>', 'why, for the log')
    .option('--json', 'print the dice as JSON')
    .examples('muster die Wastes', 'muster die Wastes 2 6 --reason "Rolled on stream"', 'muster die Wastes 2 chance')
    .hook('preAction', (command) => {
      if (command.args.length === 2) command.error("error: missing required argument 'value'");
    })
    .action(onCampaign(showDice));
}

function readFace(text: string): Face {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  if (text.toLowerCase() === 'chance') return 'chance';
  throw new InvalidArgumentError('Give a whole number of 1 or more, or "chance".');
}

async function showDice(campaign: Campaign, die: string | undefined, face: Face, options: DieOptions): Promise<void> {
  if (die !== undefined) await overrule(campaign, die, face, options);
  const { rolls } = await campaign.preview();
  const rows = rolls.map((roll, index) => [
    index + 1,
    addressOf(roll),
    `d${roll.sides}`,
    roll.value,
    roll.source ?? '',
  ]);
  if (options.json) printJson(rolls.map((roll) => ({ address: addressOf(roll), ...roll })));
  else if (rolls.length === 0) say('As the orders stand, this turn rolls no dice.');
  else printBlocks([grid(['Number', 'Address', 'Die', 'Shows', ''], rows)]);
}

async function overrule(campaign: Campaign, die: string, face: Face, { reason }: DieOptions): Promise<void> {
  const { rolls, overrules } = await campaign.preview();
  // An overrule outlives its die when the orders change, and can still be taken back.
  const address = face === 'chance' && Object.hasOwn(overrules, die) ? die : addressFor(rolls, die, face);
  await campaign.overrule({ address, value: face === 'chance' ? null : face, reason });
  say(face === 'chance' ? `"${address}" is left to chance.` : `"${address}" will show ${face}.`);
}

function addressFor(rolls: Roll[], die: string, face: Face): string {
  const roll = /^\d+$/.test(die) ? rolls[Number(die) - 1] : rolls.find((each) => addressOf(each) === die);
  if (!roll) refuse(`There is no die "${die}". This turn rolls ${counted(rolls.length, 'die', 'dice')}.`);
  if (face !== 'chance' && face > roll.sides)
    refuse(`"${addressOf(roll)}" is a d${roll.sides}, and cannot show ${face}.`);
  return addressOf(roll);
}
