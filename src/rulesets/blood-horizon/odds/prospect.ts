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
