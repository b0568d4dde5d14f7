import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { runExperiment } from '../src/lab/run.ts';
import { designSchema, presetVariant } from '../src/rulesets/blood-horizon/lab/experiment.ts';
import { figure } from './kit/figures.ts';

const WARM_UP = 100;
const TIMED = 400;

/** The lab as the package ships it. Run from source, it pays for the loader's wrapper around every closure. */
async function builtLab(outDir: string): Promise<typeof runExperiment> {
  // In a process of its own, or the bundler's memory would hide the lab's.
  execFileSync(process.execPath, ['bench/kit/build-lab.js', outDir]);
  return (await import(pathToFileURL(join(outDir, 'run.js')).href)).runExperiment;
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
  await run({ ...design, variants: [presetVariant('standard')] }, { workers, onProgress });
  return [marks[0], marks.at(-1)];
}

function perSecond([from, to]: [Mark, Mark], clock: 'seconds' | 'cpuSeconds'): number {
  return (to.games - from.games) / (to[clock] - from[clock]);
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
} finally {
  rmSync(folder, { recursive: true });
}
