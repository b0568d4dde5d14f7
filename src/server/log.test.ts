import { expect, test } from 'vitest';
import { Unavailable } from '../campaign/index.ts';
import { createLog, faultLogger } from './log.ts';

function listen() {
  const lines = [];
  return { lines, onFault: faultLogger(createLog('warn', { write: (line) => lines.push(JSON.parse(line)) })) };
}

test('a fault is logged with its place, but nothing that it quotes', () => {
  const { lines, onFault } = listen();
  const error = new TypeError('Cannot read "attack\n    at dawn"');
  onFault(Object.assign(error, { code: '23505', detail: 'Key (dawn) exists' }), 'POST /orders');
  expect(lines).toMatchObject([{ level: 'error', where: 'POST /orders', error: { type: 'TypeError', code: '23505' } }]);
  expect(lines[0].error.frames[0]).toContain('log.test.ts');
  expect(JSON.stringify(lines)).not.toContain('dawn');
});

test('an outage is one warning, however many requests meet it', () => {
  const { lines, onFault } = listen();
  for (let request = 0; request < 3; request++) onFault(new Unavailable('The disk is full.'), 'POST /orders');
  expect(lines).toMatchObject([{ level: 'warn', reason: 'The disk is full.' }]);
});
