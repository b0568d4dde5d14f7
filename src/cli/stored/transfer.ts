import { once } from 'node:events';
import type { Campaign } from '../../campaign/index.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { type Command, type DataOptions, dataOption } from '../arguments.ts';
import { saveFile } from '../files.ts';
import { inputName, refuseFileError, streamInput } from '../input.ts';
import { print, say } from '../output.ts';
import { announceCampaign, namesakes } from './new.ts';
import {
  campaignCommand,
  hasStore,
  noCampaigns,
  onCampaign,
  type StoredOptions,
  withCampaign,
  withCampaigns,
} from './open.ts';

export function addExportCommand(program: Command): void {
  campaignCommand(program, 'export')
    .summary('save a campaign and its history as one file')
    .description('Saves a campaign and its whole history as one file. It holds every secret, but no links.')
    .argument('[file]', 'where to save it; standard output if left out')
    .option('--force', 'replace the file if it exists')
    .examples('muster export Wastes wastes.json')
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
    .examples('muster import wastes.json --name "Wastes, rehearsal"')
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
    .examples('muster delete Rehearsal --yes')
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

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .summary('save every campaign and link as one file')
    .description('Saves everything as it stands at one moment, even while servers run. It never replaces a file.')
    .argument('[file]', 'where to save it; muster-DATE-TIME.db if left out')
    .addOption(dataOption())
    .examples('muster backup', 'muster backup /var/backups/muster/monday.db')
    .action((file: string | undefined, options: DataOptions) => backUp(file ?? datedName(), options));
}

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .summary('fill a new folder or database from a backup')
    .description('Brings back everything in a backup, with its links. It refuses a place that holds any campaign.')
    .argument('<file>', 'a backup, from either kind of database')
    .addOption(dataOption())
    .examples('muster restore monday.db --data restored')
    .action(restore);
}

function datedName(): string {
  return `muster-${new Date().toISOString().replace(/:|\.\d+/g, '')}.db`;
}

async function backUp(file: string, options: DataOptions): Promise<void> {
  if (!hasStore(options)) refuse(noCampaigns(options));
  await withCampaigns(options, async (campaigns) => {
    const count = await campaigns.backUp(file).catch((error) => refuseFileError(error, `Cannot write ${file}`));
    print(`Saved ${counted(count)} from ${campaigns.place} to ${file}`);
    say('It holds every secret, so keep it from the players.');
  });
}

function restore(file: string, options: DataOptions): Promise<void> {
  return withCampaigns(options, async (campaigns) => {
    const count = await campaigns.restore(file).catch((error) => refuseFileError(error, `Cannot read ${file}`));
    print(`Restored ${counted(count)} to ${campaigns.place}`);
    say('Links work as they did when the backup was made, even any that were revoked later.');
  });
}

function counted(campaigns: number): string {
  return campaigns === 1 ? '1 campaign' : `${campaigns} campaigns`;
}
