import type { Ruleset } from '../engine/ruleset.ts';
import { Lexicon } from '../language/names.ts';
import { annulus } from './annulus/index.ts';
import { bloodHorizon } from './blood-horizon/index.ts';
import { massCombat } from './mass-combat/index.ts';

/** Every game that Muster referees. */
export const RULESETS: readonly Ruleset[] = [bloodHorizon, massCombat, annulus];

const NAMES = Lexicon.by('rule set', RULESETS, (ruleset) => [ruleset.id, ruleset.title]);

export function rulesetNamed(name: string): Ruleset {
  return NAMES.read(name);
}
