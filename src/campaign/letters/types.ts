import { z } from 'zod';
import { MAX_LETTER_LENGTH } from '../../engine/letters.ts';
import { stageSchema } from '../../store/entry.ts';

/** With the name that they had when the letter was sent. */
const party = z.object({ id: z.string().describe("`referee` or a seat's id"), name: z.string() });
export type Party = z.infer<typeof party>;

/** What every reader of a letter may know. */
const contents = z.object({
  at: z.iso.datetime(),
  stage: stageSchema.pick({ number: true, title: true }),
  from: party,
  to: z.union([z.literal('everyone'), z.array(party).min(1)]),
  text: z.string().max(MAX_LETTER_LENGTH),
  inCharacter: z.boolean(),
  byReferee: z.boolean().describe('The referee sent it for its writer, as when filing a thread'),
  corrects: z
    .string()
    .max(MAX_LETTER_LENGTH)
    .optional()
    .describe("The words of the writer's earlier letter, of which this is an edited form"),
});

/** `post` identifies the forum post that it came from. `offers` are the terms of those attached. */
export const storedLetter = contents.extend({ offers: z.array(z.string()), post: z.string().nullable() });
export type StoredLetter = z.infer<typeof storedLetter>;

export const letter = contents.extend({
  number: z
    .int()
    .describe("Its place among the viewer's own letters, from 1. Another viewer has another number for it"),
  conversation: z.string().describe('The same for all letters among the same people'),
  unread: z.boolean(),
  offers: z.array(z.object({ terms: z.string(), status: z.enum(['open', 'accepted', 'closed']) })),
});
export type Letter = z.infer<typeof letter>;

export const conversation = z.object({ latest: letter, unread: z.int() });
export type Conversation = z.infer<typeof conversation>;

export const mailbox = z.object({
  conversations: z.array(conversation).describe('The latest first'),
  addressees: z.array(party).describe('Everyone to whom the viewer can write'),
  takesOffers: z.boolean().describe('Whether the viewer can attach an offer to a letter for one player'),
});
export type Mailbox = z.infer<typeof mailbox>;

export const letterCounts = z.object({ count: z.int(), unread: z.int() });

export const newLetter = z.strictObject({
  to: z
    .union([z.string().max(2000), z.array(z.string().max(200)).max(500)])
    .describe('Ids of seats, with `referee` for the referee; or names, such as "Brand and the referee" or "everyone"'),
  text: z.string(),
  inCharacter: z.boolean().optional().describe('True if absent'),
  offer: z
    .string()
    .max(2000)
    .optional()
    .describe("An offer or a treaty to attach. It is filed among the writer's orders"),
});
export type NewLetter = z.infer<typeof newLetter>;
