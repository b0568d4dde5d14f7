import { z } from 'zod';
import { MAX_AMOUNT } from '../../../language/amounts.ts';
import { DAYS_IN } from '../basics/calendar.ts';
import { settingsSchema } from '../content/settings.ts';
import { amountsSchema, countSchema, nameSchema } from '../content/values.ts';
import { bundleSchema, givenNameSchema, lineSchema, provinceIdSchema, seatIdSchema } from '../order.ts';
import { hexSchema, phraseSchema, resultSchema, temperamentSchema, termsSchema } from '../state.ts';

const seat = seatIdSchema;
const province = provinceIdSchema;
const name = nameSchema;
const turn = countSchema.positive();
const text = z.string().trim().min(1).max(10_000);
const handles = z.array(z.string().trim().min(1).max(100)).max(20);
const traits = z.array(name).max(10);
/** Which of several identical orders, from 1. */
const occurrence = z.int().positive().optional();
const battle = { kind: z.enum(['war', 'raid']), target: province };

const remarks = {
  reason: z.string().trim().min(1).max(1000).optional(),
  /** Who is told: everyone, or these seats, or with none the referee alone. Absent, it is those who could see the change. */
  audience: z.union([z.literal('public'), z.array(seat)]).optional(),
};

function edit<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<Shape & typeof remarks & { type: z.ZodLiteral<Type> }> {
  return z.object({ ...shape, ...remarks, type: z.literal(type) });
}

/** A change that the referee makes by hand. No edit asks about cost, prerequisites or limits. */
export const editSchema = z.discriminatedUnion('type', [
  edit('open seat', {}),
  edit('close seat', { seat }),
  edit('add warlord', {
    name: givenNameSchema,
    traits,
    terrain: name.optional(),
    homeName: givenNameSchema.optional(),
    handles: handles.optional(),
    /** An open seat to take. */
    seat: seat.optional(),
  }),
  /** Only before the game starts. */
  edit('remove warlord', { seat }),
  /** Changes only what it names. */
  edit('set warlord', {
    seat,
    name: givenNameSchema.optional(),
    traits: traits.optional(),
    handles: handles.optional(),
    kingdom: givenNameSchema.nullable().optional(),
  }),
  edit('retire', { seat }),
  edit('reinstate', { seat }),
  /** Its traits and home are drawn. `seat` is an open seat to take. */
  edit('add computer', { temperament: temperamentSchema, name: givenNameSchema.optional(), seat: seat.optional() }),
  /** A null temperament hands the seat back to a player. */
  edit('set computer', { seat, temperament: temperamentSchema.nullable() }),
  /** The computer plays the seat until this turn ends. */
  edit('cover', { seat, temperament: temperamentSchema.optional() }),

  /** With a turn, it takes up a game already under way. */
  edit('start', { turn: turn.optional() }),
  edit('end game', {}),
  edit('setting', {
    name: settingsSchema.keyof(),
    value: z.union([z.boolean(), z.number(), z.null(), z.string(), z.array(z.string()), amountsSchema]),
  }),
  edit('preset', { name: z.string().max(60) }),
  edit('narrate', { text }),
  /** `question` is its text, so that an answer cannot land on another one. */
  edit('answer', { seat, question: z.string(), ...termsSchema.shape, precedent: z.boolean().optional() }),
  edit('forget precedent', { number: countSchema.positive() }),

  /** With no seat or province it strikes everyone. With a `turn` it is scheduled, and `turns` overrides its duration. */
  edit('play event', {
    event: name,
    seat: seat.optional(),
    province: province.optional(),
    turn: turn.optional(),
    turns: turn.max(100).optional(),
  }),
  edit('cancel event', { seat, event: name, province: province.optional() }),
  /** Null is the usual length. */
  edit('turn length', { days: countSchema.positive().max(DAYS_IN.year).nullable() }),

  edit('give', { seat, goods: bundleSchema }),
  /** A province that is taken leaves the game. */
  edit('take', { seat, goods: bundleSchema }),
  edit('set stock', { seat, stock: amountsSchema }),
  edit('set resource', { seat, resource: name, amount: countSchema }),
  /** Those in play. */
  edit('set units', { seat, units: amountsSchema }),
  edit('set points', { seat, track: name, points: countSchema }),
  edit('add points', { seat, track: name, points: z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT) }),

  edit('give province', { seat, terrain: name, name: givenNameSchema.optional() }),
  /** Changes only what it names. */
  edit('set province', {
    province,
    name: givenNameSchema.nullable().optional(),
    terrain: name.optional(),
    active: z.boolean().optional(),
    approved: z.boolean().optional(),
    explored: countSchema.optional(),
  }),
  edit('place', { province, buildings: z.array(name).min(1).max(100) }),
  edit('remove building', { province, building: name }),
  edit('set pillaged', { province, building: name, pillaged: z.boolean() }),

  /** Resources and units that arrive as a later turn opens. */
  edit('schedule', { seat, turn, resources: amountsSchema, units: amountsSchema }),
  edit('schedule discovery', { seat, turn }),
  /**
   * Moves the timers for one kind of unit or resource, or with a null `what` for discoveries. `due` picks only those due
   * on that turn. A null `turn` cancels them.
   */
  edit('set timer', { seat, what: name.nullable(), due: turn.optional(), turn: turn.nullable() }),
  edit('next discovery', { seat, terrain: name.nullable() }),

  /** With no units it is all of them, and a name without a count is all of that kind. */
  edit('station', { seat, units: lineSchema, from: province.optional(), province }),
  /** Makes two provinces neighbours, or keeps them apart, wherever they lie. */
  edit('set border', { province, other: province, open: z.boolean() }),
  /** It swaps with any province that lies there. */
  edit('move province', { province, ...hexSchema.shape }),
  edit('redraw map', {}),

  edit('start war', { seat, target: province, turn: turn.optional() }),
  edit('set battle turn', { target: province, turn }),
  /** A null role takes an ally out of the war. */
  edit('set side', { target: province, seat, role: z.enum(['attacker', 'defender']).nullable() }),
  edit('cancel battle', battle),
  /** A null result leaves it to the dice again. */
  edit('verdict', { ...battle, result: resultSchema.nullable() }),

  /** Orders are given as text, in any form that the player could have typed. */
  edit('veto', { seat, order: text, occurrence }),
  edit('lift veto', { seat, order: text, occurrence }),
  edit('rewrite', { seat, order: text, occurrence, as: text }),
  /** Without an order, all of the warlord's proposals, and without a seat everyone's. */
  edit('accept', { seat: seat.optional(), order: text.optional() }),
  edit('dismiss', { seat, order: text.optional() }),
  edit('teach', phraseSchema.shape),
  edit('forget phrase', { phrase: phraseSchema.shape.phrase }),
  edit('clear orders', { seat }),
  /** Sets a policy, a choice, a standing order or a plan at once, as if the warlord had ordered it earlier. */
  edit('instruct', { seat, order: text }),
]);

export type Edit = z.infer<typeof editSchema>;
export type EditOf<Type extends Edit['type']> = Extract<Edit, { type: Type }>;
