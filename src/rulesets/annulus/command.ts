import { z } from 'zod';
import { MAX_AMOUNT } from '../../language/amounts.ts';
import { SETTING_NAMES } from './content/settings.ts';
import { areaSchema, diceSchema, statBlockSchema } from './content/stat-block.ts';
import {
  countSchema,
  FACILITIES,
  MAX_HITS,
  MAX_LEVEL,
  MAX_MAP_SIDE,
  MAX_PIECES,
  MAX_RATING,
  MAX_SEATS,
  nameSchema,
  POOLS,
  poolsSchema,
  RATINGS,
  RESOURCES,
  reasonSchema,
} from './content/values.ts';
import { hexSchema } from './scale/hex.ts';
import { idSchema as id, impairmentsSchema, mapSideSchema, shareSchema, soldierKindSchema } from './state.ts';

/** Any command may carry the referee's reason for setting aside the rules that would refuse it. */
const overrule = reasonSchema.optional();

function command<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type>; overrule: typeof overrule } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), overrule, ...fields });
}

const unit = id;
const units = z.array(id).max(MAX_PIECES);
const owners = z.array(id).max(MAX_SEATS);
const block = statBlockSchema;
const resource = z.enum(RESOURCES);
const ratings = z.partialRecord(z.enum(RATINGS), countSchema.max(MAX_RATING));
const facilities = z.array(z.enum(FACILITIES)).max(FACILITIES.length);
/** The lone creatures that the referee says are caught in half spaces. */
const picks = units.optional();

export const commandSchema = z.discriminatedUnion('type', [
  command('add player', { name: nameSchema.nullable() }),
  command('name player', { seat: id, name: nameSchema }),
  command('travel', { seat: id, afield: z.boolean() }),
  command('setting', { name: z.enum(SETTING_NAMES), value: z.union([z.string().max(20), z.number(), z.boolean()]) }),
  command('house rules', { changes: z.unknown() }),
  command('archetypes', {
    names: z.array(nameSchema).min(1).max(200),
    status: z.enum(['unlocked', 'implausible', 'locked']),
  }),

  command('add base', {
    name: nameSchema,
    owners: owners.default([]),
    ratings: ratings.default({}),
    facilities: facilities.default([]),
    dosh: countSchema.default(0),
  }),
  command('edit base', {
    base: id,
    name: nameSchema.optional(),
    owners: owners.optional(),
    ratings: ratings.optional(),
    facilities: facilities.optional(),
  }),
  command('remove base', { base: id }),
  command('dosh', { base: id, amount: z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT), reason: reasonSchema }),

  command('add type', { base: id, kind: soldierKindSchema, block }),
  command('edit type', { id, block }),
  command('retrain', { id, block, levels: z.int().min(1).max(MAX_LEVEL) }),
  command('remove type', { id }),
  command('add creature', { block, owners: owners.default([]) }),
  command('edit creature', { unit, block, owners: owners.optional() }),

  command('raise', { id, count: z.int().min(1).max(MAX_RATING).default(1), name: nameSchema.optional() }),
  command('rename', { unit, name: nameSchema }),
  command('mothball', { unit }),
  command('recall', { unit }),
  command('embed', { unit, squad: id.nullable() }),
  command('send', { units: units.min(1), afield: z.boolean() }),
  command('restore', { unit, members: countSchema.min(1).optional() }),
  command('replace', { unit }),
  command('drill', { unit }),
  command('supply', { unit, resource, giver: id.optional() }),
  command('spend', { unit, resource, amount: countSchema.min(1).default(1) }),
  command('plan reserves', { base: id, shares: z.array(shareSchema).max(MAX_RATING + 1) }),

  command('start session', {}),
  command('end session', { goHome: z.boolean().default(true) }),

  command('damage', { unit, hits: z.array(countSchema).min(1).max(MAX_HITS), armour: z.boolean().default(false) }),
  command('heal', { unit, pool: z.enum(POOLS), amount: countSchema.min(1) }),
  command('adjust', {
    unit,
    pools: poolsSchema.optional(),
    level: z.int().min(1).max(MAX_LEVEL).optional(),
    stock: z.partialRecord(resource, countSchema).optional(),
  }),
  command('credit', { unit, tested: z.boolean() }),
  command('bar', { unit, reason: reasonSchema.nullable() }),
  command('remove', { unit }),

  command('start fight', {
    name: nameSchema,
    columns: mapSideSchema.default(14),
    rows: mapSideSchema.default(10),
    at: id.nullable().default(null),
    appropriate: z.boolean().default(false),
  }),
  command('mark threat', { appropriate: z.boolean() }),
  command('block', { hexes: z.array(hexSchema).max(MAX_MAP_SIDE ** 2), blocked: z.boolean() }),
  command('place', { unit, hex: hexSchema }),
  command('withdraw', { unit }),
  command('order', { units }),
  command('begin', {}),
  command('impair', { unit, impairments: impairmentsSchema }),
  command('blast', { radius: areaSchema.shape.metres, hex: hexSchema, damage: diceSchema, picks }),
  command('end fight', {}),

  command('move', { unit, hex: hexSchema }),
  command('dash', { unit, hex: hexSchema }),
  command('engage', { unit, target: id }),
  command('disengage', { unit, target: id }),
  command('attack', {
    unit,
    attack: nameSchema,
    aim: z.union([z.strictObject({ target: id }), z.strictObject({ hex: hexSchema })]),
    /** The referee's figures, in place of the stat block's. */
    damage: diceSchema.optional(),
    against: z.int().optional(),
    picks,
  }),
  command('act', { unit, what: reasonSchema }),
  command('end turn', { unit }),
]);

export type Command = z.infer<typeof commandSchema>;
/** A command as it may be sent, with its defaults left out. */
export type CommandInput = z.input<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
