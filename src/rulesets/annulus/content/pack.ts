import { z } from 'zod';
import type { Fault, PackFormat } from '../../../engine/house-rules.ts';
import standard from './pack.yaml';
import { settingsSchema } from './settings.ts';
import { isSameName, nameSchema } from './values.ts';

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

export const PACK_FORMAT: PackFormat<Pack> = { rules: 'annulus', schema: packSchema, standard: standardPack, faultsIn };

function faultsIn({ unlocked, implausible }: Pack): Fault[] {
  const message = (name: string): string =>
    `${name} is not unlocked. Add it to "unlocked" too, or take it off this list.`;
  return implausible.flatMap((name, index) =>
    unlocked.some((other) => isSameName(name, other))
      ? []
      : [{ path: ['implausible', index + 1], message: message(name) }],
  );
}
