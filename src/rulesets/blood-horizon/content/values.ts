import { z } from 'zod';
import { MAX_AMOUNT } from '../../../language/amounts.ts';

/** The name of something in the pack. Names are object keys, so those that every object already has are barred. */
export const nameSchema = z
  .string()
  .regex(/^\p{L}[\p{L}\p{N}' -]{0,59}$/u)
  .refine((name) => !(name in Object.prototype), 'That name is reserved.');

export const countSchema = z.int().min(0).max(MAX_AMOUNT);

/** How many of each resource, or of each unit. What is absent is zero. */
export const amountsSchema = z.record(nameSchema, countSchema);
export type Amounts = z.infer<typeof amountsSchema>;
