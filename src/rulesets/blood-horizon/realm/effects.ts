import { type EffectIndex, effectIndex } from '../content/compiled.ts';
import { buildingType, trackNamed } from '../content/lookup.ts';
import type { Effect, EffectOf, Pack, Tier } from '../content/schema.ts';
import type { Building, Province, Warlord } from '../state.ts';
import { hasAnyTier, tierOf } from './progress.ts';

type EffectType = Effect['type'];

/** Whatever a secret tier gives goes under this one name, so that totals add up and say nothing of their cause. */
export const SECRET_SOURCE = 'Good fortune';

const KINGDOM_SOURCE = 'Kingdom';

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
  const index = effectIndex(pack, type);
  if (index.terrains.size + index.deposits.size + index.buildings.size + index.policies.size > 0) {
    for (const province of warlord.provinces) if (province.active) collectIn(found, pack, index, province, type);
  }
  collectOwn(found, pack, index, warlord, type);
  return found;
}

/** Those of traits, tiers and a kingdom, which belong to no province. */
export function ownEffects<Type extends EffectType>(pack: Pack, warlord: Warlord, type: Type): Sourced<Type>[] {
  const found: Sourced<Type>[] = [];
  collectOwn(found, pack, effectIndex(pack, type), warlord, type);
  return found;
}

/** Whether or not the province is active, since a passive province still defends itself. */
export function provinceEffects<Type extends EffectType>(pack: Pack, province: Province, type: Type): Sourced<Type>[] {
  const found: Sourced<Type>[] = [];
  collectIn(found, pack, effectIndex(pack, type), province, type);
  return found;
}

function collectOwn<Type extends EffectType>(
  found: Sourced<Type>[],
  pack: Pack,
  index: EffectIndex<Type>,
  warlord: Warlord,
  type: Type,
): void {
  if (index.traits.size > 0)
    for (const trait of warlord.traits) collect(found, index.traits.get(trait), trait, null, null);
  if (warlord.kingdom !== null) {
    const royal = pack.kingdom.effects.filter((effect): effect is EffectOf<Type> => effect.type === type);
    collect(found, royal, KINGDOM_SOURCE, null, null);
  }
  if (!hasAnyTier(pack, warlord)) return;
  for (const track in pack.tracks) {
    if ((warlord.points[track] ?? 0) < pack.settings.pointsPerTier) continue;
    const { secret, tiers } = trackNamed(pack, track);
    for (let tier = 0, reached = tierOf(pack, warlord, track); tier < reached; tier += 1) {
      const { name, effects } = tiers[tier] as Tier;
      for (const effect of effects) {
        if (effect.type !== type) continue;
        found.push({
          effect: effect as EffectOf<Type>,
          source: secret ? SECRET_SOURCE : name,
          province: null,
          building: null,
        });
      }
    }
  }
}

function collectIn<Type extends EffectType>(
  found: Sourced<Type>[],
  pack: Pack,
  index: EffectIndex<Type>,
  province: Province,
  type: Type,
): void {
  const { terrain, buildings, policy } = province;
  if (index.terrains.size > 0) collect(found, index.terrains.get(terrain), terrain, province, null);
  if (province.deposit !== undefined)
    collect(found, index.deposits.get(province.deposit), province.deposit, province, null);
  if (index.buildings.size > 0) {
    for (const building of buildings) {
      // A pillaged building keeps only the room that it makes. An unpaid one keeps only what it inherited.
      if (building.pillagedOn !== null && type !== 'slots') continue;
      for (let step = 0; step < building.builtOn.length; step += 1) {
        const inherited = index.buildings.get(building.builtOn[step] as string);
        if (inherited && inherits(pack, building, step)) collect(found, inherited, building.type, province, building);
      }
      if (!building.unpaid) collect(found, index.buildings.get(building.type), building.type, province, building);
    }
  }
  if (policy?.paid && index.policies.size > 0)
    collect(found, index.policies.get(policy.name), policy.name, province, null);
}

/** Whether every upgrade since this step of its history has kept what came before. */
function inherits(pack: Pack, { type, builtOn }: Building, step: number): boolean {
  const keeps = (upgrade: string): boolean => buildingType(pack, upgrade).upgrades?.keeps ?? false;
  return keeps(type) && builtOn.every((earlier, place) => place <= step || keeps(earlier));
}

/** An upgrade still counts as whatever it was built on. */
export function countsAs(building: Building, type: string): boolean {
  return building.type === type || (building.builtOn.length > 0 && building.builtOn.includes(type));
}

export function worksAs(building: Building, type: string): boolean {
  return building.pillagedOn === null && countsAs(building, type);
}

export function workingIn(province: Province, type: string): Building[] {
  return province.buildings.filter((building) => worksAs(building, type));
}

export function workingAsAny({ buildings }: Province, types: string[]): Building[] {
  return buildings.filter((building) => types.some((type) => worksAs(building, type)));
}

/** Anywhere active in the realm. */
export function working(warlord: Warlord, type: string): Building[] {
  const found: Building[] = [];
  for (const { active, buildings } of warlord.provinces) {
    if (active) for (const building of buildings) if (worksAs(building, type)) found.push(building);
  }
  return found;
}

export function allows(pack: Pack, warlord: Warlord, action: EffectOf<'allows'>['action']): boolean {
  return realmEffects(pack, warlord, 'allows').some(({ effect }) => effect.action === action);
}

function collect<Type extends EffectType>(
  found: Sourced<Type>[],
  effects: EffectOf<Type>[] | undefined,
  source: string,
  province: Province | null,
  building: Building | null,
): void {
  if (effects) for (const effect of effects) found.push({ effect, source, province, building });
}
