import { z } from 'zod';
import { scheduleSettings, timetable } from '../../campaign/deadlines/types.ts';
import type * as domain from '../../campaign/index.ts';
import type { Actor, Viewer } from '../../engine/people.ts';
import { viewerOf, type Who, whoOf } from '../links.ts';
import { Problem } from '../problems.ts';
import * as requests from '../requests.ts';
import { forActor, forReferee } from '../route.ts';

const zone = z.string().max(100).optional().describe('The time zone, where the text names none');

const changes = z.strictObject({ ...scheduleSettings.partial().shape, zone });

const delivery = z.object({
  number: z.int(),
  title: z.string(),
  part: z.int(),
  parts: z.int(),
  state: z.enum(['waiting', 'sending', 'sent', 'unconfirmed', 'failed', 'expired']),
  note: z.string().nullable(),
  changedAt: z.string(),
}) satisfies z.ZodType<domain.Delivery>;

const webhook = z.object({
  for: requests.who,
  setAt: z.string(),
  working: z.boolean().describe('False once Discord has disowned the address'),
  deliveries: z.array(delivery).describe('Newest first'),
});

export const DEADLINE_ROUTES = {
  'GET /api/campaigns/:id/deadlines': forReferee({
    summary: 'Read the schedule, and who has missed turns. Everyone finds the present deadline in their scene',
    answer: z.object({ timetable: timetable.nullable() }),
    handle: async ({ campaign }) => ({ timetable: await campaign.deadlines.timetable() }),
  }),
  'POST /api/campaigns/:id/deadlines/preview': forReferee({
    summary: 'See how a schedule is read, and when its deadlines would fall. Changes nothing',
    body: changes,
    answer: timetable,
    handle: ({ campaign, body }) => campaign.deadlines.preview(body),
  }),
  'POST /api/campaigns/:id/deadlines': forReferee({
    summary: 'Set the schedule. What is left out stays as it was',
    body: changes,
    answer: timetable,
    handle: ({ campaign, body, key }) => campaign.deadlines.set({ ...body, key }),
  }),
  'POST /api/campaigns/:id/deadlines/pause': forReferee({
    summary: 'Stop the clock',
    body: requests.write.pick({ step: true }),
    answer: timetable,
    handle: ({ campaign, body, key }) => campaign.deadlines.pause({ ...body, key }),
  }),
  'POST /api/campaigns/:id/deadlines/resume': forReferee({
    summary: 'Start the clock again, after a pause, an outage or a rollback',
    body: requests.write.pick({ step: true }),
    answer: timetable,
    handle: ({ campaign, body, key }) => campaign.deadlines.resume({ ...body, key }),
  }),
  'POST /api/campaigns/:id/deadlines/extend': forReferee({
    summary: 'Move the present deadline',
    body: z.union(
      [
        requests.write.pick({ step: true }).extend({ by: z.string() }),
        requests.write.pick({ step: true }).extend({ until: z.string(), zone }),
      ],
      'Give either `by`, such as "24 hours", or `until`, such as "2027-03-28 20:00".',
    ),
    answer: timetable,
    handle: ({ campaign, body, key }) => campaign.deadlines.extend({ ...body, key }),
  }),
  'DELETE /api/campaigns/:id/deadlines': forReferee({
    summary: 'Play on without deadlines',
    handle: ({ campaign }) => campaign.deadlines.clear(),
  }),
  'GET /api/campaigns/:id/webhooks': forActor({
    summary: "List Discord webhooks and their deliveries: a player's own, or all for the referee. No address is shown",
    answer: z.array(webhook),
    handle: async ({ campaign, viewer }) =>
      (await campaign.webhooks.list(viewer)).map((webhook) => ({ ...webhook, for: whoOf(webhook.viewer) })),
  }),
  'POST /api/campaigns/:id/webhooks/:who': forActor({
    summary: "Set a Discord webhook. `spectator` gets the public reports. A player may set only their own seat's",
    params: requests.linkParams,
    body: z.strictObject({ address: z.string().max(1000) }),
    handle: ({ campaign, viewer, params, body, once }) =>
      once(() => campaign.webhooks.set(holderFor(viewer, params.who), body.address)),
  }),
  'POST /api/campaigns/:id/webhooks/:who/retry': forActor({
    summary: 'Send a failed or unconfirmed post again',
    params: requests.linkParams,
    body: z.strictObject({ number: z.int().positive() }),
    handle: ({ campaign, viewer, params, body, once }) =>
      once(() => campaign.webhooks.retry(holderFor(viewer, params.who), body.number)),
  }),
  'DELETE /api/campaigns/:id/webhooks/:who': forActor({
    summary: 'Remove a webhook, and the posts that are waiting for it',
    params: requests.linkParams,
    handle: ({ campaign, viewer, params }) => campaign.webhooks.remove(holderFor(viewer, params.who)),
  }),
};

function holderFor(actor: Actor, who: Who): Viewer {
  if (actor.role === 'referee' || who === actor.seat) return viewerOf(who);
  throw new Problem('forbidden', "A player may change only their own seat's webhook.");
}
