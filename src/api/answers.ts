import { z } from 'zod';
import {
  dieNeeded,
  glance,
  namedCampaign,
  notices,
  ownScene,
  reportSummary,
  seat,
  viewer,
} from '../campaign/answers.ts';
import { who } from './requests.ts';

export * from '../campaign/answers.ts';

// Only what a schema names is sent. These are the answers that the API adds to a campaign's own.

export const done = z.object({ ok: z.literal(true) });
export const DONE = { ok: true } as const;

export const session = z.object({
  host: z.boolean().describe('The host may list campaigns, and referee any of them'),
  mayCreate: z.boolean(),
  origin: z.string().describe('The address with which links are written now'),
  samples: z.array(z.string()).describe('The rule sets that have a sample campaign'),
  packs: z
    .array(z.object({ id: z.string(), rules: z.string(), title: z.string(), description: z.string() }))
    .describe('The packs that a new campaign may start from'),
  campaigns: z.array(namedCampaign.extend({ links: z.array(z.object({ as: who, name: z.string() })) })),
});

export const opened = z.object({ campaign: z.string(), as: who }).nullable().describe("Null for the host's key");

export const issued = z.object({ as: who, url: z.string().describe('Shown once, and never again') });

export const created = z.object({
  id: z.string(),
  link: issued,
  complaints: z.array(z.string()).describe("A script's orders that were unreadable or failed"),
});

export const scene = namedCampaign.extend({
  ...ownScene.shape,
  sealed: z.boolean().describe('Whether players file orders that the referee resolves together'),
  viewer,
  viewerName: z.string(),
  seats: z.array(seat).nullable().describe('Null unless the caller is the referee, whoever they are viewing as'),
  seatRequests: z.int().nullable().describe('How many wait for an answer. Null unless the caller is the referee'),
});

export const nextChange = glance.extend({
  ping: z.object({ cell: z.string(), by: z.string() }).optional().describe('If someone pointed at the map meanwhile'),
});

export const report = reportSummary.extend({
  notices: notices.describe('Those addressed to the viewer alone. Empty for a spectator'),
  public: notices,
});

export const reportPosts = reportSummary.extend({
  parts: z.array(z.object({ for: who, name: z.string(), posts: z.array(z.string()) })),
});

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
  fields: z
    .record(z.string(), z.string())
    .optional()
    .describe('With `invalid`, and some of `refused`: the message for each field'),
  line: z.int().optional().describe('With `refused`: which of several typed commands was at fault, from 1'),
  overrulable: z
    .boolean()
    .optional()
    .describe('With `refused`: the referee may send the command again with a reason in its `overrule`'),
  die: dieNeeded.optional().describe('With `roll-needed`: add this die to `dice`, and send the request again'),
});
