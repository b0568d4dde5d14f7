import { Option } from 'commander';
import type { Campaign, Campaigns } from '../../campaign/index.ts';
import { REFEREE } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { MAX_SCRIPT_BYTES } from '../../script/script.ts';
import { type Command, dataOption } from '../arguments.ts';
import { readInput } from '../input.ts';
import { print, printJson, say } from '../output.ts';
import { readPack, readPacksOf } from '../packs.ts';
import { placeOf, type StoredOptions, withCampaigns } from './open.ts';

interface NewOptions extends StoredOptions {
  rules: string;
  script?: string;
  preset?: string;
  pack?: string;
  seed?: string;
}

export function addNewCommand(program: Command): void {
  program
    .command('new')
    .summary('start a campaign')
    .description('Starts a campaign, empty or as a script leaves it.')
    .argument('<name>', 'what to call it')
    .addOption(dataOption())
    .addOption(new Option('--rules <game>', 'the game to play').default('blood-horizon').conflicts('script'))
    .addOption(new Option('--preset <name>', 'start with this preset, such as complete').conflicts('script'))
    .addOption(
      new Option('--pack <file>', 'start with these house rules: a file, or medieval-realm').conflicts('script'),
    )
    .option('--script <file>', 'play this script first, or - for standard input')
    .option('--seed <text>', 'fix the dice; whoever knows the seed can foresee them')
    .option('--json', 'print the campaign as JSON')
    .examples('muster new Wastes', 'muster new Trial --script examples/ten-turns.muster')
    .action(create);
}

async function create(name: string, options: NewOptions): Promise<void> {
  const { rules, preset, seed } = options;
  const script = options.script === undefined ? null : await readInput(options.script, MAX_SCRIPT_BYTES);
  const packs = script ? await readPacksOf(script) : {};
  const pack = options.pack === undefined ? undefined : await readPack(options.pack);
  await withCampaigns(options, async (campaigns) => {
    if ((await namesakes(campaigns, name)) > 0) refuse(`There is already a campaign called ${name}.`);
    const { campaign, complaints } = script
      ? await campaigns.createFromScript({ name, seed, script: script.text, file: script.name, packs })
      : { campaign: await campaigns.create({ name, rules, seed, preset, pack }), complaints: [] };
    for (const complaint of complaints) say(complaint);
    await announceCampaign('Created', campaign, options);
  });
}

/** How many campaigns answer to this name. */
export async function namesakes(campaigns: Campaigns, name: string): Promise<number> {
  const folded = (text: string): string => text.trim().toLowerCase();
  return (await campaigns.list()).filter((other) => folded(other.name) === folded(name)).length;
}

export async function announceCampaign(verb: string, campaign: Campaign, options: StoredOptions): Promise<void> {
  const { id, name, ruleset } = campaign;
  const { stage } = await campaign.look(REFEREE);
  if (options.json) printJson({ id, name, rules: ruleset.id, stage });
  else print(`${verb} ${name} in ${placeOf(options)}: ${ruleset.title}, ${stage.title}. Its id is ${id}.`);
}
