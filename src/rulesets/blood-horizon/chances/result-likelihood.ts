import type { Sample } from '../../../engine/chance.ts';
import type { BattleEvent, Fought } from '../battle/fight.ts';
import type { Force, Profile } from '../battle/profile.ts';
import type { Role } from '../state.ts';
import { OUTCOME } from './chances.ts';
import { exactOrSampled } from './exact-or-sampled.ts';

/** A few milliseconds, since every battle of a turn pays it. */
const REPORT_BUDGET = 4_000_000;

/** How likely a battle's result was as it began. */
export interface Likelihood {
  chance: number;
  sample: Sample | null;
}

/**
 * It goes by what the report shows anyway. A withdrawal that never came, or a mark that was never pillaged, is still a
 * secret, which the figure would betray if it counted. Null where there was no fight, or too large a one.
 */
export function likelihoodOf(profile: Profile, fought: Fought, events: BattleEvent[]): Likelihood | null {
  if (fought.ending === 'undefended') return null;
  const rounds = events.filter(({ type }) => type === 'precedence').length;
  const seen = (role: Role): Force => ({
    ...profile[role],
    withdrawAfter: fought.ending === 'withdrew' && fought.result !== role ? rounds : null,
    marks: fought.pillagers[role].length,
  });
  const reckoning = exactOrSampled(
    { ...profile, attacker: seen('attacker'), defender: seen('defender') },
    REPORT_BUDGET,
  );
  return reckoning && { chance: reckoning[OUTCOME[fought.result]], sample: reckoning.sample };
}
