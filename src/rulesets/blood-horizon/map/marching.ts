import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import { writeUnits } from '../basics/amounts.ts';
import { inform, reportSetback } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Line, OrderOf, ProvinceId } from '../order.ts';
import { countUnits, inPlay } from '../realm/army.ts';
import { holding } from '../realm/provinces.ts';
import type { Unit, Warlord, World } from '../state.ts';
import { placeOf } from './places.ts';
import { type Country, findRoute, type Route } from './routes.ts';

/** Units that stand together and would march alike. */
export interface Column {
  at: ProvinceId;
  boundFor: ProvinceId | undefined;
  speed: number;
  units: Unit[];
}

export function columnsOf(pack: Pack, owner: Warlord, units: Unit[]): Column[] {
  const columns = new Map<string, Column>();
  for (const unit of units) {
    const at = placeOf(pack, owner, unit);
    if (at === undefined) continue;
    const { boundFor } = unit;
    const { speed } = unitType(pack, unit.type);
    const key = `${at} ${boundFor} ${speed}`;
    const column = columns.get(key) ?? { at, boundFor, speed, units: [] };
    column.units.push(unit);
    columns.set(key, column);
  }
  return [...columns.values()];
}

/** Who goes where. An empty list of units is all of them. */
export interface Detachment {
  units: Line;
  from?: ProvinceId | undefined;
  to: ProvinceId;
}

export function requireStrategicMap({ settings }: Pack): void {
  if (!settings.strategicMap) refuse('This game has no strategic map: units have no place, and reach any battle.');
}

/** Each unit goes at its own speed. One that does not get there marches on in later turns. */
export function move(world: World, country: Country, warlord: Warlord, order: OrderOf<'move'>): Done {
  requireStrategicMap(world.pack);
  const rested = inPlay(warlord).filter(({ movedOn }) => movedOn !== world.turn);
  const units = detach(world, warlord, rested, order, 'in play and yet to move');
  const marches = columnsOf(world.pack, warlord, units).map((column) => ({
    column,
    route: findRoute(country, column.at, order.to, column.speed) ?? refuse(noWay(world.pack, column, order.to)),
  }));
  if (marches.length === 0) refuse('Your units have no place on the map, and reach any battle.');
  return { result: marches.map(({ column, route }) => advance(world, country, column, route, order.to)).join(' ') };
}

/** After the written orders, those who are on their way and have had no new order go on. */
export function marchOn(world: World, country: Country, warlord: Warlord): void {
  const marching = inPlay(warlord).filter(({ boundFor, movedOn }) => boundFor && movedOn !== world.turn);
  for (const column of columnsOf(world.pack, warlord, marching)) {
    const to = column.boundFor ?? column.at;
    const route = findRoute(country, column.at, to, column.speed);
    if (route) inform(warlord, advance(world, country, column, route, to));
    else {
      reportSetback(warlord, `${noWay(world.pack, column, to)} The march ends.`);
      for (const unit of column.units) delete unit.boundFor;
    }
  }
}

/** The units that an order means. `which` says what the pool holds, for a refusal. */
export function detach(
  world: World,
  owner: Warlord,
  pool: Unit[],
  { units, from, to }: Detachment,
  which: string,
): Unit[] {
  for (const id of [from ?? to, to]) holding(world, id);
  const place = (unit: Unit): ProvinceId | undefined => placeOf(world.pack, owner, unit);
  // Those already on this march go first and those on another go last, so that restating a march changes nothing.
  const reluctance = ({ boundFor }: Unit): number => (boundFor === to ? 0 : boundFor ? 2 : 1);
  let left = pool.filter((unit) => !from || place(unit) === from).sort((a, b) => reluctance(a) - reluctance(b));
  const where = `${which}${from ? ` in ${from}` : ''}`;
  if (units.length === 0) return left.length > 0 ? left : refuse(`There are no units ${where}.`);

  return units.flatMap(({ unit: type, count }) => {
    unitType(world.pack, type);
    const alike = left.filter((unit) => unit.type === type);
    if (alike.length < (count ?? 1)) refuse(`It takes ${count ?? 1} ${type}, and there are ${alike.length} ${where}.`);
    const away = alike.filter((unit) => place(unit) !== to);
    const candidates = count !== undefined && away.length >= count ? away : alike;
    const chosen = candidates.slice(0, count);
    const places = [...new Set(candidates.map((unit) => `from ${place(unit)}`))].sort();
    if (chosen.length < candidates.length && places.length > 1)
      refuse(`Say which ${type}: ${joinWords(places, 'or')}.`);
    left = left.filter((unit) => !chosen.includes(unit));
    return chosen;
  });
}

/** Makes this turn's part of a march, and says how it went. */
function advance({ pack, turn }: World, { roads }: Country, column: Column, route: Route, to: ProvinceId): string {
  const [leg = [], ...later] = route;
  const end = leg.at(-1) ?? column.at;
  for (const unit of column.units) {
    Object.assign(unit, { at: end, movedOn: turn, boundFor: to });
    if (later.length === 0) delete unit.boundFor;
  }
  const who = writeUnits(pack, countUnits(column.units));
  if (leg.length === 0) return `${who}: halted in ${end}.`;
  const road = leg.length > column.speed ? leg.slice(0, -1).find((id) => roads.has(id)) : undefined;
  const way = `${[column.at, ...leg].join(' → ')}${road ? `, by the road in ${road}` : ''}`;
  if (later.length === 0) return `${who}: ${way}.`;
  const last = turn + later.length;
  return `${who}: ${way}, and on to reach ${to} by the time turn ${last + 1} opens, in time for the battles that end turn ${last}.`;
}

function noWay(pack: Pack, { at, units }: Column, to: ProvinceId): string {
  return `There is no way for ${writeUnits(pack, countUnits(units))} from ${at} to ${to}.`;
}
