import { z } from 'zod';
import { originSchema } from '../../../engine/total.ts';
import { battlefieldFields } from './battlefield-schema.ts';
import { eventFields } from './event-schema.ts';
import { favourSchema, omenFields } from './faith-schema.ts';
import { settingsSchema } from './settings.ts';
import { countSchema, nameIn, nameSchema, priceSchema } from './values.ts';

const namesIn = (table: string): z.ZodArray<typeof nameSchema> => z.array(nameIn(table)).max(100);
const text = z.string().max(2000);

/** Each point of Strength is a die in every round. */
const battleFigure = countSchema.max(1000);

/** Provinces moved in a turn. */
const moves = countSchema.max(20);

/** `once` is when the building goes up. A second turn is an even-numbered one. */
const every = z.enum(['once', 'turn', 'second turn', 'year']);

/** All that a terrain, building, policy, tier or trait can do. */
const effectSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('income'),
    of: namesIn('resources')
      .min(1)
      .describe('One resource, or several for the owner to choose from. The first is the default.'),
    amount: countSchema,
    every: every.exclude(['once']).default('turn'),
    per: namesIn('buildings')
      .optional()
      .describe(
        'Paid for each working building of these kinds: in its own province for a building, else in the realm.',
      ),
    local: z.boolean().optional().describe('Offers only what its province already produces.'),
  }),
  z.strictObject({
    type: z.literal('points'),
    track: nameIn('tracks'),
    amount: countSchema,
    every: every.default('turn'),
  }),
  z.strictObject({
    type: z.literal('limit'),
    of: z.enum(['provinces', 'army', 'war length']),
    amount: countSchema,
    notForOwnKind: z
      .boolean()
      .optional()
      .describe('The room it makes cannot hold another province that gives the same bonus.'),
  }),
  z
    .strictObject({ type: z.literal('slots'), amount: countSchema, terrain: nameIn('terrains').optional() })
    .describe("More building slots: in a building's own province, or in each province of a terrain."),
  z.strictObject({ type: z.literal('discount'), off: priceSchema, buildings: namesIn('buildings').optional() }),
  z.strictObject({ type: z.literal('defence'), strength: battleFigure, hp: battleFigure }),
  z
    .strictObject({ type: z.literal('fortress') })
    .describe('An army can hold here, and nothing in the province can be pillaged.'),
  z
    .strictObject({ type: z.literal('road'), extra: moves.default(1) })
    .describe(
      'On the strategic map, a unit that passes through its province moves this many more provinces, once a turn.',
    ),
  z.strictObject({ type: z.literal('garrison'), unit: nameIn('units') }),
  z.strictObject({ type: z.literal('levy'), unit: nameIn('units') }),
  z.strictObject({
    type: z.literal('free upkeep'),
    units: countSchema,
    except: namesIn('units').default([]),
    payableIn: nameIn('resources').optional().describe('Only units that could pay in this resource.'),
  }),
  z.strictObject({ type: z.literal('half upkeep'), units: namesIn('units') }),
  z.strictObject({ type: z.literal('general'), strength: battleFigure }),
  z.strictObject({ type: z.literal('market') }),
  z.strictObject({
    type: z.literal('conversion'),
    verb: z
      .string()
      .regex(/^\p{Ll}{2,30}$/u)
      .describe('The lower-case word that starts its order, such as "make".'),
    spend: priceSchema,
    into: namesIn('resources').min(1).describe('Gives one of one of these.'),
    turns: countSchema.default(0),
    beside: nameIn('buildings').optional().describe('Another building that must share the province.'),
    whenIdle: z.boolean().optional().describe('Not while the building is equipping units.'),
  }),
  z.strictObject({ type: z.literal('policies'), policies: namesIn('policies') }),
  z
    .strictObject({ type: z.literal('exploring'), turns: countSchema.positive() })
    .describe('How many paid turns of an exploring policy find a province from here.'),
  z.strictObject({ type: z.literal('expeditions'), cost: priceSchema, turns: countSchema.positive() }),
  z.strictObject({ type: z.literal('allows'), action: z.enum(['kingdom', 'census', 'drain']) }),
  z
    .strictObject({
      type: z.literal('unrest'),
      amount: z.int().min(-100).max(100).describe('Added each turn. Below zero, it calms.'),
      per: namesIn('buildings').optional().describe('For each working building of these kinds in the province.'),
      everywhere: z.boolean().optional().describe('A building or a policy acts on the whole realm.'),
    })
    .describe("In a building's or a policy's own province, or else in each province."),
  z
    .strictObject({
      type: z.literal('prowess'),
      strength: battleFigure.default(0),
      hp: battleFigure.default(0),
      units: namesIn('units').optional(),
    })
    .describe("Added to the warlord's own units in every battle, but not on a raid."),
  z.strictObject({
    type: z.literal('intrigue'),
    cover: countSchema.max(100).default(0).describe("Taken off the percent risk that the warlord's agents are named."),
    watch: countSchema.max(100).default(0).describe("Added to the percent risk of rivals' agents in the realm."),
  }),
]);
export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

const entry = {
  aliases: z.array(nameSchema).max(20).default([]).describe('Other names that orders may use.'),
  origin: originSchema.default('source'),
  note: text.optional().describe('Shown in the rulebook, for what the effects do not say.'),
};
const effects = z.array(effectSchema).max(50).default([]);
const tierNeeded = z.strictObject({
  track: nameIn('tracks'),
  level: countSchema.positive(),
  candidate: nameIn('candidates').optional().describe('Only in a campaign that draws this for the tier.'),
});
const influence = countSchema.optional().describe('What it adds to the standings, as influence.');

const resourceSchema = z.strictObject({
  ...entry,
  kind: z
    .enum(['currency', 'good', 'secondary', 'token'])
    .describe('Markets buy goods for the currency, and secondary resources for less. A token has no price.'),
  singular: nameSchema.optional(),
  refunded: z.boolean().default(false).describe('Returned when a unit built with it disbands.'),
});

export const LOOKS = ['plain', 'ruins', 'hills', 'desert', 'forest', 'marsh', 'water'] as const;
export type Look = (typeof LOOKS)[number];

const terrainSchema = z.strictObject({
  ...entry,
  slots: countSchema,
  home: z.boolean().default(true),
  look: z.enum(LOOKS).optional().describe('How the map draws it.'),
  effects,
});

const cards = countSchema.max(100).default(1).describe('How many chances it has in the draw.');

const depositSchema = z.strictObject({ ...entry, cards, terrains: namesIn('terrains').optional(), effects });

const buildingSchema = z.strictObject({
  ...entry,
  cost: priceSchema.optional().describe('Absent where it can only be an upgrade.'),
  upgrades: z
    .strictObject({ from: nameIn('buildings'), cost: priceSchema, keeps: z.boolean().default(false) })
    .optional()
    .describe('With "keeps", it has all its parent\'s effects as well as its own.'),
  label: z.string().max(60).optional(),
  needs: namesIn('buildings').default([]),
  tier: tierNeeded.optional(),
  terrains: namesIn('terrains').optional(),
  takesSlot: z.boolean().default(true),
  perProvince: z
    .strictObject({ most: countSchema, assumed: z.boolean().default(false) })
    .optional()
    .describe('Counts upgrades too. A cap that is "assumed" applies only under the duplicateCaps setting.'),
  perWarlord: countSchema.optional().describe('It applies only under the duplicateCaps setting.'),
  upkeep: priceSchema.optional(),
  trains: countSchema.optional().describe('How many units that need this building it can train at a time.'),
  armouryFor: nameIn('resources')
    .optional()
    .describe('With the armouryForAll setting, every unit whose price includes this resource needs this building.'),
  influence,
  warning: text.optional().describe('Shown to anyone about to build it.'),
  effects,
});

const unitSchema = z.strictObject({
  ...entry,
  cost: priceSchema,
  strength: battleFigure,
  hp: battleFigure.positive(),
  upkeep: z.array(priceSchema).min(1).max(6).describe('The ways to pay; any one of them will do.'),
  needs: namesIn('buildings').default([]),
  tier: tierNeeded.optional(),
  trainingTurns: countSchema,
  speed: moves.default(1).describe('Provinces that it moves in a turn, on the strategic map.'),
  abilities: z.array(z.enum(['pillages', 'snipes', 'hastens'])).default([]),
});

const policySchema = z.strictObject({
  ...entry,
  cost: priceSchema,
  offeredBy: namesIn('buildings').optional().describe('Buildings that can run it, besides any that list it.'),
  tier: tierNeeded.optional(),
  explores: z.boolean().default(false),
  points: countSchema.optional().describe('Points for the track that the warlord names, each paid turn.'),
  open: z.boolean().default(false).describe('The rules give it no effect, so the referee is asked for one.'),
  effects: effects.describe('In force from each payment until the next is due.'),
});

const tierSchema = z.strictObject({
  name: z.string().min(1).max(60),
  origin: entry.origin,
  open: z.boolean().default(false).describe('The referee is asked what it means when someone reaches it.'),
  candidate: nameIn('candidates').optional().describe('What was drawn for it.'),
  effects,
});

/** One thing that an open tier may turn out to be. */
const candidateSchema = z.strictObject({ ...entry, track: nameIn('tracks'), level: countSchema.positive(), effects });

const trackSchema = z.strictObject({
  ...entry,
  secret: z.boolean().default(false).describe("Only the referee knows anyone's points."),
  spreads: z.boolean().default(false).describe('Passes along trade routes.'),
  announced: countSchema
    .default(0)
    .describe('How many tiers the players know that there are. They learn of a later one when someone reaches it.'),
  tiers: z.array(tierSchema).max(100).default([]).meta({ numbered: true }),
});

export const traitKindSchema = z.enum(['faction', 'warlord']);
const traitSchema = z.strictObject({ ...entry, kind: traitKindSchema, influence, effects });

const omenSchema = z.strictObject({ ...entry, cards, ...omenFields });

const eventSchema = z.strictObject({ ...entry, ...eventFields });

const featureSchema = z.strictObject({ ...entry, ...battlefieldFields });

const phrases = z.array(z.string().trim().min(1).max(400)).max(500);

const newsKindSchema = z.strictObject({
  origin: originSchema.default('added'),
  weight: countSchema.max(100).default(0).describe('The heaviest news comes first. News of weight 0 is left out.'),
  headlines: phrases.default([]).describe('With none, it is always one of the brief items.'),
  phrases: phrases.min(1).describe('Used in rotation. A blank such as {who} is filled in from what happened.'),
});

/** A game's tables and settings. An entry's name is its id everywhere. */
export const packSchema = z.strictObject({
  start: z.strictObject({
    stock: priceSchema,
    building: nameIn('buildings'),
    units: namesIn('units'),
    terrain: nameIn('terrains'),
    payFirst: nameIn('resources').describe(
      'What upkeep is paid in where there is a choice, until the warlord says otherwise.',
    ),
  }),
  resources: z.record(nameSchema, resourceSchema),
  terrains: z.record(nameSchema, terrainSchema),
  deposits: z.record(nameSchema, depositSchema).default({}),
  buildings: z.record(nameSchema, buildingSchema),
  units: z.record(nameSchema, unitSchema),
  policies: z.record(nameSchema, policySchema),
  tracks: z.record(nameSchema, trackSchema),
  candidates: z.record(nameSchema, candidateSchema).default({}),
  traits: z.record(nameSchema, traitSchema),
  kingdom: z.strictObject({ effects }).prefault({}).describe('What founding a kingdom brings.'),
  favour: favourSchema.prefault({}),
  omens: z.record(nameSchema, omenSchema).default({}),
  events: z.record(nameSchema, eventSchema),
  grounds: z.record(nameSchema, featureSchema).default({}),
  weather: z.record(nameSchema, featureSchema).default({}),
  gazette: z.record(nameSchema, newsKindSchema).default({}),
  settings: settingsSchema,
});

export type Pack = z.infer<typeof packSchema>;
export type ResourceType = z.infer<typeof resourceSchema>;
export type TerrainType = z.infer<typeof terrainSchema>;
export type BuildingType = z.infer<typeof buildingSchema>;
export type UnitType = z.infer<typeof unitSchema>;
export type PolicyType = z.infer<typeof policySchema>;
export type EventType = z.infer<typeof eventSchema>;
export type Omen = z.infer<typeof omenSchema>;
export type Track = z.infer<typeof trackSchema>;
export type Tier = z.infer<typeof tierSchema>;
export type Trait = z.infer<typeof traitSchema>;
export type TierNeeded = z.infer<typeof tierNeeded>;
export type Ability = UnitType['abilities'][number];
