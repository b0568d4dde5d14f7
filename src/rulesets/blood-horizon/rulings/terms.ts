import { z } from 'zod';
import { amountsSchema } from '../content/values.ts';

const words = z.string().trim().min(1).max(10_000);

/** All that a ruling can say. A precedent keeps the same. */
export const termsSchema = z.object({
  /** Without it, or anything else, the question is dismissed. */
  text: words.optional(),
  /** With `needs`, the effects follow only on that total or more. */
  roll: z.object({ dice: z.string().max(100), needs: z.int().optional() }).optional(),
  /** Paid however the roll falls. */
  cost: amountsSchema.optional(),
  /** Referee commands, as typed. Blank ones are skipped. */
  effects: z.array(z.string().trim().max(2000)).max(20).optional(),
});
export type Terms = z.infer<typeof termsSchema>;
