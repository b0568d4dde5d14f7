import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Design, Lab, Variant } from '../engine/lab.ts';
import type { Batch } from './worker.ts';

export interface LabOptions {
  /** Threads. The findings are the same with any number. */
  workers?: number | undefined;
  /** Stops the workers at once, and rejects. */
  signal?: AbortSignal | undefined;
  /** Hears how many games have been played, of all the variants together. */
  onProgress?: ((played: number) => void) | undefined;
}

/** Small enough to keep every worker busy to the end, and the progress moving. */
const GAMES_PER_BATCH = 5;

/** A pack that makes a game grow without end stops its own worker, and not the process. */
const WORKER_LIMITS = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 96 };

/** The build puts the worker beside this code. The source needs its loader in each thread. */
const WORKER = import.meta.url.endsWith('.ts')
  ? {
      filename: new URL('./worker.ts', import.meta.url).href,
      execArgv: ['--import', new URL('../../tools/from-source.js', import.meta.url).href],
    }
  : { filename: new URL('./lab-worker.js', import.meta.url).href };

/** Plays an experiment on worker threads. They find the game's lab again by its id. */
export async function runExperiment<GameDesign extends Design, Pack extends object, Tally, Findings>(
  { id, lab }: { id: string; lab: Lab<GameDesign, Pack, Tally, Findings> },
  experiment: GameDesign & { variants: Variant<Pack>[] },
  options: LabOptions = {},
): Promise<Findings> {
  const { workers = availableParallelism(), onProgress } = options;
  const signal = AbortSignal.any(options.signal ? [options.signal] : []);
  setMaxListeners(0, signal);
  const { variants, ...design } = experiment;
  const trials = variants.map(({ pack }) => ({ pack, tally: lab.newTally() }));
  const threads = Math.min(workers, Math.ceil(design.games / GAMES_PER_BATCH) * trials.length);
  const pool = new Piscina<Batch, Tally>({
    ...WORKER,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: WORKER_LIMITS,
  });

  // Batches are made as they are wanted, so a million games wait in no queue.
  const batches = (function* () {
    for (let first = 1; first <= design.games; first += GAMES_PER_BATCH) {
      for (const trial of trials) yield { ...trial, first, last: Math.min(design.games, first + GAMES_PER_BATCH - 1) };
    }
  })();
  let played = 0;
  async function work(): Promise<void> {
    for (const { tally, ...batch } of batches) {
      lab.addTally(tally, await pool.run({ rules: id, design, ...batch }, { signal }));
      played += batch.last - batch.first + 1;
      onProgress?.(played);
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, work));
  } finally {
    await pool.destroy();
  }
  return lab.findings(
    experiment,
    trials.map(({ tally }) => tally),
  );
}
