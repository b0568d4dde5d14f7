import { z } from 'zod';
import { countSchema, nameIn, nameSchema, priceSchema } from './values.ts';

// The workings of Faith. No player is sent any of this.

const percent = countSchema.max(100).default(0);
const favour = z.int().min(-100).max(100);

/** A warlord's favour moves towards a level that their Faith, buildings and traits set. */
export const favourSchema = z.strictObject({
  most: countSchema.max(100).default(0).describe('Favour stays within this, either side of zero. At 0 there is none.'),
  pointsPerFavour: z
    .record(nameIn('tracks'), countSchema.positive())
    .default({})
    .describe('The points on a track that raise the level by 1.'),
  from: z
    .record(nameSchema.meta({ refers: ['buildings', 'traits'] }), favour)
    .default({})
    .describe('What each working building, and each trait, adds to the level.'),
  drift: countSchema.max(100).default(1).describe('How far favour moves towards its level in a turn.'),
  omenPercent: percent.describe("A turn's chance of an omen, for each point of favour above or below zero."),
  calmPercent: percent.describe("A turn's chance that faith calms the realm, for each point of favour."),
  calm: countSchema.max(100).default(0).describe('The unrest that it then takes from each province.'),
  resistPercent: percent.describe('The chance that the people ignore an agitator, for each point of favour.'),
  sacrilege: countSchema.max(100).default(0).describe('Favour lost for razing or pillaging a building that gives it.'),
});

export const omenFields = {
  story: z.string().max(2000).describe('All that the warlord is told of its cause.'),
  from: favour.default(1).describe('The least favour at which it can come.'),
  upTo: favour.default(100).describe('The most favour at which it can come.'),
  gift: priceSchema.default({}),
  points: z.record(nameIn('tracks'), countSchema).default({}),
  unrest: z.int().min(-100).max(100).default(0).describe('Added to every province. Below zero, it calms.'),
  zeal: countSchema.max(100).default(0).describe('Turns for which the army is zealous.'),
  land: z.boolean().default(false).describe('The warlord gains a province.'),
  vision: z.boolean().default(false).describe('The warlord learns what a spy would of the best armed rival.'),
};
