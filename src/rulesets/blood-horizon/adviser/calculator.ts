import { standardPack } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import { battleOf, type Matchup, prospectOf, type Recruiting, reservesOf } from '../odds/matchup.ts';
import { type Odds, oddsOf } from '../odds/odds.ts';
import type { Role } from '../state.ts';
import { bestLine, type LineAdvice } from './best-line.ts';
import { cheapestForce, type ForceAdvice } from './cheapest-force.ts';

export type { ForceAdvice, LineAdvice, Matchup, Odds };

interface PackOption {
  /** A campaign's tables. Left out, they are the game's own. */
  pack?: Pack | undefined;
}

export function battleOdds(matchup: Matchup, { pack = standardPack() }: PackOption = {}): Odds {
  return oddsOf(battleOf(pack, matchup));
}

export function adviseLine(matchup: Matchup, options: PackOption & { side?: Role | undefined } = {}): LineAdvice {
  const { pack = standardPack(), side = 'attacker' } = options;
  return bestLine(battleOf(pack, matchup), side);
}

/** Any attackers in the matchup are those already in the army: they cost nothing, and count towards the limit. */
export function adviseForce(matchup: Matchup, options: PackOption & Recruiting & { chance: number }): ForceAdvice {
  const { pack = standardPack(), chance } = options;
  return cheapestForce(prospectOf(pack, matchup), reservesOf(pack, matchup, options), chance);
}
