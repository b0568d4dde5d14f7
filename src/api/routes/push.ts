import { z } from 'zod';
import type { PushSettings } from '../../campaign/index.ts';
import { browserSubscriptionSchema, endpointSchema, PUSH_TOPICS } from '../../campaign/push/subscription.ts';
import { forActor } from '../route.ts';

const topics = z.array(z.enum(PUSH_TOPICS)).max(PUSH_TOPICS.length);

const settings = z.object({
  publicKey: z.string().describe('What the browser must subscribe with'),
  topics: topics.describe('What this viewer can be told of'),
  device: z.object({ muted: topics, trouble: z.string().nullable() }).nullable().describe('Null while they are off'),
}) satisfies z.ZodType<PushSettings>;

/** An endpoint is a secret, so it travels in a body and never in an address. */
export const PUSH_ROUTES = {
  'POST /api/campaigns/:id/push/read': forActor({
    summary: 'See how notifications stand in one browser. Changes nothing',
    body: z.strictObject({ endpoint: endpointSchema.optional() }),
    answer: settings,
    handle: ({ campaign, viewer, body }) => campaign.push.settings(viewer, body.endpoint),
  }),
  'POST /api/campaigns/:id/push': forActor({
    summary: 'Turn on notifications in one browser, or change which are muted',
    body: z.strictObject({ subscription: browserSubscriptionSchema, muted: topics.default([]) }),
    handle: async ({ campaign, viewer, caller, body: { subscription, muted } }) => {
      const byHost = !(await caller.links(campaign.id)).some((link) => link.viewer.role === viewer.role);
      await campaign.push.set(viewer, { ...subscription, muted, origin: caller.origin, byHost });
    },
  }),
  'POST /api/campaigns/:id/push/remove': forActor({
    summary: 'Turn off notifications in one browser',
    body: z.strictObject({ endpoint: endpointSchema }),
    handle: ({ campaign, viewer, body }) => campaign.push.remove(viewer, body.endpoint),
  }),
};
