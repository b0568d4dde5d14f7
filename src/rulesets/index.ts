import type { Ruleset } from '../engine/ruleset.ts';
import { Lexicon } from '../language/names.ts';
import { annulus } from './annulus/index.ts';
import { bloodHorizon } from './blood-horizon/index.ts';
import { massCombat } from './mass-combat/index.ts';

/** Every game that Muster referees. */
export const RULESETS: readonly Ruleset[] = [bloodHorizon, massCombat, annulus];

const NAMES = new Lexicon(
  'rule set',
  RULESETS.map((ruleset) => ({ value: ruleset, names: [ruleset.id, ruleset.title] })),
);

export function rulesetNamed(name: string): Ruleset {
  return NAMES.read(name);
}
