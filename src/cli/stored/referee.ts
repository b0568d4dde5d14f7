import type { Campaign } from '../../campaign/index.ts';
import { type Actor, player, REFEREE } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { located, MAX_SCRIPT_BYTES } from '../../script/script.ts';
import { type Command, diceOption } from '../arguments.ts';
import { readInput } from '../input.ts';
import { seatNamed } from '../readers.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';
import { printNewTurn, printReceipt } from './report.ts';

interface RefereeOptions extends StoredOptions {
  file?: string;
  for?: string;
  dice?: number[];
  reason?: string;
}

export function addRefereeCommand(program: Command): void {
  campaignCommand(program, 'referee')
    .summary("give the referee's commands: add players, start, change anything")
    .description("Runs a referee's command, or a file of them, one a line. If any line is refused, none takes effect.")
    .argument('[words...]', 'one command; without it, commands are read from --file or standard input')
    .option('--file <file>', 'read the commands from this file')
    .option('--for <player>', 'act for this player')
    .addOption(diceOption())
    .option('--reason <text>', 'why, for the log')
    .option('--json', 'print the notices and dice as JSON')
    .examples(
      'muster referee Wastes add warlord Ash, Buzzards, Builder, Scorched Hills',
      'muster referee Wastes start',
      'muster referee Wastes give Ash 2 Veterans --reason "Won the story contest"',
      'muster referee Wastes --file setup.txt',
    )
    .hook('preAction', (command) => {
      if (command.args.length > 1 && command.opts().file) command.error('error: give a command or --file, not both');
    })
    .action(onCampaign(giveCommands));
}

async function giveCommands(campaign: Campaign, words: string[], options: RefereeOptions): Promise<void> {
  const { dice, reason } = options;
  const input = words.length === 0 ? await readInput(options.file ?? '-', MAX_SCRIPT_BYTES) : null;
  const actor = await actorNamed(campaign, options.for);
  const { stage } = await campaign.look(REFEREE);
  const { LineRefused } = await import('../../campaign/index.ts');
  const receipt = await campaign
    .submit(actor, { text: input?.text ?? words.join(' '), dice, reason })
    .catch((error: unknown) => {
      if (!input || !(error instanceof LineRefused)) throw error;
      return refuse(located(input.name, error.line, `${error.reason} No line was carried out.`));
    });
  const opensTurn = campaign.ruleset.sealed !== undefined && receipt.stage.title !== stage.title;
  if (opensTurn && !options.json) await printNewTurn(campaign, receipt, { format: 'text' });
  else printReceipt(receipt, options);
}

async function actorNamed(campaign: Campaign, name: string | undefined): Promise<Actor> {
  if (name === undefined) return REFEREE;
  return { ...player(seatNamed(await campaign.seats(), name).id), byReferee: true };
}
