import { z } from 'zod';
import { MAX_PACK_BYTES } from '../../packs/limits.ts';
import { designSchema, type Variant } from '../../rulesets/blood-horizon/lab/experiment.ts';
import { findingsSchema } from '../../rulesets/blood-horizon/lab/findings.ts';
import { JOB_STATES } from '../work-queue.ts';
import * as answers from './answers.ts';
import * as requests from './requests.ts';
import { asJson, type Route } from './route.ts';

const referee = { access: 'referee', params: requests.campaignParams, query: requests.viewing } as const;

const rules = z.union([
  z.string().max(60).describe('"campaign" for its own rules, or a preset'),
  z.object({ name: z.string().max(200), text: z.string() }).describe("House rules to try on top of the campaign's"),
]);

const result = z.object({
  findings: findingsSchema,
  variants: z.array(z.object({ name: z.string(), pack: z.unknown() as z.ZodType<Variant['pack']> })),
});
export type LabResult = z.output<typeof result>;

const run = z.object({
  state: z.enum(JOB_STATES),
  ahead: z.int().describe('Runs that the server will do first'),
  done: z.int(),
  steps: z.int().describe('Games in all'),
  reason: z.string().nullable().describe('Why it failed'),
  result: result.nullable(),
});

export const LAB_ROUTES = {
  'POST /api/campaigns/:id/lab': {
    ...referee,
    summary: "Queue a run of Blood Horizon's balance lab. It changes nothing in the campaign",
    body: z.strictObject({ ...designSchema.shape, rules: z.array(rules).min(1).max(2).default(['campaign']) }),
    bodyLimit: asJson(2 * MAX_PACK_BYTES),
    answer: answers.done,
  },
  'GET /api/campaigns/:id/lab': {
    ...referee,
    summary: "Follow the campaign's latest run, and read its findings",
    answer: z.object({ run: run.nullable() }),
  },
  'DELETE /api/campaigns/:id/lab': { ...referee, summary: 'Cancel the run that is under way', answer: answers.done },
} as const satisfies Record<string, Route>;
