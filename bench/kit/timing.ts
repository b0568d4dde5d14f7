export interface Sampling {
  runs?: number;
  /** Untimed runs first, so that the code is compiled. */
  warmUps?: number;
}

/** How long each run took, in milliseconds. */
export async function time(action: () => unknown, { runs = 20, warmUps = 3 }: Sampling = {}): Promise<number[]> {
  const samples: number[] = [];
  for (let run = -warmUps; run < runs; run++) {
    const start = performance.now();
    await action();
    if (run >= 0) samples.push(performance.now() - start);
  }
  return samples;
}

/** By nearest rank, so the result is always a real sample. */
export function percentile(samples: readonly number[], percent: number): number {
  const rank = Math.max(1, Math.ceil((percent / 100) * samples.length));
  const sample = samples.toSorted((a, b) => a - b)[rank - 1];
  if (sample === undefined) throw new Error('There are no samples.');
  return sample;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 50);
}

/** The most memory that this process has held, in MB. */
export function peakMemory(): number {
  return process.resourceUsage().maxRSS / 1024;
}

/** Ends the benchmark, and with it the servers that it started, if it is still running by then. */
export function giveUpAfter(minutes: number): void {
  setTimeout(() => {
    console.error(`  Gave up after ${minutes} minutes.`);
    process.exit(1);
  }, minutes * 60_000).unref();
}
