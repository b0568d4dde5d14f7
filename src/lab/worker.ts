import type { Pack } from '../rulesets/blood-horizon/content/schema.ts';
import type { Design } from '../rulesets/blood-horizon/lab/experiment.ts';
import { surveyGames } from '../rulesets/blood-horizon/lab/survey.ts';
import type { Tally } from '../rulesets/blood-horizon/lab/tally.ts';

/** Some games of one variant. */
export interface Batch {
  design: Design;
  pack: Pack;
  first: number;
  last: number;
}

export default function playBatch({ design, pack, first, last }: Batch): Tally {
  return surveyGames(design, pack, first, last);
}
