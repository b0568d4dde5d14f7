import type { Command } from 'commander';
import { refuse } from '../../engine/refusal.ts';
import { type DataOptions, dataOption, examples } from '../arguments.ts';
import { refuseFileError } from '../input.ts';
import { print, say } from '../output.ts';
import { hasStore, noCampaigns, withCampaigns } from './open.ts';

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .summary('save every campaign and link as one file')
    .description('Saves everything as it stands at one moment, even while servers run. It never replaces a file.')
    .argument('[file]', 'where to save it; muster-DATE-TIME.db if left out')
    .addOption(dataOption())
    .addHelpText('after', examples('muster backup', 'muster backup /var/backups/muster/monday.db'))
    .action((file: string | undefined, options: DataOptions) => backUp(file ?? datedName(), options));
}

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .summary('fill a new folder or database from a backup')
    .description('Brings back everything in a backup, with its links. It refuses a place that holds any campaign.')
    .argument('<file>', 'a backup, from either kind of database')
    .addOption(dataOption())
    .addHelpText('after', examples('muster restore monday.db --data restored'))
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
