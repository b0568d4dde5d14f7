import { z } from 'zod';
import type { Origin } from '../../../engine/total.ts';
import abilities from './abilities.yaml';
import battle from './battle.yaml';
import classes from './classes.yaml';
import creatures from './creatures.yaml';
import gear from './gear.yaml';
import levy from './levy.yaml';
import { type Pack, packSchema } from './schema.ts';
import { describeSetting, type SettingName, type Settings, settingsSchema } from './settings.ts';
import settings from './settings.yaml';

const tables = z.looseObject({});
const STANDARD_SETTINGS = settingsSchema.parse(settings);

/** A fresh copy of the game's own tables. */
export function standardPack(): Pack {
  return packSchema.parse({
    ...tables.parse(levy),
    ...tables.parse(battle),
    classes,
    creatures,
    gear,
    abilities,
    settings,
  });
}

/** A setting that the campaign has changed is a house rule. */
export function originOfSetting(current: Settings, name: SettingName): Origin {
  return current[name] === STANDARD_SETTINGS[name] ? describeSetting(name).origin : 'house';
}
