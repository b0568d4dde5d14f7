import { z } from 'zod';
import standard from './pack.yaml';
import { settingsSchema } from './settings.ts';
import { nameSchema } from './values.ts';

export const packSchema = z.strictObject({
  unlocked: z.array(nameSchema).describe('Archetypes in general use in this campaign.'),
  implausible: z
    .array(nameSchema)
    .describe('Unlocked archetypes that the referee does not believe a barracks could teach.'),
  settings: settingsSchema,
});
export type Pack = z.infer<typeof packSchema>;

/** A fresh copy of what a new campaign plays by. */
export function standardPack(): Pack {
  return packSchema.parse(standard);
}
