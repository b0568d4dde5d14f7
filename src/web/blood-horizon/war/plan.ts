import type { Order, PlanOrder } from '../../../rulesets/blood-horizon/order.ts';
import type { Conflict, Plan, Role } from '../../../rulesets/blood-horizon/state.ts';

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
