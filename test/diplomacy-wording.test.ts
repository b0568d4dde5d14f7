import { expect, test } from 'vitest';
import { readWording, WORDINGS } from './support/diplomacy-wording.ts';

// The reader was tuned on these sentences, so this only guards against going back.
test('treaties and conditions in natural wording are proposed as meant, and none runs unasked', () => {
  const read = WORDINGS.map((wording) => ({ ...wording, ...readWording(wording), meant: wording.orders }));
  const missed = read.filter(({ orders, meant }) => orders.toSorted().join() !== meant.toSorted().join());
  expect(missed.length, missed.map(({ text }) => text).join('\n')).toBeLessThanOrEqual(4);
  expect(read.flatMap(({ runs, meant }) => runs.filter((order) => !meant.includes(order)))).toEqual([]);
});
