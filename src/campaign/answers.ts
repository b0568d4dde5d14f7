import { z } from 'zod';
import { AMENDED, amendmentsSchema } from '../engine/amendments.ts';
import { rollSchema } from '../engine/dice.ts';
import { type Notice, noticeSchema, toldSchema } from '../engine/notice.ts';
import type { SeatId, Viewer } from '../engine/people.ts';
import type { OrderCheck } from '../engine/sealed-orders.ts';
import type { Fields, JsonSchema } from '../packs/shape.ts';
import { actorSchema, headerSchema, stageSchema as stage } from '../store/entry.ts';
import { deadline } from './deadlines/types.ts';
import { letterCounts } from './letters/types.ts';

// What a campaign answers. The API sends only what these schemas name, so to add a field here is to publish it.

export const notices = z.array(noticeSchema);
export const viewer = z.discriminatedUnion('role', [
  ...actorSchema.options,
  z.object({ role: z.literal('spectator') }),
]);
export const seat = z.object({
  id: z.string(),
  name: z.string(),
  handles: z.array(z.string()),
  status: z.enum(['open', 'missing', 'saved', 'ready', 'passed', 'idle', 'out']),
  nonPlayer: z.literal(true).optional().describe('The computer or the referee plays it'),
  awaitedInSecret: z.literal(true).optional().describe('The other players must not learn that the game waits for them'),
});

export const namedCampaign = z.object({ id: z.string(), name: z.string(), rules: z.string(), stage });
export const listedCampaign = namedCampaign.extend({ createdAt: z.string(), updatedAt: z.string() });
export type CampaignSummary = z.infer<typeof listedCampaign>;

/** Where the game stands. Anyone may know it. */
const position = z.object({
  stage,
  stepToken: z.string().describe("Send it back as a write's `step`. It changes when the game moves on or goes back"),
});
export type Position = z.infer<typeof position>;

/** Enough of a scene to tell whether it has changed. */
export const glance = position.extend({
  version: z.string().describe("Changes when, and only when, the viewer's scene does"),
  cursor: z.int().describe("The number of the viewer's latest notice in the feed"),
});
export type Glance = z.infer<typeof glance>;

/** All that one viewer sees of the present. */
export const ownScene = glance.extend({
  view: z.unknown().describe("The rule set's own view"),
  packHash: z.string().nullable().describe('The hash of the tables in the view'),
  profilesHash: z.string().nullable().describe('Changes when a profile does. Null until one has been edited'),
  mayUndo: z.boolean().describe("Whether to offer undo. A player's is still refused if anyone has acted since"),
  isPlayedAlone: z.boolean().describe('Whether one person plays the computer, with no referee'),
  deadline: deadline.nullable(),
  letters: letterCounts.describe('How many letters the viewer has, and how many of them are unread'),
  reminders: z.int().describe("How many of the referee's reminders are due. 0 for anyone else"),
});
export type Scene<View = unknown> = z.infer<typeof ownScene> & { view: View };

/** What the actor may read of what was told. A player gets no rolls, and learns of dice through notices. */
export const receipt = position.extend({ notices, rolls: z.array(rollSchema) });
export type Receipt = z.infer<typeof receipt>;
export type FilingReceipt = Receipt & { check: OrderCheck };
export type SeatReceipt = Receipt & { seat: SeatId };
/** It has a check for each post that was filed, in order. */
export type ThreadReceipt = Receipt & { checks: OrderCheck[] };
/** It says in words what was taken back. */
export type UndoReceipt = Receipt & { undone: string };

/** What an undo would take back. Entry numbers count secret actions, so a player gets none. */
export const nextUndo = z.object({
  entry: z.int().nullable().describe('Null for a player'),
  text: z.string(),
  warning: z.string().nullable().describe('If there is one, the undo must name `entry`'),
});
export type NextUndo = z.infer<typeof nextUndo>;

/** What a rollback would do with all that has happened since, oldest first. */
export const rollbackPlan = z.object({
  basis: z.string(),
  to: stage,
  items: z.array(
    z.object({
      entry: z.int(),
      text: z.string(),
      fate: z.enum(['kept', 'returned', 'dropped']).describe('`returned` orders go back to their players as text'),
      optional: z.boolean().describe('It is kept unless `drop` names it, or there is an obstacle'),
      obstacle: z.string().nullable(),
    }),
  ),
});
export type RollbackPlan = z.infer<typeof rollbackPlan>;
export type RollbackItem = RollbackPlan['items'][number];

export const dieNeeded = z.object({
  sides: z.int(),
  key: z.string(),
  purpose: z.string().describe('What it is for, in plain words'),
});
export type DieNeeded = z.infer<typeof dieNeeded>;

export const orderCheck = z.object({
  lines: z.array(
    z.object({
      line: z.int().nullable(),
      part: z.string().nullable(),
      amended: z.enum(AMENDED).nullable(),
      from: z.enum(['post', 'filed', 'standing']),
      text: z.string(),
      verdict: z.enum(['ok', 'conditional', 'failed', 'proposed', 'unreadable', 'story', 'letter']),
      proposed: z.array(z.string()),
      alternatives: z.array(z.array(z.string())),
      reading: z.string().nullable(),
      answer: z.string(),
      cost: z.string().nullable(),
      left: z.string().nullable(),
      warnings: z.array(z.string()),
    }),
  ),
  warnings: z.array(z.string()),
  left: z.string(),
  forecast: z.string().nullable(),
  basis: z.string().optional(),
}) satisfies z.ZodType<OrderCheck>;

/**
 * `new`: not filed yet. `edited`: filed for this step with other text, which filing replaces. `filed`: already filed
 * as it stands. `earlier`: filed for an earlier step. `aside`: set aside when it was pasted before. `unmatched`: it has
 * no seat, because its author has none, there is a doubt, or the referee is setting it aside.
 */
const postStatus = z.enum(['new', 'edited', 'filed', 'earlier', 'aside', 'unmatched']);
export type PostStatus = z.infer<typeof postStatus>;

export const readPost = z.object({
  author: z.string().nullable().describe('Null for text that stands before any name'),
  seat: z.string().nullable(),
  suggested: z.string().nullable().describe('The seat of the name above it, even where that is in doubt'),
  key: z.string().describe('To file it by. It also holds what is needed to know the post again'),
  ref: z.string().describe('To correct it by, in `seats` and `changes`'),
  line: z.int().describe('The line of the paste on which `text` starts, from 1. It is 0 in HTML or an export'),
  text: z.string(),
  fixed: z.boolean().describe('`text` holds a correction by the referee'),
  amendments: amendmentsSchema,
  warnings: z.array(z.string()).describe('What the referee should check, such as text that was left out'),
  status: postStatus,
  turn: z.string().nullable().describe('When it was filed or set aside'),
  replaces: z.string().nullable().describe('The filed text that it would replace'),
  doubt: z.string().nullable().describe('Why it has no seat until `seats` gives it one'),
  check: orderCheck.nullable().describe('For a `new` or `edited` post: how it reads among the other posts of its seat'),
  refusal: z.string().nullable().describe('Or else why it cannot be filed'),
});
export type ReadPost = z.infer<typeof readPost>;

export const proposals = z.array(z.object({ seat: z.string(), name: z.string(), lines: orderCheck.shape.lines }));

/** What resolving now would do. It holds every secret. The seats stand as before it, and the view as after. */
export const draft = z.object({
  basis: z.string().describe('Send it when publishing, to publish exactly this'),
  from: stage,
  to: stage,
  seats: z.array(seat),
  proposals,
  told: z.array(toldSchema),
  rolls: z.array(rollSchema),
  overrules: z.record(z.string(), z.int()),
  view: z.unknown(),
});
export type Draft<View = unknown> = z.infer<typeof draft> & { view: View };

export const reportSummary = z.object({
  index: z.int().describe('From 1'),
  stage: z.int().describe('The number of the stage that it opens'),
  title: z.string(),
  publishedAt: z.string().nullable().describe('Null for the last, which gathers what has been told since'),
});
export type ReportSummary = z.infer<typeof reportSummary>;

/** Its notices are those addressed to the viewer. The public report is the spectator's. */
export type Report = ReportSummary & { notices: Notice[] };

const feedItem = z.object({
  number: z.int().describe('From 1, counting only what this viewer may read'),
  at: z.string(),
  public: z.boolean(),
  undone: z.boolean().describe('It has been taken back. If it was private, only the referee can still read it'),
  notice: noticeSchema,
});
export type FeedItem = z.infer<typeof feedItem>;

export const feed = z.object({
  items: z.array(feedItem).describe('Oldest first'),
  cursor: z.int().describe("The number of the viewer's latest notice, whether or not this page reaches it"),
});
export type Feed = z.infer<typeof feed>;

/** A notice on one topic, and the report that it belongs to. For an earlier page, ask for those before that report. */
export const topicNotice = z.object({
  report: reportSummary,
  notice: noticeSchema,
  hasEarlier: z.literal(true).optional().describe('On the first notice of a page, if there are earlier ones'),
});
export type TopicNotice = z.infer<typeof topicNotice>;

export interface TopicCount {
  /** The report's index. */
  report: number;
  count: number;
}

/** One entry of the referee's history. */
export const historyEntry = headerSchema
  .pick({ sequence: true, at: true, kind: true, actor: true, who: true, reason: true, text: true })
  .extend({
    command: z.unknown(),
    rolls: z.array(rollSchema),
    stage: stage.describe('Where the game stood afterwards'),
    undoneBy: z.int().nullable().describe('The rollback or undo that took it back'),
  });
export type HistoryEntry = z.infer<typeof historyEntry>;

export interface Link {
  viewer: Viewer;
  issuedAt: string;
}

/** What a link's token opens. */
export interface Access {
  /** The campaign's id. */
  campaign: string;
  viewer: Viewer;
}

/** What forms need in order to edit a game's tables and settings. */
export interface Tables {
  shape: JsonSchema;
  latest: Fields;
  standard: Fields;
  /** Some of `latest` has yet to come into force. */
  waiting: boolean;
}
