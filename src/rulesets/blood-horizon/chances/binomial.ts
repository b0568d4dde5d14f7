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
