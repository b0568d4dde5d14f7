import { z } from 'zod';
import { amendmentsSchema } from '../engine/amendments.ts';
import { FORMAT_NAMES, MIN_POST_SIZE } from '../publish/formats.ts';
import { commandLines } from '../script/script.ts';

const MAX_COMMAND_LINES = 1000;
const MAX_DICE = 10_000;
const MAX_DROPPED = 1000;
const MAX_PAGE = 500;

const counting = z.coerce.number<number>().int();

export const who = z.string().min(1).max(200).describe("`referee`, `spectator` or a seat's id");

export const campaignParams = z.object({ id: z.string() });
export const reportParams = campaignParams.extend({
  index: z.union([z.literal('latest'), counting.positive()], "Give a report's index, or `latest`."),
});
export const linkParams = campaignParams.extend({ who });

export const viewing = z.object({ as: who.optional() });
export const page = viewing.extend({
  before: counting.positive().optional(),
  limit: counting.min(1).max(MAX_PAGE).optional(),
});
export const formatting = viewing.extend({
  format: z.enum(FORMAT_NAMES).default('text'),
  size: counting.min(MIN_POST_SIZE).optional().describe("Characters in a post. The format's usual size if absent"),
});
export const feedPage = page.extend({ after: counting.nonnegative().optional() });
export const looking = viewing.extend({
  knownPack: z.string().optional().describe("An earlier scene's `packHash`. While it holds, the view's `pack` is null"),
});

export const topicPage = viewing.extend({
  before: counting.positive().optional().describe("A report's index"),
  limit: counting.positive().optional().describe('How many reports to take notices from. At most 100'),
});

export const oneReport = viewing.extend({ report: counting.positive().optional().describe('All reports if absent') });

export const idempotencyKey = z
  .string()
  .min(1)
  .max(128)
  .optional()
  .describe('A request repeated with the same key acts once');

export const campaignName = z.string().trim().min(1, 'Give the campaign a name.');

export const write = z.strictObject({
  step: z.string().optional().describe('The `stepToken` that the writer saw. A write for another step is stale'),
  reason: z.string().optional().describe('Kept in the history'),
});

export const packFile = z.strictObject({
  name: z.string().min(1).max(200).describe('What messages and the history call it'),
  text: z.string().describe('YAML or JSON'),
});

export const withDice = z.strictObject({
  dice: z.array(z.int()).max(MAX_DICE).optional().describe('Real dice, in order, in place of drawn ones'),
});

/** Blank lines and comments cost nothing, and are not counted. */
export function linesOfText(most: number, what: string): z.ZodString {
  const message = `${what} may have at most ${most.toLocaleString('en')} lines. Nothing was done.`;
  return z.string().refine((text) => commandLines(text).length <= most, message);
}

export const instruction = withDice.extend({
  text: linesOfText(MAX_COMMAND_LINES, 'One request').optional().describe('Commands as typed, one a line'),
  command: z.unknown().optional().describe("One of the rule set's commands, as JSON"),
});

export const post = z.strictObject({
  text: z.string(),
  amendments: amendmentsSchema.optional().describe('Changes to how the text is read, such as accepted proposals'),
  basis: z
    .string()
    .max(100)
    .optional()
    .describe("A check's `basis`. Refuses the post if the seat's orders have changed since"),
  key: z.string().max(1000).optional().describe('Names a forum post. Filing the same key again replaces that post'),
  replace: z.boolean().optional().describe('Discards all that was filed before for this step'),
  ready: z.boolean().optional().describe('False saves the orders without saying that the player has finished'),
});

export const overrule = write.extend({
  address: z.string().describe('A die\'s key and count, as in "turn 9 battle for P1 #4"'),
  value: z.int().positive().nullable().describe('Null gives the die back to chance'),
});

export const rollbackChoices = z.strictObject({
  to: z
    .union([
      z.strictObject({ stage: z.int(), fromStart: z.boolean().optional() }),
      z.strictObject({ before: z.int().positive() }),
    ])
    .optional(),
  drop: z
    .union([z.array(z.int()).max(MAX_DROPPED), z.literal('all')])
    .optional()
    .describe('Entries that would be kept, and should not be'),
});

export const rollback = write.extend({
  ...rollbackChoices.shape,
  reason: z.string().trim().min(1, 'Give a reason. Everyone will read it.'),
  basis: z.string().optional().describe("A preview's. The rollback is stale if anything has happened since"),
  reroll: z.boolean().optional(),
});
