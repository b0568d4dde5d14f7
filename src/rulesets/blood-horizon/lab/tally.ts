/** How often something happened, and the first game in which it did. */
export interface Count {
  hits: number;
  trials: number;
  first: number | null;
}

/**
 * What some games came to. It holds only whole numbers and does not grow with the games, so tallies add up to the same
 * thing in any order and however the games were shared out.
 */
export interface Tally {
  games: number;
  /** By topic, and then by what is counted. */
  counts: Record<string, Record<string, Count>>;
  /** By figure, and then by turn from 1: its sum over the warlords, and how many of them there were. */
  curves: Record<string, { sums: number[]; warlords: number[] }>;
}

export function newTally(): Tally {
  return { games: 0, counts: {}, curves: {} };
}

export function countIn(tally: Tally, topic: string, label: string): Count {
  tally.counts[topic] ??= {};
  tally.counts[topic][label] ??= { hits: 0, trials: 0, first: null };
  return tally.counts[topic][label];
}

export function addCount(count: Count, hits: number, trials: number, game: number | null): void {
  count.hits += hits;
  count.trials += trials;
  if (hits > 0 && game !== null) count.first = Math.min(count.first ?? game, game);
}

export function addToCurve(tally: Tally, figure: string, turn: number, sum: number, warlords: number): void {
  tally.curves[figure] ??= { sums: [], warlords: [] };
  const curve = tally.curves[figure];
  curve.sums[turn - 1] = (curve.sums[turn - 1] ?? 0) + sum;
  curve.warlords[turn - 1] = (curve.warlords[turn - 1] ?? 0) + warlords;
}

export function addTally(total: Tally, part: Tally): void {
  total.games += part.games;
  for (const [topic, counts] of Object.entries(part.counts)) {
    for (const [label, { hits, trials, first }] of Object.entries(counts)) {
      addCount(countIn(total, topic, label), hits, trials, first);
    }
  }
  for (const [figure, { sums, warlords }] of Object.entries(part.curves)) {
    for (const [index, sum] of sums.entries()) addToCurve(total, figure, index + 1, sum, warlords[index] ?? 0);
  }
}
