import { z } from 'zod';
import type { Campaign, Report, ReportSummary } from '../../campaign/index.ts';
import { inReadingOrder, isAddressedTo, type Notice, type Told } from '../../engine/notice.ts';
import { type Seat, SPECTATOR, type Viewer } from '../../engine/people.ts';
import { ledgerLines, ledgersToCsv } from '../../publish/csv.ts';
import { splitIntoPosts } from '../../publish/posts.ts';
import * as answers from '../answers.ts';
import { everyone, nameOf, type Who, whoOf } from '../links.ts';
import * as requests from '../requests.ts';
import { forReader } from '../route.ts';
import { followScene, nextChange, sceneFor } from '../scene.ts';

/** What one report says to one audience. */
interface Part {
  for: Who;
  name: string;
  /** What it is headed, in a post. */
  title: string;
  notices: Notice[];
}

/** The public part first. A player also gets their own, and the referee everyone's. None is empty. */
async function partsOf(campaign: Campaign, viewer: Viewer, report: ReportSummary): Promise<Part[]> {
  const seats = await campaign.seats();
  const parts: Part[] = [];
  for await (const told of campaign.toldIn(viewer, [report])) parts.push(...sortIntoParts(told, report, viewer, seats));
  return parts;
}

/** CSV, a report at a time. Each section names its report and reader, since one file holds many of each. */
async function* ledgerOf(campaign: Campaign, viewer: Viewer, reports: ReportSummary[]): AsyncGenerator<string> {
  const seats = await campaign.seats();
  yield ledgersToCsv([]);
  let next = 0;
  for await (const told of campaign.toldIn(viewer, reports, { ledgersOnly: true })) {
    const sections = sortIntoParts(told, reports[next++] as ReportSummary, viewer, seats).flatMap((part) =>
      inReadingOrder(part.notices).map(({ topic, title = topic, blocks }) => ({
        topic,
        title: `${part.title}: ${title}`,
        blocks,
      })),
    );
    yield ledgerLines(sections);
  }
}

function sortIntoParts(told: Told[], { title }: ReportSummary, viewer: Viewer, seats: Seat[]): Part[] {
  const readers = everyone(seats).filter(
    (reader) => viewer.role === 'referee' || reader === SPECTATOR || whoOf(reader) === whoOf(viewer),
  );
  const parts = readers.map((reader): Part => {
    const name = reader === SPECTATOR ? 'Public' : nameOf(reader, seats);
    const notices = told.filter(({ audience }) => isAddressedTo(reader, audience)).map(({ notice }) => notice);
    return { for: whoOf(reader), name, title: reader === SPECTATOR ? title : `${title}: ${name}`, notices };
  });
  return parts.filter(({ notices }) => notices.length > 0);
}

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
  'GET /api/campaigns/:id/events/next': forReader({
    summary: 'Wait up to 25 seconds for the scene to change, where a proxy holds back the stream',
    query: requests.viewing.extend({ seen: z.string().optional().describe('The last `version`. Without it, no wait') }),
    waits: true,
    answer: answers.nextChange,
    handle: (call) => nextChange(call, call.query.seen),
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
  'GET /api/campaigns/:id/chronicle.html': forReader({
    summary: 'Download the public story of the campaign as one HTML file. It is the same for every viewer',
    answer: z.string(),
    produces: 'text/html',
    fileEnding: '-chronicle.html',
    handle: ({ campaign }) => campaign.chronicle(),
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
