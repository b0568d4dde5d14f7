import { joinWords } from '../../../language/text.ts';
import type { NewsKind } from '../content/news-kinds.ts';
import type { News, World } from '../state.ts';
import { inWords, someBuildings, theBuildings } from './counting.ts';
import { newsOf } from './phrasebook.ts';
import { buildingsAt, placeName } from './places.ts';

type Gather = (world: World, who: string, news: News[]) => News;

/** All of one warlord's news of one of these kinds is told as one story. */
export const GATHERED: [NewsKind, Gather][] = [
  ['built', works],
  ['repaired', (world, who, news) => newsOf('repairs', { who, works: sites(world, who, news, theBuildings) })],
  ['province found', discoveries],
];

/** More places than this make a list that nobody reads. The table of provinces has them all. */
const MAX_SITES = 2;

function works(world: World, who: string, built: News[]): News {
  const facts = { who, works: sites(world, who, built, someBuildings) };
  const building = built.map((each) => String(each.facts.building)).find((type) => isUnique(world, type, built));
  return building
    ? newsOf('first of its kind', { ...facts, building, one: someBuildings([building]) })
    : newsOf('works', facts);
}

function discoveries(world: World, who: string, found: News[]): News {
  const [first, second] = found as [News, News?];
  if (!second) return first;
  const places = joinWords(found.map(({ facts }) => placeName(world, String(facts.place))));
  return newsOf('provinces found', { who, count: inWords(found.length), places });
}

function sites(world: World, who: string, news: News[], write: (types: string[]) => string): string {
  const all = news.flatMap(({ facts: { building, place, count = 1 } }) =>
    Array.from({ length: Number(count) }, () => ({ type: String(building), place: String(place) })),
  );
  const places = new Set(all.map(({ place }) => place)).size;
  if (places <= MAX_SITES) return buildingsAt(world, all, write, who);
  return `${write(all.map(({ type }) => type))} across ${inWords(places)} provinces`;
}

/** Whether those just built are all that there are, counting what has since been upgraded. */
function isUnique(world: World, type: string, built: News[]): boolean {
  const all = world.warlords.flatMap(({ provinces }) => provinces.flatMap((province) => province.buildings));
  const standing = all.filter((building) => building.type === type || building.builtOn.includes(type)).length;
  const added = built.reduce((sum, { facts }) => sum + (facts.building === type ? Number(facts.count) : 0), 0);
  return standing === added && world.warlords.length > 1;
}
