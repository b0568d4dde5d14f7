import { type Command, Option } from 'commander';
import { REFEREE } from '../engine/people.ts';
import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import { FORMAT_NAMES, type Format } from '../publish/formats.ts';
import { describeFault, mayBeAllowed } from '../rulesets/mass-combat/army/fault.ts';
import type { Pack } from '../rulesets/mass-combat/content/schema.ts';
import type { ArmyFile, SheetedArmy } from '../rulesets/mass-combat/files/index.ts';
import type { WarView } from '../rulesets/mass-combat/view/types.ts';
import { examples, wholeNumber } from './arguments.ts';
import { type DataOptions, dataOption } from './data.ts';
import { readInput } from './input.ts';
import { print, printJson, printNotices, say } from './output.ts';
import { withCampaign } from './stored/open.ts';

export interface ArmyFileOptions extends DataOptions {
  campaign?: string;
  rulerLevel?: number;
  allow?: boolean;
}

interface Options extends ArmyFileOptions {
  json?: boolean;
  format: Format | 'csv' | 'yaml' | 'roll20';
  explain?: boolean;
}

export function addArmyCommand(program: Command): void {
  const formats = [...FORMAT_NAMES, 'csv', 'yaml', 'roll20'];
  program
    .command('army')
    .summary('mass combat: army sheets from a YAML, JSON or CSV file')
    .description('Works out the sheet of each army in a file, or lists every fault in it.')
    .argument('<file>', 'YAML, JSON or a spreadsheet\'s CSV; "-" reads standard input')
    .addOption(new Option('-f, --format <format>', 'how to write the sheets').choices(formats).default('text'))
    .addOption(new Option('--json', 'print the figures as JSON').conflicts('format'))
    .option('--explain', "add each figure's terms and their origins")
    .option('--ruler-level <level>', "check level caps against this, in place of the file's", wholeNumber(1, 40))
    .option('--allow', 'print armies that break a rule too, with a warning')
    .option('--campaign <campaign>', "use this campaign's classes, gear and settings")
    .addOption(dataOption())
    .addHelpText('after', examples('muster army examples/armies.yaml', 'muster army examples/armies.csv -f roll20'))
    .action(printArmies);
}

interface Roster {
  armies: SheetedArmy[];
  rulerLevel: number | undefined;
  pack: Pack | undefined;
}

export async function readArmyFile(path: string, options: ArmyFileOptions): Promise<Roster> {
  const files = await import('../rulesets/mass-combat/files/index.ts');
  const { name, text } = await readInput(path, files.MAX_ARMY_FILE_BYTES);
  const pack = options.campaign === undefined ? undefined : await packOf(options.campaign, options);
  const file = attempt(() => files.readArmies(text, { pack, rulerLevel: options.rulerLevel }));
  if (file instanceof Refusal) refuse(file.message.replace(/^/gm, () => `${name}: `));
  for (const warning of file.warnings) say(`${name}: ${warning}`);
  return { armies: accepted(file, name, options), rulerLevel: file.rulerLevel, pack };
}

async function printArmies(path: string, options: Options): Promise<void> {
  const files = await import('../rulesets/mass-combat/files/index.ts');
  const { armies, rulerLevel } = await readArmyFile(path, options);
  const { format, explain = false } = options;
  if (options.json) printJson(armies.map(({ sheet }) => files.armyFigures(sheet)));
  else if (format === 'csv') print((await import('../publish/csv.ts')).toCsv(files.armyRows(armies)));
  else if (format === 'yaml') print(files.armiesToYaml(armies, rulerLevel));
  else if (format === 'roll20') print(files.roll20Text(armies));
  else
    printNotices(
      armies.map((army) => files.sheetNotice(army, { working: explain })),
      { format },
    );
}

function packOf(name: string, options: DataOptions): Promise<Pack> {
  return withCampaign(name, options, async (campaign) => {
    if (campaign.ruleset.id !== 'mass-combat') refuse(`${campaign.name} is not a mass combat campaign.`);
    return ((await campaign.look(REFEREE)).view as WarView).pack;
  });
}

/** All the armies or none. */
function accepted({ armies }: ArmyFile, name: string, { allow }: ArmyFileOptions): SheetedArmy[] {
  const messages = armies.flatMap(({ line, design, faults }) =>
    faults.map((fault) => `${name}:${line}: ${describeFault(design.name, fault)}`),
  );
  const isAllowed = allow && armies.every(({ faults }) => faults.every(mayBeAllowed));
  if (messages.length > 0 && !isAllowed) refuse(messages.join('\n'));
  for (const message of messages) say(message);
  return armies.flatMap(({ design, sheet }) => (sheet ? [{ design, sheet }] : []));
}
