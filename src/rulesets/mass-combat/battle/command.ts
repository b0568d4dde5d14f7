import { z } from 'zod';
import { bonusSchema, idSchema, nameSchema, noteSchema } from '../content/values.ts';
import { MAX_MAP_SIDE, squareSchema } from './squares.ts';
import { fateSchema, MAX_PIECES, mapSideSchema, sideIndexSchema } from './state.ts';

const army = idSchema;
const target = idSchema;
const side = sideIndexSchema;
const squares = z
  .array(squareSchema)
  .min(1)
  .max(MAX_MAP_SIDE ** 2);
const force = z
  .array(idSchema)
  .min(1)
  .max(MAX_PIECES / 2);

/** The referee's commands that start a battle. */
export const openingCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('open battle'),
    name: nameSchema,
    width: mapSideSchema.optional(),
    height: mapSideSchema.optional(),
    sides: z.tuple([nameSchema, nameSchema]).optional(),
  }),
  /** Fought at once by automatic commanders on open ground, whatever is on the map. */
  z.strictObject({
    type: z.literal('side battle'),
    name: nameSchema.optional(),
    armies: z.tuple([force, force]),
    conditions: z.array(nameSchema).max(20).optional(),
  }),
  /** Takes away a battle that is over or has not begun. */
  z.strictObject({ type: z.literal('clear battle') }),
]);
export type OpeningCommand = z.infer<typeof openingCommandSchema>;

/** The referee's commands for the battle on the map. The ground, conditions and armies may change in mid-battle. */
export const stagingCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('paint'), squares, terrain: nameSchema }),
  /** A Defense of 0 razes. */
  z.strictObject({ type: z.literal('fortify'), squares, defense: bonusSchema.min(0).optional() }),
  /** For one army, one side or, with neither, the whole field. */
  z.strictObject({
    type: z.literal('condition'),
    name: nameSchema,
    on: z.boolean(),
    side: side.optional(),
    army: army.optional(),
  }),
  /** Puts an army on the map, or moves it there freely. Without a square, it goes to its side's edge. */
  z.strictObject({ type: z.literal('deploy'), army, side, at: squareSchema.optional() }),
  /** Takes an army off the map. Once the battle has begun, it counts as withdrawn unless a fate is given. */
  z.strictObject({ type: z.literal('recall'), army, fate: fateSchema.optional(), reason: noteSchema.optional() }),
  /** Gives an army its turn again, with its full Maneuver and a free choice of strategy and tactical action. */
  z.strictObject({ type: z.literal('refresh'), army, reason: noteSchema.optional() }),
  /** Lifts fear, poison, drains and the like, and any damage that has yet to land. */
  z.strictObject({ type: z.literal('cure'), army, reason: noteSchema.optional() }),
  z.strictObject({ type: z.literal('general'), army }),
  z.strictObject({ type: z.literal('ambush'), army, target }),
  z.strictObject({ type: z.literal('begin') }),
  /** Hands both sides to automatic commanders, and begins if need be. */
  z.strictObject({ type: z.literal('fight out') }),
  /** Tells the referee how automatic commanders fare from here, over many battles. It changes nothing. */
  z.strictObject({ type: z.literal('estimate') }),
  z.strictObject({ type: z.literal('end battle'), winner: side.nullable(), reason: noteSchema.optional() }),
]);
export type StagingCommand = z.infer<typeof stagingCommandSchema>;

/** What one army does, at the word of whoever runs it. */
export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), army, to: squareSchema }),
  z.strictObject({ type: z.literal('withdraw'), army }),
  z.strictObject({ type: z.literal('strategy'), army, strategy: nameSchema }),
  z.strictObject({ type: z.literal('tactic'), army, tactic: nameSchema.nullable() }),
  /** A standing order, which may be given out of turn. */
  z.strictObject({ type: z.literal('avoid'), army, avoiding: z.boolean() }),
  z.strictObject({ type: z.literal('mark'), army, target }),
  /** Shoots in the Ranged phase, with its best weapon unless one is named, and strikes in the Melee phase. */
  z.strictObject({ type: z.literal('attack'), army, target, weapon: nameSchema.optional() }),
  z.strictObject({ type: z.literal('drink'), army }),
  z.strictObject({ type: z.literal('feint'), army, target }),
  z.strictObject({ type: z.literal('hold'), army }),
]);
export type Action = z.infer<typeof actionSchema>;

/** What a side does. These move the battle on, as far as the next choice that a person must make. */
export const turnCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('initiative'), first: z.boolean() }),
  /**
   * Ends the turn of the speaker's armies, or of the whole side for the referee. In melee, those that have not acted
   * attack their best target. With `automatic`, the automatic commander first plays this one turn for them.
   */
  z.strictObject({ type: z.literal('done'), automatic: z.boolean().optional() }),
  z.strictObject({ type: z.literal('automate'), side, automatic: z.boolean() }),
]);
export type TurnCommand = z.infer<typeof turnCommandSchema>;
