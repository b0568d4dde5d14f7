import { z } from 'zod';
import { MAX_AMOUNT } from '../../../language/amounts.ts';

/** The name of something in the pack. Names are object keys, so those that every object already has are barred. */
export const nameSchema = z
  .string()
  .regex(
    /^\p{L}[\p{L}\p{N}' -]{0,59}$/u,
    'A name starts with a letter, and has up to 60 letters, digits, spaces, hyphens and apostrophes.',
  )
  .refine((name) => !(name in Object.prototype), 'That name is reserved.');

export const countSchema = z.int().min(0).max(MAX_AMOUNT);

/** How many of each resource, or of each unit. What is absent is zero. */
export const amountsSchema = z.record(nameSchema, countSchema);
export type Amounts = z.infer<typeof amountsSchema>;

/** The name of an entry in one of the pack's tables. A pack that names one that is not there is refused. */
export function nameIn(table: string): typeof nameSchema {
  return nameSchema.meta({ refers: [table] });
}

/** Amounts of the pack's resources. */
export const priceSchema = z.record(nameIn('resources'), countSchema);

export const POSITIONS = ['front', 'rear'] as const;
export const positionSchema = z.enum(POSITIONS);
export type Position = z.infer<typeof positionSchema>;

export const STANCES = ['Charge', 'Flank', 'Hold'] as const;
export const stanceSchema = z.enum(STANCES);
export type Stance = z.infer<typeof stanceSchema>;
