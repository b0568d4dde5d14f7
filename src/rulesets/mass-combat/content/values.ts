import { z } from 'zod';
import { normalise, squeeze } from '../../../language/text.ts';

export const MAX_NAME_LENGTH = 60;

/** One line of text, as its writer saw it. */
function oneLine(most: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => squeeze(normalise(text)))
    .min(1)
    .max(most);
}

export const nameSchema = oneLine(MAX_NAME_LENGTH);
export const noteSchema = oneLine(500);
export const bonusSchema = z.int().min(-100).max(100);
export const countSchema = z.int().min(0).max(1000);
export const dieSchema = z.int().min(2).max(100);
/** BP, troops and people: far above any real colony, and low enough that sums stay exact. */
export const MAX_STOCK = 1_000_000_000;
export const amountSchema = z.int().min(0).max(MAX_STOCK);
export const idSchema = z.string().min(1).max(300);
