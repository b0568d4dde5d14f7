import { z } from 'zod';
import { signed } from '../../../engine/total.ts';
import { modifiersSchema } from '../content/effects.ts';
import { countSchema, nameSchema, noteSchema } from '../content/values.ts';

export const TRAININGS = ['regular', 'elite'] as const;
export const trainingSchema = z.enum(TRAININGS);
export type Training = z.infer<typeof trainingSchema>;

/** Each is one level below the last: CR 1/2 is level 0. */
export const FRACTIONAL_CRS = ['1/2', '1/3', '1/4', '1/6', '1/8'] as const;
export const HIT_DICE = [4, 6, 8, 10, 12] as const;
export const MAX_LEVEL = 40;
export const MAX_HEADCOUNT = 1_000_000;
export const MAX_CHOICES = 30;

export const creatureSchema = z.strictObject({
  species: nameSchema.optional(),
  cr: z.union([z.int().min(1).max(MAX_LEVEL), z.enum(FRACTIONAL_CRS)]),
  hitDie: z.literal(HIT_DICE),
});
export type Creature = z.infer<typeof creatureSchema>;

export const gearItemSchema = z.strictObject({
  name: nameSchema,
  count: countSchema.min(1).optional(),
  /** The total, with those that come with the weapon. */
  shots: countSchema.min(1).optional(),
  mountAcr: countSchema.min(1).optional(),
});
export type GearItem = z.infer<typeof gearItemSchema>;

/** An ability that the tables lack needs modifiers or a note, which is what tells it from a misspelling. */
export const abilitySchema = z.strictObject({
  name: nameSchema,
  value: countSchema.optional(),
  modifiers: modifiersSchema.optional(),
  note: noteSchema.optional(),
});
export type Ability = z.infer<typeof abilitySchema>;

export const commanderSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(['player', 'npc']).default('npc'),
  /** The modifier, not the score. */
  cha: z.int().min(-5).max(30).default(0),
  /** In Profession (soldier) or a similar skill. */
  ranks: z.int().min(0).max(MAX_LEVEL).default(0),
});
export type Commander = z.infer<typeof commanderSchema>;

export const COMMANDER_KINDS: { value: Commander['kind']; label: string }[] = [
  { value: 'player', label: 'Player character' },
  { value: 'npc', label: 'NPC' },
];

/** A Charisma this high is far more often a score, entered by mistake, than a modifier. */
export const MIN_LIKELY_SCORE = 8;

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** Every choice that makes an army. It has either a class and a level, or a creature. */
export const designSchema = z.strictObject({
  name: nameSchema,
  alignment: nameSchema.nullable(),
  training: trainingSchema,
  class: nameSchema.nullable(),
  level: z.int().min(1).max(MAX_LEVEL).nullable(),
  creature: creatureSchema.nullable(),
  headcount: z.int().min(1).max(MAX_HEADCOUNT),
  /** The highest that its casters can cast. */
  spellLevel: z.int().min(0).max(9),
  gear: z.array(gearItemSchema).max(MAX_CHOICES),
  abilities: z.array(abilitySchema).max(MAX_CHOICES),
  tactics: z.array(nameSchema).max(MAX_CHOICES),
  /** Null for a generic commander. */
  commander: commanderSchema.nullable(),
});
export type Design = z.infer<typeof designSchema>;

/**
 * A design as a person writes it. Names may be in any letter case, a CR may be 0.5 or "1/2", and gear and abilities may
 * be text such as "2 Healing potions", "Ranged (2) with 3 shots" or "Fast healing 5". Every `Design` is one.
 */
export interface DesignInput {
  name: string;
  alignment?: string | null;
  training: string;
  class?: string | null;
  level?: number | null;
  creature?: { species?: string; cr: number | string; hitDie: number | string } | null;
  headcount: number;
  spellLevel?: number;
  gear?: (string | GearItem)[];
  abilities?: (string | Ability)[];
  tactics?: string[];
  commander?: z.input<typeof commanderSchema> | 'generic' | null;
}

export function levelOf({ creature, level }: Design): number {
  if (!creature) return level ?? 1;
  return typeof creature.cr === 'number' ? creature.cr : 0 - FRACTIONAL_CRS.indexOf(creature.cr);
}

export function describeCommander({ name, cha, ranks }: Commander): string {
  return `${name} (Cha ${signed(cha)}, ranks ${ranks})`;
}
