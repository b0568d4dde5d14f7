import type { Role } from '../state.ts';
import { DIE } from '../war/roll-off.ts';

/** The chance of each number of successes, from none up, for a given number of dice. */
export type Successes = (dice: number) => Float64Array;

/** For dice that succeed on `least` or more. Each row is built from the one before, and kept. */
export function successesOn(least: number): Successes {
  const chance = (DIE + 1 - least) / DIE;
  const rows = [Float64Array.of(1)];
  return (dice) => {
    while (rows.length <= dice) {
      const fewer = rows[rows.length - 1] as Float64Array;
      const row = new Float64Array(fewer.length + 1);
      for (let hits = 0; hits < row.length; hits += 1) {
        row[hits] = (fewer[hits] ?? 0) * (1 - chance) + (fewer[hits - 1] ?? 0) * chance;
      }
      rows.push(row);
    }
    return rows[dice] as Float64Array;
  };
}

/** A smaller chance cannot show in a double beside a total of 1, so it is not followed. */
export const NEGLIGIBLE = Number.EPSILON / 2;

/** A run of HP, with both ends. */
export interface Band {
  from: number;
  to: number;
}

/** The chance of each pair of remaining HP. */
export class Spread {
  readonly most: Record<Role, number>;
  readonly chances: Float64Array;
  /** No state has more HP than this. It falls with each round, and the work with it. */
  top: Record<Role, number>;

  constructor(most: Record<Role, number>) {
    this.most = most;
    this.top = most;
    this.chances = new Float64Array((most.attacker + 1) * (most.defender + 1));
  }

  cell(attacker: number, defender: number): number {
    return attacker * (this.most.defender + 1) + defender;
  }

  /** One die against the attacker, in every state. */
  woundAttacker(hit: number): void {
    const { chances, top } = this;
    const [step, width, miss] = [this.cell(1, 0), top.defender + 1, 1 - hit];
    for (let row = 0; row <= top.attacker * step; row += step) {
      const stays = row === 0 ? 1 : miss;
      const end = row + width;
      if (row === top.attacker * step) for (let cell = row; cell < end; cell += 1) (chances[cell] as number) *= stays;
      else {
        for (let cell = row; cell < end; cell += 1) {
          chances[cell] = (chances[cell] as number) * stays + (chances[cell + step] as number) * hit;
        }
      }
    }
  }

  add({ chances }: Spread): void {
    for (let cell = 0; cell < chances.length; cell += 1) (this.chances[cell] as number) += chances[cell] as number;
  }

  /** Empties it, to take what becomes of `source`. */
  clearFor(source: Spread): this {
    this.top = source.top;
    this.chances.fill(0);
    return this;
  }
}

export interface Strike {
  by: Role;
  /** How many dice the striker rolls, by its own remaining HP. */
  dice: number[];
  /** The chance that this strike is the one that happens. */
  weight: number;
  /** Leaves out the states in which the struck side's HP is outside these bounds. */
  band?: Band;
}

/** Adds to `after` what one strike makes of `before`. */
export function strike(before: Spread, after: Spread, { by, dice, weight, band }: Strike, successes: Successes): void {
  const [source, target] = [before.chances, after.chances];
  const [ownStep, enemyStep] = by === 'attacker' ? [before.cell(1, 0), 1] : [1, before.cell(1, 0)];
  const { from, to } = band ?? { from: 0, to: before.top[by === 'attacker' ? 'defender' : 'attacker'] };

  for (let own = 0; own <= before.top[by]; own += 1) {
    const hits = successes(dice[own] as number);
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
