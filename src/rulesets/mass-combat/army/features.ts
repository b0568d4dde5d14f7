import { type Term, type Total, total } from '../../../engine/total.ts';
import { type Effects, type Feature, modifiersSchema } from '../content/effects.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Ability, Design } from './design.ts';
import type { Carried } from './kit.ts';
import { shareOf, term } from './terms.ts';

const MODIFIERS = modifiersSchema.omit({ acr: true }).keyof().options;

/** Everything that gives the army an effect: its class, its gear and its abilities. */
export function featuresOf(design: Design, kit: Carried[], pack: Pack): ArmyFeature[] {
  const armyClass = design.class === null ? [] : [entryNamed(pack, 'classes', design.class)];
  const features: ArmyFeature[] = [
    ...armyClass.map(({ name, origin, effects }): ArmyFeature => ({ from: 'class', name, origin, effects })),
    ...kit.map(({ item, type: { name, origin, effects } }): ArmyFeature => {
      return { from: 'gear', name, origin, effects, shots: item.shots };
    }),
    ...design.abilities.flatMap((ability) => abilityFeatures(ability, pack)),
  ];
  return features.map((feature) => ({ ...feature, effects: atSpellLevel(feature.effects, design.spellLevel) }));
}

/** Modifiers written on the sheet are a house rule, even beside an ability from the tables. */
function abilityFeatures({ name, value, modifiers }: Ability, pack: Pack): ArmyFeature[] {
  const type = pack.abilities.find((listed) => listed.name === name);
  const features: ArmyFeature[] = [];
  if (type) features.push({ from: 'ability', name, origin: type.origin, effects: type.effects, value });
  if (modifiers) features.push({ from: 'ability', name, origin: 'house', effects: modifiers });
  return features;
}

function atSpellLevel(effects: Effects, spellLevel: number): Effects {
  const { perSpellLevel } = effects;
  if (!perSpellLevel) return effects;
  const scaled = { ...effects };
  for (const modifier of MODIFIERS) {
    const each = perSpellLevel[modifier];
    if (each) scaled[modifier] = (effects[modifier] ?? 0) + each * spellLevel;
  }
  return scaled;
}

/** One way to shoot. Each has its own Shots. */
export interface Weapon {
  name: string;
  range: Total;
  /** Null where it never runs out. */
  shots: Total | null;
  /** Rounds from one use to the next. */
  every: number;
  damageDie: number | null;
  selfDamage: number;
}

/** A feature of one army, with what that army chose for it. */
export interface ArmyFeature extends Feature {
  from: 'class' | 'gear' | 'ability';
  value?: number | undefined;
  shots?: number | undefined;
}

export function weaponsOf(features: ArmyFeature[], acr: number): Weapon[] {
  return features.flatMap((feature): Weapon[] => {
    const { weapon } = feature.effects;
    if (!weapon) return [];
    const name = weapon.name ?? feature.name;
    const range = weapon.range ?? feature.value ?? 1;
    const longer = feature.from === 'gear' ? longerRange(features, range) : [];
    const extraShots = weapon.acrPerExtraShot ? shareOf(Math.max(1, acr), weapon.acrPerExtraShot) : 0;
    const shots = [term(name, feature.shots ?? weapon.shots ?? 0, feature.origin)];
    if (extraShots > 0) shots.push(term(`ACR / ${weapon.acrPerExtraShot}`, extraShots, feature.origin));
    return [
      {
        name,
        range: total([term(name, range, feature.origin), ...longer]),
        shots: weapon.shots === undefined ? null : total(shots),
        every: weapon.every ?? 1,
        damageDie: weapon.damageDie ?? null,
        selfDamage: weapon.selfDamage ?? 0,
      },
    ];
  });
}

/** The limit stops the bonus; it does not shorten a weapon that already reaches further. */
function longerRange(features: ArmyFeature[], range: number): Term[] {
  return features.flatMap(({ name, origin, effects: { longerRange } }) => {
    const gain = longerRange ? Math.min(longerRange.by, longerRange.most - range) : 0;
    return gain > 0 ? [term(name, gain, origin)] : [];
  });
}
