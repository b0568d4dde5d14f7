import { expect, test } from 'vitest';
import { rollbackTargets } from './rollback-targets.ts';

function reports(...stages) {
  const published = stages.map(([stage, title], place) => ({ index: place + 1, stage, title, publishedAt: 'then' }));
  return [...published, { ...published.at(-1), index: stages.length + 1, publishedAt: null }];
}

const TURNS = reports([1, 'Turn 1'], [1, 'Turn 1: battle plans'], [2, 'Turn 2'], [3, 'Turn 3']);

test('by post, each turn is offered from its start, and with its orders filed', () => {
  expect(rollbackTargets(TURNS, true)).toEqual([
    { label: 'Just before you last published', to: undefined },
    { label: 'The start of Turn 3', to: { stage: 3, fromStart: true } },
    { label: 'The start of Turn 2', to: { stage: 2, fromStart: true } },
    { label: 'Turn 1, with its orders filed', to: { stage: 1 } },
    { label: 'The start of Turn 1', to: { stage: 1, fromStart: true } },
  ]);
});

test('at a table, only starts are offered', () => {
  expect(rollbackTargets(reports([1, 'Week 1'], [2, 'Week 2']), false).map(({ label }) => label)).toEqual([
    'The start of the present stage',
    'The start of Week 2',
    'The start of Week 1',
  ]);
});
