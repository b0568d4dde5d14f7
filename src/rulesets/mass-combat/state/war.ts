import { z } from 'zod';
import { MAX_SEATS } from '../../../commands/seats.ts';
import { imageHash } from '../../../engine/images.ts';
import { termSchema } from '../../../engine/total.ts';
import { freeRollsSchema } from '../../../tabletop/free-roll.ts';
import { commanderSchema, designSchema } from '../army/design.ts';
import { rulingSchema } from '../army/terms.ts';
import { packSchema } from '../content/schema.ts';
import { amountSchema, idSchema, nameSchema } from '../content/values.ts';
import { battleSchema } from './battle.ts';
import { PREPARED } from './encounters.ts';
import { bearingSchema, MAX_PLACES, MAX_ROADS, marchSchema, placeSchema, roadSchema } from './places.ts';

export const MAX_COLONIES = 200;
export const MAX_ARMIES = 1000;
export const MAX_COMMANDERS = 200;
export const MAX_RULINGS = 50;

export const MAX_MORALE = 4;
export const DISBANDING_MORALE = -5;

const playerSchema = z.strictObject({
  id: idSchema,
  /** Null until somebody takes the seat. */
  name: nameSchema.nullable(),
  out: z.boolean(),
});
export type Player = z.infer<typeof playerSchema>;

const entrySchema = z.strictObject({ day: z.int(), label: z.string(), amount: z.int() });
export type LedgerEntry = z.infer<typeof entrySchema>;

export const rulerLevelSchema = z.int().min(1).max(40);
const poolsSchema = z.strictObject({ regular: amountSchema, elite: amountSchema });

const colonySchema = z.strictObject({
  /** Made from the name, because a serial number would tell players how many colonies are hidden. */
  id: idSchema,
  name: nameSchema,
  alignment: nameSchema.nullable(),
  /** Those who run it. With none, it is the referee's. */
  players: z.array(idSchema),
  hidden: z.boolean(),
  rulerLevel: rulerLevelSchema,
  population: amountSchema,
  edict: nameSchema,
  /** Typed in by the referee, in place of those that the population and the edict give. */
  pools: poolsSchema.nullable(),
  treasury: z.int(),
  /** BP received as each month ends. */
  income: amountSchema,
  /** The latest entries. They end at the treasury. */
  ledger: z.array(entrySchema),
  /** Commanders who lead no army. The others are in their armies' designs. */
  reserve: z.array(commanderSchema),
});
export type Colony = z.infer<typeof colonySchema>;

/** What the referee may say of a colony. */
export const colonyFactsSchema = colonySchema
  .pick({ alignment: true, rulerLevel: true, population: true, edict: true, pools: true, income: true })
  .extend({ players: z.array(idSchema).max(MAX_SEATS), treasury: amountSchema })
  .partial();
export type ColonyFacts = z.infer<typeof colonyFactsSchema>;

/** A player's request to found a colony. */
const petitionSchema = z.strictObject({
  player: idSchema,
  name: nameSchema,
  facts: colonyFactsSchema.pick({ rulerLevel: true, population: true, treasury: true, income: true }).required(),
});
export type Petition = z.infer<typeof petitionSchema>;

export const postSchema = z.enum(['quarters', 'field']);
export type Post = z.infer<typeof postSchema>;

const armySchema = z.strictObject({
  id: idSchema,
  colony: idSchema,
  /** A player who runs it, besides those who run its colony. */
  player: idSchema.nullable(),
  hidden: z.boolean(),
  portrait: imageHash.optional(),
  design: designSchema,
  /** The name that an army from the library will take, once the players have seen it. */
  unmet: nameSchema.optional(),
  rulings: z.array(rulingSchema),
  status: z.enum(['active', 'destroyed', 'disbanded']),
  /** Whether its headcount is still taken from the colony's pool. */
  holdsTroops: z.boolean(),
  /** Losses that it has replaced, which stay out of the pool until the referee returns them. */
  fallen: z.int().positive().optional(),
  hp: z.int().min(0),
  /** Without what arrears cost it. */
  morale: z.int(),
  /** It cannot attack until it passes a Loyalty check. */
  routed: z.boolean(),
  /** Victories whose Loyalty check the referee has yet to judge. */
  victories: z.int().min(0),
  /** Tactical actions that it has earned and not yet chosen. */
  lessons: z.int().min(0),
  /** Penalties to attacks and AC that end with the day. */
  drained: z.array(termSchema),
  post: postSchema,
  place: nameSchema.nullable(),
  /** Where it stands, if that is at no named place. */
  bearings: z.array(bearingSchema).optional(),
  /** The referee has let it take quarters where there are none. */
  billeted: z.literal(true).optional(),
  march: marchSchema.nullable(),
  inFieldThisWeek: z.boolean(),
  quarteredThisMonth: z.boolean(),
  /** The payments that it has missed, oldest first. */
  arrears: z.array(z.int()),
});
export type Army = z.infer<typeof armySchema>;

const recordSchema = z.strictObject({ name: nameSchema, day: z.int(), rounds: z.int(), result: z.string() });
export type BattleRecord = z.infer<typeof recordSchema>;

const warFields = z.strictObject({
  pack: packSchema,
  /** Days that have passed. */
  day: z.int().min(0),
  players: z.array(playerSchema).max(MAX_SEATS),
  /** The library's armies have one more. */
  colonies: z.array(colonySchema).max(MAX_COLONIES + 1),
  petitions: z.array(petitionSchema).max(MAX_SEATS).default([]),
  places: z.array(placeSchema).max(MAX_PLACES).default([]),
  roads: z.array(roadSchema).max(MAX_ROADS).default([]),
  armies: z.array(armySchema).max(MAX_ARMIES),
  /** The one on the map. It stays there when it is over, until it is cleared or another is opened. */
  battle: battleSchema.nullable(),
  /** Counts side battles too, so that no two battles share dice. */
  battlesOpened: z.int().min(0),
  chronicle: z.array(recordSchema),
  freeRolls: freeRollsSchema,
  prepared: PREPARED.prepared.optional(),
});
export type War = z.infer<typeof warFields>;

export function newWar(pack: War['pack']): War {
  return {
    pack,
    day: 0,
    players: [],
    colonies: [],
    petitions: [],
    places: [],
    roads: [],
    armies: [],
    battle: null,
    battlesOpened: 0,
    chronicle: [],
  };
}

function hasNoLooseEnds({ colonies, armies, battle }: War): boolean {
  const ids = new Set([...colonies, ...armies].map(({ id }) => id));
  return armies.every(({ colony }) => ids.has(colony)) && (battle?.pieces ?? []).every(({ army }) => ids.has(army));
}

export const warSchema = warFields.refine(hasNoLooseEnds, 'An army has no colony, or a piece on the map has no army.');
