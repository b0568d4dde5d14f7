import type { Warlord, World } from '../state.ts';
import { layOut, type Realm } from './layout.ts';
import { homeOf } from './places.ts';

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
