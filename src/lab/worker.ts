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
  internStrings(pack);
  return rulesetNamed(rules).lab?.play(design, pack, first, last);
}

/**
 * A pack arrives with a separate copy of each name wherever it occurs, and the rules compare names all the time. V8 keeps
 * one copy of any string that has been a key, and compares those by address.
 */
function internStrings(data: object): void {
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === 'string') Reflect.set(data, key, Object.keys({ [value]: true })[0]);
    else if (typeof value === 'object' && value !== null) internStrings(value);
  }
}
