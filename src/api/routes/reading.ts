import { z } from 'zod';
import type { Campaign, Report } from '../../campaign/index.ts';
import { SPECTATOR, type Viewer } from '../../engine/people.ts';
import { splitIntoPosts } from '../../publish/posts.ts';
import * as answers from '../answers.ts';
import { ledgerOf, partsOf } from '../report-parts.ts';
import * as requests from '../requests.ts';
import { forReader } from '../route.ts';
import { followScene, sceneFor } from '../scene.ts';

const topicParams = requests.campaignParams.extend({ topic: z.string() });

/** What any of a campaign's links may read. Each answer holds only what its viewer may know. */
export const READING_ROUTES = {
  'GET /api/campaigns/:id': forReader({
    summary: 'See the game as it stands',
    query: requests.looking,
    answer: answers.scene,
    handle: (call) => sceneFor(call, call.query),
  }),
  'GET /api/campaigns/:id/events': forReader({
    summary: 'Follow the game: a `change` event when the scene changes, and `closed` when the link stops working',
    answer: z.string(),
    produces: 'text/event-stream',
    handle: async (call) => followScene(call),
  }),
  'GET /api/campaigns/:id/rulebook': forReader({
    summary: 'Read the rules as played here',
    answer: answers.notices,
    handle: ({ campaign, viewer }) => campaign.rulebook(viewer),
  }),
  'GET /api/campaigns/:id/commands': forReader({
    summary: "List the game's commands: how each is typed, and its JSON Schema",
    answer: z.array(answers.commandHelp),
    handle: async ({ campaign }) => campaign.ruleset.manual?.() ?? [],
  }),
  'GET /api/campaigns/:id/feed': forReader({
    summary: 'Read the latest notices, or catch up from a cursor',
    query: requests.feedPage,
    answer: answers.feed,
    handle: ({ campaign, viewer, query }) => campaign.feed(viewer, query),
  }),
  'GET /api/campaigns/:id/topics/:topic': forReader({
    summary: 'Read the latest notices on one topic, or those before a report',
    params: topicParams,
    query: requests.topicPage,
    answer: z.array(answers.topicNotice),
    handle: ({ campaign, viewer, params, query }) => campaign.topic(viewer, params.topic, query),
  }),
  'GET /api/campaigns/:id/topics/:topic/index': forReader({
    summary: 'List the reports that hold notices on one topic',
    params: topicParams,
    answer: z.array(z.object({ report: z.int(), count: z.int() })),
    handle: ({ campaign, viewer, params }) => campaign.topicIndex(viewer, params.topic),
  }),
  'GET /api/campaigns/:id/reports': forReader({
    summary: 'List the reports',
    answer: z.array(answers.reportSummary),
    handle: ({ campaign }) => campaign.reports(),
  }),
  'GET /api/campaigns/:id/reports/:index': forReader({
    summary: "Read a report: the public part, and the viewer's own",
    params: requests.reportParams,
    answer: answers.report,
    handle: async ({ campaign, viewer, params }) => {
      const open = await reportAt(campaign, SPECTATOR, params.index);
      const own = viewer.role === 'spectator' ? [] : (await reportAt(campaign, viewer, open.index)).notices;
      return { ...open, notices: own, public: open.notices };
    },
  }),
  'GET /api/campaigns/:id/reports/:index/posts': forReader({
    summary: "Get a report as posts to paste. The referee gets every player's part",
    params: requests.reportParams,
    query: requests.formatting,
    answer: answers.reportPosts,
    handle: async ({ campaign, viewer, params, query }) => {
      const report = await reportAt(campaign, SPECTATOR, params.index);
      const parts = await partsOf(campaign, viewer, report);
      return {
        ...report,
        parts: parts.map((part) => ({ ...part, posts: splitIntoPosts(part, query.format, query.size) })),
      };
    },
  }),
  'GET /api/campaigns/:id/ledger.csv': forReader({
    summary: "Download the ledgers that the viewer may read. The referee gets every player's",
    query: requests.oneReport,
    answer: z.string(),
    produces: 'text/csv',
    fileEnding: '-ledger.csv',
    handle: async ({ campaign, viewer, query: { report } }) => {
      const reports = report === undefined ? await campaign.reports() : [await reportAt(campaign, SPECTATOR, report)];
      return ledgerOf(campaign, viewer, reports);
    },
  }),
};

function reportAt(campaign: Campaign, viewer: Viewer, index: number | 'latest'): Promise<Report> {
  return campaign.report(viewer, index === 'latest' ? undefined : { index });
}
