import { z } from 'zod';
import { originSchema } from '../../../engine/total.ts';
import { settingsSchema } from './settings.ts';
import { amountsSchema, countSchema, nameSchema } from './values.ts';

const names = z.array(nameSchema);

/** `once` is when the building goes up. A second turn is an even-numbered one. */
const every = z.enum(['once', 'turn', 'second turn', 'year']);

/** All that a terrain, building, policy, tier or trait can do. */
export const effectSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('income'),
    /** One resource, or several for the owner to choose from. The first is the default. */
    of: names.min(1),
    amount: countSchema,
    every: every.exclude(['once']).default('turn'),
    /** Paid for each working building of these kinds: in its own province for a building, else in the realm. */
    per: names.optional(),
    /** Offers only what its province already produces. */
    local: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('points'), track: nameSchema, amount: countSchema, every: every.default('turn') }),
  z.strictObject({
    type: z.literal('limit'),
    of: z.enum(['provinces', 'army', 'war length']),
    amount: countSchema,
    /** The room it makes cannot hold another province that gives the same bonus. */
    notForOwnKind: z.boolean().optional(),
  }),
  /** More building slots: in a building's own province, or in each province of a terrain. */
  z.strictObject({ type: z.literal('slots'), amount: countSchema, terrain: nameSchema.optional() }),
  z.strictObject({ type: z.literal('discount'), off: amountsSchema, buildings: names.optional() }),
  z.strictObject({ type: z.literal('defence'), strength: countSchema, hp: countSchema }),
  /** An army can hold here, and nothing in the province can be pillaged. */
  z.strictObject({ type: z.literal('fortress') }),
  z.strictObject({ type: z.literal('garrison'), unit: nameSchema }),
  z.strictObject({ type: z.literal('levy'), unit: nameSchema }),
  z.strictObject({
    type: z.literal('free upkeep'),
    units: countSchema,
    except: names.default([]),
    /** Only units that could pay in this resource. */
    payableIn: nameSchema.optional(),
  }),
  z.strictObject({ type: z.literal('half upkeep'), units: names }),
  z.strictObject({ type: z.literal('general'), strength: countSchema }),
  z.strictObject({ type: z.literal('market') }),
  z.strictObject({
    type: z.literal('conversion'),
    /** The word that starts its order, such as "make". */
    verb: z.string().regex(/^\p{Ll}+$/u),
    spend: amountsSchema,
    /** Gives one of one of these. */
    into: names.min(1),
    turns: countSchema.default(0),
    /** Another building that must share the province. */
    beside: nameSchema.optional(),
    /** Not while the building is equipping units. */
    whenIdle: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('policies'), policies: names }),
  /** How many paid turns of an exploring policy find a province from here. */
  z.strictObject({ type: z.literal('exploring'), turns: countSchema.positive() }),
  z.strictObject({ type: z.literal('expeditions'), cost: amountsSchema, turns: countSchema.positive() }),
  z.strictObject({ type: z.literal('allows'), action: z.enum(['kingdom', 'census', 'drain']) }),
]);
export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

const entry = {
  /** Other names that orders may use. */
  aliases: names.default([]),
  origin: originSchema.default('source'),
  /** Shown in the rulebook, for what the effects do not say. */
  note: z.string().optional(),
};
const effects = z.array(effectSchema).default([]);
const tierNeeded = z.strictObject({ track: nameSchema, level: countSchema.positive() });

const resourceSchema = z.strictObject({
  ...entry,
  /** Markets buy goods for the currency. A token has no price. */
  kind: z.enum(['currency', 'good', 'token']),
  singular: nameSchema.optional(),
  /** Returned when a unit built with it disbands. */
  refunded: z.boolean().default(false),
});

const terrainSchema = z.strictObject({ ...entry, slots: countSchema, home: z.boolean().default(true), effects });

const buildingSchema = z.strictObject({
  ...entry,
  /** Absent where it can only be an upgrade. */
  cost: amountsSchema.optional(),
  /** With `keeps`, it has all its parent's effects as well as its own. */
  upgrades: z.strictObject({ from: nameSchema, cost: amountsSchema, keeps: z.boolean().default(false) }).optional(),
  label: z.string().optional(),
  needs: names.default([]),
  tier: tierNeeded.optional(),
  terrains: names.optional(),
  takesSlot: z.boolean().default(true),
  /** Counts upgrades too. A cap that is `assumed` applies only under the `duplicateCaps` setting. */
  perProvince: z.strictObject({ most: countSchema, assumed: z.boolean().default(false) }).optional(),
  perWarlord: countSchema.optional(),
  upkeep: amountsSchema.optional(),
  /** How many units that need this building it can train at a time. */
  trains: countSchema.optional(),
  /** With the `armouryForAll` setting, every unit whose price includes this resource needs this building. */
  armouryFor: nameSchema.optional(),
  /** Shown to anyone about to build it. */
  warning: z.string().optional(),
  effects,
});

const unitSchema = z.strictObject({
  ...entry,
  cost: amountsSchema,
  strength: countSchema,
  hp: countSchema.positive(),
  /** The ways to pay; any one of them will do. */
  upkeep: z.array(amountsSchema).min(1),
  needs: names.default([]),
  tier: tierNeeded.optional(),
  trainingTurns: countSchema,
  abilities: z.array(z.enum(['pillages', 'snipes', 'hastens'])).default([]),
});

const policySchema = z.strictObject({
  ...entry,
  cost: amountsSchema,
  explores: z.boolean().default(false),
  /** Points for the track that the warlord names, each paid turn. */
  points: countSchema.optional(),
  /** The rules give it no effect, so the referee is asked for one. */
  open: z.boolean().default(false),
  /** In force from each payment until the next is due. */
  effects,
});

/** The referee is asked what an `open` tier means when someone reaches it. */
const tierSchema = z.strictObject({ name: z.string(), open: z.boolean().default(false), effects });

const trackSchema = z.strictObject({
  ...entry,
  /** Only the referee knows anyone's points. */
  secret: z.boolean().default(false),
  /** Passes along trade routes. */
  spreads: z.boolean().default(false),
  tiers: z.array(tierSchema).default([]),
});

const traitSchema = z.strictObject({ ...entry, kind: z.enum(['faction', 'warlord']), effects });

/** A game's tables and settings. An entry's name is its id everywhere. */
export const packSchema = z.strictObject({
  start: z.strictObject({
    stock: amountsSchema,
    building: nameSchema,
    units: names,
    terrain: nameSchema,
    /** What upkeep is paid in where there is a choice, until the warlord says otherwise. */
    payFirst: nameSchema,
  }),
  resources: z.record(nameSchema, resourceSchema),
  terrains: z.record(nameSchema, terrainSchema),
  buildings: z.record(nameSchema, buildingSchema),
  units: z.record(nameSchema, unitSchema),
  policies: z.record(nameSchema, policySchema),
  tracks: z.record(nameSchema, trackSchema),
  traits: z.record(nameSchema, traitSchema),
  settings: settingsSchema,
});

export type Pack = z.infer<typeof packSchema>;
export type ResourceType = z.infer<typeof resourceSchema>;
export type TerrainType = z.infer<typeof terrainSchema>;
export type BuildingType = z.infer<typeof buildingSchema>;
export type UnitType = z.infer<typeof unitSchema>;
export type PolicyType = z.infer<typeof policySchema>;
export type Track = z.infer<typeof trackSchema>;
export type Tier = z.infer<typeof tierSchema>;
export type Trait = z.infer<typeof traitSchema>;
export type TierNeeded = z.infer<typeof tierNeeded>;
export type Ability = UnitType['abilities'][number];
