import { dequal } from 'dequal';
import { z } from 'zod';
import type { Origin } from '../../../engine/total.ts';
import buildings from './buildings.yaml';
import events from './events.yaml';
import realm from './realm.yaml';
import { type Pack, packSchema } from './schema.ts';
import { describeSetting, type SettingName, type Settings, settingsSchema } from './settings.ts';
import settingsFile from './settings.yaml';
import units from './units.yaml';

const { defaults, presets } = z
  .object({ defaults: settingsSchema, presets: z.record(z.string(), settingsSchema.partial()) })
  .parse(settingsFile);

/** Named sets of changes to the settings. */
export const PRESETS: Record<string, Partial<Settings>> = { standard: defaults, ...presets };

/** A fresh copy of the game's own tables. */
export function standardPack(): Pack {
  return packSchema.parse({ ...z.looseObject({}).parse(realm), buildings, units, events, settings: defaults });
}

/** A setting that the campaign has changed is a house rule. */
export function originOfSetting(current: Settings, name: SettingName): Origin {
  return dequal(current[name], defaults[name]) ? describeSetting(name).origin : 'house';
}
