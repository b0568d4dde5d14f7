import { z } from 'zod';
import type { FormContext } from '../../../commands/fields.ts';
import { type Audience, PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { splitClauses } from '../../../language/amounts.ts';
import { capitalise, counted } from '../../../language/text.ts';
import { ownColony } from '../colony/access.ts';
import { KIND_NAMES, placeNamed } from '../colony/places.ts';
import { named } from '../content/lookup.ts';
import { idSchema, nameSchema } from '../content/values.ts';
import { READERS, type Speaker } from '../language/readers.ts';
import { MAX_HEXES, MAX_PLACES, MAX_ROADS, PLACE_KINDS, type Place, type Road } from '../state/places.ts';
import type { War } from '../state/war.ts';
import type { WarView } from '../view/types.ts';
import { choicesById, command, field } from './entry.ts';

const PLACES = { by: 'referee', group: 'Places' } as const;

const placeAt = ({ view, values }: FormContext<WarView>): Place | undefined =>
  placeNamed(view.places, String(values.name));
const placeField = field(nameSchema, { leads: true, options: ({ view }) => view.places.map(({ name }) => name) });
const ENDS = {
  from: placeField,
  to: field(placeField, {
    options: ({ view, values }) => view.places.map(({ name }) => name).filter((name) => name !== values.from),
  }),
};

export const PLACE_COMMANDS = [
  command({
    type: 'set place',
    ...PLACES,
    title: 'Name a place',
    help: 'Adds a place, or changes the one of that name. Once there is one, only forts and garrisons earn the monthly rate.',
    fields: {
      name: field(nameSchema, { label: 'Place name' }),
      kind: field(z.enum(PLACE_KINDS), {
        label: 'It is',
        options: () => PLACE_KINDS.map((value) => ({ value, label: capitalise(KIND_NAMES[value]) })),
        initial: (at) => placeAt(at)?.kind,
      }),
      homeOf: field(idSchema.nullable(), {
        label: 'Home of',
        none: 'No colony',
        hint: 'That colony’s new armies start here.',
        options: ({ view }) => choicesById(view.colonies),
        initial: (at) => placeAt(at)?.homeOf,
      }).optional(),
      hidden: field(z.boolean(), { label: 'Hidden from the players', initial: (at) => placeAt(at)?.hidden }).optional(),
    },
    typed: (say) => [
      say('add|set place {name} : {facts:text}', ({ name, facts }, speaker) => ({
        name,
        ...readPlace(facts, speaker),
      })),
      say('add fort {name}', ({ name }) => ({ name, kind: 'fort' })),
      say('add city {name} with [a] barracks|garrison', ({ name }) => ({ name, kind: 'garrison city' })),
      say('add city {name} without [a] barracks|garrison', ({ name }) => ({ name, kind: 'city' })),
      say('add city {name}', ({ name }) => ({ name, kind: 'city' })),
      say('add place|landmark {name}', ({ name }) => ({ name, kind: 'landmark' })),
    ],
    apply({ game, actor }, { name, kind, homeOf, hidden }) {
      if (!placeNamed(game.places, name)) {
        if (game.places.length >= MAX_PLACES) refuse(`A campaign has at most ${MAX_PLACES} places.`);
        game.places.push({ name, kind, homeOf: null, hidden: false });
      }
      const place = named('place', game.places, name);
      place.kind = kind;
      place.hidden = hidden ?? place.hidden;
      if (homeOf !== undefined) place.homeOf = homeOf && ownColony(game, actor, homeOf).id;
      for (const other of game.places)
        if (other.name !== place.name && other.homeOf === place.homeOf) other.homeOf = null;
      return { topic: 'place', text: `${place.name} is ${KIND_NAMES[kind]}.`, audience: thoseWhoKnow([place]) };
    },
  }),
  command({
    type: 'remove place',
    ...PLACES,
    title: 'Remove a place',
    help: 'Its roads go with it. An army that is there stays, in the field.',
    danger: true,
    fields: { place: placeField },
    typed: (say) => [say('remove place|fort|city {place:name}')],
    apply({ game }, given) {
      const place = named('place', game.places, given.place);
      const audience = thoseWhoKnow([place]);
      game.places = game.places.filter(({ name }) => name !== place.name);
      game.roads = game.roads.filter(({ between }) => !between.includes(place.name));
      return { topic: 'place', text: `${place.name} is struck from the map.`, audience };
    },
  }),
  command({
    type: 'set road',
    ...PLACES,
    title: 'Set a road',
    help: 'Says how many hexes lie between two places. Marches take the shortest way by these roads.',
    fields: {
      ...ENDS,
      hexes: field(z.int().min(1).max(MAX_HEXES).nullable(), {
        tick: 'A road joins them',
        ticked: () => true,
        initial: ({ view, values }) => view.roads.find((road) => joins(road, values.from, values.to))?.hexes ?? 1,
      }),
    },
    typed: (say) => [
      say('road [from] {from:name} to {to:name} :|, {hexes:number} [hexes|hex]'),
      say('remove [the] road [from] {from:name} to {to:name}', (ends) => ({ ...ends, hexes: null })),
    ],
    apply({ game }, { hexes, ...given }) {
      const [from, to] = [named('place', game.places, given.from), named('place', game.places, given.to)];
      if (from.name === to.name) refuse('A road joins two different places.');
      setRoad(game, [from.name, to.name], hexes);
      const way = hexes === null ? 'No road leads' : `It is ${counted(hexes, 'hex', 'hexes')}`;
      return { topic: 'place', text: `${way} from ${from.name} to ${to.name}.`, audience: thoseWhoKnow([from, to]) };
    },
  }),
];

function joins({ between }: Road, ...ends: unknown[]): boolean {
  return between.every((end) => ends.includes(end));
}

function setRoad(war: War, between: Road['between'], hexes: number | null): void {
  war.roads = war.roads.filter((road) => !joins(road, ...between));
  if (hexes === null) return;
  if (war.roads.length >= MAX_ROADS) refuse(`A campaign has at most ${MAX_ROADS} roads.`);
  war.roads.push({ between, hexes });
}

function thoseWhoKnow(places: Place[]): Audience {
  return places.some(({ hidden }) => hidden) ? REFEREE_ONLY : PUBLIC;
}

/** "city with a barracks, home of Ashford, hidden" */
function readPlace(text: string, speaker: Speaker): Pick<Place, 'kind'> & Partial<Place> {
  const facts: Partial<Place> = {};
  for (const clause of splitClauses(text)) {
    const colony = /^home of (.+)$/i.exec(clause)?.[1];
    if (colony) facts.homeOf = READERS.colony(colony, speaker);
    else if (/^(?:hidden|secret|revealed|known)$/i.test(clause)) facts.hidden = /^[hs]/i.test(clause);
    else if (/^(?:an? )?(?:fort|fortress|castle|keep)$/i.test(clause)) facts.kind = 'fort';
    else if (/^(?:an? )?(?:city|town) with (?:an? )?(?:barracks|garrison)$/i.test(clause)) facts.kind = 'garrison city';
    else if (/^(?:an? )?(?:city|town)(?: with(?:out| no) (?:an? )?(?:barracks|garrison))?$/i.test(clause))
      facts.kind = 'city';
    else if (/^(?:an? )?landmark$/i.test(clause)) facts.kind = 'landmark';
    else
      refuse(
        `"${clause}" is not a fact about a place. ${KINDS_OF_PLACE} Add "home of COLONY" or "hidden" if you wish.`,
      );
  }
  return { ...facts, kind: facts.kind ?? refuse(KINDS_OF_PLACE) };
}

const KINDS_OF_PLACE = 'Say whether it is a fort, a city, a city with a barracks, or a landmark.';
