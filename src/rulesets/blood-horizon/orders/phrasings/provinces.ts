import { refuse } from '../../../../engine/refusal.ts';
import { joinWords } from '../../../../language/text.ts';
import { buildingType } from '../../content/lookup.ts';
import type { Order, ProvinceId } from '../../order.ts';
import { type Lot, SLOTS } from '../slots.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { type OrderPhrasing, orderPhrasings } from './phrasing.ts';

const phrasing = orderPhrasings(SLOTS);

export const PROVINCE_PHRASINGS: OrderPhrasing[] = [
  phrasing(
    'build|construct|erect|raise|dig|buy|purchase|make {buildings} [in|at|on {province}]',
    ({ buildings, province }) => builds(buildings, province),
  ),
  phrasing('build|construct|erect|raise|dig|buy {buildings} [in|at|on {province}] for {price:resources}', (slots) => ({
    orders: builds(slots.buildings, slots.province),
    price: slots.price,
  })),
  phrasing(
    'spend|pay {price:resources} on|for {buildings} [in|at|on {province}]',
    ({ price, buildings, province }) => ({
      orders: builds(buildings, province),
      price,
    }),
  ),
  phrasing('spend|pay {price:resources} to build|construct {buildings} [in|at|on {province}]', (slots) => ({
    orders: builds(slots.buildings, slots.province),
    price: slots.price,
  })),
  phrasing('upgrade {building} [in|at {province}] [to|into {upgrade:building}]', (slots, vocabulary) =>
    upgrade(vocabulary, slots.building, slots.upgrade, slots.province),
  ),
  phrasing('upgrade {building} to|into {upgrade:building} in|at {province}', (slots, vocabulary) =>
    upgrade(vocabulary, slots.building, slots.upgrade, slots.province),
  ),
  phrasing('upgrade to {building} [in|at {province}]', ({ building, province }, vocabulary) =>
    upgrade(vocabulary, parentOf(vocabulary, building), building, province),
  ),
  phrasing('upgrade {province} to {building}', ({ building, province }, vocabulary) =>
    upgrade(vocabulary, parentOf(vocabulary, building), building, province),
  ),
  phrasing('repair|fix|mend|rebuild {building} [in|at|on {province}]', ({ building, province }) => ({
    type: 'repair',
    building,
    place: province,
  })),
  phrasing('raze|demolish|dismantle {building} [in|at|on {province}]', ({ building, province }) => ({
    type: 'raze',
    building,
    place: province,
  })),
  phrasing('activate|reactivate {province}', ({ province }) => ({ type: 'activate', province })),
  phrasing('deactivate {province}', ({ province }) => ({ type: 'deactivate', province })),
  phrasing('make {province} active', ({ province }) => ({ type: 'activate', province })),
  phrasing('make {province} passive|inactive', ({ province }) => ({ type: 'deactivate', province })),
  phrasing('name|rename {province} [as|to|:] {name}', ({ province, name }) => ({ type: 'name', province, name })),
  phrasing('drain [in] {province}', ({ province }) => ({ type: 'drain', place: province })),
  phrasing('drain', () => ({ type: 'drain' })),
];

function builds(lots: Lot[], place: ProvinceId | undefined): Order[] {
  return lots.map(({ name, count }) => ({ type: 'build', building: name, count, place }));
}

/** An upgrade is a build, placed where the old building stands so that it never goes up on bare land instead. */
function upgrade({ world, writer }: Vocabulary, from: string, to: string | undefined, named?: ProvinceId): Order {
  const { buildings } = world.pack;
  const upgrades = Object.keys(buildings).filter((name) => buildings[name]?.upgrades?.from === from);
  if (upgrades.length === 0) refuse(`${from} has no upgrade.`);
  const building = to ?? (upgrades.length === 1 ? upgrades[0] : undefined);
  if (!building || !upgrades.includes(building)) refuse(`${from} upgrades to ${joinWords(upgrades, 'or')}.`);
  const sites = writer?.provinces.filter((province) => province.buildings.some(({ type }) => type === from)) ?? [];
  return { type: 'build', building, count: 1, place: named ?? (sites.length === 1 ? sites[0]?.id : undefined) };
}

function parentOf({ world }: Vocabulary, building: string): string {
  return (
    buildingType(world.pack, building).upgrades?.from ?? refuse(`${building} is not an upgrade. Build it instead.`)
  );
}
