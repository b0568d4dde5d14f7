import { expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { completeOrder } from './complete.ts';

const game = new Wasteland();
game.province('P1').name = 'Rust Hollow';

const completed = (line) => completeOrder(game.world, 'W1', line).map(({ from, text }) => line.slice(0, from) + text);

test.each([
  ['bui', ['build']],
  ['- I’ll bui', ['- I’ll build']],
  ['build Bar', ['build Barracks']],
  ['build camp', ['build Scavenger Camp']],
  ['build Scavenger C', ['build Scavenger Camp']],
  ['build Wells in ', ['build Wells in P1']],
  ['build Wells in rust', ['build Wells in P1']],
  ['build Wells. Train 2 mil', ['build Wells. Train 2 Militia']],
  [
    'build Wells, then train 1 Militia and 2 war',
    ['build Wells, then train 1 Militia and 2 Warriors', 'build Wells, then train 1 Militia and 2 War Rig'],
  ],
  ['every turn: make Fu', ['every turn: make Fuel']],
  ['ev', ['every turn:']],
  ['trade 3 Scrap to ', ['trade 3 Scrap to Brand', 'trade 3 Scrap to Cinder']],
  ['raid ', ['raid P2', 'raid P3']],
  ['stance F', ['stance Flank']],
  ['policy wise', ['policy Hire Wise Men']],
  ['attract spec', ['attract Specialists']],
  ['hold the F', ['hold the Fortress']],
])('"%s" goes on as %j', (line, expected) => {
  expect(completed(line)).toEqual(expected);
});

test('the words that may follow a whole name are offered', () => {
  expect(completed('build Wells ')).toContain('build Wells in');
});

test.each(['Old Meg sp', '# build W', 'ask: may I build W', 'build Barracks', 'build Zz'])(
  '"%s" is left alone',
  (line) => {
    expect(completed(line)).toEqual([]);
  },
);

test('what a tier unlocks is offered only once it is reached', () => {
  const learned = new Wasteland({ Ash: { points: { Science: 80 } } });
  expect(completed('build Bun')).toEqual([]);
  expect(completeOrder(learned.world, 'W1', 'build Bun')).toEqual([{ from: 6, text: 'Bunkers', kind: 'building' }]);
});
