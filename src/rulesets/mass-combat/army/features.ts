import { type Effects, modifiersSchema } from '../content/effects.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Ability, Design } from './design.ts';
import type { Carried } from './kit.ts';
import type { Chosen } from './weapons.ts';

const MODIFIERS = modifiersSchema.omit({ acr: true }).keyof().options;

/** Everything that gives the army an effect: its class, its gear and its abilities. */
export function featuresOf(design: Design, kit: Carried[], pack: Pack): Chosen[] {
  const armyClass = design.class === null ? [] : [entryNamed(pack, 'classes', design.class)];
  const features: Chosen[] = [
    ...armyClass.map(({ name, origin, effects }): Chosen => ({ from: 'class', name, origin, effects })),
    ...kit.map(({ item, type: { name, origin, effects } }): Chosen => {
      return { from: 'gear', name, origin, effects, shots: item.shots };
    }),
    ...design.abilities.flatMap((ability) => abilityFeatures(ability, pack)),
  ];
  return features.map((feature) => ({ ...feature, effects: atSpellLevel(feature.effects, design.spellLevel) }));
}

/** Modifiers written on the sheet are a house rule, even beside an ability from the tables. */
function abilityFeatures({ name, value, modifiers }: Ability, pack: Pack): Chosen[] {
  const type = pack.abilities.find((listed) => listed.name === name);
  const features: Chosen[] = [];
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
