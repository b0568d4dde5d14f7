import type { Conflict, Order, Plan, PlanOrder, Role } from '../../../rulesets/blood-horizon/client.ts';

/** A battle, and the player's side in it. */
export interface Front {
  conflict: Conflict;
  role: Role;
}

export interface PartProps {
  plan: Plan;
  at: string | undefined;
  /** Gives an order in place of earlier ones of these types about this battle. */
  set: (order: PlanOrder, ...instead: Order['type'][]) => void;
}
