import { nameOf } from '../../api/links.ts';
import type { Campaign } from '../../campaign/index.ts';
import { grid, heading, line } from '../../engine/blocks.ts';
import { REFEREE } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { KB } from '../../language/files.ts';
import { type Command, wholeNumber } from '../arguments.ts';
import { readInput } from '../input.ts';
import { localTime, printBlocks, printJson, say } from '../output.ts';
import { type Reader, readerNamed } from '../readers.ts';
import { addBotSetup } from './discord-bot.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';

interface WebhookOptions extends StoredOptions {
  for: string;
}

const LATEST_SHOWN = 10;

export function addDiscordCommand(program: Command): void {
  const discord = program
    .command('discord')
    .summary('set up the Discord bot, or webhooks')
    .description('Posts are queued by any command that publishes a turn, and sent while "muster serve" runs.')
    .examples(
      'muster discord setup Wastes',
      'muster discord set Wastes',
      'muster discord set Wastes ash.txt --for Ash',
      'muster discord retry Wastes 12',
    );
  addBotSetup(discord);
  const subcommand = (name: string, description: string): Command =>
    campaignCommand(discord, name)
      .description(description)
      .option('--for <reader>', "public, referee or a player's name", 'public');

  campaignCommand(discord, 'show')
    .description("Shows each webhook's latest posts, and any in trouble.")
    .option('--json', 'print every delivery as JSON')
    .action(onCampaign(show));
  subcommand(
    'set',
    "Sets a webhook. Its address is a secret, so it is read from a file or standard input, to stay out of the shell's history.",
  )
    .argument('[file]', 'a file that holds the address', '-')
    .action(onCampaign(set));
  subcommand('retry', 'Sends a failed or unconfirmed post again. An unconfirmed one may then appear twice.')
    .argument('<post>', 'its number', wholeNumber(1))
    .action(onCampaign(retry));
  subcommand('remove', 'Removes a webhook, and the posts that are waiting for it.').action(onCampaign(remove));
}

async function show(campaign: Campaign, { json }: StoredOptions): Promise<void> {
  const [webhooks, seats] = [await campaign.webhooks.list(REFEREE), await campaign.seats()];
  if (json) return printJson(webhooks);
  if (webhooks.length === 0) return say('This campaign has no webhooks. "muster discord set" adds one.');
  printBlocks(
    webhooks.flatMap(({ viewer, working, deliveries }) => {
      const rows = deliveries
        .filter(({ state }, index) => index < LATEST_SHOWN || state === 'failed' || state === 'unconfirmed')
        .map(({ number, title, part, parts, state, changedAt, note }) => [
          number,
          `${title} (${part}/${parts})`,
          state,
          localTime(changedAt),
          note ?? '',
        ]);
      return [
        heading(viewer.role === 'spectator' ? 'Public' : nameOf(viewer, seats)),
        ...(working ? [] : [line('Discord no longer knows this webhook. Posts will wait until you set another.')]),
        grid(['Post', 'Of', 'State', 'Since', 'Note'], rows),
      ];
    }),
  );
}

async function set(campaign: Campaign, path: string, options: WebhookOptions): Promise<void> {
  // Taken for a file's name, the address would be repeated in the error.
  if (/webhooks\/\d/.test(path))
    refuse('Leave the address off the command line. Run it without, and paste the address when asked.');
  const { name, viewer } = await readerOf(campaign, options);
  await campaign.webhooks.set(viewer, (await readInput(path, KB)).text);
  say(`The webhook for ${name} is set. "muster serve" will post a greeting there.`);
}

async function retry(campaign: Campaign, number: number, options: WebhookOptions): Promise<void> {
  await campaign.webhooks.retry((await readerOf(campaign, options)).viewer, number);
  say(`Post ${number} is queued again.`);
}

async function remove(campaign: Campaign, options: WebhookOptions): Promise<void> {
  const { name, viewer } = await readerOf(campaign, options);
  await campaign.webhooks.remove(viewer);
  say(`There is no webhook for ${name} now.`);
}

async function readerOf(campaign: Campaign, options: WebhookOptions): Promise<Reader> {
  return readerNamed(await campaign.seats(), options.for);
}
