import { availableParallelism } from 'node:os';
import { z } from 'zod';
import type { Campaign } from '../../campaign/index.ts';
import type { Design, Lab, Variant } from '../../engine/lab.ts';
import { refuse } from '../../engine/refusal.ts';
import { runExperiment } from '../../lab/run.ts';
import { joinWords } from '../../language/text.ts';
import { MAX_PACK_BYTES, type PackFile } from '../../packs/limits.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { asJson, forReferee } from '../route.ts';
import { JOB_STATES } from '../work-queue.ts';

/** Ten thousand games of six players and thirty turns. */
const MAX_PLAYER_TURNS = 1_800_000;

/** One core is left for the players. */
const WORKERS = Math.max(1, availableParallelism() - 1);

const LABS = RULESETS.flatMap(({ title, lab }) => (lab ? [{ title, ...lab }] : []));

const rules = z.union([
  z.string().max(60).describe('"campaign" for its own rules, or a preset'),
  z.object({ name: z.string().max(200), text: z.string() }).describe("House rules to try on top of the campaign's"),
]);

const tried = z.array(rules).min(1).max(2).default(['campaign']);

/** Any game's design, with the rules to play it by. */
const experiment = z.union(LABS.map(({ designSchema }) => z.strictObject({ ...designSchema.shape, rules: tried })));

const result = z.object({
  findings: z.union(LABS.map(({ findingsSchema }) => findingsSchema)),
  variants: z.array(z.object({ name: z.string(), pack: z.unknown() })),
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
    summary: 'Queue a run of the balance lab. It changes nothing in the campaign',
    body: experiment,
    bodyLimit: asJson(2 * MAX_PACK_BYTES),
    handle: ({ site, campaign, once, body: { rules, ...fields } }) =>
      once(async () => {
        const lab =
          campaign.ruleset.lab ?? refuse(`The balance lab plays ${joinWords(LABS.map(({ title }) => title))} only.`);
        const design = lab.designSchema.parse(fields) as Design;
        requireSmallEnough(lab, design, rules.length);
        const variants = await Promise.all(rules.map((choice) => variantOf(campaign, lab, choice)));
        const game = { id: campaign.ruleset.id, lab };
        site.lab.add(campaign.id, {
          steps: design.games * variants.length,
          run: async (signal, onProgress) => ({
            findings: await runExperiment(game, { ...design, variants }, { workers: WORKERS, signal, onProgress }),
            variants,
          }),
        });
      }),
  }),
  'GET /api/campaigns/:id/lab': forReferee({
    summary: "Follow the campaign's latest run, and read its findings",
    answer: z.object({ run: run.nullable() }),
    handle: async ({ site, campaign }) => ({ run: site.lab.status(campaign.id) as z.output<typeof run> | null }),
  }),
  'DELETE /api/campaigns/:id/lab': forReferee({
    summary: 'Cancel the run that is under way',
    handle: async ({ site, campaign }) => site.lab.cancel(campaign.id),
  }),
};

function requireSmallEnough(lab: Lab, design: Design, variants: number): void {
  const most = Math.floor(MAX_PLAYER_TURNS / (lab.playerTurns(design) * variants));
  if (design.games <= most) return;
  refuse(`The server's limit for a run like this is ${most} games. For more, use "muster simulate".`);
}

async function variantOf(campaign: Campaign, lab: Lab, choice: string | PackFile): Promise<Variant> {
  if (choice === 'campaign') return { name: 'this campaign', pack: (await campaign.tables()).latest };
  if (typeof choice === 'string') return lab.preset(choice);
  return { name: choice.name, pack: await campaign.tablesWith(choice) };
}
