import { availableParallelism } from 'node:os';
import type { Campaign } from '../../campaign/index.ts';
import { REFEREE } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { runExperiment } from '../../lab/run.ts';
import type { PackFile } from '../../packs/limits.ts';
import { latestPack } from '../../rulesets/blood-horizon/house-rules/change.ts';
import { bloodHorizon } from '../../rulesets/blood-horizon/index.ts';
import type { Design, Variant } from '../../rulesets/blood-horizon/lab/experiment.ts';
import { packVariant, presetVariant } from '../../rulesets/blood-horizon/lab/variants.ts';
import type { View } from '../../rulesets/blood-horizon/seats/view.ts';
import type { LAB_ROUTES } from '../api/lab.ts';
import { DONE, type Handlers } from '../call.ts';

/** Ten thousand games of six warlords and thirty turns. */
const MOST_WARLORD_TURNS = 1_800_000;

/** One core is left for the players. */
const WORKERS = Math.max(1, availableParallelism() - 1);

export const lab: Handlers<typeof LAB_ROUTES> = {
  'POST /api/campaigns/:id/lab': ({ site, campaign, once, body: { rules, ...design } }) =>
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
      return DONE;
    }),

  'GET /api/campaigns/:id/lab': async ({ site, campaign }) => ({ run: site.lab.status(campaign.id) }),

  'DELETE /api/campaigns/:id/lab': async ({ site, campaign }) => {
    site.lab.cancel(campaign.id);
    return DONE;
  },
};

function requireSmallEnough({ games, warlords, turns }: Design, variants: number): void {
  const most = Math.floor(MOST_WARLORD_TURNS / (warlords * turns * variants));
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
