import type { Notice } from '../engine/notice.ts';

/** One roll or attack, short enough to be read across a room. The notice that carries it has the working. */
export interface Result {
  /** "Axemen attack Raiders" */
  title: string;
  dice: { sides: number; value: number }[];
  /** "19 against AC 15: a hit, for 4." */
  outcome: string;
}

/** For a notice's `data`. */
export function withResults(results: Result[]): Pick<Notice, 'data'> {
  return results.length > 0 ? { data: { results } } : {};
}

export function resultsIn({ data }: Notice): Result[] {
  return (data as { results?: Result[] } | undefined)?.results ?? [];
}

/** A die that also notes what it shows, for a `Result`. */
export function noting(dice: Result['dice'], roll: (sides: number) => number): (sides: number) => number {
  return (sides) => {
    const value = roll(sides);
    dice.push({ sides, value });
    return value;
  };
}
