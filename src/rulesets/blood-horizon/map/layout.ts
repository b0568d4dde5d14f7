import type { ProvinceId } from '../order.ts';
import type { Atlas, Hex, Province, Warlord, World } from '../state.ts';
import { around, centreOf, hexAt, hexKey, MIDDLE, span } from './hex.ts';
import { homeOf } from './places.ts';

// Land is laid out by rule, with no dice, so the map never disturbs a game's rolls.

/** Between one home and the next, in hexes. However it is rounded, each home has the six hexes around it to itself. */
const HOME_SPACING = 3.5;
/** The least `span` from a latecomer's home to any other province, which leaves it the same room. */
const LATECOMER_ROOM = 7;
const FULL_TURN = 2 * Math.PI;
const WEST = Math.PI;

/** A warlord's provinces, the home first. */
export type Realm = Warlord['provinces'];

/** Gives a place to each province that has none. On an empty map the homes go in a ring, where no seat is the better. */
export function layOut(realms: Realm[], known: Atlas['places']): Atlas['places'] {
  const places = { ...known };
  const taken = new Set(Object.values(places).map(hexKey));
  const placesOf = (realm: Realm): Hex[] => realm.flatMap(({ id }) => places[id] ?? []);
  function put(id: ProvinceId, hex: Hex): void {
    places[id] = hex;
    taken.add(hexKey(hex));
  }
  function settle(realm: Realm, { id, foundFrom }: Province, seat: number): void {
    const own = placesOf(realm);
    const origin = places[foundFrom ?? ''] ?? own[0];
    if (origin) put(id, freeHexNear(origin, own, taken));
    else if (isFresh) put(id, ringPlace(seat, realms.length));
    else
      put(
        id,
        outskirts(
          realms.flatMap((other) => placesOf(other).slice(0, 1)),
          Object.values(places),
        ),
      );
  }

  const isFresh = taken.size === 0;
  // One province for each realm in turn, so that no seat takes all the best ground first.
  const waiting = realms.flatMap((realm, seat) =>
    realm.filter(({ id }) => !places[id]).map((province, round) => ({ realm, province, seat, round })),
  );
  for (const { realm, province, seat } of waiting.sort((a, b) => a.round - b.round)) settle(realm, province, seat);
  return places;
}

function ringPlace(seat: number, seats: number): Hex {
  if (seats === 1) return { ...MIDDLE };
  return polar(HOME_SPACING / (2 * Math.sin(Math.PI / seats)), WEST + (FULL_TURN * seat) / seats);
}

/** Outside the widest gap between homes, and as near as there is room. */
function outskirts(homes: Hex[], land: Hex[]): Hex {
  const bearings = homes.map((home) => Math.atan2(centreOf(home).y, centreOf(home).x)).sort((a, b) => a - b);
  const gaps = bearings.map((from, index) => ({
    from,
    width: (bearings[index + 1] ?? FULL_TURN + (bearings[0] ?? 0)) - from,
  }));
  const widest = gaps.reduce((best, gap) => (gap.width > best.width ? gap : best), { from: 0, width: 0 });
  const [innermost = 0] = homes.map((home) => span(home, MIDDLE)).sort((a, b) => a - b);
  for (let radius = Math.sqrt(innermost); ; radius += 0.5) {
    const hex = polar(radius, widest.from + widest.width / 2);
    if (land.every((other) => span(hex, other) >= LATECOMER_ROOM)) return hex;
  }
}

/** The free hex on the realm's edge that is nearest the origin, and of those the nearest to the middle of the map. */
function freeHexNear(origin: Hex, realm: Hex[], taken: Set<string>): Hex {
  const seen = new Map([origin, ...realm].map((hex) => [hexKey(hex), hex]));
  for (;;) {
    const edge = [...seen.values()].flatMap(around);
    const [nearest] = edge
      .filter((hex) => !taken.has(hexKey(hex)))
      .sort((a, b) => span(a, origin) - span(b, origin) || span(a, MIDDLE) - span(b, MIDDLE));
    if (nearest) return nearest;
    for (const hex of edge) seen.set(hexKey(hex), hex);
  }
}

function polar(radius: number, bearing: number): Hex {
  return hexAt({ x: radius * Math.cos(bearing), y: radius * Math.sin(bearing) });
}

/** Brings the map up to date with the land and the armies, however they were gained or lost. */
export function updateMap(world: World): void {
  if (isOutOfDate(world)) chartLand(world, world.phase === 'setup' && !world.map.byHand);
  if (!world.pack.settings.strategicMap) return;
  for (const warlord of world.warlords) if (!warlord.foreign) stationUnits(world, warlord);
}

/** With `afresh`, nothing keeps its place. */
export function chartLand(world: World, afresh: boolean): void {
  const realms = world.warlords.flatMap((warlord): Realm[] => {
    const home = homeOf(world.pack, warlord);
    return home ? [[home, ...warlord.provinces.filter((province) => province !== home)]] : [];
  });
  const held = new Set(realms.flat().map(({ id }) => id));
  const { places, borders, byHand } = world.map;
  const kept = afresh ? [] : Object.entries(places).filter(([id]) => held.has(id));
  world.map = {
    places: layOut(realms, Object.fromEntries(kept)),
    borders: borders.filter(({ between }) => between.every((id) => held.has(id))),
    byHand,
  };
}

function isOutOfDate({ warlords, map: { places } }: World): boolean {
  const held = warlords.reduce((sum, { provinces }) => sum + provinces.length, 0);
  return (
    held !== Object.keys(places).length || warlords.some(({ provinces }) => provinces.some(({ id }) => !places[id]))
  );
}

/** New units start at home. So do those whose province has left the game, and recruits whose province has been lost. */
function stationUnits({ pack, map: { places } }: World, warlord: Warlord): void {
  const home = homeOf(pack, warlord);
  for (const unit of warlord.units) {
    const isLost = unit.arrives !== null && warlord.provinces.every(({ id }) => id !== unit.at);
    if (!places[unit.at ?? ''] || isLost) delete unit.at;
    if (home) unit.at ??= home.id;
    if (!places[unit.boundFor ?? '']) delete unit.boundFor;
  }
}
