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
  function seen(role: Role): Force {
    const force = profile[role];
    const hasRetreated = fought.ending === 'withdrew' && fought.result !== role;
    const contingents = force.contingents?.map(({ afterRound, afterLosses, commands }, index) => {
      const left = fought.withdrawn[role].find(({ contingent }) => contingent === index);
      const isByRound = left?.round === afterRound;
      return {
        afterRound: isByRound ? afterRound : null,
        afterLosses: left && !isByRound ? afterLosses : null,
        commands,
      };
    });
    return {
      ...force,
      withdrawAfter: hasRetreated && (force.withdrawAfter ?? Infinity) <= rounds ? rounds : null,
      ...(contingents && { contingents }),
      marks: fought.pillagers[role].length,
    };
  }
  const reckoning = exactOrSampled(
    { ...profile, attacker: seen('attacker'), defender: seen('defender') },
    REPORT_BUDGET,
  );
  return reckoning && { chance: reckoning[OUTCOME[fought.result]], sample: reckoning.sample };
}
