import type { ZodType } from 'zod';
import type { Origin } from './total.ts';

/** What a rulebook, a form and the JSON Schema say of a setting. */
export type SettingNote = { origin: Origin; description: string };

export function setting<Schema extends ZodType>(schema: Schema, origin: Origin, description: string): Schema {
  return schema.meta({ origin, description });
}

/** For a schema that `setting` made. */
export function noteOf(schema: ZodType): SettingNote {
  return schema.meta() as SettingNote;
}
