// With BENCH_AGAINST set to another checkout that has been built, it also plays the same games on both, turn about.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dequal } from 'dequal';
import type { runExperiment } from '../src/lab/run.ts';
import { designSchema, presetVariant } from '../src/rulesets/blood-horizon/lab/experiment.ts';
import { lab } from '../src/rulesets/blood-horizon/lab/lab.ts';
import { figure } from './kit/figures.ts';

const WARM_UP = 100;
const TIMED = 400;
const GAME = { id: 'blood-horizon', lab };
const GAMES_PER_BATCH = 5;

function load(...path: string[]) {
  return import(pathToFileURL(resolve(...path)).href);
}

/** The lab as the package ships it. Run from source, it pays for the loader's wrapper around every closure. */
async function builtLab(outDir: string): Promise<typeof runExperiment> {
  // In a process of its own, or the bundler's memory would hide the lab's.
  execFileSync(process.execPath, ['bench/kit/build-lab.js', outDir]);
  return (await load(outDir, 'run.js')).runExperiment;
}

interface Mark {
  games: number;
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Where things stood once each worker was warm, and at the end. */
async function measure(run: typeof runExperiment, workers: number, timed: number): Promise<[Mark, Mark]> {
  const marks: Mark[] = [];
  const design = designSchema.parse({ games: WARM_UP * workers + timed, warlords: 6, turns: 30 });
  function onProgress(games: number): void {
    if (games < WARM_UP * workers) return;
    const { user, system } = process.cpuUsage();
    const megabytes = process.memoryUsage.rss() / 2 ** 20;
    marks.push({ games, seconds: performance.now() / 1000, cpuSeconds: (user + system) / 1e6, megabytes });
  }
  await run(GAME, { ...design, variants: [presetVariant('standard')] }, { workers, onProgress });
  return [marks[0], marks.at(-1)];
}

function perSecond([from, to]: [Mark, Mark], clock: 'seconds' | 'cpuSeconds'): number {
  return (to.games - from.games) / (to[clock] - from[clock]);
}

/** Each plays by its own tables. Batches alternate, so that whatever else the machine does slows both alike. */
async function compare(folder: string, checkout: string): Promise<void> {
  const other = await load(checkout, 'dist/index.js');
  const ours = {
    play: (await load(folder, 'lab-worker.js')).default,
    pack: presetVariant('standard').pack,
    seconds: 0,
  };
  const theirs = {
    play: (await load(checkout, 'dist/lab-worker.js')).default,
    pack: other.rulesetNamed(GAME.id).start().pack,
    seconds: 0,
  };
  const design = designSchema.parse({ warlords: 6, turns: 30 });
  const warm = 2 * WARM_UP;
  let alike = 0;
  for (let first = 1; first <= warm + TIMED; first += GAMES_PER_BATCH) {
    const [a, b] = [ours, theirs].map((side) => {
      const batch = structuredClone({
        rules: GAME.id,
        design,
        pack: side.pack,
        first,
        last: first + GAMES_PER_BATCH - 1,
      });
      const before = process.cpuUsage();
      const tally = side.play(batch);
      const { user, system } = process.cpuUsage(before);
      if (first > warm) side.seconds += (user + system) / 1e6;
      return tally;
    });
    if (dequal(a, b)) alike += GAMES_PER_BATCH;
  }
  figure('The other checkout, by processor time', TIMED / theirs.seconds, 'a second');
  figure('This one against it', theirs.seconds / ours.seconds, 'times', { atLeast: 2.5 });
  figure('Games in batches whose tallies are the same on both', (100 * alike) / (warm + TIMED), '%');
}

// Under node_modules, so that the build finds its dependencies.
mkdirSync('node_modules/.cache', { recursive: true });
const folder = mkdtempSync('node_modules/.cache/lab-');
try {
  const run = await builtLab(folder);
  const one = await measure(run, 1, TIMED);
  figure('Campaigns of 6 warlords and 30 turns, on one core', perSecond(one, 'seconds'), 'a second', { atLeast: 20 });
  figure('  by processor time', perSecond(one, 'cpuSeconds'), 'a second');
  const [early, late] = one;
  figure(`Memory after ${early.games} games`, early.megabytes, 'MB');
  figure(`Memory after ${late.games} games, against that`, late.megabytes / early.megabytes, 'times', { atMost: 1.2 });
  const two = await measure(run, 2, TIMED);
  figure('Two cores against one', perSecond(two, 'seconds') / perSecond(one, 'seconds'), 'times', { atLeast: 1.7 });
  if (process.env.BENCH_AGAINST) await compare(folder, process.env.BENCH_AGAINST);
} finally {
  rmSync(folder, { recursive: true });
}
