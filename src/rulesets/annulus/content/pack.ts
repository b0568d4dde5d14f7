import { z } from 'zod';
import { type Fault, type PackFormat, setting } from '../../../engine/house-rules.ts';
import { MAP_SETTINGS } from '../../../tabletop/settings.ts';
import standard from './pack.yaml';
import { isSameName, nameSchema } from './values.ts';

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
  ...MAP_SETTINGS,
});

export type Settings = z.infer<typeof settingsSchema>;

export const SETTING_NAMES = settingsSchema.keyof().options;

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
