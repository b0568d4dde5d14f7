import { z } from 'zod';
import { MAX_THREAD_BYTES } from '../../language/thread.ts';
import * as answers from './answers.ts';
import * as requests from './requests.ts';
import { asJson, type Route } from './route.ts';

const referee = { access: 'referee', params: requests.campaignParams, query: requests.viewing } as const;

export const REFEREEING_ROUTES = {
  'POST /api/campaigns/:id/thread/read': {
    ...referee,
    summary: 'Split a pasted thread into posts, and check each. Changes nothing',
    body: z.strictObject({
      text: z.string(),
      seats: z
        .record(z.string(), z.string().nullable())
        .optional()
        .describe("Corrects who wrote each post, by the post's key. Null sets a post aside"),
    }),
    bodyLimit: asJson(MAX_THREAD_BYTES),
    answer: z.array(answers.readPost),
  },
  'POST /api/campaigns/:id/thread': {
    ...referee,
    summary: "File a thread's posts, as corrected: all or none",
    body: requests.write.extend({ posts: z.array(requests.post.extend({ seat: z.string() })) }),
    bodyLimit: asJson(MAX_THREAD_BYTES),
    answer: answers.receipt.extend({ checks: z.array(answers.orderCheck) }),
  },
  'POST /api/campaigns/:id/draft': {
    ...referee,
    summary: 'See all that resolving the turn would do. Changes nothing',
    body: requests.withDice,
    answer: answers.draft,
  },
  'POST /api/campaigns/:id/overrules': {
    ...referee,
    summary: 'Set a die, or give it back to chance',
    body: requests.overrule,
    answer: answers.receipt,
  },
  'POST /api/campaigns/:id/publish': {
    ...referee,
    summary: "Resolve the turn. With a draft's `basis`, it is stale if anything has changed since that draft",
    body: requests.write.extend({ ...requests.withDice.shape, basis: z.string().optional() }),
    answer: answers.receipt,
  },
  'POST /api/campaigns/:id/rollback': {
    ...referee,
    summary: 'Go back, with a reason that everyone reads',
    body: requests.rollback,
    answer: answers.receipt,
  },
  'GET /api/campaigns/:id/history': {
    ...referee,
    summary: 'Read who did what, when and why, newest first',
    query: requests.page,
    answer: z.array(answers.historyEntry),
  },
  'POST /api/campaigns/:id/seats': {
    ...referee,
    summary: 'Open a seat, and issue the link by which a player takes it',
    body: requests.write,
    answer: answers.receipt.extend({ seat: z.string(), link: answers.issued }),
  },
  'GET /api/campaigns/:id/links': {
    ...referee,
    summary: 'List everyone who could have a link, and when theirs was issued',
    answer: z.array(answers.link),
  },
  'POST /api/campaigns/:id/links/:who': {
    ...referee,
    summary: "Issue a link. The holder's earlier link stops working",
    params: requests.linkParams,
    answer: answers.issued,
  },
  'DELETE /api/campaigns/:id/links/:who': {
    ...referee,
    summary: "Revoke a player's or the spectators' link",
    params: requests.linkParams,
    answer: answers.done,
  },
  'GET /api/campaigns/:id/export': {
    ...referee,
    summary: 'Download the whole campaign, secrets included, as one file',
    answer: z.string(),
    produces: 'application/json',
  },
  'DELETE /api/campaigns/:id': { ...referee, summary: 'Delete the campaign for ever', answer: answers.done },
} as const satisfies Record<string, Route>;
