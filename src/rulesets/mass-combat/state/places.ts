import { z } from 'zod';
import { idSchema, nameSchema } from '../content/values.ts';

export const MAX_PLACES = 200;
export const MAX_ROADS = 1000;
export const MAX_HEXES = 10_000;

export const PLACE_KINDS = ['fort', 'garrison city', 'city', 'landmark'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export const placeSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(PLACE_KINDS),
  /** The colony whose new armies start here. */
  homeOf: idSchema.nullable(),
  /** Only the referee knows of it, and only the referee's armies use it. */
  hidden: z.boolean(),
});
export type Place = z.infer<typeof placeSchema>;

export const roadSchema = z.strictObject({
  between: z.tuple([nameSchema, nameSchema]),
  hexes: z.int().min(1).max(MAX_HEXES),
});
export type Road = z.infer<typeof roadSchema>;

/** How far an army is from a named place. */
export const bearingSchema = z.strictObject({ place: nameSchema, hexes: z.int().min(0) });
export type Bearing = z.infer<typeof bearingSchema>;

export const marchSchema = z.strictObject({
  to: nameSchema.nullable(),
  /** Those still to go. */
  hexes: z.int().positive(),
  /** Among named places: its whole length, the places that it set out from, and those on its way, by hexes from the start. */
  route: z
    .strictObject({ length: z.int().positive(), behind: z.array(bearingSchema), ahead: z.array(bearingSchema) })
    .optional(),
});
export type March = z.infer<typeof marchSchema>;
