import { z } from 'zod';
import type { FormContext } from '../../../commands/fields.ts';
import { heed, insist, type Play } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import type { Sheet } from '../army/sheet.ts';
import { ownArmy, requireUndeployed, runnersOf } from '../colony/access.ts';
import { marchingDays, sheetOfArmy } from '../colony/army.ts';
import {
  bearingsOf,
  givesQuarters,
  hasQuarters,
  KIND_NAMES,
  placeNamed,
  placesFor,
  shortestWays,
  standAt,
} from '../colony/places.ts';
import { lexiconOf } from '../content/lookup.ts';
import { nameSchema, sameName } from '../content/values.ts';
import { type Bearing, MAX_HEXES, type March, type Place } from '../state/places.ts';
import { type Army, postSchema, type War } from '../state/war.ts';
import type { WarView } from '../view/types.ts';
import { armyAt, armyField, command, field } from './entry.ts';

const SERVICE = { by: 'anyone', group: 'Armies in service' } as const;

/** The places to which the roads lead from where the army of a form is, the nearest first. */
export function destinationsAt(at: FormContext<WarView>): Bearing[] {
  const { places, roads, colonies } = at.view;
  const army = armyAt(at);
  const isPlayers = army?.player || colonies.some(({ id, players }) => id === army?.colony && players.length > 0);
  const usable = places.filter(({ hidden }) => !hidden || !isPlayers);
  const ways = shortestWays(usable, roads, army?.service?.bearings ?? []);
  return [...ways.values()].flatMap((way) => way.slice(-1)).filter(({ hexes }) => hexes > 0);
}

function roadLengthAt(at: FormContext<WarView>): number | undefined {
  return destinationsAt(at).find(({ place }) => place === at.values.to)?.hexes;
}

export const MARCHING_COMMANDS = [
  command({
    type: 'station',
    ...SERVICE,
    title: 'Station an army',
    help: 'Puts it in quarters, where it is paid monthly, or in the field, where it is paid weekly. It stops any march.',
    fields: {
      army: armyField,
      post: field(postSchema, {
        options(at) {
          const cost = `${armyAt(at)?.sheet.consumption.value ?? 0} BP`;
          const quarters = `A fort, or a city with a barracks or garrison: ${cost} a month.`;
          return [
            { value: 'quarters', label: 'In quarters', description: quarters },
            { value: 'field', label: 'In the field', description: `Anywhere but quarters: ${cost} a week.` },
          ];
        },
      }),
      place: field(nameSchema, { initial: (at) => armyAt(at)?.service?.place ?? undefined }).optional(),
    },
    typed: (say) => [
      say('quarter|garrison {army} [at|in {place:name}]', (slots) => ({ ...slots, post: 'quarters' })),
      say('field|halt|camp {army} [at|in {place:name}]', (slots) => ({ ...slots, post: 'field' })),
    ],
    apply(play, { army: id, post, place: typed }) {
      const { game, actor } = play;
      const army = ownArmy(game, actor, id);
      const named = placeNamed(placesFor(game, army), typed);
      const bearings = named ? bearingsOnceAt(play, army, named) : bearingsOf(game, army);
      const place = named?.name ?? typed ?? bearings.find(({ hexes }) => hexes === 0)?.place ?? army.place;
      const isBilleted = post === 'quarters' && !hasQuarters(game, army, place);
      if (isBilleted) heed(play, whyNoQuarters(game, army, place));

      standAt(army, bearings, place);
      army.post = post;
      if (isBilleted) army.billeted = true;
      const where = army.place === null ? '' : ` at ${army.place}`;
      const how = post === 'quarters' ? `in quarters${where}, paid monthly` : `in the field${where}, paid weekly`;
      return { topic: 'army', text: `${army.design.name} is ${how}.`, audience: runnersOf(game, army) };
    },
  }),
  command({
    type: 'march',
    ...SERVICE,
    title: 'March an army',
    help: 'It covers one hex a day for each point of Maneuver, and counts as in the field. To a named place, it takes the shortest road.',
    fields: {
      army: armyField,
      to: field(nameSchema, { control: 'destination' }).optional(),
      hexes: field(z.int().min(1).max(MAX_HEXES), {
        // A form sends it even if it is untouched.
        ticked: () => true,
        initial: (at) => roadLengthAt(at) ?? (armyAt(at)?.sheet.maneuver.value || 1),
        hint(at) {
          const [sheet, hexes] = [armyAt(at)?.sheet, Number(at.values.hexes)];
          return sheet && hexes > 0
            ? `${describeMarch(hexes, sheet)}, for ${sheet.consumption.value} BP a week.`
            : undefined;
        },
      }).optional(),
    },
    typed: (say) => [
      say('march {army} {hexes:number} hexes|hex [to {to:name}]'),
      say('march {army} to {to:name} ,|: {hexes:number} hexes|hex'),
      say('march {army} to {to:name}'),
    ],
    apply(play, { army: id, hexes, to }) {
      const { game, actor } = play;
      const army = ownArmy(game, actor, id);
      requireUndeployed(game, army);
      const sheet = sheetOfArmy(game.pack, army);
      if (sheet.maneuver.value === 0) refuse(`${sheet.name} has a Maneuver of 0, and cannot march.`);
      const march = planMarch(play, army, to, hexes);
      standAt(army, [], null);
      army.post = 'field';
      army.march = march;
      const via =
        march.route?.ahead.filter(({ hexes }) => hexes > 0 && hexes < march.hexes).map(({ place }) => place) ?? [];
      const journey = [
        counted(march.hexes, 'hex', 'hexes'),
        ...(march.to === null ? [] : [`to ${march.to}`]),
        ...(via.length > 0 ? [`by way of ${joinWords(via)}`] : []),
      ];
      const text = `${sheet.name} marches ${journey.join(' ')}: ${describeMarch(march.hexes, sheet)}.`;
      return { topic: 'army', text, audience: runnersOf(game, army) };
    },
  }),
];

function describeMarch(hexes: number, sheet: Sheet): string {
  return `${counted(marchingDays(hexes, sheet), 'day')} at Maneuver ${sheet.maneuver.value}`;
}

/** Only an army that nobody has placed yet can simply be said to be somewhere. */
function bearingsOnceAt(play: Play<War>, army: Army, { name }: Place): Bearing[] {
  const bearings = bearingsOf(play.game, army);
  const isThere = bearings.some(({ place, hexes }) => place === name && hexes === 0);
  const isUnplaced = bearings.length === 0 && !army.march;
  insist(play, isThere || isUnplaced, `${army.design.name} is not at ${name}. March it there first.`);
  return [{ place: name, hexes: 0 }];
}

function whyNoQuarters(war: War, army: Army, name: string | null): string {
  const places = placesFor(war, army);
  const place = placeNamed(places, name);
  const what = place
    ? `${place.name} is ${KIND_NAMES[place.kind]}.`
    : `${name ?? 'Where it stands'} is not a named place.`;
  const quarters = places.filter(givesQuarters).map((each) => each.name);
  const where = quarters.length > 0 ? ` There are quarters at ${joinWords(quarters)}.` : '';
  return `${what} Only a fort, or a city with a barracks or garrison, earns the monthly rate.${where}`;
}

function planMarch(play: Play<War>, army: Army, to: string | undefined, given: number | undefined): March {
  const { game } = play;
  const places = placesFor(game, army);
  const destination = placeNamed(places, to)?.name;
  const bearings = bearingsOf(game, army);
  const way = destination === undefined ? undefined : shortestWays(places, game.roads, bearings).get(destination);
  const length = way?.at(-1)?.hexes;
  if (length === 0) refuse(`${army.design.name} is at ${destination} already.`);
  if (way && length !== undefined && (given ?? length) === length) {
    const behind = bearings.filter(({ place }) => place !== way[0]?.place);
    return { to: destination ?? null, hexes: length, route: { length, behind, ahead: way } };
  }

  const hexes = given ?? refuse(whyHexesAreNeeded(places, to, destination));
  if (destination !== undefined && bearings.length > 0) {
    const road = length === undefined ? 'No road is known that leads' : `It is ${counted(length, 'hex', 'hexes')}`;
    heed(play, `${road} from where ${army.design.name} is to ${destination}.`);
  }
  const ahead = destination === undefined ? [] : [{ place: destination, hexes }];
  const route = bearings.length + ahead.length > 0 && { route: { length: hexes, behind: bearings, ahead } };
  return { to: destination ?? to ?? null, hexes, ...route };
}

function whyHexesAreNeeded(places: Place[], to: string | undefined, destination: string | undefined): string {
  if (destination !== undefined) return `No road is known from where it is to ${destination}. Say how many hexes.`;
  const near = lexiconOf('place', places)
    .suggest(to ?? '')
    .filter((name) => !sameName(name, to ?? ''));
  return `Say how many hexes it marches.${near.length > 0 ? ` Or did you mean ${joinWords(near, 'or')}?` : ''}`;
}
