import { z } from 'zod';
import * as answers from './answers.ts';
import * as requests from './requests.ts';
import type { Route } from './route.ts';

const reader = { access: 'reader', params: requests.campaignParams, query: requests.viewing } as const;

/** What any of a campaign's links may read. Each answer holds only what its viewer may know. */
export const READING_ROUTES = {
  'GET /api/campaigns/:id': { ...reader, summary: 'See the game as it stands', answer: answers.scene },
  'GET /api/campaigns/:id/events': {
    ...reader,
    summary: 'Follow the game: a `change` event when the scene changes, and `closed` when the link stops working',
    answer: z.string(),
    produces: 'text/event-stream',
  },
  'GET /api/campaigns/:id/rulebook': { ...reader, summary: 'Read the rules as played here', answer: answers.notices },
  'GET /api/campaigns/:id/feed': {
    ...reader,
    summary: 'Read the latest notices, or catch up from a cursor',
    query: requests.feedPage,
    answer: answers.feed,
  },
  'GET /api/campaigns/:id/topics/:topic': {
    ...reader,
    summary: 'Read every notice on one topic, for a chart',
    params: requests.campaignParams.extend({ topic: z.string() }),
    answer: z.array(answers.topicNotice),
  },
  'GET /api/campaigns/:id/reports': { ...reader, summary: 'List the reports', answer: z.array(answers.reportSummary) },
  'GET /api/campaigns/:id/reports/:index': {
    ...reader,
    summary: "Read a report: the public part, and the viewer's own",
    params: requests.reportParams,
    answer: answers.report,
  },
  'GET /api/campaigns/:id/reports/:index/posts': {
    ...reader,
    summary: "Get a report as posts to paste. The referee gets every player's part",
    params: requests.reportParams,
    query: requests.formatting,
    answer: answers.reportPosts,
  },
  'GET /api/campaigns/:id/ledger.csv': {
    ...reader,
    summary: "Download the ledgers that the viewer may read. The referee gets every player's",
    query: requests.oneReport,
    answer: z.string(),
    produces: 'text/csv',
  },
} as const satisfies Record<string, Route>;
