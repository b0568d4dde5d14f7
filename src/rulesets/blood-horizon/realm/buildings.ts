import { refuse } from '../../../engine/refusal.ts';
import { explain } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import { addTo, minus, writeResources } from '../basics/amounts.ts';
import { announce } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { markUsed, requireAllowance } from '../basics/warlords.ts';
import { buildingType, familyOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import type { OrderOf } from '../order.ts';
import type { Building, Province, Warlord, World } from '../state.ts';
import { countsAs, realmEffects, type Sourced, working } from './effects.ts';
import { pay } from './ledger.ts';
import { freeSlots, slots, slotsUsed } from './limits.ts';
import { addPoints, requireTier } from './progress.ts';
import { ownProvince, placeFor, requireActive, withBuildings } from './provinces.ts';

type Discounts = Sourced<'discount'>[];

/** No province can hold nearly this many, and it bounds the work that one order can ask for. */
const MAX_AT_ONCE = 100;

export function build(world: World, warlord: Warlord, order: OrderOf<'build'>): Done {
  const { pack } = world;
  const { building: type, count } = order;
  requireKnowHow(pack, warlord, type, count);
  const discounts = discountsOn(pack, warlord, type);
  const quote = (place: Province): Amounts => quoteBuilding(pack, warlord, place, type, count, discounts);
  const province = order.place ? ownProvince(warlord, order.place) : placeFor(warlord, undefined, quote);
  const what = `${count > 1 ? `${count} ` : ''}${type} in ${province.id}`;
  const replaced = parentIn(pack, province, type)?.type;

  pay(pack, warlord, quote(province), `Build ${what}`);
  for (let built = 0; built < count; built += 1) placeBuilding(world, warlord, province, type);
  announce(world, 'built', { who: warlord.seat, place: province.id, building: type, count });

  let result = replaced ? `It replaces the ${replaced}.` : 'Built.';
  for (const { source, effect } of discounts)
    result += ` ${source} takes off up to ${writeResources(pack, effect.off)}.`;
  return { result, place: province.id, warnings: warningsAbout(pack, type) };
}

function warningsAbout(pack: Pack, type: string): string[] {
  const { warning, effects } = buildingType(pack, type);
  const isIdle = !pack.settings.strategicMap && effects.length > 0 && effects.every((effect) => effect.type === 'road');
  const warnings = warning ? [warning] : [];
  if (isIdle)
    warnings.push(`Armies always reach their battles in this game, so building ${type} adds only to your standing.`);
  return warnings;
}

/** Refuses unless the realm has what this building needs, wherever it is to stand. */
export function requireKnowHow(pack: Pack, warlord: Warlord, type: string, count: number = 1): void {
  const { tier, needs, perWarlord } = buildingType(pack, type);
  if (count > MAX_AT_ONCE) refuse(`One order builds at most ${MAX_AT_ONCE}.`);
  requireTier(pack, warlord, tier);
  requireBuildings(warlord, needs);
  if (perWarlord === undefined || !pack.settings.duplicateCaps) return;
  if (countOwned(warlord, type) + count > perWarlord) refuse(`A warlord may have only ${perWarlord} ${type}.`);
}

/** Anywhere in the realm, working or not. */
export function countOwned({ provinces }: Warlord, type: string): number {
  let owned = 0;
  for (const { buildings } of provinces) for (const building of buildings) if (countsAs(building, type)) owned += 1;
  return owned;
}

export function requireBuildings(warlord: Warlord, needs: string[]): void {
  const missing = needs.filter((need) => working(warlord, need).length === 0);
  if (missing.length > 0) refuse(`It needs a working ${joinWords(missing)} in an active province.`);
}

/** The price of building here. Refuses unless they all fit. */
export function quoteBuilding(
  pack: Pack,
  warlord: Warlord,
  province: Province,
  type: string,
  count: number,
  discounts: Discounts = discountsOn(pack, warlord, type),
): Amounts {
  requireActive(province);
  const { terrains } = buildingType(pack, type);
  if (terrains && !terrains.includes(province.terrain)) {
    refuse(`${type} can stand only on ${joinWords(terrains, 'or')}, and ${province.id} is ${province.terrain}.`);
  }
  const price: Amounts = {};
  let site = province;
  for (let built = 0; built < count; built += 1) {
    const parent = parentIn(pack, site, type);
    requireRoom(pack, warlord, site, type, parent);
    const building = newBuilding(type, parent ? [...parent.builtOn, parent.type] : []);
    addTo(
      price,
      discounts.reduce((left, { effect }) => minus(left, effect.off), listPrice(pack, building)),
    );
    if (built + 1 < count)
      site = withBuildings(site, [...site.buildings.filter((other) => other !== parent), building]);
  }
  return price;
}

/** Puts it up with no questions asked. It replaces the nearest thing there that it is an upgrade of. */
export function placeBuilding(world: World, warlord: Warlord, province: Province, type: string): Building {
  const { pack } = world;
  const replaced = nearestAncestor(pack, province, type);
  const building = newBuilding(type, lineage(pack, type, replaced));
  if (replaced) province.buildings[province.buildings.indexOf(replaced)] = building;
  else province.buildings.push(building);

  for (const effect of buildingType(pack, type).effects) {
    if (effect.type !== 'points' || effect.every !== 'once' || pack.settings.foundingPointsRepeat) continue;
    addPoints(world, warlord, effect.track, effect.amount, `${type} in ${province.id}`);
  }
  return building;
}

export function raze(world: World, warlord: Warlord, order: OrderOf<'raze'>): Done {
  const { pack } = world;
  requireAllowance(warlord, 'razings', pack.settings.razesPerTurn);
  const province = placeFor(warlord, order.place, (place) => buildingIn(place, order.building));
  const building = buildingIn(province, order.building);
  const after = withBuildings(
    province,
    province.buildings.filter((other) => other !== building),
  );
  const free = (place: Province): number => freeSlots(pack, warlord, place);
  if (free(after) < 0 && free(after) <= free(province) && slotsUsed(pack, after) < slotsUsed(pack, province)) {
    refuse(`Without its ${building.type}, ${province.id} would have more buildings than slots.`);
  }
  province.buildings = after.buildings;
  markUsed(warlord, 'razings');
  announce(world, 'razed', { who: warlord.seat, place: province.id, building: building.type });
  return { result: 'Razed, with no refund.', place: province.id };
}

/** Of several, a pillaged one comes first: it is the one that an owner means to repair or to raze. */
export function buildingIn(province: Province, type: string): Building {
  const matches = province.buildings.filter((building) => building.type === type);
  const building = matches.find(({ pillagedOn }) => pillagedOn !== null) ?? matches[0];
  if (building) return building;
  const upgrade = province.buildings.find((other) => countsAs(other, type));
  return refuse(`${province.id} has no ${type}${upgrade ? `: it is now a ${upgrade.type}` : ''}.`);
}

/** Its own price before discounts, without that of what it was built on. */
export function listPrice(pack: Pack, { type, builtOn }: Pick<Building, 'type' | 'builtOn'>): Amounts {
  const { cost, upgrades } = buildingType(pack, type);
  return (builtOn.length > 0 ? upgrades?.cost : cost) ?? {};
}

function requireRoom(pack: Pack, warlord: Warlord, province: Province, type: string, parent?: Building): void {
  const { cost, upgrades, takesSlot } = buildingType(pack, type);
  if (parent) {
    if (parent.pillagedOn !== null) refuse(`The ${parent.type} in ${province.id} must be repaired first.`);
    return;
  }
  if (!cost) refuse(`${type} is an upgrade of ${upgrades?.from}, and ${province.id} has none to upgrade.`);
  requireUnderCap(pack, province, type);
  if (takesSlot && freeSlots(pack, warlord, province) <= 0) {
    refuse(`${province.id} has no free slot: it has ${explain(slots(pack, warlord, province))}.`);
  }
}

/** A cap covers a building and all its upgrades. */
function requireUnderCap(pack: Pack, province: Province, type: string): void {
  const family = familyOf(pack, type);
  const cap = buildingType(pack, family).perProvince;
  if (!cap || (cap.assumed && !pack.settings.duplicateCaps)) return;
  const kin = province.buildings.filter((building) => familyOf(pack, building.type) === family);
  if (kin.length >= cap.most) {
    refuse(`A province holds at most ${cap.most} ${family}, counting upgrades, and ${province.id} would have more.`);
  }
}

function parentIn(pack: Pack, province: Province, type: string): Building | undefined {
  const from = buildingType(pack, type).upgrades?.from;
  if (from === undefined) return undefined;
  const parents = province.buildings.filter((building) => building.type === from);
  return parents.find(({ pillagedOn }) => pillagedOn === null) ?? parents[0];
}

function nearestAncestor(pack: Pack, province: Province, type: string): Building | undefined {
  const from = buildingType(pack, type).upgrades?.from;
  if (from === undefined) return undefined;
  return province.buildings.find((building) => building.type === from) ?? nearestAncestor(pack, province, from);
}

/** What a placed building stands on, with any steps that the referee skipped. */
function lineage(pack: Pack, type: string, replaced: Building | undefined): string[] {
  if (type === replaced?.type) return [...replaced.builtOn];
  const { cost, upgrades } = buildingType(pack, type);
  if (!upgrades || (cost && !replaced)) return [];
  return [...lineage(pack, upgrades.from, replaced), upgrades.from];
}

function newBuilding(type: string, builtOn: string[]): Building {
  return { type, builtOn, pillagedOn: null, unpaid: false };
}

function discountsOn(pack: Pack, warlord: Warlord, type: string): Discounts {
  return realmEffects(pack, warlord, 'discount').filter(({ effect }) => effect.buildings?.includes(type) ?? true);
}
