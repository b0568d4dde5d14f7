import type { Sample } from '../../../engine/chance.ts';
import { refuse } from '../../../engine/refusal.ts';
import { plus, times } from '../basics/amounts.ts';
import type { Chances } from '../chances/chances.ts';
import { exactOrSampled } from '../chances/exact-or-sampled.ts';
import type { Amounts } from '../content/values.ts';
import type { Role } from '../state.ts';
import type { Member, Prospect, Spoil } from './prospect.ts';

/** The steps that one question may take: a fraction of a second. */
export const ODDS_BUDGET = 50_000_000;

export const TOO_LARGE = 'This battle is too large to be fought often enough for odds.';

export interface SideOdds {
  /** From front to back. `death` is the chance that it dies. */
  line: (Pick<Member, 'type' | 'guard' | 'strength' | 'hp'> & { death: number })[];
  /** The price of the dead, on average. */
  losses: Amounts;
  loot: (Spoil & { chance: number })[];
}

/** Win, draw and lose are the attacker's. */
export interface Odds extends Record<Role, SideOdds> {
  win: number;
  draw: number;
  lose: number;
  /** Null where the odds are exact. */
  sample: Sample | null;
}

export function oddsOf(prospect: Prospect): Odds {
  const reckoning = exactOrSampled(prospect, ODDS_BUDGET) ?? refuse(TOO_LARGE);
  const side = (role: Role): SideOdds => ({
    line: prospect[role].line.map(({ type, guard, strength, hp }, place) => {
      return { type, guard, strength, hp, death: reckoning.deaths[role][place] ?? 0 };
    }),
    losses: expectedLosses(prospect, reckoning, role),
    loot: prospect[role].spoils.map((spoil, mark) => ({ ...spoil, chance: reckoning.loot[role][mark] ?? 0 })),
  });
  const { win, draw, lose, sample } = reckoning;
  return { win, draw, lose, sample, attacker: side('attacker'), defender: side('defender') };
}

export function expectedLosses(prospect: Prospect, { deaths }: Chances, role: Role): Amounts {
  return prospect[role].line
    .map(({ cost, guard }, place) => (guard ? {} : times(cost, deaths[role][place] ?? 0)))
    .reduce(plus, {});
}

/** The chance that a side gets what it came for. A draw leaves the province with its defender. */
export function chanceOfSuccess({ win, draw, lose }: Pick<Odds, 'win' | 'draw' | 'lose'>, role: Role): number {
  return role === 'attacker' ? win : draw + lose;
}
