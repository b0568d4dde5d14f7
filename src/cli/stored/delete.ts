import type { Command } from 'commander';
import { refuse } from '../../engine/refusal.ts';
import { examples } from '../arguments.ts';
import type { DataOptions } from '../data.ts';
import { say } from '../output.ts';
import { campaignCommand, withCampaign } from './open.ts';

export function addDeleteCommand(program: Command): void {
  campaignCommand(program, 'delete')
    .summary('delete a campaign for good')
    .description('Deletes a campaign with its history and its links. Only an export can bring it back.')
    .option('--yes', 'confirm it')
    .addHelpText('after', examples('muster delete Rehearsal --yes'))
    .action(deleteCampaign);
}

function deleteCampaign(typed: string, options: DataOptions & { yes?: boolean }): Promise<void> {
  return withCampaign(typed, options, async ({ id, name }, campaigns) => {
    if (typed !== id && typed !== name) refuse(`To delete ${name}, write its name exactly, or its id.`);
    if (!options.yes) refuse(`This would delete ${name} and its whole history for good. Add --yes to go ahead.`);
    await campaigns.delete(id);
    say(`Deleted ${name}.`);
  });
}
