import { z } from 'zod';
import { countSchema, nameIn, stanceSchema } from './values.ts';

const change = z.int().min(-6).max(6);
const side = z.enum(['attacker', 'defender']).optional().describe('Left out, it is both sides.');

/** All that ground or weather can do. Each changes only figures that the exact odds already count. */
const battlefieldEffectSchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('units'),
      side,
      fast: z.boolean().optional().describe('Only units that move more than one province a turn, or only the others.'),
      front: countSchema.min(1).max(200).optional().describe('Only so many of them, counting from the front.'),
      strength: change.default(0),
      hp: change.default(0),
    })
    .describe('Changes the Strength and HP of units, to no less than 1.'),
  z
    .strictObject({ type: z.literal('precedence'), side, stance: stanceSchema.optional(), amount: change })
    .describe('Adds to the rolls for precedence of a side, or of any side that takes this stance.'),
  z.strictObject({ type: z.literal('shots'), amount: change }).describe('Adds to the die of each opening shot.'),
  z
    .strictObject({ type: z.literal('rounds'), most: countSchema.min(1).max(100) })
    .describe('The battle is judged after this round, if it lasts so long.'),
]);
export type BattlefieldEffect = z.infer<typeof battlefieldEffectSchema>;

/** The fields of a kind of ground, and of a kind of weather. */
export const battlefieldFields = {
  cards: countSchema.max(100).default(1).describe('Its weight in the draw. With 0, only the referee can choose it.'),
  terrains: z.array(nameIn('terrains')).max(100).optional().describe('It is drawn only for these provinces.'),
  effects: z.array(battlefieldEffectSchema).max(20).default([]),
};
