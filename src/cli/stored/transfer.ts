import { once } from 'node:events';
import type { Command } from 'commander';
import type { Campaign } from '../../campaign/index.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import type { DataOptions } from '../arguments.ts';
import { dataOption, examples } from '../arguments.ts';
import { saveFile } from '../files.ts';
import { inputName, streamInput } from '../input.ts';
import { say } from '../output.ts';
import { announceCampaign, namesakes } from './new.ts';
import { campaignCommand, onCampaign, type StoredOptions, withCampaign, withCampaigns } from './open.ts';

export function addExportCommand(program: Command): void {
  campaignCommand(program, 'export')
    .summary('save a campaign and its history as one file')
    .description('Saves a campaign and its whole history as one file. It holds every secret, but no links.')
    .argument('[file]', 'where to save it; standard output if left out')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', examples('muster export Wastes wastes.json'))
    .action(onCampaign(exportCampaign));
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .summary('add a campaign from an export')
    .description('Adds a new campaign from an export. It replaces nothing, and starts with no links.')
    .argument('<file>', 'an export, or - for standard input')
    .addOption(dataOption())
    .option('--name <name>', 'what to call it, in place of its saved name')
    .option('--json', 'print the campaign as JSON')
    .addHelpText('after', examples('muster import wastes.json --name "Wastes, rehearsal"'))
    .action(importCampaign);
}

async function exportCampaign(campaign: Campaign, file = '-', { force = false }: { force?: boolean }): Promise<void> {
  if (file === '-') return printPieces(campaign.exportStream());
  await saveFile(file, campaign.exportStream(), { overwrite: force });
  say(`Saved ${campaign.name} to ${file}. It holds every secret, so keep it from the players.`);
}

async function printPieces(pieces: AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

async function importCampaign(file: string, options: StoredOptions & { name?: string }): Promise<void> {
  const name = inputName(file);
  await withCampaigns(options, async (campaigns) => {
    const campaign = await campaigns.import(streamInput(file), { name: options.name }).catch((error: unknown) => {
      if (error instanceof Refusal && !error.message.startsWith('Cannot read')) refuse(`${name}: ${error.message}`);
      throw error;
    });
    await announceCampaign('Imported', campaign, options);
    if ((await namesakes(campaigns, campaign.name)) > 1) {
      say(`Another campaign is also called ${campaign.name}. Tell them apart by the ids in "muster list".`);
    }
  });
}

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
