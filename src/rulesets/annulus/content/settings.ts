import { z } from 'zod';
import { setting } from '../../../engine/house-rules.ts';

const READINGS = ['stack', 'spill'] as const;
export type Reading = (typeof READINGS)[number];

const ROUNDINGS = ['down', 'nearest', 'up'] as const;
export type Rounding = (typeof ROUNDINGS)[number];

const fee = z.int().min(0).max(1000);
const few = z.int().min(1).max(20);

export const settingsSchema = z.strictObject({
  stackedHealth: setting(
    z.enum(READINGS),
    'assumed',
    'Whether soldiers fall one at a time, or each hit spills afresh.',
  ),
  offLadder: setting(z.enum(ROUNDINGS), 'assumed', 'How a distance between two rungs of the ladder is rounded.'),
  hardDrilling: setting(
    z.enum(['extra', 'instead', 'off']),
    'assumed',
    'Whether drilling is an extra way to gain levels, takes the place of battle, or is not played.',
  ),
  actionsPerRound: setting(few, 'assumed', 'Actions that each piece may take in a round.'),
  endSpentTurns: setting(z.boolean(), 'assumed', 'A turn passes by itself once its last action is taken.'),
  openBooks: setting(z.boolean(), 'assumed', "Everyone may read the players' bases. The referee's stay secret."),
  soldierLevel: setting(few, 'source', 'The level of a new squad or officer.'),
  restoreFee: setting(fee, 'source', 'Dosh to restore one member of a squad.'),
  officerFee: setting(fee, 'source', 'Dosh to replace a dead officer.'),
  retrainFee: setting(fee, 'source', 'Dosh for each level of a stat block that is retrained.'),
  drillFee: setting(fee, 'source', 'Dosh to drill one squad by one level.'),
  influencePerType: setting(few, 'source', 'Influence for each extra troop type, with Diversified.'),
  influencePerLevel: setting(few, 'source', 'Influence for each level that Veterancy allows.'),
});

export type Settings = z.infer<typeof settingsSchema>;

export const SETTING_NAMES = settingsSchema.keyof().options;
