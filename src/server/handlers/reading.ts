import type { Campaign, Report } from '../../campaign/index.ts';
import { SPECTATOR, type Viewer } from '../../engine/people.ts';
import { splitIntoPosts } from '../../publish/posts.ts';
import type { READING_ROUTES } from '../api/reading.ts';
import type { Handlers } from '../call.ts';
import { saveAs } from '../downloads.ts';
import { follow } from '../events.ts';
import { ledgerOf, partsOf } from '../report-parts.ts';
import { sceneFor } from '../scene.ts';

export const reading: Handlers<typeof READING_ROUTES> = {
  'GET /api/campaigns/:id': sceneFor,

  'GET /api/campaigns/:id/events': async (call) => {
    await follow(call);
    return '';
  },

  'GET /api/campaigns/:id/rulebook': ({ campaign, viewer }) => campaign.rulebook(viewer),

  'GET /api/campaigns/:id/feed': ({ campaign, viewer, query }) => campaign.feed(viewer, query),

  'GET /api/campaigns/:id/topics/:topic': ({ campaign, viewer, params }) => campaign.topic(viewer, params.topic),

  'GET /api/campaigns/:id/reports': ({ campaign }) => campaign.reports(),

  'GET /api/campaigns/:id/reports/:index': async ({ campaign, viewer, params }) => {
    const open = await reportAt(campaign, SPECTATOR, params.index);
    const own = viewer.role === 'spectator' ? [] : (await reportAt(campaign, viewer, open.index)).notices;
    return { ...open, notices: own, public: open.notices };
  },

  'GET /api/campaigns/:id/reports/:index/posts': async ({ campaign, viewer, params, query }) => {
    const report = await reportAt(campaign, SPECTATOR, params.index);
    const parts = await partsOf(campaign, viewer, [report]);
    return {
      ...report,
      parts: parts.map((part) => ({ ...part, posts: splitIntoPosts(part, query.format, query.size) })),
    };
  },

  'GET /api/campaigns/:id/ledger.csv': async ({ campaign, viewer, query: { report }, reply }) => {
    const reports = report === undefined ? await campaign.reports() : [await reportAt(campaign, SPECTATOR, report)];
    const ledger = ledgerOf(await partsOf(campaign, viewer, reports));
    saveAs(reply, campaign.name, '-ledger.csv');
    return ledger;
  },
};

function reportAt(campaign: Campaign, viewer: Viewer, index: number | 'latest'): Promise<Report> {
  return campaign.report(viewer, index === 'latest' ? undefined : { index });
}
