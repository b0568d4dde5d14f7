import type { Command } from '../arguments.ts';
import { print } from '../output.ts';
import { campaignCommand, onCampaign } from './open.ts';

export function addChronicleCommand(program: Command): void {
  campaignCommand(program, 'chronicle')
    .summary("write a campaign's story as a web page")
    .description(
      'Prints the public story of a campaign as one HTML file. It holds nothing secret, so it can be shared.',
    )
    .examples('muster chronicle Wastes > chronicle.html')
    .action(onCampaign(async (campaign) => print(await campaign.chronicle())));
}
