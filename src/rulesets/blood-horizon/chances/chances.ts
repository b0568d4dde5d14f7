import type { Profile } from '../battle/profile.ts';
import type { Result, Role } from '../state.ts';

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

export const OUTCOME: Record<Result, 'win' | 'draw' | 'lose'> = { attacker: 'win', draw: 'draw', defender: 'lose' };

export function noChances({ attacker, defender }: Profile): Chances {
  const none = (length: number): number[] => Array(length).fill(0);
  return {
    win: 0,
    draw: 0,
    lose: 0,
    deaths: { attacker: none(attacker.line.length), defender: none(defender.line.length) },
    loot: { attacker: none(attacker.marks), defender: none(defender.marks) },
  };
}
