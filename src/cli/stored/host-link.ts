import type { Command } from 'commander';
import { linkTo } from '../../api/links.ts';
import { refuse } from '../../engine/refusal.ts';
import { examples } from '../arguments.ts';
import { type DataOptions, DEFAULT_PORT, dataOption, publicUrlOption } from '../data.ts';
import { print, say } from '../output.ts';
import { hasStore, noCampaigns, withCampaigns } from './open.ts';

export function addHostLinkCommand(program: Command): void {
  program
    .command('host-link')
    .summary("issue a host's link, which opens every campaign")
    .description("Issues a host's link, for a server that runs with --no-host-link. The last ten keep working.")
    .addOption(dataOption())
    .addOption(publicUrlOption().default(`http://127.0.0.1:${DEFAULT_PORT}`))
    .addHelpText('after', examples('muster host-link --public-url https://muster.example.org'))
    .action(async (options: DataOptions & { publicUrl: string }) => {
      if (!hasStore(options)) refuse(noCampaigns(options));
      print(linkTo(options.publicUrl, await withCampaigns(options, (campaigns) => campaigns.issueHostKey())));
      say('It opens every campaign, so keep it to yourself.');
    });
}
