import type { Campaign } from '../../campaign/index.ts';
import { SPECTATOR } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Picture, View } from '../../rulesets/blood-horizon/client.ts';
import { type Command, wholeNumber } from '../arguments.ts';
import { print, printJson } from '../output.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';

const game = (): Promise<typeof import('../../rulesets/blood-horizon/client.ts')> =>
  import('../../rulesets/blood-horizon/client.ts');

interface MapOptions extends StoredOptions {
  turn?: number;
}

export function addMapCommand(program: Command): void {
  campaignCommand(program, 'map')
    .summary("draw a Blood Horizon campaign's map")
    .description('Prints the map as an SVG image. It holds nothing secret, so it can be posted.')
    .option('--turn <number>', "the map in that turn's last report, in place of the present one", wholeNumber())
    .option('--json', 'print its provinces, neighbours and wars as JSON')
    .examples('muster map Wastes > map.svg', 'muster map Wastes --turn 4 > turn-4.svg')
    .action(onCampaign(printMap));
}

async function printMap(campaign: Campaign, { turn, json }: MapOptions): Promise<void> {
  const { imageOf, pictureOf } = await game();
  const { name, ruleset } = campaign;
  if (ruleset.id !== 'blood-horizon') refuse(`${name} is not a Blood Horizon campaign, and has no world map.`);
  const { view } = await campaign.look(SPECTATOR);
  const picture = turn === undefined ? pictureOf((view as View).world) : await pastPicture(campaign, turn);
  if (json) printJson(picture);
  else print(imageOf(picture, name, await campaign.profiles.withImages()).svg);
}

async function pastPicture(campaign: Campaign, turn: number): Promise<Picture> {
  const { MAP_TOPIC } = await game();
  // The map of the eve of a turn's battles comes in the first report of the next.
  const later = (await campaign.reports()).find(({ stage }) => stage > turn);
  const maps = await campaign.topic(SPECTATOR, MAP_TOPIC, { before: later && later.index + 1, limit: 1 });
  const before = await campaign.topic(SPECTATOR, MAP_TOPIC, { before: maps[0]?.report.index, limit: 1 });
  const pictures = [...before, ...maps].map(({ notice }) => notice.data as Picture);
  return pictures.findLast((picture) => picture.turn === turn) ?? refuse(`There is no map of turn ${turn}.`);
}
