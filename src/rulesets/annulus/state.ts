import { z } from 'zod';
import { imageHash } from '../../engine/images.ts';
import { freeRollsSchema } from '../../tabletop/free-roll.ts';
import { preparedSchemas } from '../../tabletop/library/prepared.ts';
import { bareScenery, scenerySchema } from '../../tabletop/scenery.ts';
import { packSchema } from './content/pack.ts';
import { designSchema, statBlockSchema } from './content/stat-block.ts';
import {
  countSchema,
  FACILITIES,
  MAX_MAP_SIDE,
  MAX_PIECES,
  nameSchema,
  poolsSchema,
  ratingsSchema,
  stockSchema,
} from './content/values.ts';
import { hexSchema } from './scale/hex.ts';

export const MAX_LOADS = 50;

export const idSchema = z.string().max(40);
export const mapSideSchema = z.int().min(3).max(MAX_MAP_SIDE);
export const impairmentsSchema = z.int().min(0).max(3);

/** The players who run something. With none, it is the referee's alone. */
const owners = z.array(idSchema);

const playerSchema = z.object({
  seat: idSchema,
  /** Null until someone takes the seat. */
  name: nameSchema.nullable(),
  afield: z.boolean(),
});
export type Player = z.infer<typeof playerSchema>;

export const soldierKindSchema = z.enum(['squad', 'officer']);
export type SoldierKind = z.infer<typeof soldierKindSchema>;

const soldierTypeSchema = z.object({ id: idSchema, base: idSchema, kind: soldierKindSchema, block: statBlockSchema });
export type SoldierType = z.infer<typeof soldierTypeSchema>;

export const shareSchema = z.strictObject({ unit: idSchema, members: z.int().min(1).max(10) });
export type Share = z.infer<typeof shareSchema>;

const baseSchema = z.object({
  id: idSchema,
  name: nameSchema,
  owners,
  ratings: ratingsSchema,
  facilities: z.array(z.enum(FACILITIES)),
  dosh: z.int().min(0),
  /** Every change to the Dosh since the base was founded with none. */
  ledger: z.array(z.object({ session: countSchema, label: z.string(), amount: z.int() })),
  /** Uses of Quartermastery in this session. */
  refills: countSchema,
  /** Where the owner wants the next session's Reserves. */
  reserves: z.array(shareSchema),
  /** Numbers its types and soldiers, so that their ids say nothing of other bases. */
  issued: countSchema,
});
export type Base = z.infer<typeof baseSchema>;

const unitFields = {
  id: idSchema,
  name: nameSchema,
  portrait: imageHash.optional(),
  pools: poolsSchema,
  /** What each member carries. */
  stock: stockSchema,
  load: z
    .array(z.object({ name: nameSchema, weight: countSchema }))
    .max(MAX_LOADS)
    .optional(),
  /** The referee's reason, while it may not take the field. */
  barred: z.string().nullable(),
};

const soldierFields = {
  ...unitFields,
  base: idSchema,
  type: idSchema,
  level: countSchema,
  afield: z.boolean(),
  mothballed: z.boolean(),
  /** Wiped out or killed in this session, even if since replaced. */
  fell: z.boolean(),
};

const squadSchema = z.object({
  ...soldierFields,
  kind: z.literal('squad'),
  /** It has faced an appropriate threat in this session. */
  tested: z.boolean(),
});
export type Squad = z.infer<typeof squadSchema>;

const officerSchema = z.object({ ...soldierFields, kind: z.literal('officer'), squad: idSchema.nullable() });
export type Officer = z.infer<typeof officerSchema>;

const creatureSchema = z.object({
  ...unitFields,
  kind: z.literal('creature'),
  owners,
  block: statBlockSchema,
  crewedBy: idSchema.optional(),
  /** It is a squad of ten that has no base. It fights as any squad does, and gains no levels. */
  isSquad: z.literal(true).optional(),
  /** The side that the referee's creature is on, if it is not against the party. */
  side: nameSchema.optional(),
  /** It leaves the campaign when the fight ends. */
  fromLibrary: z.literal(true).optional(),
  /** The name that it will take, once the players have seen it. */
  unmet: nameSchema.optional(),
});
export type Creature = z.infer<typeof creatureSchema>;

export type Soldier = Squad | Officer;
export type Unit = Soldier | Creature;

const pieceSchema = z.object({
  unit: idSchema,
  /** The middle of the space that it takes. An embedded officer's is always the squad's. */
  hex: hexSchema,
  /** `by fog` follows from the fight's fog, and is kept up to date after every command. */
  hidden: z.enum(['by order', 'by fog']).optional(),
  actionsTaken: countSchema,
  /** Its turn in this round is over. The first piece in sight of which this is false is the one to act. */
  done: z.boolean(),
  impairments: impairmentsSchema,
  /** Movement paid towards the next space, and the last round in which any was. */
  progress: z.object({ paid: countSchema, toward: hexSchema, round: countSchema }).nullable(),
});
export type Piece = z.infer<typeof pieceSchema>;

const engagementSchema = z.object({ pair: z.tuple([idSchema, idSchema]), depth: z.literal([1, 2]) });
export type Engagement = z.infer<typeof engagementSchema>;

const fightSchema = z.object({
  name: nameSchema,
  columns: mapSideSchema,
  rows: mapSideSchema,
  /** The base that is being defended, whose soldiers therefore stay at home. */
  at: idSchema.nullable(),
  /** The referee has marked the threat as appropriate for Veterancy. */
  appropriate: z.boolean(),
  /** 0 while the pieces are being placed. */
  round: countSchema,
  /** In turn order. */
  pieces: z.array(pieceSchema).max(MAX_PIECES),
  engagements: z.array(engagementSchema),
  blocked: z.array(hexSchema),
  /** The units that have acted or been struck, including those since removed. */
  fought: z.array(idSchema),
  /** The referee's own area effects so far, which gives each its own dice. */
  blasts: countSchema,
  /** Likewise, how often the turn order has been rolled. */
  orderRolls: countSchema.default(0),
  /** A side's pieces stand together in the order, and share one turn. */
  bySides: z.boolean().default(false),
  /** The sides that the automatic commander plays. */
  automatic: z.array(nameSchema).default([]),
  scenery: scenerySchema.default(bareScenery),
});
export type Fight = z.infer<typeof fightSchema>;

const encounterFieldSchema = z.strictObject({
  blocked: z
    .array(hexSchema)
    .max(MAX_MAP_SIDE ** 2)
    .default([]),
  appropriate: z.boolean().default(true),
  bySides: z.boolean().default(true),
});
export type EncounterField = z.infer<typeof encounterFieldSchema>;

export const PREPARED = preparedSchemas(designSchema, encounterFieldSchema, mapSideSchema);

export const stateSchema = z.object({
  pack: packSchema,
  players: z.array(playerSchema),
  /** The session under way, or else the last one played. */
  session: countSchema,
  inSession: z.boolean(),
  bases: z.array(baseSchema),
  types: z.array(soldierTypeSchema),
  units: z.array(z.discriminatedUnion('kind', [squadSchema, officerSchema, creatureSchema])),
  /** What a creature of each size can carry, as the table's core rules say. */
  carrying: z.record(z.string().regex(/^\d{1,2}$/), countSchema).default({}),
  fight: fightSchema.nullable(),
  /** How many of each there have ever been. */
  issued: z.object({ bases: countSchema, creatures: countSchema, fights: countSchema }),
  freeRolls: freeRollsSchema,
  prepared: PREPARED.prepared.optional(),
});
export type AnnulusState = z.infer<typeof stateSchema>;
