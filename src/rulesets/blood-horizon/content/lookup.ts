import { refuse } from '../../../engine/refusal.ts';
import type {
  BuildingType,
  EventType,
  Pack,
  PolicyType,
  ResourceType,
  TerrainType,
  Track,
  Trait,
  UnitType,
} from './schema.ts';

// A command sent as JSON can name anything, so a name that the pack lacks is a refusal and not a fault.
function entry<T>(table: Record<string, T>, kind: string, name: string): T {
  return table[name] ?? refuse(`There is no ${kind} called "${name}".`);
}

export const resourceType = (pack: Pack, name: string): ResourceType => entry(pack.resources, 'resource', name);
export const terrainType = (pack: Pack, name: string): TerrainType => entry(pack.terrains, 'terrain', name);
export const buildingType = (pack: Pack, name: string): BuildingType => entry(pack.buildings, 'building', name);
export const unitType = (pack: Pack, name: string): UnitType => entry(pack.units, 'unit', name);
export const policyType = (pack: Pack, name: string): PolicyType => entry(pack.policies, 'policy', name);
export const eventType = (pack: Pack, name: string): EventType => entry(pack.events, 'event', name);
export const trackNamed = (pack: Pack, name: string): Track => entry(pack.tracks, 'track', name);
export const traitNamed = (pack: Pack, name: string): Trait => entry(pack.traits, 'trait', name);

export function currencyOf(pack: Pick<Pack, 'resources'>): string {
  for (const name in pack.resources) if (pack.resources[name]?.kind === 'currency') return name;
  return refuse('The tables have no currency.');
}

/** A building and all that it is an upgrade of, the first ancestor first. */
export function ancestry(pack: Pack, name: string): string[] {
  const parent = buildingType(pack, name).upgrades?.from;
  return parent === undefined ? [name] : [...ancestry(pack, parent), name];
}

/** The first building of a line of upgrades. */
export function familyOf(pack: Pick<Pack, 'buildings'>, name: string): string {
  const parent = pack.buildings[name]?.upgrades?.from;
  return parent === undefined ? name : familyOf(pack, parent);
}
