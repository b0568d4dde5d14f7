import { dequal } from 'dequal';
import { z } from 'zod';
import type { Origin } from '../../../engine/total.ts';
import buildings from './buildings.yaml';
import completeSettings from './complete/settings.yaml';
import events from './events.yaml';
import { STANDARD_GAZETTE } from './gazette.ts';
import realm from './realm.yaml';
import { type Pack, packSchema } from './schema.ts';
import { describeSetting, SETTING_NAMES, type SettingName, settingsSchema } from './settings.ts';
import settingsFile from './settings.yaml';
import units from './units.yaml';

const changesSchema = z.record(z.string(), z.unknown());
const { defaults, presets } = z
  .object({ defaults: settingsSchema, presets: z.record(z.string(), changesSchema) })
  .parse(settingsFile);

export const COMPLETE = 'complete';

/** Named sets of changes to the settings. The complete preset adds to the tables too. */
export const PRESETS: Record<string, Record<string, unknown>> = {
  [COMPLETE]: changesSchema.parse(completeSettings),
  standard: defaults,
  ...presets,
};

/** A fresh copy of the game's own tables. */
export function standardPack(): Pack {
  return packSchema.parse({
    ...z.looseObject({}).parse(realm),
    buildings,
    units,
    events,
    gazette: STANDARD_GAZETTE,
    settings: defaults,
  });
}

/** Whether these tables come from the complete preset. */
export function hasAdditions({ resources, buildings }: Pack): boolean {
  return [resources, buildings].some((table) => Object.values(table).some(({ origin }) => origin === 'added'));
}

/** A setting that the campaign has changed is a house rule. */
export function originOfSetting(pack: Pack, name: SettingName): Origin {
  const value = pack.settings[name];
  if (dequal(value, defaults[name])) return describeSetting(name).origin;
  return hasAdditions(pack) && dequal(value, PRESETS[COMPLETE]?.[name]) ? 'added' : 'house';
}

/** Those of the complete preset are left out of any other game, until its referee turns one on. */
export function settingsInUse(pack: Pack): SettingName[] {
  return hasAdditions(pack) ? SETTING_NAMES : SETTING_NAMES.filter((name) => originOfSetting(pack, name) !== 'added');
}
