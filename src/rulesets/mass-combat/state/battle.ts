import { z } from 'zod';
import { termSchema } from '../../../engine/total.ts';
import { bareScenery, scenerySchema } from '../../../tabletop/scenery.ts';
import { dieSchema, idSchema, nameSchema } from '../content/values.ts';
import { MAX_MAP_SIDE, MIN_MAP_SIDE, squareSchema } from './squares.ts';

export const MAX_PIECES = 200;

export const SIDES = [0, 1] as const;
export const sideIndexSchema = z.literal(SIDES);
export type SideIndex = z.infer<typeof sideIndexSchema>;

export function otherSide(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0;
}

/** `initiative` opens the Maneuver phase: the side that won the roll is choosing whether to move first. */
export const PHASES = ['setup', 'initiative', 'maneuver', 'ranged', 'melee', 'over'] as const;
export type Phase = (typeof PHASES)[number];

/** How an army leaves the map. */
export const fateSchema = z.enum(['withdrawn', 'routed', 'destroyed', 'disbanded']);
export type Fate = z.infer<typeof fateSchema>;

/** Damage that has been rolled, and lands as the phase ends. */
const woundSchema = z.strictObject({ by: idSchema, amount: z.int(), melee: z.boolean() });
export type Wound = z.infer<typeof woundSchema>;

/** All that is true of an army only for this battle, so that none of it can outlast the battle. */
const pieceSchema = z.strictObject({
  army: idSchema,
  /** Unlike any other on the map, once the battle has begun. */
  name: z.string(),
  side: sideIndexSchema,
  at: squareSchema,
  /** The referee hid it on the map, so it stays hidden when the battle begins. */
  lurking: z.boolean().optional(),
  /** Null while it is on the map. */
  fate: fateSchema.nullable(),
  /** The round in which it chooses its strategy and tactical action freely. */
  firstRound: z.int(),
  conditions: z.array(nameSchema),
  strategy: nameSchema,
  tactic: nameSchema.nullable(),
  engaged: z.array(idSchema),
  /** It will try to stay out of melee, until told otherwise. */
  avoiding: z.boolean(),
  marked: idSchema.nullable(),
  /** Whom it will ambush, if not the nearest enemy. */
  quarry: idSchema.nullable(),
  ambushed: z.boolean(),
  shots: z.array(z.strictObject({ weapon: z.string(), round: z.int() })),
  potionsDrunk: z.int(),
  /** The round in which it used a once-a-battle melee bonus. */
  trickRound: z.int().nullable(),
  /** Its false retreat, and the round in which the target gives chase. */
  feint: z.strictObject({ target: idSchema, round: z.int() }).nullable(),
  losesAttack: z.boolean(),
  /** The last round in which it is afraid. */
  afraidUntil: z.int(),
  sapped: z.array(termSchema),
  lingering: z.array(z.strictObject({ name: z.string(), die: dieSchema })),
  /** It is defeated, and fights on through this round's Melee phase. */
  lastStand: z.strictObject({ fate: fateSchema, round: z.int() }).nullable(),
  wounds: z.array(woundSchema),
  thisRound: z.strictObject({
    openingStrategy: nameSchema,
    triedTactic: z.boolean(),
    /** In half squares. */
    moved: z.int(),
    /** It tried to disengage, and failed. */
    pinned: z.boolean(),
    hurt: z.boolean(),
    attackedInMelee: z.boolean(),
  }),
  /** It has had its turn in this phase. */
  done: z.boolean(),
});
export type Piece = z.infer<typeof pieceSchema>;

const sideSchema = z.strictObject({
  name: nameSchema,
  automatic: z.boolean(),
  conditions: z.array(nameSchema),
  /** The army whose commander leads the side. Without one, the ablest does. */
  general: idSchema.nullable(),
});

export const mapSideSchema = z.int().min(MIN_MAP_SIDE).max(MAX_MAP_SIDE);

export const battleSchema = z.strictObject({
  number: z.int(),
  name: nameSchema,
  width: mapSideSchema,
  height: mapSideSchema,
  /** By square name. Other squares are of the first terrain in the tables. */
  terrain: z.record(z.string(), nameSchema),
  /** Each fortified square's Defense, by square name. */
  forts: z.record(z.string(), z.int()),
  scenery: scenerySchema.default(bareScenery),
  conditions: z.array(nameSchema),
  sides: z.tuple([sideSchema, sideSchema]),
  pieces: z.array(pieceSchema).max(MAX_PIECES),
  round: z.int(),
  phase: z.enum(PHASES),
  /** The side that acts first in each phase of this round. */
  first: sideIndexSchema,
  turn: sideIndexSchema,
  /** Null for a draw, and until it is over. */
  winner: sideIndexSchema.nullable(),
});
export type Battle = z.infer<typeof battleSchema>;

export function isUnderWay({ phase }: Pick<Battle, 'phase'>): boolean {
  return phase !== 'setup' && phase !== 'over';
}
