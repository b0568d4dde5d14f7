import {
  Anvil,
  Building2,
  Castle,
  Coins,
  Crosshair,
  Cuboid,
  Droplet,
  Flame,
  Fuel,
  Gem,
  House,
  Landmark,
  type LucideIcon,
  MapPin,
  Mountain,
  Package,
  ScrollText,
  Shield,
  Sparkles,
  Sprout,
  Store,
  Sword,
  Tent,
  Truck,
  Wind,
  Wrench,
} from 'lucide-react';
import {
  type Ability,
  buildingType,
  type Effect,
  type Pack,
  type ResourceType,
  resourceType,
  unitType,
} from '../../../rulesets/blood-horizon/client.ts';

// An icon comes from what a thing does, so whatever a house rule adds has one. A few familiar names have their own.

const FAMILIAR = new Map<string, LucideIcon>([
  ['Scrap', Wrench],
  ['Water', Droplet],
  ['Fuel', Fuel],
  ['Luxuries', Gem],
  ['Scablands', Sprout],
  ['Ruined Cityscape', Building2],
  ['Scorched Hills', Mountain],
  ['Wasteland', Wind],
]);

const BY_KIND: Record<ResourceType['kind'], LucideIcon> = {
  currency: Coins,
  good: Package,
  secondary: Cuboid,
  token: ScrollText,
};
const BY_ABILITY: Record<Ability, LucideIcon> = { pillages: Flame, snipes: Crosshair, hastens: Truck };

/** The first that fits. */
const BY_EFFECT: [Effect['type'], LucideIcon][] = [
  ['fortress', Castle],
  ['policies', Landmark],
  ['market', Store],
  ['points', Sparkles],
  ['defence', Shield],
  ['conversion', Anvil],
  ['levy', Tent],
];

export function resourceIcon(pack: Pack, name: string): LucideIcon {
  return FAMILIAR.get(name) ?? BY_KIND[resourceType(pack, name).kind];
}

export function terrainIcon(name: string): LucideIcon {
  return FAMILIAR.get(name) ?? MapPin;
}

export function buildingIcon(pack: Pack, name: string): LucideIcon {
  const { effects } = buildingType(pack, name);
  const [yielded] = effects.flatMap((effect) => (effect.type === 'income' ? effect.of : []));
  const byEffect = BY_EFFECT.find(([type]) => effects.some((effect) => effect.type === type))?.[1];
  return byEffect ?? (yielded === undefined ? House : resourceIcon(pack, yielded));
}

export function unitIcon(pack: Pack, name: string): LucideIcon {
  const [ability] = unitType(pack, name).abilities;
  return ability ? BY_ABILITY[ability] : Sword;
}
