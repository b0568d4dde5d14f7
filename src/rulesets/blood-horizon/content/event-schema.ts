import { z } from 'zod';
import { MAX_AMOUNT } from '../../../language/amounts.ts';
import { countSchema, nameIn, nameSchema, priceSchema, stanceSchema } from './values.ts';

/** All but an invasion happen as each of the event's turns opens. */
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
      units: z.record(nameIn('units'), countSchema.max(100)),
      stance: stanceSchema.default('Hold'),
    })
    .describe("A faction of the referee's declares war for the province. The battle ends the event's last turn."),
]);
export type EventEffect = z.infer<typeof eventEffectSchema>;

export const eventFields = {
  strikes: z.enum(['province', 'realm']),
  turns: countSchema.min(1).max(100).default(1),
  public: z.boolean().default(false).describe('Everyone hears of it, and not only the warlord whom it strikes.'),
  cards: countSchema.max(100).default(1).describe('How many of it the random deck holds.'),
  story: z.string().max(2000).optional().describe('Told as it begins.'),
  cancelledBy: z
    .array(nameIn('policies'))
    .max(100)
    .default([])
    .describe('It ends if the warlord pays for any of these.'),
  effects: z.array(eventEffectSchema).max(20).default([]),
};
