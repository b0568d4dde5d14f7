import type { Campaign } from '../../campaign/index.ts';
import { grid, line, list } from '../../engine/blocks.ts';
import { isAwaited, REFEREE, type Seat } from '../../engine/people.ts';
import { describeProposals } from '../../engine/sealed-orders.ts';
import { joinWords } from '../../language/text.ts';
import { type Command, dataOption } from '../arguments.ts';
import { localTime, printBlocks, printJson, say } from '../output.ts';
import { describeDeadline } from './deadline.ts';
import { campaignCommand, hasStore, noCampaigns, onCampaign, type StoredOptions, withCampaigns } from './open.ts';

export function addListCommand(program: Command): void {
  program
    .command('list')
    .summary('list the campaigns')
    .description('Lists the campaigns in the data folder or database.')
    .addOption(dataOption())
    .option('--json', 'print them as JSON')
    .examples('muster list', 'muster list --data ~/games')
    .action(listCampaigns);
}

export function addStatusCommand(program: Command): void {
  campaignCommand(program, 'status')
    .summary('show where a campaign stands, and who is awaited')
    .description(
      'Shows the turn, each seat with its forum names and whether it has filed, and what awaits your ruling.',
    )
    .option('--json', "print it as JSON, with the referee's whole view")
    .examples('muster status Wastes')
    .action(onCampaign(showStatus));
}

async function listCampaigns(options: StoredOptions): Promise<void> {
  const all = hasStore(options) ? await withCampaigns(options, (campaigns) => campaigns.list()) : [];
  const rows = all.map(({ name, rules, stage, updatedAt, id }) => [name, rules, stage.title, localTime(updatedAt), id]);
  if (options.json) printJson(all);
  else if (all.length === 0) say(noCampaigns(options));
  else printBlocks([grid(['Name', 'Game', 'Now', 'Last change', 'Id'], rows)]);
}

async function showStatus(campaign: Campaign, options: StoredOptions): Promise<void> {
  const { id, name, ruleset } = campaign;
  const { stage, view, deadline } = await campaign.look(REFEREE);
  const seats = await campaign.seats();
  const unanswered = await campaign.unanswered();
  const proposals = await campaign.proposals();
  if (options.json)
    return printJson({ id, name, rules: ruleset.id, stage, deadline, seats, unanswered, proposals, view });
  const rows = seats.map((seat) => [seat.name, seat.handles.join(', '), seat.status]);
  const standing =
    seats.length === 0 ? ['Nobody has a seat yet. Add players with "muster referee".'] : waitingFor(seats);
  printBlocks([
    line(`${name}: ${ruleset.title}, ${stage.title}.`),
    grid(['Seat', 'Posts as', 'Status'], rows),
    ...standing.map((each) => line(each)),
    ...(deadline ? [line(describeDeadline(deadline))] : []),
    ...(unanswered.length > 0 ? [line('Waiting for your ruling:'), list(unanswered)] : []),
    ...(proposals.length > 0 ? [line('Proposals to accept or dismiss:'), list(describeProposals(proposals))] : []),
  ]);
}

/** The first line is apt to be passed on to the players, so anyone awaited in secret has a line apart. */
export function waitingFor(seats: readonly Seat[]): string[] {
  const names = (some: Seat[]): string => joinWords(some.map(({ name }) => name));
  const openly = names(seats.filter((seat) => isAwaited(seat) && !seat.awaitedInSecret));
  const secretly = names(seats.filter((seat) => seat.awaitedInSecret));
  if (!secretly) return [`Waiting for ${openly || 'nobody'}.`];
  const secret = `Awaited in secret, so not to be named to the other players: ${secretly}.`;
  return openly ? [`Waiting for ${openly}.`, secret] : [secret];
}
