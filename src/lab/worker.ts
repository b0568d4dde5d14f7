import type { Design } from '../engine/lab.ts';
import { rulesetNamed } from '../rulesets/index.ts';

/** Some games of one variant. */
export interface Batch {
  /** The rule set's id. */
  rules: string;
  design: Design;
  pack: object;
  first: number;
  last: number;
}

export default function playBatch({ rules, design, pack, first, last }: Batch): unknown {
  return rulesetNamed(rules).lab?.play(design, pack, first, last);
}
