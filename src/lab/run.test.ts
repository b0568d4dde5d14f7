import { expect, test } from 'vitest';
import { bloodHorizon } from '../rulesets/blood-horizon/index.ts';
import { designSchema, presetVariant } from '../rulesets/blood-horizon/lab/experiment.ts';
import { findingsOf } from '../rulesets/blood-horizon/lab/findings.ts';
import { surveyGames } from '../rulesets/blood-horizon/lab/survey.ts';
import { runExperiment } from './run.ts';

const variants = ['standard', 'as-written'].map(presetVariant);

test.each([1, 3])('%i workers find just what one thread does alone', { timeout: 180_000 }, async (workers) => {
  const design = designSchema.parse({ games: 12, turns: 5, warlords: 3 });
  const heard = [];
  const findings = await runExperiment(
    bloodHorizon,
    { ...design, variants },
    { workers, onProgress: (done) => heard.push(done) },
  );
  const alone = variants.map(({ pack }) => surveyGames(design, pack, 1, 12));
  expect(JSON.stringify(findings)).toBe(JSON.stringify(findingsOf({ ...design, variants }, alone)));
  expect([heard.length, heard.at(-1)]).toEqual([6, 24]);
});

test('a run of a million games stops when it is cancelled', { timeout: 180_000 }, async () => {
  const stop = new AbortController();
  const experiment = { ...designSchema.parse({ games: 1_000_000, turns: 2 }), variants };
  const running = runExperiment(bloodHorizon, experiment, {
    workers: 1,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await expect(running).rejects.toMatchObject({ name: 'AbortError' });
});
