import { Option } from 'commander';
import type { Campaign } from '../../campaign/index.ts';
import { REFEREE } from '../../engine/people.ts';
import type { Command } from '../arguments.ts';
import { saveFile } from '../files.ts';
import { print, printJson, printNotices, say } from '../output.ts';
import { readPack } from '../packs.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';

const FILE = "a pack, the name of one of Muster's own, or - for standard input";

export function addPackCommand(program: Command): void {
  const pack = program
    .command('pack')
    .summary('check, preview, apply and export house rules')
    .description('A pack is a YAML file of changes to the settings and tables of a game.')
    .examples(
      'muster pack preview Wastes windmill.yaml',
      'muster pack apply Wastes windmill.yaml',
      'muster pack export Wastes ours.yaml',
    );
  pack
    .command('check')
    .description("Checks a pack against a game's own tables.")
    .argument('<file>', FILE)
    .addOption(new Option('--rules <game>', 'the game, if the pack names none').default('blood-horizon'))
    .action(check);
  campaignCommand(pack, 'preview')
    .description('Shows what a pack would do to each player, and who would be told what. It changes nothing.')
    .argument('<file>', FILE)
    .option('--json', 'print the notices as JSON')
    .action(onCampaign(preview));
  campaignCommand(pack, 'apply')
    .description('Shows what a pack does, and applies all of it or none.')
    .argument('<file>', FILE)
    .option('--reason <text>', 'why, for the log')
    .option('--json', 'print the notices as JSON')
    .action(onCampaign(apply));
  campaignCommand(pack, 'export')
    .description("Saves a campaign's house rules as a pack, secrets included.")
    .argument('[file]', 'where to save it; standard output if left out')
    .option('--force', 'replace the file if it exists')
    .action(onCampaign(save));
  pack
    .command('schema')
    .description("Prints the JSON Schema of a game's packs, for an editor.")
    .argument('[game]', 'the game', 'blood-horizon')
    .action(printSchema);
}

async function check(path: string, options: { rules: string }): Promise<void> {
  const file = await readPack(path);
  const { checkPack } = await import('./pack-checking.ts');
  const { game, warnings } = checkPack(file, options.rules);
  print(`${file.name} is a sound pack for ${game}.`);
  for (const warning of warnings) say(`Warning: ${warning}`);
}

async function printSchema(game: string): Promise<void> {
  const { schemaFor } = await import('./pack-checking.ts');
  printJson(schemaFor(game));
}

async function preview(campaign: Campaign, path: string, { json }: StoredOptions): Promise<void> {
  const notices = await campaign.previewPack({ pack: await readPack(path) });
  if (json) return printJson({ notices });
  printNotices(notices);
  say('Nothing has changed. "muster pack apply" applies it.');
}

async function apply(campaign: Campaign, path: string, options: StoredOptions & { reason?: string }): Promise<void> {
  const pack = await readPack(path);
  const notices = await campaign.previewPack({ pack });
  await campaign.submit(REFEREE, { pack, reason: options.reason });
  const { waiting } = await campaign.tables();
  if (options.json) return printJson({ notices, waiting });
  printNotices(notices);
  say(waiting ? 'Done. It comes into force as the next turn opens.' : 'Done. It is in force.');
}

async function save(campaign: Campaign, file = '-', { force = false }: { force?: boolean }): Promise<void> {
  const text = await campaign.exportPack();
  if (file === '-') return print(text);
  await saveFile(file, text, { overwrite: force });
  say(`Saved the house rules of ${campaign.name} to ${file}. Any secret ones are in it too.`);
}
