import { z } from 'zod';
import { noteOf, type SettingNote, setting } from '../../../engine/house-rules.ts';
import { originSchema } from '../../../engine/total.ts';
import { MAX_TABLE_ENTRIES } from '../../../packs/limits.ts';
import { MAP_SETTINGS } from '../../../tabletop/settings.ts';
import { featureSchema } from './effects.ts';
import { bonusSchema, countSchema, nameSchema, noteSchema } from './values.ts';

/** The note is for what the effects cannot say; the rulebook describes the effects themselves. */
const entrySchema = featureSchema.extend({ note: noteSchema.optional() });

const sizeSchema = z.strictObject({
  name: nameSchema,
  origin: originSchema.default('house'),
  headcount: z.int().positive(),
  acr: bonusSchema,
  capsCharisma: z.boolean().default(false),
});
export type Size = z.infer<typeof sizeSchema>;

/** A name that the abilities lack is passed over, so that a pack may remove an ability without editing every list. */
const abilityNames = z.array(nameSchema).max(MAX_TABLE_ENTRIES);
/** A CR of 1/2 is level 0, and 1/8 is level -4. */
const levelSchema = z.int().min(-4).max(40);

const creatureTypeSchema = z.strictObject({
  name: nameSchema,
  origin: originSchema.default('house'),
  abilities: abilityNames.default(() => []).describe('Those that an army of this species may pick.'),
  level: levelSchema.optional().describe('From this level it may pick any of them, whatever level the ability needs.'),
});

const armyClassSchema = entrySchema.extend({
  consumption: countSchema,
  hpPerAcr: z.number().positive().max(1000),
  grants: z
    .array(z.strictObject({ name: nameSchema.meta({ refers: ['gear'] }), shots: countSchema.min(1).optional() }))
    .max(10)
    .default(() => []),
  abilities: abilityNames.optional().describe('Those that its Elites may pick, besides racial ones. Absent for any.'),
});

const gearTypeSchema = entrySchema.extend({
  slot: nameSchema.optional().describe('An army carries one item of each slot.'),
  cost: countSchema,
  pricedByMount: z.boolean().default(false).describe("The cost is for each point of the mount's ACR."),
  consumption: countSchema.default(0),
  consumptionPerShot: countSchema.default(0),
  extraShots: z.strictObject({ most: countSchema, cost: countSchema }).optional(),
  most: countSchema.min(1).default(1),
  healsPerAcr: countSchema
    .min(1)
    .optional()
    .describe('Makes it a potion, used up in healing this much for each point of ACR.'),
});
export type GearType = z.infer<typeof gearTypeSchema>;

const abilityTypeSchema = entrySchema.extend({
  level: levelSchema.optional().describe('The least level of an army that picks it.'),
  racial: z.boolean().optional().describe('Some playable race has it, so Elites of any class may pick it.'),
  value: z
    .strictObject({
      label: nameSchema,
      least: countSchema,
      most: countSchema,
      usual: countSchema,
      perLevel: countSchema.optional().describe('Above the usual value, an army has at most this much for each level.'),
    })
    .optional()
    .describe('A number written beside the ability, such as the 5 of "Fast healing 5".'),
});
export type AbilityType = z.infer<typeof abilityTypeSchema>;

const tacticSchema = entrySchema.extend({ needs: z.enum(['mounts', 'ranged attack']).optional() });
export type Tactic = z.infer<typeof tacticSchema>;

/** `scope` is where it is usually set. The referee may set any condition on the field, a side or one army. */
const conditionSchema = entrySchema.extend({ scope: z.enum(['field', 'army']).default('field') });

export const terrainSchema = entrySchema.extend({
  going: z.enum(['road', 'normal', 'difficult', 'water', 'sheer']).default('normal'),
});
export type Terrain = z.infer<typeof terrainSchema>;

const percent = z.int().min(0).max(100);

const edictSchema = z.strictObject({
  name: nameSchema,
  origin: originSchema.default('house'),
  regular: percent.describe('The share of the population that can be drafted, in percent.'),
  elite: percent,
});

const count = z.int().min(0).max(100);
const divisor = count.min(1);

export const settingsSchema = z.strictObject({
  ranksPerCommand: setting(divisor, 'source', 'Ranks in Profession (soldier) for each point of Command.'),
  charismaCap: setting(count.nullable(), 'source', 'The most that Charisma adds to Command, from Medium size up.'),
  regularLevelStep: setting(divisor, 'source', "Ruler's levels for each level that Regulars gain."),
  eliteLevelStep: setting(divisor, 'source', "Ruler's levels for each level that Elites gain."),
  creatureAbilities: setting(count, 'source', 'Special abilities that a creature army may pick.'),
  eliteAbilities: setting(count, 'source', 'Special abilities that classed Elites may pick.'),
  eliteTactics: setting(count, 'assumed', 'Tactical actions that new Elites know, if half their ACR allows it.'),
  baseManeuver: setting(divisor, 'source', 'Maneuver, before bonuses.'),
  minimumConsumption: setting(count, 'assumed', 'The least Consumption that an army can have.'),
  missedPaymentMorale: setting(count, 'book', 'Morale lost for each missed payment, until the arrears are paid.'),
  routDc: setting(count, 'book', 'The DC of the Morale check against a rout.'),
  tacticDc: setting(count, 'companion', 'The DC of the Morale check to change tactical action.'),
  potionsPerBattle: setting(count, 'book', 'Healing potions that an army may drink in one battle.'),
  fortificationDefense: setting(divisor, 'companion', 'The Defense of a fortification, where none is given.'),
  lastRound: setting(divisor, 'assumed', 'A battle that lasts through this round is a draw.'),
  ...MAP_SETTINGS,
});

export type Settings = z.infer<typeof settingsSchema>;
export type SettingName = keyof Settings;

export const SETTING_NAMES = settingsSchema.keyof().options;

export function describeSetting(name: SettingName): SettingNote {
  return noteOf(settingsSchema.shape[name]);
}

function table<Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> {
  return z.array(entry).min(1).max(MAX_TABLE_ENTRIES);
}

/** Tables are lists, so that any name is only a name. */
export const packSchema = z.strictObject({
  sizes: table(sizeSchema),
  classes: table(armyClassSchema),
  creatures: table(creatureTypeSchema),
  gear: table(gearTypeSchema),
  abilities: table(abilityTypeSchema),
  tactics: table(tacticSchema),
  conditions: table(conditionSchema),
  strategies: table(featureSchema).describe('From most careful to most rash.'),
  terrains: table(terrainSchema).describe('A new map is all of the first.'),
  edicts: table(edictSchema),
  settings: settingsSchema,
});
export type Pack = z.infer<typeof packSchema>;
export type TableName = Exclude<keyof Pack, 'settings'>;
export type TableEntry<Name extends TableName> = Pack[Name][number];
