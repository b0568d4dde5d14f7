import type { Fighter, Force, Profile } from '../battle/profile.ts';
import type { Amounts } from '../content/values.ts';

// A battle in prospect is the resolver's own profile, with the names and prices that odds and advice are told in. It is
// plain data, so that it can be sent to another thread.

export interface Member extends Fighter {
  type: string;
  /** A garrison or a levy. It stands in front whatever the plan, and its death costs nobody anything. */
  guard: boolean;
  cost: Amounts;
}

export interface Spoil {
  building: string;
  yields: Amounts;
}

export interface Party extends Force {
  line: Member[];
  /** One for each mark. */
  spoils: Spoil[];
}

export interface Prospect extends Profile {
  attacker: Party;
  defender: Party;
}

/** What could be added to the attackers. */
export interface Reserves {
  /** One of each kind, with the bonuses that it would have. */
  kinds: Member[];
  /** How many more units the army limit allows. */
  room: number;
}

export interface Run {
  unit: string;
  count: number;
}

/** A line with each run of one kind counted together, as an order gives it. */
export function inRuns(names: string[]): Run[] {
  const runs: Run[] = [];
  for (const unit of names) {
    const last = runs.at(-1);
    if (last?.unit === unit) last.count += 1;
    else runs.push({ unit, count: 1 });
  }
  return runs;
}

/** "1 Militia, 2 Warriors, 1 Militia", or "nothing". */
export function writeRuns(names: string[]): string {
  const runs = inRuns(names).map(({ unit, count }) => `${count} ${unit}`);
  return runs.join(', ') || 'nothing';
}
