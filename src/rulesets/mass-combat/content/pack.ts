import { z } from 'zod';
import type { Fault, PackFormat } from '../../../engine/house-rules.ts';
import type { Origin } from '../../../engine/total.ts';
import abilities from './abilities.yaml';
import battle from './battle.yaml';
import classes from './classes.yaml';
import creatures from './creatures.yaml';
import gear from './gear.yaml';
import levy from './levy.yaml';
import { describeSetting, type Pack, packSchema, type SettingName, type Settings, settingsSchema } from './schema.ts';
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

export const PACK_FORMAT: PackFormat<Pack> = {
  rules: 'mass-combat',
  schema: packSchema,
  standard: standardPack,
  faultsIn: (pack) => [...idleEffects(pack), ...emptyRanges(pack), ...sizesOutOfStep(pack)],
};

const BATTLE_TABLES = ['tactics', 'conditions', 'strategies', 'terrains'] as const;
const SHEET_EFFECTS = ['acr', 'perSpellLevel', 'weapon', 'longerRange', 'freeTactics', 'ignores'] as const;

/** Effects that only a sheet reads would quietly do nothing in a table of the battle's. */
function idleEffects(pack: Pack): Fault[] {
  return BATTLE_TABLES.flatMap((table) =>
    pack[table].flatMap(({ name, effects }) =>
      SHEET_EFFECTS.filter((effect) => effect in effects).map((effect) => ({
        path: [table, name, 'effects', effect],
        message: 'This works only in a class, gear or an ability.',
      })),
    ),
  );
}

function emptyRanges({ abilities }: Pack): Fault[] {
  return abilities
    .filter(({ value }) => value && !(value.least <= value.usual && value.usual <= value.most))
    .map(({ name }) => ({ path: ['abilities', name, 'value'], message: 'Put "usual" between "least" and "most".' }));
}

function sizesOutOfStep({ sizes }: Pack): Fault[] {
  const rising = sizes.toSorted((a, b) => a.headcount - b.headcount);
  return rising.flatMap(({ name, headcount, acr }, index) => {
    const smaller = rising[index - 1];
    if (!smaller || (smaller.headcount < headcount && smaller.acr <= acr)) return [];
    const message = `${smaller.name} has ${smaller.headcount} troops and an ACR modifier of ${smaller.acr}. A larger size needs more troops, and no less ACR.`;
    return [{ path: ['sizes', name], message }];
  });
}
