import { z } from 'zod';
import { originSchema } from '../../../engine/total.ts';
import { bonusSchema, countSchema, dieSchema, nameSchema } from './values.ts';

const bonus = bonusSchema.optional();
const count = countSchema.optional();

/** Rules that an army either has or lacks. Each is plain code in the battle, which any table entry may switch on. */
const TRAITS = [
  'mounted',
  'caster',
  'piercing',
  'elusive',
  'cannotShoot',
  'demoralizing',
  'frightening',
  'ferocious',
  'regenerating',
  'mindless',
  'neverRouts',
  'flies',
  'swims',
  'climbs',
  'feints',
  'ambushing',
  'halfDamage',
  'doubleSpeed',
  'roughGoing',
] as const;
export type Trait = (typeof TRAITS)[number];

/** Plain additions to an army's figures. `attacks` is Melee and Ranged together. */
export const modifiersSchema = z.strictObject({
  acr: bonus,
  ac: bonus,
  attacks: bonus,
  melee: bonus,
  ranged: bonus,
  damage: bonus,
  meleeDamage: bonus,
  rangedDamage: bonus,
  maneuver: bonus,
  moraleChecks: bonus,
});
export type Modifiers = z.infer<typeof modifiersSchema>;

const weaponTypeSchema = z.strictObject({
  name: nameSchema.optional().describe('Defaults to the name of what grants it.'),
  range: countSchema.min(1).optional().describe('Absent where the value written beside the ability is the range.'),
  shots: countSchema.min(1).optional().describe('Absent where it never runs out.'),
  acrPerExtraShot: countSchema.min(1).optional(),
  every: countSchema.min(1).optional().describe('Rounds from one use to the next.'),
  damageDie: dieSchema.optional(),
  selfDamage: count,
});
export type WeaponType = z.infer<typeof weaponTypeSchema>;

/** All that a class, gear item, ability, tactical action, strategy, condition or terrain can do. */
const effectsSchema = modifiersSchema.extend({
  perSpellLevel: modifiersSchema.omit({ acr: true }).optional(),
  weapon: weaponTypeSchema.optional(),
  longerRange: z.strictObject({ by: countSchema, most: countSchema }).optional(),
  freeTactics: count,
  maneuverRolls: bonus,
  avoidRolls: bonus,
  disengageRolls: bonus,
  meleeAgainstUnmounted: bonus,
  meleeOnce: bonus,
  meleeFollowUp: count,
  feintBonus: bonus,
  markBonus: bonus,
  adjacentAllies: bonus,
  acUnlessPierced: bonus,
  acAgainstCasters: bonus,
  unseen: count,
  grip: count,
  lingeringDie: dieSchema.optional(),
  sapsAc: count,
  drains: count,
  defense: count,
  maxRange: count,
  damageEachRound: count,
  ignores: z
    .array(nameSchema.meta({ refers: ['conditions', 'abilities', 'classes', 'gear', 'tactics'] }))
    .max(20)
    .optional()
    .describe("Conditions, and enemies' abilities, that have no effect on this army."),
  traits: z.array(z.enum(TRAITS)).max(TRAITS.length).optional(),
});
export type Effects = z.infer<typeof effectsSchema>;

/** The effects that are a single number. */
export type Bonus = { [Key in keyof Effects]-?: Effects[Key] extends number | undefined ? Key : never }[keyof Effects];

/** Anything with a name and effects. */
export const featureSchema = z.strictObject({
  name: nameSchema,
  origin: originSchema.default('house'),
  effects: effectsSchema.default(() => ({})),
});
export type Feature = z.infer<typeof featureSchema>;

export function grants(feature: Feature, trait: Trait): boolean {
  return feature.effects.traits?.includes(trait) ?? false;
}
