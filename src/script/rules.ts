import type { Ruleset } from '../engine/ruleset.ts';
import { rulesetNamed } from '../rulesets/index.ts';
import { atLine, type Script } from './script.ts';

/** The game that a script's `rules` line names. */
export function rulesetOf({ name, rules }: Script): Ruleset {
  return atLine(name, rules.number, () => rulesetNamed(rules.text));
}
