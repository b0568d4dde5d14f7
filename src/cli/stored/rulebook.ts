import { Option } from 'commander';
import type { Publication } from '../../publish/layout.ts';
import { type Command, dataOption } from '../arguments.ts';
import { type FormatOptions, printJson, printPublications, withFormatOptions } from '../output.ts';
import { readerNamed } from '../readers.ts';
import { type StoredOptions, withCampaign } from './open.ts';

interface RulebookOptions extends StoredOptions, FormatOptions {
  rules: string;
  for: string;
}

export function addRulebookCommand(program: Command): void {
  withFormatOptions(program.command('rulebook'))
    .summary('print the rules as a campaign plays them')
    .description("Prints a campaign's rules, house rules included, or with no campaign a game's rules as they come.")
    .argument('[campaign]', "the campaign's name or id")
    .addOption(dataOption())
    .addOption(new Option('--rules <game>', 'the game, if no campaign is named').default('blood-horizon'))
    .addOption(new Option('--for <reader>', "public, referee or a player's name").default('public'))
    .option('--json', 'print it as JSON')
    .examples('muster rulebook --for referee', 'muster rulebook Wastes --format xenforo --post-size')
    .hook('preAction', (command) => {
      const both = command.args.length > 0 && command.getOptionValueSource('rules') === 'cli';
      if (both) command.error('error: give a campaign or --rules, not both');
    })
    .action(async (name: string | undefined, options: RulebookOptions) => {
      const rulebook = await (name === undefined ? gameRulebook(options) : campaignRulebook(name, options));
      if (options.json) printJson(rulebook);
      else printPublications([rulebook], options);
    });
}

async function gameRulebook(options: RulebookOptions): Promise<Publication> {
  const { rulesetNamed } = await import('../../rulesets/index.ts');
  const ruleset = rulesetNamed(options.rules);
  const { viewer } = readerNamed([], options.for);
  return { title: `${ruleset.title}: rules`, notices: ruleset.rulebook(ruleset.start(), viewer) };
}

function campaignRulebook(name: string, options: RulebookOptions): Promise<Publication> {
  return withCampaign(name, options, async (campaign) => {
    const { viewer } = readerNamed(await campaign.seats(), options.for);
    return { title: `${campaign.name}: rules`, notices: await campaign.rulebook(viewer) };
  });
}
