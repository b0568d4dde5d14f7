import { Option } from 'commander';
import { linkTo, nameOf } from '../../api/links.ts';
import type { Campaign } from '../../campaign/index.ts';
import { grid } from '../../engine/blocks.ts';
import { refuse } from '../../engine/refusal.ts';
import { type Command, type DataOptions, DEFAULT_PORT, dataOption, publicUrlOption } from '../arguments.ts';
import { localTime, print, printBlocks, say } from '../output.ts';
import { readerNamed } from '../readers.ts';
import { campaignCommand, hasStore, noCampaigns, onCampaign, type StoredOptions, withCampaigns } from './open.ts';

interface LinkOptions extends StoredOptions {
  for: string;
  publicUrl: string;
  revoke?: boolean;
  list?: boolean;
}

export function addLinkCommand(program: Command): void {
  campaignCommand(program, 'link')
    .summary('issue a link to the web app, or replace a lost one')
    .description("Issues a link that opens the campaign in the web app. Its holder's earlier link stops working.")
    .option('--for <reader>', "referee, public or a player's name", 'referee')
    .addOption(publicUrlOption().default(`http://127.0.0.1:${DEFAULT_PORT}`))
    .option('--revoke', 'stop the link, and issue no other')
    .addOption(new Option('--list', 'show who holds a link').conflicts(['for', 'revoke']))
    .examples('muster link Wastes', 'muster link Wastes --for Ash --public-url https://muster.example.org')
    .action(onCampaign(link));
}

async function link(campaign: Campaign, options: LinkOptions): Promise<void> {
  if (options.list) return listLinks(campaign);
  const seats = await campaign.seats();
  const { viewer } = readerNamed(seats, options.for);
  if (options.revoke) {
    await campaign.revokeLink(viewer);
    return say(`${nameOf(viewer, seats)}'s link no longer works.`);
  }
  print(linkTo(options.publicUrl, await campaign.issueLink(viewer)));
  say(`${nameOf(viewer, seats)}'s link replaces any earlier one, and is shown only once. It needs "muster serve".`);
}

async function listLinks(campaign: Campaign): Promise<void> {
  const seats = await campaign.seats();
  const rows = (await campaign.links()).map(({ viewer, issuedAt }) => [nameOf(viewer, seats), localTime(issuedAt)]);
  if (rows.length === 0) say('Nobody holds a link.');
  else printBlocks([grid(['Holder', 'Issued'], rows)]);
}

export function addHostLinkCommand(program: Command): void {
  program
    .command('host-link')
    .summary("issue a host's link, which opens every campaign")
    .description("Issues a host's link, for a server that runs with --no-host-link. The last ten keep working.")
    .addOption(dataOption())
    .addOption(publicUrlOption().default(`http://127.0.0.1:${DEFAULT_PORT}`))
    .examples('muster host-link --public-url https://muster.example.org')
    .action(async (options: DataOptions & { publicUrl: string }) => {
      if (!hasStore(options)) refuse(noCampaigns(options));
      print(linkTo(options.publicUrl, await withCampaigns(options, (campaigns) => campaigns.issueHostKey())));
      say('It opens every campaign, so keep it to yourself.');
    });
}
