import { sameName } from '../content/values.ts';
import type { Bearing, March, Place, PlaceKind, Road } from '../state/places.ts';
import type { Army, Post, War } from '../state/war.ts';
import { colonyOf, runnersOf } from './access.ts';

// Until the referee names a place, where an army is and how far it marches are the table's call.

export const KIND_NAMES: Record<PlaceKind, string> = {
  fort: 'a fort',
  'garrison city': 'a city with a barracks or garrison',
  city: 'a city with no barracks',
  landmark: 'a landmark',
};

export function givesQuarters({ kind }: Pick<Place, 'kind'>): boolean {
  return kind === 'fort' || kind === 'garrison city';
}

/** A hidden place must change nothing for a player's army, or its bills and marches would give the place away. */
export function placesFor(war: War, army: Army): Place[] {
  if (war.places.length === 0 || runnersOf(war, army).length === 0) return war.places;
  return war.places.filter(({ hidden }) => !hidden);
}

export function placeNamed(places: Place[], name: string | null | undefined): Place | undefined {
  return places.find((place) => typeof name === 'string' && sameName(place.name, name));
}

/** An army that has never been moved is at its colony's home: the place marked so, or the one of the colony's name. */
export function whereIs(war: War, army: Army): string | null {
  if (army.place !== null || army.post === 'field' || war.places.length === 0) return army.place;
  const places = placesFor(war, army);
  const home = places.find(({ homeOf }) => homeOf === army.colony) ?? placeNamed(places, colonyOf(war, army).name);
  return home?.name ?? null;
}

/** Whether there are quarters at this place. A colony with no named home quarters its new armies somewhere. */
export function hasQuarters(war: War, army: Army, name: string | null): boolean {
  const places = placesFor(war, army);
  if (places.length === 0) return true;
  if (name === null) return army.post === 'quarters' && army.place === null;
  const place = placeNamed(places, name);
  return place !== undefined && givesQuarters(place);
}

/** The rate at which it is paid. It follows the places as they now are, whenever the army was stationed. */
export function postOf(war: War, army: Army): Post {
  if (army.post === 'field') return 'field';
  return army.billeted || hasQuarters(war, army, whereIs(war, army)) ? 'quarters' : 'field';
}

/** The nearest named places on each side of it. Empty if nobody has said where it is. */
export function bearingsOf(war: War, army: Army): Bearing[] {
  const { march } = army;
  if (march) return march.route ? bearingsAlong(march.route, march.route.length - march.hexes) : [];
  const place = placeNamed(placesFor(war, army), whereIs(war, army));
  return place ? [{ place: place.name, hexes: 0 }] : (army.bearings ?? []);
}

function bearingsAlong({ behind, ahead }: NonNullable<March['route']>, gone: number): Bearing[] {
  const passed = ahead.findLast(({ hexes }) => hexes <= gone);
  const next = ahead.find(({ hexes }) => hexes > gone);
  if (passed?.hexes === gone) return [{ place: passed.place, hexes: 0 }];
  const back = passed
    ? [{ place: passed.place, hexes: gone - passed.hexes }]
    : behind.map(({ place, hexes }) => ({ place, hexes: hexes + gone }));
  return next ? [...back, { place: next.place, hexes: next.hexes - gone }] : back;
}

/** The shortest way by the roads to each place that they reach: the places on it, and their hexes from the start. */
export function shortestWays(places: Place[], roads: Road[], start: Bearing[]): Map<string, Bearing[]> {
  const known = new Set(places.map(({ name }) => name));
  const ways = new Map<string, Bearing[]>();
  const endOf = (way: Bearing[]): Bearing => way.at(-1) as Bearing;
  const open = start.map((bearing) => [bearing]);
  const nearest = (): Bearing[] | undefined => open.sort((a, b) => endOf(b).hexes - endOf(a).hexes).pop();
  for (let way = nearest(); way; way = nearest()) {
    const { place, hexes } = endOf(way);
    if (!known.has(place) || ways.has(place)) continue;
    ways.set(place, way);
    for (const road of roads) {
      const other = road.between.includes(place) && road.between.find((end) => end !== place);
      if (other && !ways.has(other)) open.push([...way, { place: other, hexes: hexes + road.hexes }]);
    }
  }
  return ways;
}

/** Ends any march. `place` is what to call where it now stands. */
export function standAt(army: Army, bearings: Bearing[], place: string | null): void {
  army.march = null;
  army.place = place;
  delete army.billeted;
  if (bearings.every((bearing) => bearing.place === place && bearing.hexes === 0)) delete army.bearings;
  else army.bearings = bearings;
}

/** An army that reaches a fort or a garrison goes into quarters there. */
export function arrive(war: War, army: Army, { to, route }: March): void {
  standAt(army, route ? bearingsAlong(route, route.length) : [], to);
  const place = placeNamed(placesFor(war, army), army.place);
  if (place && givesQuarters(place)) army.post = 'quarters';
}

/** Whether two armies stand together. */
export function areTogether(war: War, one: Army, other: Army): boolean {
  const where = (army: Army): string => JSON.stringify([bearingsOf(war, army), whereIs(war, army)?.toLowerCase()]);
  return !one.march && !other.march && where(one) === where(other);
}
