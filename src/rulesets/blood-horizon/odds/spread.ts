import type { Role } from '../state.ts';
import type { Successes } from './binomial.ts';

/** Smaller chances cannot show in a double beside a total of 1, so following them would change no result. */
export const NEGLIGIBLE = 1e-20;

/** A run of HP, with both ends. */
export interface Band {
  from: number;
  to: number;
}

/** The chance of each pair of remaining HP. */
export class Spread {
  readonly most: Record<Role, number>;
  readonly chances: Float64Array;

  constructor(most: Record<Role, number>) {
    this.most = most;
    this.chances = new Float64Array((most.attacker + 1) * (most.defender + 1));
  }

  cell(attacker: number, defender: number): number {
    return attacker * (this.most.defender + 1) + defender;
  }

  hasDefenderIn({ from, to }: Band): boolean {
    for (let attacker = 0; attacker <= this.most.attacker; attacker += 1) {
      for (let defender = from; defender <= to; defender += 1)
        if (this.chances[this.cell(attacker, defender)]) return true;
    }
    return false;
  }

  clear(): this {
    this.chances.fill(0);
    return this;
  }
}

export interface Strike {
  by: Role;
  /** How many dice the striker rolls, by its own remaining HP. */
  dice(hp: number): number;
  /** The chance that this strike is the one that happens. */
  weight: number;
  /** Leaves out the states in which the struck side's HP is outside these bounds. */
  band?: Band;
}

/** Adds to `after` what one strike makes of `before`. */
export function strike(before: Spread, after: Spread, { by, dice, weight, band }: Strike, successes: Successes): void {
  const [source, target] = [before.chances, after.chances];
  const [ownStep, enemyStep] = by === 'attacker' ? [before.cell(1, 0), 1] : [1, before.cell(1, 0)];
  const { from, to } = band ?? { from: 0, to: before.most[by === 'attacker' ? 'defender' : 'attacker'] };

  for (let own = 0; own <= before.most[by]; own += 1) {
    const hits = successes(dice(own));
    for (let enemy = from; enemy <= to; enemy += 1) {
      const cell = own * ownStep + enemy * enemyStep;
      const chance = (source[cell] as number) * weight;
      if (chance < NEGLIGIBLE) continue;
      const survivable = Math.min(enemy, hits.length);
      for (let hit = 0; hit < survivable; hit += 1) {
        (target[cell - hit * enemyStep] as number) += chance * (hits[hit] as number);
      }
      let fatal = 0;
      for (let hit = survivable; hit < hits.length; hit += 1) fatal += hits[hit] as number;
      (target[own * ownStep] as number) += chance * fatal;
    }
  }
}
