import { Option } from 'commander';
import { REFEREE } from '../engine/people.ts';
import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import { FORMAT_NAMES, type Format } from '../publish/formats.ts';
import type { ArmyFile, Pack, SheetedArmy, WarView } from '../rulesets/mass-combat/client.ts';
import { type Command, type DataOptions, dataOption, wholeNumber } from './arguments.ts';
import { readInput } from './input.ts';
import { print, printJson, printNotices, say } from './output.ts';
import { withCampaign } from './stored/open.ts';

/** The game is loaded only for its own commands, so that the others start quickly. */
export function loadGame(): Promise<typeof import('../rulesets/mass-combat/client.ts')> {
  return import('../rulesets/mass-combat/client.ts');
}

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
    .examples('muster army examples/armies.yaml', 'muster army examples/armies.csv -f roll20')
    .action(printArmies);
}

interface Roster {
  armies: SheetedArmy[];
  rulerLevel: number | undefined;
  pack: Pack | undefined;
}

export async function readArmyFile(path: string, options: ArmyFileOptions): Promise<Roster> {
  const game = await loadGame();
  const { name, text } = await readInput(path, game.MAX_ARMY_FILE_BYTES);
  const pack = options.campaign === undefined ? undefined : await packOf(options.campaign, options);
  const file = attempt(() => game.readArmies(text, { pack, rulerLevel: options.rulerLevel }));
  if (file instanceof Refusal) refuse(file.message.replace(/^/gm, () => `${name}: `));
  for (const warning of file.warnings) say(`${name}: ${warning}`);
  return { armies: await accepted(file, name, options), rulerLevel: file.rulerLevel, pack };
}

async function printArmies(path: string, options: Options): Promise<void> {
  const game = await loadGame();
  const { armies, rulerLevel } = await readArmyFile(path, options);
  const { format, explain = false } = options;
  if (options.json) printJson(armies.map(({ sheet }) => game.armyFigures(sheet)));
  else if (format === 'csv') print((await import('../publish/csv.ts')).toCsv(game.armyRows(armies)));
  else if (format === 'yaml') print(game.armiesToYaml(armies, rulerLevel));
  else if (format === 'roll20') print(game.roll20Text(armies));
  else
    printNotices(
      armies.map((army) => game.sheetNotice(army, { working: explain })),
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
async function accepted({ armies }: ArmyFile, name: string, { allow }: ArmyFileOptions): Promise<SheetedArmy[]> {
  const game = await loadGame();
  const messages = armies.flatMap(({ line, design, faults }) =>
    faults.map((fault) => `${name}:${line}: ${game.describeFault(design.name, fault)}`),
  );
  const isAllowed = allow && armies.every(({ faults }) => faults.every(game.mayBeAllowed));
  if (messages.length > 0 && !isAllowed) refuse(messages.join('\n'));
  for (const message of messages) say(message);
  return armies.flatMap(({ design, sheet }) => (sheet ? [{ design, sheet }] : []));
}
