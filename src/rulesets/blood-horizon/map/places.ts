import { writeUnits } from '../basics/amounts.ts';
import type { Pack } from '../content/schema.ts';
import type { ProvinceId } from '../order.ts';
import { countUnits } from '../realm/army.ts';
import { type Holding, hasHome } from '../realm/provinces.ts';
import type { Province, Unit, Warlord, World } from '../state.ts';
import { isInOrNextTo } from './neighbours.ts';

/** Where a warlord's units appear, unless an order says otherwise. */
export function homeOf(pack: Pack, { provinces }: Warlord): Province | undefined {
  return provinces.find((province) => hasHome(pack, province)) ?? provinces[0];
}

/** Invaders come from beyond the map, and their units have no place on it. */
export function placeOf(pack: Pack, owner: Warlord, unit: Unit): ProvinceId | undefined {
  return owner.foreign ? undefined : (unit.at ?? homeOf(pack, owner)?.id);
}

/** Whether the two are close enough for one battle. Without the strategic map, anywhere is. */
export function isNear({ pack, map }: World, id: ProvinceId, target: ProvinceId): boolean {
  return !pack.settings.strategicMap || isInOrNextTo(map, id, target);
}

/** Whether a unit can fight for this province. One with no place reaches any battle. */
export function reaches(world: World, owner: Warlord, unit: Unit, target: ProvinceId): boolean {
  return !world.pack.settings.strategicMap || isNear(world, placeOf(world.pack, owner, unit) ?? target, target);
}

/** A warning of those among these units that could not fight for the target from where they are. */
export function tooFar(world: World, owner: Warlord, units: Unit[], target: ProvinceId): string[] {
  const far = units.filter((unit) => !reaches(world, owner, unit, target));
  if (far.length === 0) return [];
  const who = writeUnits(world.pack, countUnits(far));
  return [`Too far to fight: ${who}. A unit must be in or next to ${target} by the time of the battle.`];
}

/** The target, with only those of its owner's provinces to which its battle could be moved. */
export function theatreOf(world: World, { owner, province }: Holding): Holding {
  if (!world.pack.settings.strategicMap) return { owner, province };
  const provinces = owner.provinces.filter(({ id }) => isNear(world, id, province.id));
  return { owner: { ...owner, provinces }, province };
}
