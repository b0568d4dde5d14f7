import { expect, test } from 'vitest';
import { SETS, scoreSets } from './support/post-scores.ts';

// The reader was tuned on these posts, so this only guards against going back.
test('the labelled posts are read within the targets', () => {
  const { read, proposed, silent, wrong, noise, raised } = scoreSets(SETS);
  expect(read).toBeGreaterThanOrEqual(70);
  expect(read + proposed).toBeGreaterThanOrEqual(92);
  expect(silent).toBeLessThanOrEqual(2);
  expect(wrong).toBeLessThanOrEqual(1);
  expect(noise).toBeLessThanOrEqual(15);
  expect(raised).toBeGreaterThanOrEqual(50);
});
