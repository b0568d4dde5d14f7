import { z } from 'zod';
import type * as domain from '../../campaign/index.ts';
import type { Actor, Viewer } from '../../engine/people.ts';
import { viewerOf, type Who, whoOf } from '../links.ts';
import { Problem } from '../problems.ts';
import * as requests from '../requests.ts';
import { forActor, forReferee } from '../route.ts';

const delivery = z.object({
  number: z.int(),
  title: z.string(),
  part: z.int(),
  parts: z.int(),
  state: z.enum(['waiting', 'sending', 'sent', 'unconfirmed', 'failed', 'expired', 'dismissed']),
  note: z.string().nullable(),
  changedAt: z.string(),
}) satisfies z.ZodType<domain.Delivery>;

const webhook = z.object({
  for: requests.who,
  setAt: z.string(),
  working: z.boolean().describe('False once Discord has disowned the address'),
  deliveries: z.array(delivery).describe('Newest first'),
});

const trouble = z.object({
  destination: z.string(),
  kind: z.string(),
  for: requests.who,
  stuck: z.string().nullable().describe('Why its queue is not moving, if it is not'),
  deliveries: z.array(delivery).describe('Those that have failed or are unconfirmed, oldest first'),
});

export const DELIVERY_ROUTES = {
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
  'GET /api/campaigns/:id/deliveries/troubles': forReferee({
    summary: 'List the destinations whose messages are not arriving',
    answer: z.array(trouble),
    handle: async ({ campaign }) =>
      (await campaign.deliveryTroubles()).map((trouble) => ({ ...trouble, for: whoOf(trouble.viewer) })),
  }),
  'POST /api/campaigns/:id/deliveries/troubles': forReferee({
    summary: "Send a destination's failed or unconfirmed messages again, or dismiss them",
    body: z.strictObject({
      destination: z.string().max(200),
      numbers: z.array(z.int().positive()).max(1000),
      action: z.enum(['retry', 'dismiss']),
    }),
    handle: ({ campaign, body, once }) => once(() => campaign.settleDeliveryTrouble(body)),
  }),
};

function holderFor(actor: Actor, who: Who): Viewer {
  if (actor.role === 'referee' || who === actor.seat) return viewerOf(who);
  throw new Problem('forbidden', "A player may change only their own seat's webhook.");
}
