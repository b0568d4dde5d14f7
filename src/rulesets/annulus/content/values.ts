import { z } from 'zod';
import { refuse } from '../../../engine/refusal.ts';
import { MAX_AMOUNT } from '../../../language/amounts.ts';
import { looseSpelling } from '../../../language/names.ts';
import { normalise } from '../../../language/text.ts';

export const RATINGS = ['Vitality', 'Influence', 'Economy'] as const;

export const FACILITIES = [
  'Barracks',
  'Diversified',
  'Lieutenants',
  'Quartermastery',
  'Reserves',
  'Veterancy',
] as const;
export type Facility = (typeof FACILITIES)[number];

export const RESOURCES = ['Provisions', 'Supplies', 'Mojo'] as const;
export type Resource = (typeof RESOURCES)[number];

/** In the order in which damage drains them. */
export const POOLS = ['attention', 'energy', 'flesh'] as const;
export type Pool = (typeof POOLS)[number];

export const COMMANDER = 'Commander';

export const MAX_RATING = 100;
export const MAX_LEVEL = 200;
export const MAX_METRES = 100_000;
export const MAX_HITS = 1000;
export const MAX_PIECES = 200;
export const MAX_ARCHETYPES = 200;
export const MAX_MAP_SIDE = 60;
export const MAX_NAME_LENGTH = 60;

function text(most: number): z.ZodString {
  return z
    .string()
    .overwrite((typed) => normalise(typed).replace(/\s+/g, ' ').trim())
    .max(most, `Use at most ${most} characters.`);
}

export const nameSchema = text(MAX_NAME_LENGTH).regex(/[\p{L}\p{N}]/u, 'A name needs a letter or a digit.');
export const reasonSchema = text(300).min(1, 'Give a reason.');
export const countSchema = z.int().min(0).max(MAX_AMOUNT);

export const poolsSchema = z.record(z.enum(POOLS), countSchema);
export type Pools = z.infer<typeof poolsSchema>;

export const ratingsSchema = z.record(z.enum(RATINGS), countSchema.max(MAX_RATING));
export const stockSchema = z.record(z.enum(RESOURCES), countSchema);

export function isSameName(one: string, other: string): boolean {
  return looseSpelling(one) === looseSpelling(other);
}

/** Names that a typed command could not tell apart count as the same. */
export function requireNewName(name: string, taken: readonly string[]): void {
  const clash = taken.find((other) => isSameName(name, other));
  if (clash !== undefined) refuse(`The name ${clash} is taken. Choose another.`);
}
