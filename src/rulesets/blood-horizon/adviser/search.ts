import { refuse } from '../../../engine/refusal.ts';
import { worth } from '../basics/amounts.ts';
import { exactOrSampled } from '../chances/exact-or-sampled.ts';
import { chanceOfSuccess, expectedLosses, ODDS_BUDGET, TOO_LARGE } from '../odds/odds.ts';
import type { Member, Prospect } from '../odds/prospect.ts';
import type { Role } from '../state.ts';

/** In the steps of `reckon`: a few seconds. */
export const SEARCH_BUDGET = 400_000_000;

/** What even the smallest battle is charged. */
const LEAST_STEPS = 20_000;

/** Chances closer than this differ only by rounding. */
export const HAIR = 1e-9;

export interface Trial {
  /** Without the garrison and levies. */
  line: Member[];
  success: number;
  losses: number;
}

/** How far a search got. */
export interface Coverage {
  tried: number;
  /** False if the budget ran out first, so that something better may exist. */
  complete: boolean;
}

/** Tries lines for one side of a battle, until its budget is spent. */
export class Search {
  readonly #prospect: Prospect;
  readonly #role: Role;
  readonly #trials = new Map<string, Trial>();
  #left: number;
  #stoppedShort = false;

  constructor(prospect: Prospect, role: Role, budget: number) {
    this.#prospect = prospect;
    this.#role = role;
    this.#left = budget;
  }

  get coverage(): Coverage {
    return { tried: this.#trials.size, complete: !this.#stoppedShort };
  }

  /** The battle with this line behind the side's garrison and levies. */
  with(line: Member[]): Prospect {
    const party = this.#prospect[this.#role];
    return {
      ...this.#prospect,
      [this.#role]: { ...party, line: [...party.line.filter(({ guard }) => guard), ...line] },
    };
  }

  /** Null once the budget is spent. */
  try(line: Member[]): Trial | null {
    const key = line.map(({ type }) => type).join('\n');
    const known = this.#trials.get(key);
    if (known) return known;
    this.#stoppedShort = this.#left <= 0;
    if (this.#stoppedShort) return null;

    const prospect = this.with(line);
    const reckoning = exactOrSampled(prospect, ODDS_BUDGET) ?? refuse(TOO_LARGE);
    this.#left -= Math.max(LEAST_STEPS, reckoning.steps);
    const losses = worth(expectedLosses(prospect, reckoning, this.#role));
    const trial = { line, success: chanceOfSuccess(reckoning, this.#role), losses };
    this.#trials.set(key, trial);
    return trial;
  }
}

/** The likelier to succeed, or else the one that loses less. */
export function beats(trial: Trial, rival: Trial): boolean {
  const lead = trial.success - rival.success;
  return Math.abs(lead) > HAIR ? lead > 0 : trial.losses < rival.losses - HAIR;
}

/** Those who lose the side least Strength for each hit that they soak up go first. It is seldom far from the best. */
export function sturdyFirst(line: Member[]): Member[] {
  return line.toSorted((a, b) => a.strength * b.hp - b.strength * a.hp || a.type.localeCompare(b.type, 'en'));
}
