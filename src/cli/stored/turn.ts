import type { Campaign } from '../../campaign/index.ts';
import { REFEREE, type Seat } from '../../engine/people.ts';
import { describeProposals } from '../../engine/sealed-orders.ts';
import { counted, joinWords } from '../../language/text.ts';
import { type Command, diceOption } from '../arguments.ts';
import { type FormatOptions, printJson, printPublications, say, withFormatOptions } from '../output.ts';
import { readerNamed, readersOf, reportsOf } from '../readers.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';
import { printNewTurn, printReceipt } from './report.ts';

interface TurnOptions extends StoredOptions, FormatOptions {
  for?: string;
  dice?: number[];
}

export function addPreviewCommand(program: Command): void {
  withFormatOptions(campaignCommand(program, 'preview'))
    .summary('show what resolving now would do')
    .description('Prints every report that "resolve" would publish, with the same dice, and changes nothing.')
    .option('--for <reader>', "print only this report: public, referee or a player's name")
    .addOption(diceOption())
    .option('--json', 'print the draft as JSON')
    .examples('muster preview Wastes', 'muster preview Wastes --for public')
    .action(onCampaign(preview));
}

export function addResolveCommand(program: Command): void {
  withFormatOptions(campaignCommand(program, 'resolve'))
    .summary('run the filed orders, and publish the reports')
    .description('Runs every filed and standing order, publishes the reports, and prints the public one.')
    .addOption(diceOption())
    .option('--json', 'print the notices and dice as JSON')
    .examples('muster resolve Wastes --format phpbb', 'muster resolve Wastes --dice "3 4 1"')
    .action(onCampaign(resolve));
}

async function preview(campaign: Campaign, options: TurnOptions): Promise<void> {
  const { from, to, seats, proposals, told, rolls, view } = await campaign.preview({ dice: options.dice });
  if (options.json) return printJson({ from, to, seats, proposals, told, rolls, view });
  const readers = options.for === undefined ? readersOf(seats) : [readerNamed(seats, options.for)];
  printPublications(reportsOf({ title: `Draft of ${to.title}`, told }, readers), options);
  sayWhoIsAbsent(seats);
  await warnOfUnanswered(campaign);
  await warnOfProposals(campaign);
  say('This is a draft: nothing has changed.');
}

async function resolve(campaign: Campaign, options: TurnOptions): Promise<void> {
  const { stepToken } = await campaign.look(REFEREE);
  const seats = await campaign.seats();
  await warnOfUnanswered(campaign);
  await warnOfProposals(campaign);
  const receipt = await campaign.resolve({ dice: options.dice, step: stepToken });
  if (options.json) return printReceipt(receipt, options);
  await printNewTurn(campaign, receipt, options);
  sayWhoIsAbsent(seats);
}

async function warnOfUnanswered(campaign: Campaign): Promise<void> {
  const unanswered = await campaign.unanswered();
  if (unanswered.length === 0) return;
  say(`Warning: ${counted(unanswered.length, 'question is', 'questions are')} unanswered, and will go on waiting.`);
  for (const question of unanswered) say(`- ${question}`);
}

async function warnOfProposals(campaign: Campaign): Promise<void> {
  const proposals = describeProposals(await campaign.proposals());
  if (proposals.length === 0) return;
  say(`Warning: ${counted(proposals.length, 'proposal is', 'proposals are')} not accepted, and will not run.`);
  for (const proposal of proposals) say(`- ${proposal}`);
}

function sayWhoIsAbsent(seats: readonly Seat[]): void {
  const absent = seats.filter(({ status }) => status === 'missing').map(({ name }) => name);
  if (absent.length > 0) say(`No orders from ${joinWords(absent)}.`);
}
