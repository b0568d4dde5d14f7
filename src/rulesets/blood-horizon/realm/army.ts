import { refuse } from '../../../engine/refusal.ts';
import { explain } from '../../../engine/total.ts';
import { counted } from '../../../language/text.ts';
import { mapAmounts, tally, times, writeUnits } from '../basics/amounts.ts';
import { inform } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { markUsed, timesUsed } from '../basics/warlords.ts';
import { buildingType, resourceType, unitType } from '../content/lookup.ts';
import type { Ability, Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import type { OrderOf } from '../order.ts';
import type { Unit, Warlord, World } from '../state.ts';
import { requireBuildings } from './buildings.ts';
import { working } from './effects.ts';
import { pay, receive } from './ledger.ts';
import { armyLimit, armyRoom } from './limits.ts';
import { requireTier } from './progress.ts';
import { ownProvince, requireActive } from './provinces.ts';

export function newUnit(type: string, arrives: number | null = null): Unit {
  return { type, arrives, duty: null };
}

export function unitsOf(counts: Amounts): Unit[] {
  return Object.entries(counts).flatMap(([type, count]) => Array.from({ length: count }, () => newUnit(type)));
}

export function inPlay(warlord: Warlord): Unit[] {
  return warlord.units.filter((unit) => unit.arrives === null);
}

export function inTraining(warlord: Warlord): Unit[] {
  return warlord.units.filter((unit) => unit.arrives !== null);
}

export function countUnits(units: Unit[]): Amounts {
  return tally(units.map((unit) => unit.type));
}

/** The totals of the units in play, before any bonus. */
export function armyFigures(pack: Pack, warlord: Warlord): { strength: number; hp: number } {
  const types = inPlay(warlord).map(({ type }) => unitType(pack, type));
  const sum = (figure: 'strength' | 'hp'): number => types.reduce((all, type) => all + type[figure], 0);
  return { strength: sum('strength'), hp: sum('hp') };
}

export function hasAbility(pack: Pack, type: string, ability: Ability): boolean {
  return unitType(pack, type).abilities.includes(ability);
}

/** The first so many of each type. `which` says what the pool holds, for the refusal: "in play". */
export function pickUnits(pack: Pack, pool: Unit[], wanted: Amounts, which: string): Unit[] {
  return Object.entries(wanted).flatMap(([type, count]) => {
    unitType(pack, type);
    const units = pool.filter((unit) => unit.type === type);
    if (units.length < count) refuse(`It takes ${count} ${type}, and you have ${units.length} ${which}.`);
    return units.slice(0, count);
  });
}

export function train(world: World, warlord: Warlord, { unit: type, count, place }: OrderOf<'train'>): Done {
  const { pack } = world;
  const { trainingTurns } = unitType(pack, type);
  const at = pack.settings.strategicMap ? place : undefined;
  if (at) requireActive(ownProvince(warlord, at));
  pay(pack, warlord, quoteTraining(pack, warlord, type, count), `Train ${type}`);

  const arrives = trainingTurns > 0 ? world.turn + trainingTurns : null;
  for (let made = 0; made < count; made += 1) {
    const unit = newUnit(type, arrives);
    if (at) unit.at = at;
    warlord.units.push(unit);
  }
  for (const need of trainingNeeds(pack, type)) {
    markUsed(warlord, `${need} equipping`);
    // A unit that needs no time still takes a place for this turn.
    if (arrives === null) markUsed(warlord, `${need} places`, count);
  }
  return { result: arrives === null ? 'In play at once.' : `In play from turn ${arrives}.` };
}

/** The price of training these. Refuses if anything but the price stands in the way. */
function quoteTraining(pack: Pack, warlord: Warlord, type: string, count: number): Amounts {
  const { cost, tier } = unitType(pack, type);
  const needs = trainingNeeds(pack, type);
  requireTier(pack, warlord, tier);
  requireBuildings(warlord, needs);
  requireArmyRoom(pack, warlord, count);
  for (const need of needs) {
    requirePlaces(pack, warlord, need, count);
    if (timesUsed(warlord, `${need} idle`) >= working(warlord, need).length) {
      refuse(`Your ${need} has been used for converting this turn, so it cannot equip units too.`);
    }
  }
  return times(cost, count);
}

export function requireArmyRoom(pack: Pack, warlord: Warlord, extra: number): void {
  if (extra <= 0 || extra <= armyRoom(pack, warlord)) return;
  refuse(
    `That would make ${warlord.units.length + extra} units, and your army limit is ${explain(armyLimit(pack, warlord))}.`,
  );
}

export function trainingNeeds(pack: Pack, type: string): string[] {
  const { needs, cost } = unitType(pack, type);
  if (!pack.settings.armouryForAll) return needs;
  const armouries = Object.keys(pack.buildings).filter((name) => cost[buildingType(pack, name).armouryFor ?? '']);
  return [...new Set([...needs, ...armouries])];
}

/** Whether any unit that needs this building has been bought this turn or is in training. */
export function isEquipping(pack: Pack, warlord: Warlord, building: string): boolean {
  return timesUsed(warlord, `${building} equipping`) > 0 || trainingAt(pack, warlord, building) > 0;
}

/** Units still in training go first, and then the newest. */
export function disband({ pack }: World, warlord: Warlord, { unit: type, count }: OrderOf<'disband'>): Done {
  const units = pickUnits(pack, [...inPlay(warlord), ...inTraining(warlord)].reverse(), { [type]: count }, 'in all');
  const cancelled = units.filter((unit) => unit.arrives !== null).length;
  musterOut(pack, warlord, units);
  return { result: cancelled > 0 ? `Disbanded, ${cancelled} of them from training.` : 'Disbanded.' };
}

/** Disbands them with their refund. */
export function musterOut(pack: Pack, warlord: Warlord, units: Unit[]): void {
  removeUnits(warlord, units);
  for (const { type } of units) receive(warlord, refund(pack, type), `Refund for ${type}`);
}

export function removeUnits(warlord: Warlord, units: Unit[]): void {
  warlord.units = warlord.units.filter((unit) => !units.includes(unit));
}

export function refund(pack: Pack, type: string): Amounts {
  return mapAmounts(unitType(pack, type).cost, (amount, name) => (resourceType(pack, name).refunded ? amount : 0));
}

export function finishTraining({ pack, turn }: World, warlord: Warlord): void {
  const ready = warlord.units.filter(({ arrives }) => arrives !== null && arrives <= turn);
  for (const unit of ready) unit.arrives = null;
  if (ready.length > 0) inform(warlord, `Training ends for ${writeUnits(pack, countUnits(ready))}.`);
}

function requirePlaces(pack: Pack, warlord: Warlord, building: string, count: number): void {
  const { trains } = buildingType(pack, building);
  if (trains === undefined) return;
  const places = trains * working(warlord, building).length;
  const free = Math.max(0, places - trainingAt(pack, warlord, building) - timesUsed(warlord, `${building} places`));
  if (count > free)
    refuse(`It takes ${counted(count, 'place')} in your ${building}, and ${free} of ${places} are free.`);
}

function trainingAt(pack: Pack, warlord: Warlord, building: string): number {
  return inTraining(warlord).filter(({ type }) => trainingNeeds(pack, type).includes(building)).length;
}
