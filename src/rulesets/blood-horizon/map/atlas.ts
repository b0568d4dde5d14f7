import { z } from 'zod';
import { provinceIdSchema } from '../orders/order.ts';

/** Far wider than the ring of the largest campaign. */
export const MAP_RADIUS = 2000;

const coordinate = z.int().min(-MAP_RADIUS).max(MAP_RADIUS);

/** Axial coordinates, from the middle of the map: `q` counts to the east, and `r` to the south-east. */
export const hexSchema = z.object({ q: coordinate, r: coordinate });
export type Hex = z.infer<typeof hexSchema>;

/** Where the provinces lie. It is replaced whole and never changed, so that what follows from it can be kept. */
export const atlasSchema = z.object({
  places: z.record(provinceIdSchema, hexSchema),
  /** Pairs that the referee has made neighbours, or kept apart, wherever they lie. */
  borders: z.array(z.object({ between: z.tuple([provinceIdSchema, provinceIdSchema]), open: z.boolean() })),
  /** The referee has changed it, so it is no longer laid out afresh as seats fill. */
  byHand: z.boolean(),
});
export type Atlas = z.infer<typeof atlasSchema>;

export function blankAtlas(): Atlas {
  return { places: {}, borders: [], byHand: false };
}
