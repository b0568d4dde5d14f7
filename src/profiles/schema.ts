import { z } from 'zod';
import { imageHash } from '../engine/images.ts';
import { CHARGES, DIVISIONS, type Profile } from '../engine/profile.ts';
import { normalise, squeeze } from '../language/text.ts';
import { MAX_LENGTHS } from './profile.ts';

const colour = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#[0-9a-f]{6}$/, 'Give a colour such as #b5402a.');

const artwork = z.union(
  [
    z.strictObject({ image: imageHash }),
    z.strictObject({ division: z.enum(DIVISIONS), charge: z.enum(CHARGES), trim: colour.nullable() }),
  ],
  "Give an uploaded image's hash, or an emblem's division, charge and trim.",
);

function text(field: keyof typeof MAX_LENGTHS, what: string, tidy: (typed: string) => string): z.ZodString {
  const max = MAX_LENGTHS[field];
  return z
    .string()
    .overwrite((typed) => tidy(normalise(typed)))
    .max(max, `${what} may have at most ${max.toLocaleString('en')} characters.`);
}

export const profileSchema = z.strictObject({
  name: text('name', 'A name', squeeze),
  colour,
  motto: text('motto', 'A motto', squeeze),
  lore: text('lore', 'Lore', (typed) => typed.trim()),
  flag: artwork,
  portrait: artwork.nullable(),
}) satisfies z.ZodType<Profile>;

export const profileChanges = profileSchema.partial();
export type ProfileChanges = z.input<typeof profileChanges>;
