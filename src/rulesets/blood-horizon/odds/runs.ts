export interface Run {
  unit: string;
  count: number;
}

/** A line with each run of one kind counted together, as an order gives it. */
export function inRuns(names: string[]): Run[] {
  const runs: Run[] = [];
  for (const unit of names) {
    const last = runs.at(-1);
    if (last?.unit === unit) last.count += 1;
    else runs.push({ unit, count: 1 });
  }
  return runs;
}

/** "1 Militia, 2 Warriors, 1 Militia", or "nothing". */
export function writeRuns(names: string[]): string {
  const runs = inRuns(names).map(({ unit, count }) => `${count} ${unit}`);
  return runs.join(', ') || 'nothing';
}
