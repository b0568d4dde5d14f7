import { looseSpelling } from '../../../language/names.ts';
import { homeOf } from '../map/places.ts';
import type { ProvinceId } from '../order.ts';
import { findHolding, provinceNumber } from '../realm/provinces.ts';
import type { Conflict, World } from '../state.ts';
import { conflictTitle } from '../war/conflicts.ts';
import { joinLists } from './counting.ts';

/** "Dustwell". A province with no name goes by its land: "the Scablands of P7". */
export function placeName(world: World, id: ProvinceId): string {
  const province = findHolding(world, id)?.province;
  return province ? (province.name ?? `the ${province.terrain} of ${id}`) : id;
}

/** For a headline: "Dustwell", or "P7". */
export function placeTitle(world: World, id: ProvinceId): string {
  return findHolding(world, id)?.province.name ?? id;
}

/** "at Dustwell", or "in the Scablands of P7". With the seat whose nameless home it is, "at home". */
export function atPlace(world: World, id: ProvinceId, seat?: string | number): string {
  const held = findHolding(world, id);
  if (held?.province.name) return `at ${held.province.name}`;
  const isHome = held && held.owner.seat === seat && homeOf(world.pack, held.owner) === held.province;
  return isHome ? 'at home' : `in ${placeName(world, id)}`;
}

/** "the war for Dustwell" */
export function conflictName(world: World, { kind, target }: Pick<Conflict, 'kind' | 'target'>): string {
  return conflictTitle({ kind, target: placeTitle(world, target) });
}

/** "Wells and a Shrine at Dustwell, and an Outpost at home" */
export function buildingsAt(
  world: World,
  buildings: { type: string; place: ProvinceId }[],
  write: (types: string[]) => string,
  seat?: string,
): string {
  const lists = [...new Set(buildings.map(({ place }) => place))].map((place) => {
    const types = buildings.filter((building) => building.place === place).map(({ type }) => type);
    return `${write(types)} ${atPlace(world, place, seat)}`;
  });
  return joinLists(lists);
}

/** Gives each nameless province the next of these names that is free. Its holder can still rename it. */
export function nameProvinces(world: World, names: readonly string[]): void {
  const provinces = world.warlords.flatMap((warlord) => warlord.provinces);
  const nameless = provinces.filter(({ name }) => name === null);
  if (nameless.length === 0) return;
  const taken = new Set([...provinces, ...world.warlords].map(({ name }) => looseSpelling(name ?? '')));
  for (const province of nameless) {
    // By its number, so that a name which its holder has dropped does not turn up elsewhere.
    const from = (provinceNumber(province.id) - 1) % names.length;
    const name = [...names.slice(from), ...names.slice(0, from)].find((each) => !taken.has(looseSpelling(each)));
    if (name === undefined) return;
    province.name = name;
    taken.add(looseSpelling(name));
  }
}
