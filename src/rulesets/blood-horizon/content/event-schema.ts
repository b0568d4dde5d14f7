import { z } from 'zod';
import { MAX_AMOUNT } from '../../../language/amounts.ts';
import { countSchema, nameIn, nameSchema, priceSchema, stanceSchema } from './values.ts';

const change = z.int().min(-100).max(100);
const unitsSchema = z.record(nameIn('units'), countSchema.max(100));

/** An invasion, a ruin, recruits and a discovery come once, as the event begins. The rest come as each turn opens. */
const eventEffectSchema = z.discriminatedUnion('type', [
  z
    .strictObject({ type: z.literal('blight'), percent: countSchema.max(100) })
    .describe("Takes this share of each resource's income from what it strikes, rounded down."),
  z
    .strictObject({ type: z.literal('toll'), amounts: priceSchema })
    .describe('Takes from the stock, as far as it goes.'),
  z.strictObject({ type: z.literal('windfall'), amounts: priceSchema }).describe('Adds to the stock.'),
  z
    .strictObject({
      type: z.literal('progress'),
      track: nameIn('tracks'),
      amount: z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT),
    })
    .describe('Adds points to a track, or takes them away.'),
  z
    .strictObject({ type: z.literal('sickness'), diesOn: z.int().min(1).max(6) })
    .describe("Each of the warlord's units in play rolls a die, and dies on this or more."),
  z
    .strictObject({
      type: z.literal('invasion'),
      faction: nameSchema,
      units: unitsSchema,
      stance: stanceSchema.default('Hold'),
    })
    .describe("A faction of the referee's declares war for the province. The battle ends the event's last turn."),
  z
    .strictObject({ type: z.literal('ruin'), buildings: countSchema.min(1).max(20) })
    .describe(
      'So many buildings are left as if pillaged. It spares a home building, and any province with a fortress.',
    ),
  z
    .strictObject({ type: z.literal('recruits'), units: unitsSchema })
    .describe('These join the army, even past its limit.'),
  z
    .strictObject({ type: z.literal('unrest'), amount: change })
    .describe('Adds unrest to each province that it strikes, or calms it.'),
  z.strictObject({ type: z.literal('favour'), amount: change }).describe('Changes favour. No player is told.'),
  z.strictObject({ type: z.literal('discovery') }).describe('The warlord finds a province.'),
]);
export type EventEffect = z.infer<typeof eventEffectSchema>;

const story = z.string().max(2000).optional();
const effects = z.array(eventEffectSchema).max(20).default([]);
const turn = countSchema.min(1).max(10_000).optional();

const choiceSchema = z.strictObject({
  aliases: z.array(nameSchema).max(20).default([]).describe('Other names that orders may use.'),
  cost: priceSchema.default({}).describe('Paid as the answer is given.'),
  story: story.describe("Told as it begins, in place of the event's."),
  effects: effects.describe("They take the place of the event's."),
});
export type EventChoice = z.infer<typeof choiceSchema>;

export const eventFields = {
  strikes: z.enum(['province', 'realm']),
  turns: countSchema.min(1).max(100).default(1),
  public: z.boolean().default(false).describe('Everyone hears of it, and not only the warlord whom it strikes.'),
  cards: countSchema.max(100).default(1).describe('How many of it the random deck holds.'),
  fromTurn: turn.describe('The first turn on which it is in the deck.'),
  untilTurn: turn.describe('The last turn on which it is in the deck.'),
  warning: countSchema.max(20).default(0).describe('So many turns before it begins, the warlord is told of it.'),
  sign: story.describe('Told as the warning.'),
  story: story.describe('Told as it begins.'),
  cancelledBy: z
    .array(nameIn('policies'))
    .max(100)
    .default([])
    .describe('It ends if the warlord pays for any of these.'),
  effects,
  choices: z.record(nameSchema, choiceSchema).default({}).describe('The answers that may be given during the warning.'),
};
