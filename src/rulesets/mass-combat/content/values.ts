import { z } from 'zod';
import { looseSpelling } from '../../../language/names.ts';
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

/** A name that is all punctuation has no loose spelling, and stands for itself. */
export function spellingOf(name: string): string {
  return looseSpelling(name) || name;
}

/** Whether a typed command could not tell the two apart. */
export function sameName(a: string, b: string): boolean {
  return a === b || spellingOf(a) === spellingOf(b);
}

/** An id that depends on the name alone, unless something that was renamed or disbanded still holds it. */
export function idFor(name: string, taken: readonly { id: string }[], prefix: string = ''): string {
  const stem = prefix + name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  let id = stem;
  for (let copy = 2; taken.some((other) => other.id === id); copy++) id = `${stem}~${copy}`;
  return id;
}
