import { z } from 'zod';
import { letter, mailbox, newLetter } from '../../campaign/letters/types.ts';
import * as requests from '../requests.ts';
import { forActor, forPlayer } from '../route.ts';

const conversation = z.string().regex(/^[\w-]{1,40}$/);
const place = z.int32().positive();

export const LETTER_ROUTES = {
  'GET /api/campaigns/:id/mailbox': forActor({
    summary: "List the viewer's conversations, and whom they can write to. The referee has every conversation",
    answer: mailbox,
    handle: ({ campaign, viewer }) => campaign.letters.mailbox(viewer),
  }),
  'GET /api/campaigns/:id/letters': forActor({
    summary: "Read the viewer's latest letters, oldest first. It does not mark them as read",
    query: requests.page.extend({
      before: z.coerce.number<number>().pipe(place).optional(),
      conversation: conversation.optional(),
    }),
    answer: z.array(letter),
    handle: ({ campaign, viewer, query }) => campaign.letters.list(viewer, query),
  }),
  'POST /api/campaigns/:id/letters': forActor({
    summary: 'Send a letter. The referee can read it',
    body: newLetter.extend(requests.write.pick({ step: true }).shape),
    answer: z.object({ conversation: z.string() }),
    handle: ({ campaign, viewer, body, key, arrivedAt }) => campaign.letters.send(viewer, { ...body, key, arrivedAt }),
  }),
  'POST /api/campaigns/:id/letters/read': forActor({
    summary: 'Mark the letters of a conversation as read, through the one with this number',
    body: z.strictObject({ conversation, through: place }),
    handle: ({ campaign, viewer, body }) => campaign.letters.markRead(viewer, body.conversation, body.through),
  }),
  'POST /api/campaigns/:id/orders/accept': forPlayer({
    summary: 'File the order that accepts an offer or a treaty attached to a letter',
    body: requests.write.pick({ step: true }).extend({
      letter: place.max(1e9).describe("The letter's number"),
      offer: z.int().nonnegative().optional().describe('Which of its offers, from 0'),
    }),
    handle: ({ campaign, viewer, body, key, arrivedAt }) =>
      campaign.letters.accept(viewer, { ...body, key, arrivedAt }),
  }),
};
