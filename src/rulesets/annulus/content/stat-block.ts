import { z } from 'zod';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { parseDice } from '../../../language/dice.ts';
import { countSchema, MAX_LEVEL, MAX_METRES, nameSchema, POOLS, poolsSchema } from './values.ts';

export const SHAPES = ['burst', 'line', 'cone'] as const;
export const HUMAN_SIZE = 5;
export const MAX_SIZE = 10;
/** That of a squad of the largest creatures. */
export const MAX_WORKING_SIZE = 12;

const metres = z.number().positive().max(MAX_METRES);
const size = z.int().min(1).max(MAX_SIZE);
const bonus = z.int().min(-1000).max(1000);

/** "5" or "2d6+1" */
export const diceSchema = z
  .string()
  .max(60)
  .superRefine((text, context) => {
    const dice = attempt(() => parseDice(text));
    if (dice instanceof Refusal) context.addIssue({ code: 'custom', message: dice.message });
  });

/** `metres` is a burst's radius, or the length of a line or a cone. */
export const areaSchema = z.strictObject({ shape: z.enum(SHAPES), metres });
export type Area = z.infer<typeof areaSchema>;

const attackSchema = z.strictObject({
  name: nameSchema,
  reach: metres,
  area: areaSchema.nullable().default(null),
  damage: diceSchema,
  /** Null for an attack that always hits. */
  toHit: z.strictObject({ roll: diceSchema, against: bonus }).nullable().default(null),
});
export type Attack = z.infer<typeof attackSchema>;

/** An action other than an attack, with the figure that one member achieves. */
const featSchema = z.strictObject({
  name: nameSchema,
  amount: diceSchema,
  /** Null where the table works out what the figure does. */
  heals: z.enum(POOLS).nullable().default(null),
  /** Null where it works only on its user. */
  reach: metres.nullable().default(null),
});
export type Feat = z.infer<typeof featSchema>;

const abilities = z.array(nameSchema).max(40).default([]);

/** Combat and resource ratings. Muster keeps them for the table, and reads no rule into them. */
const ratings = z
  .array(z.strictObject({ name: nameSchema, value: bonus }))
  .max(40)
  .default([]);

/** What one veteran level adds. */
const stepSchema = z.strictObject({
  archetype: nameSchema,
  abilities,
  ratings,
  armour: countSchema.default(0),
  damage: bonus.default(0),
  toHit: bonus.default(0),
});
export type Step = z.infer<typeof stepSchema>;

/** What an embedded officer gives their squad. */
const leadershipSchema = stepSchema.omit({ archetype: true });
export type Leadership = z.infer<typeof leadershipSchema>;

export const statBlockSchema = z.strictObject({
  name: nameSchema,
  archetypes: z
    .array(z.strictObject({ name: nameSchema, levels: z.int().min(1).max(MAX_LEVEL) }))
    .max(20)
    .default([]),
  abilities,
  ratings,
  size: size.default(HUMAN_SIZE),
  /** The size of the mount, if there is one. */
  mount: size.nullable().default(null),
  armour: countSchema.default(0),
  /** A lone creature's pools when unhurt. A squad's are fixed by Stacked Health. */
  pools: poolsSchema.default({ attention: 5, energy: 5, flesh: 5 }),
  attacks: z.array(attackSchema).max(20).default([]),
  feats: z.array(featSchema).max(20).default([]),
  leads: leadershipSchema.nullable().default(null),
  /** For a vehicle, the least size of the creature that can crew it. */
  crew: z.int().min(1).max(MAX_WORKING_SIZE).nullable().default(null),
  /** The advancement track: a step for each level above the first that soldiers have. */
  track: z.array(stepSchema).max(MAX_LEVEL).default([]),
});
export type StatBlock = z.infer<typeof statBlockSchema>;

/** Anyone who belongs to no base: a lone creature, or a squad of ten. */
export const designSchema = statBlockSchema.extend({ squad: z.boolean().default(false) });
export type Design = z.infer<typeof designSchema>;

/** A rider takes the space of the mount. */
export function bulkOf({ size, mount }: Pick<StatBlock, 'size' | 'mount'>): number {
  return Math.max(size, mount ?? 0);
}

export function blankBlock(name: string): StatBlock {
  return { ...statBlockSchema.parse({ name: 'Unnamed' }), name };
}

export function blankStep(archetype: string): Step {
  return { archetype, ...blankLeadership() };
}

export function blankLeadership(): Leadership {
  return { abilities: [], ratings: [], armour: 0, damage: 0, toHit: 0 };
}
