import { player } from '../../engine/people.ts';
import { requireSeat } from '../admit.ts';
import type { REFEREEING_ROUTES } from '../api/refereeing.ts';
import { DONE, type Handlers } from '../call.ts';
import { saveAs } from '../downloads.ts';
import { everyone, nameOf, viewerOf, whoOf } from '../links.ts';
import { Problem } from '../problems.ts';

export const refereeing: Handlers<typeof REFEREEING_ROUTES> = {
  'POST /api/campaigns/:id/thread/read': ({ campaign, body }) => campaign.readThread(body.text, body.seats),

  'POST /api/campaigns/:id/thread': ({ campaign, body, key }) => campaign.fileThread({ ...body, key }),

  'POST /api/campaigns/:id/draft': ({ campaign, body }) => campaign.preview(body),

  'POST /api/campaigns/:id/overrules': ({ campaign, body, key }) => campaign.overrule({ ...body, key }),

  'POST /api/campaigns/:id/publish': ({ campaign, body, key }) => campaign.resolve({ ...body, key }),

  'POST /api/campaigns/:id/rollback': ({ campaign, body, key }) => campaign.rollback({ ...body, key }),

  'GET /api/campaigns/:id/history': ({ campaign, query }) => campaign.history(query),

  'POST /api/campaigns/:id/seats': ({ campaign, keyring, body, key, once }) =>
    once(async () => {
      const receipt = await campaign.openSeat({ ...body, key });
      const token = await campaign.issueLink(player(receipt.seat));
      return { ...receipt, link: { as: receipt.seat, url: keyring.linkFor(token) } };
    }),

  'GET /api/campaigns/:id/links': async ({ campaign }) => {
    const [seats, links] = await Promise.all([campaign.seats(), campaign.links()]);
    const issued = new Map(links.map(({ viewer, issuedAt }) => [whoOf(viewer), issuedAt]));
    return everyone(seats).map((viewer) => ({
      as: whoOf(viewer),
      name: nameOf(viewer, seats),
      issuedAt: issued.get(whoOf(viewer)) ?? null,
    }));
  },

  'POST /api/campaigns/:id/links/:who': async ({ campaign, keyring, params, once }) => {
    const holder = viewerOf(params.who);
    await requireSeat(campaign, holder);
    const token = await once(() => campaign.issueLink(holder));
    // Or the referee would lock themselves out by replacing their own link.
    if (holder.role === 'referee') keyring.keep({ campaign: campaign.id, viewer: holder }, token);
    return { as: params.who, url: keyring.linkFor(token) };
  },

  'DELETE /api/campaigns/:id/links/:who': async ({ campaign, params, once }) => {
    const holder = viewerOf(params.who);
    if (holder.role === 'referee')
      throw new Problem('refused', 'A campaign needs its referee. Issue a new link instead.');
    await requireSeat(campaign, holder);
    await once(() => campaign.revokeLink(holder));
    return DONE;
  },

  'GET /api/campaigns/:id/export': async ({ campaign, reply }) => {
    const file = await campaign.export();
    saveAs(reply, campaign.name, '.muster.json');
    return file;
  },

  'DELETE /api/campaigns/:id': async ({ site, campaign, keyring }) => {
    await site.campaigns.delete(campaign.id);
    keyring.forget(campaign.id);
    return DONE;
  },
};
