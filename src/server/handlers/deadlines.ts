import type { Actor, Viewer } from '../../engine/people.ts';
import type { DEADLINE_ROUTES } from '../api/deadlines.ts';
import { DONE, type Handlers } from '../call.ts';
import { viewerOf, type Who, whoOf } from '../links.ts';
import { Problem } from '../problems.ts';

export const deadlines: Handlers<typeof DEADLINE_ROUTES> = {
  'GET /api/campaigns/:id/deadlines': async ({ campaign }) => ({ timetable: await campaign.deadlines.timetable() }),

  'POST /api/campaigns/:id/deadlines/preview': ({ campaign, body }) => campaign.deadlines.preview(body),

  'POST /api/campaigns/:id/deadlines': ({ campaign, body, key }) => campaign.deadlines.set({ ...body, key }),

  'POST /api/campaigns/:id/deadlines/pause': ({ campaign, body, key }) => campaign.deadlines.pause({ ...body, key }),

  'POST /api/campaigns/:id/deadlines/resume': ({ campaign, body, key }) => campaign.deadlines.resume({ ...body, key }),

  'POST /api/campaigns/:id/deadlines/extend': ({ campaign, body, key }) => campaign.deadlines.extend({ ...body, key }),

  'DELETE /api/campaigns/:id/deadlines': async ({ campaign }) => {
    await campaign.deadlines.clear();
    return DONE;
  },

  'GET /api/campaigns/:id/webhooks': async ({ campaign, viewer }) =>
    (await campaign.webhooks.list(viewer)).map((webhook) => ({ ...webhook, for: whoOf(webhook.viewer) })),

  'POST /api/campaigns/:id/webhooks/:who': async ({ campaign, viewer, params, body, once }) => {
    await once(() => campaign.webhooks.set(holderFor(viewer, params.who), body.address));
    return DONE;
  },

  'POST /api/campaigns/:id/webhooks/:who/retry': async ({ campaign, viewer, params, body, once }) => {
    await once(() => campaign.webhooks.retry(holderFor(viewer, params.who), body.number));
    return DONE;
  },

  'DELETE /api/campaigns/:id/webhooks/:who': async ({ campaign, viewer, params }) => {
    await campaign.webhooks.remove(holderFor(viewer, params.who));
    return DONE;
  },
};

function holderFor(actor: Actor, who: Who): Viewer {
  if (actor.role === 'referee' || who === actor.seat) return viewerOf(who);
  throw new Problem('forbidden', "A player may change only their own seat's webhook.");
}
