import { z } from 'zod';
import { preparedSchemas } from '../../../tabletop/library/prepared.ts';
import { cellSchema } from '../../../tabletop/scenery.ts';
import { designSchema } from '../army/design.ts';
import { bonusSchema, nameSchema } from '../content/values.ts';
import { mapSideSchema } from './battle.ts';

export const MAX_CONDITIONS = 20;

const encounterFieldSchema = z.strictObject({
  sides: z.tuple([nameSchema, nameSchema]),
  terrain: z.record(cellSchema, nameSchema).default({}),
  /** Each fortified square's Defense. */
  forts: z.record(cellSchema, bonusSchema.min(1)).default({}),
  conditions: z.array(nameSchema).max(MAX_CONDITIONS).default([]),
});
export type EncounterField = z.infer<typeof encounterFieldSchema>;

export const PREPARED = preparedSchemas(designSchema, encounterFieldSchema, mapSideSchema);
