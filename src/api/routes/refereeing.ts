import { z } from 'zod';
import { player } from '../../engine/people.ts';
import { MAX_THREAD_BYTES } from '../../language/thread/limits.ts';
import { requireSeat } from '../access.ts';
import * as answers from '../answers.ts';
import { everyone, linkTo, nameOf, viewerOf, whoOf } from '../links.ts';
import { Problem } from '../problems.ts';
import * as requests from '../requests.ts';
import { asJson, forReferee } from '../route.ts';

const postChanges = requests.post
  .pick({ text: true, amendments: true })
  .extend({ separate: z.boolean().describe('It is a new post, and not the one that it was taken for') })
  .partial();

export const REFEREEING_ROUTES = {
  'POST /api/campaigns/:id/thread/read': forReferee({
    summary: 'Split a pasted thread into posts, and check each. Changes nothing',
    body: z.strictObject({
      text: z.string().describe("Plain text, a page's HTML, or DiscordChatExporter's JSON or CSV"),
      html: z.string().optional().describe('What the clipboard held as text/html beside the text'),
      changes: z.record(z.string(), postChanges).optional().describe("Other corrections, by the post's ref"),
      seats: z
        .record(z.string(), z.string().nullable())
        .optional()
        .describe("Corrects who wrote each post, by the post's ref or key. Null sets a post aside"),
    }),
    bodyLimit: asJson(2 * MAX_THREAD_BYTES),
    answer: z.array(answers.readPost),
    handle: ({ campaign, body: { text, seats, ...options } }) => campaign.readThread(text, seats, options),
  }),
  'POST /api/campaigns/:id/thread': forReferee({
    summary: "File a thread's posts, as corrected: all or none",
    body: requests.write.extend({
      posts: z.array(requests.post.extend({ seat: z.string().nullable().describe('Null sets the post aside') })),
    }),
    bodyLimit: asJson(MAX_THREAD_BYTES),
    answer: answers.receipt.extend({ checks: z.array(answers.orderCheck) }),
    handle: ({ campaign, body, key }) => campaign.fileThread({ ...body, key }),
  }),
  'GET /api/campaigns/:id/proposals': forReferee({
    summary: 'List the filed lines that will run only if their proposals are accepted',
    answer: answers.proposals,
    handle: ({ campaign }) => campaign.proposals(),
  }),
  'POST /api/campaigns/:id/draft': forReferee({
    summary: 'See all that resolving the turn would do. Changes nothing',
    body: requests.withDice,
    answer: answers.draft,
    handle: ({ campaign, body }) => campaign.preview(body),
  }),
  'POST /api/campaigns/:id/overrules': forReferee({
    summary: 'Set a die, or give it back to chance',
    body: requests.overrule,
    answer: answers.receipt,
    handle: ({ campaign, body, key }) => campaign.overrule({ ...body, key }),
  }),
  'POST /api/campaigns/:id/publish': forReferee({
    summary: "Resolve the turn. With a draft's `basis`, it is stale if anything has changed since that draft",
    body: requests.write.extend({ ...requests.withDice.shape, basis: z.string().optional() }),
    answer: answers.receipt,
    handle: ({ campaign, body, key, arrivedAt }) => campaign.resolve({ ...body, key, arrivedAt }),
  }),
  'POST /api/campaigns/:id/rollback/preview': forReferee({
    summary: 'See what a rollback would drop, keep and return to players. Changes nothing',
    body: requests.rollbackChoices,
    answer: answers.rollbackPlan,
    handle: ({ campaign, body }) => campaign.previewRollback(body),
  }),

  'POST /api/campaigns/:id/rollback': forReferee({
    summary: 'Go back, with a reason that everyone reads',
    body: requests.rollback,
    answer: answers.receipt,
    handle: ({ campaign, body, key, arrivedAt }) => campaign.rollback({ ...body, key, arrivedAt }),
  }),
  'GET /api/campaigns/:id/history': forReferee({
    summary: 'Read who did what, when and why, newest first',
    query: requests.page,
    answer: z.array(answers.historyEntry),
    handle: ({ campaign, query }) => campaign.history(query),
  }),
  'POST /api/campaigns/:id/seats': forReferee({
    summary: 'Open a seat, and issue the link by which a player takes it',
    body: requests.write,
    answer: answers.receipt.extend({ seat: z.string(), link: answers.issued }),
    handle: ({ campaign, caller, body, key, once }) =>
      once(async () => {
        const receipt = await campaign.openSeat({ ...body, key });
        const token = await campaign.issueLink(player(receipt.seat));
        return { ...receipt, link: { as: receipt.seat, url: linkTo(caller.origin, token) } };
      }),
  }),
  'GET /api/campaigns/:id/links': forReferee({
    summary: 'List everyone who could have a link, and when theirs was issued',
    answer: z.array(answers.link),
    handle: async ({ campaign }) => {
      const [seats, links] = await Promise.all([campaign.seats(), campaign.links()]);
      const issued = new Map(links.map(({ viewer, issuedAt }) => [whoOf(viewer), issuedAt]));
      return everyone(seats).map((viewer) => ({
        as: whoOf(viewer),
        name: nameOf(viewer, seats),
        issuedAt: issued.get(whoOf(viewer)) ?? null,
      }));
    },
  }),
  'POST /api/campaigns/:id/links/:who': forReferee({
    summary: "Issue a link. The holder's earlier link stops working",
    params: requests.linkParams,
    answer: answers.issued,
    handle: async ({ campaign, caller, params, once }) => {
      const holder = viewerOf(params.who);
      await requireSeat(campaign, holder);
      const token = await once(() => campaign.issueLink(holder));
      // Or the referee would lock themselves out by replacing their own link.
      if (holder.role === 'referee') caller.keep?.({ campaign: campaign.id, viewer: holder }, token);
      return { as: params.who, url: linkTo(caller.origin, token) };
    },
  }),
  'DELETE /api/campaigns/:id/links/:who': forReferee({
    summary: "Revoke a player's or the spectators' link",
    params: requests.linkParams,
    handle: async ({ campaign, params, once }) => {
      const holder = viewerOf(params.who);
      if (holder.role === 'referee')
        throw new Problem('refused', 'A campaign needs its referee. Issue a new link instead.');
      await requireSeat(campaign, holder);
      await once(() => campaign.revokeLink(holder));
    },
  }),
  'GET /api/campaigns/:id/export': forReferee({
    summary: 'Download the whole campaign, secrets included, as one file',
    answer: z.string(),
    produces: 'application/json',
    fileEnding: '.muster.json',
    handle: async ({ campaign }) => campaign.exportStream(),
  }),
  'DELETE /api/campaigns/:id': forReferee({
    summary: 'Delete the campaign for ever',
    handle: async ({ site, campaign, caller }) => {
      await site.campaigns.delete(campaign.id);
      caller.forget?.(campaign.id);
    },
  }),
};
