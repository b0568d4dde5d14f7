import type { Role } from '../state.ts';

/** How a battle may go, from the attacker's side. Every figure is a probability, from 0 to 1. */
export interface Chances {
  win: number;
  draw: number;
  lose: number;
  /** That each unit dies, in the order of its line. */
  deaths: Record<Role, number[]>;
  /** That each marked building is pillaged, in the order marked. */
  loot: Record<Role, number[]>;
}
