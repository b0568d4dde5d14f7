import { z } from 'zod';
import { noteOf, type SettingNote, setting } from '../../../engine/setting.ts';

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
});

export type Settings = z.infer<typeof settingsSchema>;
export type SettingName = keyof Settings;

export const SETTING_NAMES = settingsSchema.keyof().options;

export function describeSetting(name: SettingName): SettingNote {
  return noteOf(settingsSchema.shape[name]);
}
