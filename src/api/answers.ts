import { z } from 'zod';
import { CLOCK_STATES } from '../campaign/deadlines/types.ts';
import type * as domain from '../campaign/index.ts';
import { AMENDED, amendmentsSchema } from '../engine/amendments.ts';
import { rollSchema } from '../engine/dice.ts';
import { noticeSchema, toldSchema } from '../engine/notice.ts';
import type { OrderCheck } from '../engine/sealed-orders.ts';
import { who } from './requests.ts';

// Only what a schema names is sent. Each `satisfies` makes a new field a decision here, and never a silent omission.

export const done = z.object({ ok: z.literal(true) });
export const DONE = { ok: true } as const;
export const notices = z.array(noticeSchema);

const stage = z.object({ number: z.int(), title: z.string(), step: z.string() });
const referee = z.object({ role: z.literal('referee') });
const player = z.object({ role: z.literal('player'), seat: z.string(), byReferee: z.boolean().optional() });
const viewer = z.discriminatedUnion('role', [referee, player, z.object({ role: z.literal('spectator') })]);
const seat = z.object({
  id: z.string(),
  name: z.string(),
  handles: z.array(z.string()),
  status: z.enum(['open', 'missing', 'saved', 'ready', 'passed', 'idle', 'out']),
});

const campaign = z.object({ id: z.string(), name: z.string(), rules: z.string(), stage });
export const listedCampaign = campaign.extend({
  createdAt: z.string(),
  updatedAt: z.string(),
}) satisfies z.ZodType<domain.CampaignSummary>;

export const session = z.object({
  host: z.boolean().describe('The host may list campaigns, and referee any of them'),
  mayCreate: z.boolean(),
  samples: z.array(z.string()).describe('The rule sets that have a sample campaign'),
  packs: z
    .array(z.object({ id: z.string(), rules: z.string(), title: z.string(), description: z.string() }))
    .describe('The packs that a new campaign may start from'),
  campaigns: z.array(campaign.extend({ links: z.array(z.object({ as: who, name: z.string() })) })),
});

export const opened = z.object({ campaign: z.string(), as: who }).nullable().describe("Null for the host's key");

export const issued = z.object({ as: who, url: z.string().describe('Shown once, and never again') });

export const created = z.object({
  id: z.string(),
  link: issued,
  complaints: z.array(z.string()).describe("A script's orders that were unreadable or failed"),
});

const position = z.object({ stage, stepToken: z.string() });

/** What a `change` event carries. */
export const change = position.extend({
  version: z.string().describe("Changes when, and only when, the viewer's scene does"),
  cursor: z.int().describe("The number of the viewer's latest notice in the feed"),
});

export const deadline = z.object({
  state: z.enum(CLOCK_STATES),
  dueAt: z.string().nullable().describe('Unless the clock is running, the deadline as it last stood'),
  cadence: z.string(),
  early: z.boolean().describe('It may come sooner, once everyone is ready'),
}) satisfies z.ZodType<domain.Deadline>;

export const scene = campaign.extend({
  ...change.shape,
  sealed: z.boolean().describe('Whether players file orders that the referee resolves together'),
  viewer,
  viewerName: z.string(),
  mayUndo: z.boolean().describe("Whether to offer undo. A player's is still refused if anyone has acted since"),
  deadline: deadline.nullable(),
  seats: z.array(seat).nullable().describe('Null unless the caller is the referee, whoever they are viewing as'),
  view: z.unknown().describe("The rule set's own view"),
  packHash: z.string().nullable().describe('The hash of the tables in the view'),
}) satisfies z.ZodType<domain.Scene>;

export const receipt = position.extend({ notices, rolls: z.array(rollSchema) }) satisfies z.ZodType<domain.Receipt>;

export const nextUndo = z.object({
  entry: z.int().nullable().describe('Null for a player'),
  text: z.string(),
  warning: z.string().nullable().describe('If there is one, the undo must name `entry`'),
}) satisfies z.ZodType<domain.NextUndo>;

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
}) satisfies z.ZodType<domain.RollbackPlan>;

export const dieNeeded = z.object({ sides: z.int(), key: z.string() });

export const orderCheck = z.object({
  lines: z.array(
    z.object({
      line: z.int().nullable(),
      part: z.string().nullable(),
      amended: z.enum(AMENDED).nullable(),
      from: z.enum(['post', 'filed', 'standing']),
      text: z.string(),
      verdict: z.enum(['ok', 'conditional', 'failed', 'proposed', 'unreadable', 'story']),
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

export const readPost = z.object({
  author: z.string().nullable(),
  seat: z.string().nullable(),
  suggested: z.string().nullable().describe('The seat of the name above it, even where that is in doubt'),
  key: z.string().describe('To file it by'),
  ref: z.string().describe('To correct it by, in `seats` and `changes`'),
  line: z.int(),
  text: z.string(),
  fixed: z.boolean(),
  amendments: amendmentsSchema,
  warnings: z.array(z.string()),
  status: z.enum(['new', 'edited', 'filed', 'earlier', 'aside', 'unmatched']),
  turn: z.string().nullable().describe('When it was filed or set aside'),
  replaces: z.string().nullable().describe('The filed text that it would replace'),
  doubt: z.string().nullable().describe('Why it has no seat until `seats` gives it one'),
  check: orderCheck.nullable(),
  refusal: z.string().nullable(),
}) satisfies z.ZodType<domain.ReadPost>;

export const proposals = z.array(z.object({ seat: z.string(), name: z.string(), lines: orderCheck.shape.lines }));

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
}) satisfies z.ZodType<domain.Draft>;

export const reportSummary = z.object({
  index: z.int(),
  stage: z.int(),
  title: z.string(),
  publishedAt: z.string().nullable().describe('Null for the last, which gathers what has been told since'),
});

export const report = reportSummary.extend({
  notices: notices.describe('Those addressed to the viewer alone. Empty for a spectator'),
  public: notices,
}) satisfies z.ZodType<domain.Report>;

export const reportPosts = reportSummary.extend({
  parts: z.array(z.object({ for: who, name: z.string(), posts: z.array(z.string()) })),
});

export const feed = z.object({
  items: z.array(
    z.object({ number: z.int(), at: z.string(), public: z.boolean(), undone: z.boolean(), notice: noticeSchema }),
  ),
  cursor: z.int(),
}) satisfies z.ZodType<domain.Feed>;

export const topicNotice = z.object({
  report: reportSummary,
  notice: noticeSchema,
  hasEarlier: z.literal(true).optional().describe('On the first notice of a page, if there are earlier ones'),
}) satisfies z.ZodType<domain.TopicNotice>;

export const historyEntry = z.object({
  sequence: z.int(),
  at: z.string(),
  kind: z.enum(['create', 'command', 'die', 'rollback', 'undo']),
  actor: z.discriminatedUnion('role', [referee, player]),
  who: z.string(),
  reason: z.string().nullable(),
  text: z.string().nullable(),
  command: z.unknown(),
  rolls: z.array(rollSchema),
  stage,
  undoneBy: z.int().nullable(),
}) satisfies z.ZodType<domain.HistoryEntry>;

export const link = z.object({ as: who, name: z.string(), issuedAt: z.string().nullable().describe('Null if none') });

export const commandHelp = z.object({
  type: z.string(),
  by: z.enum(['referee', 'player', 'anyone']).describe('Who may give it'),
  title: z.string(),
  group: z.string(),
  help: z.string(),
  usages: z.array(z.string()).describe('The ways to type it'),
  schema: z.unknown().describe('The JSON Schema of the command as an object'),
});

export const PROBLEM_STATUS = {
  invalid: 400,
  'no-link': 401,
  forbidden: 403,
  'cross-site': 403,
  'not-found': 404,
  stale: 409,
  'too-large': 413,
  refused: 422,
  'roll-needed': 422,
  'too-many': 429,
  fault: 500,
  unavailable: 503,
} as const;

/** The body of every answer that is not a success. */
export const problem = z.object({
  code: z.enum(Object.keys(PROBLEM_STATUS) as (keyof typeof PROBLEM_STATUS)[]),
  message: z.string().describe('Written for the person who asked'),
  fields: z.record(z.string(), z.string()).optional().describe('With `invalid`: the message for each field'),
  line: z.int().optional().describe('With `refused`: which of several typed commands was at fault, from 1'),
  overrulable: z
    .boolean()
    .optional()
    .describe('With `refused`: the referee may send the command again with a reason in its `overrule`'),
  die: dieNeeded.optional().describe('With `roll-needed`: add this die to `dice`, and send the request again'),
});
