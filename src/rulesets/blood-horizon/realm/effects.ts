import { buildingType, policyType, terrainType, traitNamed } from '../content/lookup.ts';
import type { Effect, EffectOf, Pack } from '../content/schema.ts';
import type { Building, Province, Warlord } from '../state.ts';
import { tiersReached } from './progress.ts';

type EffectType = Effect['type'];

/** Whatever a secret tier gives goes under this one name, so that totals add up and say nothing of their cause. */
export const SECRET_SOURCE = 'Good fortune';

/** An effect, and what gives it. */
export interface Sourced<Type extends EffectType> {
  effect: EffectOf<Type>;
  /** The trait, tier, terrain, building or policy. */
  source: string;
  province: Province | null;
  building: Building | null;
}

/** "Builder", or "Workshop in P1". */
export function sourceLabel({ source, province }: { source: string; province: Province | null }): string {
  return province ? `${source} in ${province.id}` : source;
}

/** For a battle report, which those who have yet to reach a tier will read: "Culture tier 5" in place of its name. */
export function publicSource({ tracks }: Pack, source: string): string {
  const places = Object.entries(tracks).flatMap(([track, { tiers, secret }]) => {
    const index = secret ? -1 : tiers.findIndex(({ name }) => name === source);
    return index < 0 ? [] : [`${track} tier ${index + 1}`];
  });
  return places[0] ?? source;
}

/** All that works for a warlord now: traits, tiers and active provinces. */
export function realmEffects<Type extends EffectType>(pack: Pack, warlord: Warlord, type: Type): Sourced<Type>[] {
  const found: Sourced<Type>[] = [];
  for (const province of warlord.provinces) if (province.active) collectIn(found, pack, province, type);
  found.push(...ownEffects(pack, warlord, type));
  return found;
}

/** Those of traits and tiers, which belong to no province. */
export function ownEffects<Type extends EffectType>(pack: Pack, warlord: Warlord, type: Type): Sourced<Type>[] {
  const found: Sourced<Type>[] = [];
  for (const trait of warlord.traits) collect(found, traitNamed(pack, trait).effects, type, trait);
  for (const track in pack.tracks) {
    if (!warlord.points[track]) continue;
    for (const tier of tiersReached(pack, warlord, track))
      collect(found, tier.effects, type, pack.tracks[track]?.secret ? SECRET_SOURCE : tier.name);
  }
  return found;
}

/** Whether or not the province is active, since a passive province still defends itself. */
export function provinceEffects<Type extends EffectType>(pack: Pack, province: Province, type: Type): Sourced<Type>[] {
  const found: Sourced<Type>[] = [];
  collectIn(found, pack, province, type);
  return found;
}

function collectIn<Type extends EffectType>(found: Sourced<Type>[], pack: Pack, province: Province, type: Type): void {
  collect(found, terrainType(pack, province.terrain).effects, type, province.terrain, province);
  for (const building of province.buildings) {
    collect(found, buildingEffects(pack, building), type, building.type, province, building);
  }
  const { policy } = province;
  if (policy?.paid) collect(found, policyType(pack, policy.name).effects, type, policy.name, province);
}

/** A pillaged building keeps only the room that it makes. An unpaid one keeps only what it inherited. */
export function buildingEffects(pack: Pack, building: Building): readonly Effect[] {
  const { effects, upgrades } = buildingType(pack, building.type);
  const own = building.unpaid ? [] : effects;
  const all = upgrades?.keeps ? inheritedEffects(pack, building.builtOn).concat(own) : own;
  return building.pillagedOn === null ? all : all.filter((effect) => effect.type === 'slots');
}

function inheritedEffects(pack: Pack, builtOn: string[]): readonly Effect[] {
  const parent = builtOn.at(-1);
  if (parent === undefined) return [];
  return buildingEffects(pack, { type: parent, builtOn: builtOn.slice(0, -1), pillagedOn: null, unpaid: false });
}

/** An upgrade still counts as whatever it was built on. */
export function countsAs(building: Building, type: string): boolean {
  return building.type === type || building.builtOn.includes(type);
}

export function workingIn(province: Province, type: string): Building[] {
  return province.buildings.filter((building) => building.pillagedOn === null && countsAs(building, type));
}

/** Anywhere active in the realm. */
export function working(warlord: Warlord, type: string): Building[] {
  const found: Building[] = [];
  for (const province of warlord.provinces) if (province.active) found.push(...workingIn(province, type));
  return found;
}

export function allows(pack: Pack, warlord: Warlord, action: EffectOf<'allows'>['action']): boolean {
  return realmEffects(pack, warlord, 'allows').some(({ effect }) => effect.action === action);
}

function collect<Type extends EffectType>(
  found: Sourced<Type>[],
  effects: readonly Effect[],
  type: Type,
  source: string,
  province: Province | null = null,
  building: Building | null = null,
): void {
  for (const effect of effects) {
    if (effect.type === type) found.push({ effect: effect as EffectOf<Type>, source, province, building });
  }
}
