import { z } from 'zod';
import { houseRulesFields } from '../../packs/format.ts';
import { commanderSchema, MAX_CHOICES } from './army/design.ts';
import { rulingSchema } from './army/rulings.ts';
import { actionSchema, openingCommandSchema, stagingCommandSchema, turnCommandSchema } from './battle/command.ts';
import { packSchema } from './content/schema.ts';
import { settingsSchema } from './content/settings.ts';
import { amountSchema, idSchema, MAX_STOCK, nameSchema, noteSchema } from './content/values.ts';
import {
  BEST_MORALE,
  DISBANDING_MORALE,
  MAX_ARMIES,
  MAX_PLAYERS,
  poolsSchema,
  postSchema,
  rulerLevelSchema,
} from './state.ts';

export const MAX_DAYS = 364;

const colony = idSchema;
const army = idSchema;
/** The referee's reason for allowing what the rules forbid. */
const allow = noteSchema.optional();
const reason = noteSchema.optional();
const table = packSchema.omit({ settings: true }).keyof();

const colonyFacts = z
  .strictObject({
    alignment: nameSchema.nullable(),
    players: z.array(idSchema).max(MAX_PLAYERS),
    rulerLevel: rulerLevelSchema,
    population: amountSchema,
    edict: nameSchema,
    pools: poolsSchema.nullable(),
    income: amountSchema,
    treasury: amountSchema,
  })
  .partial();
export type ColonyFacts = z.infer<typeof colonyFacts>;

const playerCommandSchema = z.discriminatedUnion('type', [
  /** Without a name, the seat is open. */
  z.strictObject({ type: z.literal('add player'), name: nameSchema.optional() }),
  /** A player names themselves, which takes an open seat. The referee says whom. */
  z.strictObject({ type: z.literal('name player'), name: nameSchema, player: idSchema.optional() }),
  z.strictObject({ type: z.literal('remove player'), player: idSchema }),
]);

const colonyCommandSchema = z.discriminatedUnion('type', [
  colonyFacts.extend({ type: z.literal('add colony'), name: nameSchema }),
  /** Its players may change the edict. The rest is the referee's. */
  colonyFacts.extend({ type: z.literal('change colony'), colony, name: nameSchema.optional(), reason }),
  z.strictObject({ type: z.literal('remove colony'), colony }),
  /** With all its armies. */
  z.strictObject({ type: z.literal('reveal colony'), colony, hidden: z.boolean() }),
  /** BP in or out. Its players may only spend. */
  z.strictObject({ type: z.literal('book'), colony, amount: z.int().min(-MAX_STOCK).max(MAX_STOCK), reason }),
  z.strictObject({ type: z.literal('pay arrears'), colony, army: army.optional() }),
  /** Adds a commander, or updates the one of that name. */
  z.strictObject({ type: z.literal('commission'), colony, commander: commanderSchema }),
  z.strictObject({ type: z.literal('dismiss'), colony, commander: nameSchema }),
  /** Each design is a `DesignInput`. All are raised or none. `free` is for armies that the colony already has. */
  z.strictObject({
    type: z.literal('raise'),
    colony,
    designs: z.array(z.unknown()).min(1).max(MAX_ARMIES),
    free: z.boolean().optional(),
    allow,
  }),
]);

const armyCommandSchema = z.discriminatedUnion('type', [
  /** A commander of the colony by name, or null for a generic one. */
  z.strictObject({ type: z.literal('appoint'), army, commander: nameSchema.nullable(), allow }),
  /** All the gear that it is to carry, as in a `DesignInput`. */
  z.strictObject({ type: z.literal('refit'), army, gear: z.array(z.unknown()).max(MAX_CHOICES), allow }),
  z.strictObject({ type: z.literal('rename'), army, name: nameSchema }),
  z.strictObject({ type: z.literal('disband'), army }),
  /** Also halts a march. */
  z.strictObject({ type: z.literal('station'), army, post: postSchema, place: nameSchema.optional() }),
  z.strictObject({ type: z.literal('march'), army, hexes: z.int().min(1).max(10_000), to: nameSchema.optional() }),
  /** A player spends a tactical action that the army has earned. The referee may simply grant one. */
  z.strictObject({ type: z.literal('learn'), army, tactic: nameSchema, replacing: nameSchema.optional(), allow }),
]);

const refereeCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('advance'), days: z.int().min(1).max(MAX_DAYS) }),
  z.strictObject({ type: z.literal('assign'), army, player: idSchema.nullable() }),
  z.strictObject({ type: z.literal('reveal'), army, hidden: z.boolean() }),
  z.strictObject({ type: z.literal('loyalty'), army, passed: z.boolean() }),
  z.strictObject({ type: z.literal('return troops'), army }),
  /** Replaces the design with another `DesignInput`, at no cost and whatever the limits. */
  z.strictObject({ type: z.literal('redesign'), army, design: z.unknown(), reason }),
  /** HP above 0 brings back a destroyed army. */
  z.strictObject({
    type: z.literal('adjust'),
    army,
    hp: amountSchema.optional(),
    morale: z.int().min(DISBANDING_MORALE).max(BEST_MORALE).optional(),
    reason,
  }),
  z.strictObject({ type: z.literal('rule'), army, ruling: rulingSchema }),
  z.strictObject({ type: z.literal('lift rulings'), army, figure: rulingSchema.shape.figure.optional() }),
  z.strictObject({ type: z.literal('setting'), name: settingsSchema.keyof(), value: z.number().nullable(), reason }),
  /** Adds an entry to a table, or changes the one of that name. Its fields are those of content/schema.ts. */
  z.strictObject({ type: z.literal('add content'), table, entry: z.looseObject({ name: nameSchema }) }),
  z.strictObject(houseRulesFields),
  z.strictObject({ type: z.literal('remove content'), table, name: nameSchema }),
]);

export const commandSchema = z.discriminatedUnion('type', [
  playerCommandSchema,
  colonyCommandSchema,
  armyCommandSchema,
  refereeCommandSchema,
  openingCommandSchema,
  stagingCommandSchema,
  actionSchema,
  turnCommandSchema,
]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
