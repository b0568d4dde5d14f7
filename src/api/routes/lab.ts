import { availableParallelism } from 'node:os';
import { z } from 'zod';
import type { Campaign } from '../../campaign/index.ts';
import { REFEREE } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { runExperiment } from '../../lab/run.ts';
import type { PackFile } from '../../packs/limits.ts';
import { MAX_PACK_BYTES } from '../../packs/limits.ts';
import { latestPack } from '../../rulesets/blood-horizon/house-rules/change.ts';
import { bloodHorizon } from '../../rulesets/blood-horizon/index.ts';
import { type Design, designSchema, type Variant } from '../../rulesets/blood-horizon/lab/experiment.ts';
import { findingsSchema } from '../../rulesets/blood-horizon/lab/findings.ts';
import { packVariant, presetVariant } from '../../rulesets/blood-horizon/lab/variants.ts';
import type { View } from '../../rulesets/blood-horizon/seats/view.ts';
import * as answers from '../answers.ts';
import { asJson, forReferee } from '../route.ts';
import { JOB_STATES } from '../work-queue.ts';

/** Ten thousand games of six warlords and thirty turns. */
const MAX_WARLORD_TURNS = 1_800_000;

/** One core is left for the players. */
const WORKERS = Math.max(1, availableParallelism() - 1);

const rules = z.union([
  z.string().max(60).describe('"campaign" for its own rules, or a preset'),
  z.object({ name: z.string().max(200), text: z.string() }).describe("House rules to try on top of the campaign's"),
]);

const result = z.object({
  findings: findingsSchema,
  variants: z.array(z.object({ name: z.string(), pack: z.unknown() as z.ZodType<Variant['pack']> })),
});

const run = z.object({
  state: z.enum(JOB_STATES),
  ahead: z.int().describe('Runs that the server will do first'),
  done: z.int(),
  steps: z.int().describe('Games in all'),
  reason: z.string().nullable().describe('Why it failed'),
  result: result.nullable(),
});

export const LAB_ROUTES = {
  'POST /api/campaigns/:id/lab': forReferee({
    summary: "Queue a run of Blood Horizon's balance lab. It changes nothing in the campaign",
    body: z.strictObject({ ...designSchema.shape, rules: z.array(rules).min(1).max(2).default(['campaign']) }),
    bodyLimit: asJson(2 * MAX_PACK_BYTES),
    answer: answers.done,
    handle: ({ site, campaign, once, body: { rules, ...design } }) =>
      once(async () => {
        requireSmallEnough(design, rules.length);
        const variants = await variantsOf(campaign, rules);
        site.lab.add(campaign.id, {
          steps: design.games * variants.length,
          run: async (signal, onProgress) => ({
            findings: await runExperiment({ ...design, variants }, { workers: WORKERS, signal, onProgress }),
            variants,
          }),
        });
        return answers.DONE;
      }),
  }),
  'GET /api/campaigns/:id/lab': forReferee({
    summary: "Follow the campaign's latest run, and read its findings",
    answer: z.object({ run: run.nullable() }),
    handle: async ({ site, campaign }) => ({ run: site.lab.status(campaign.id) as z.output<typeof run> | null }),
  }),
  'DELETE /api/campaigns/:id/lab': forReferee({
    summary: 'Cancel the run that is under way',
    answer: answers.done,
    handle: async ({ site, campaign }) => {
      site.lab.cancel(campaign.id);
      return answers.DONE;
    },
  }),
};

function requireSmallEnough({ games, warlords, turns }: Design, variants: number): void {
  const most = Math.floor(MAX_WARLORD_TURNS / (warlords * turns * variants));
  if (games <= most) return;
  refuse(`The server's limit for a run like this is ${most} games. For more, use "muster simulate".`);
}

async function variantsOf(campaign: Campaign, rules: (string | PackFile)[]): Promise<Variant[]> {
  if (campaign.ruleset.id !== bloodHorizon.id) refuse(`The balance lab plays ${bloodHorizon.title} only.`);
  const pack = latestPack(((await campaign.look(REFEREE)).view as View).world);
  return rules.map((choice) => {
    if (choice === 'campaign') return { name: 'this campaign', pack };
    return typeof choice === 'string' ? presetVariant(choice) : packVariant(choice, pack);
  });
}
