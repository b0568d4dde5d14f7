import { expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { withLineAbove, withOrder, withoutSentences } from './list.ts';

const game = new Wasteland();
const writer = { world: game.world, seat: 'W1' };
const militia = { type: 'train', unit: 'Militia', count: 1 };
const isWells = (sentence) => sentence.order?.building === 'Wells';
const readings = (text) => game.check('Ash', text).lines.flatMap(({ reading }) => reading ?? []);

test('a clicked order goes on a line of its own', () => {
  expect(withOrder(writer, 'build wells', militia)).toBe('build wells\ntrain 1 Militia\n');
});

test.each(['[spoiler=Orders]build Wells[/spoiler]\nAsh broods.', 'Orders:\nbuild Wells\nStory:\nAsh broods.'])(
  'a clicked order counts after a post that ends in story: %j',
  (post) => {
    expect(readings(withOrder(writer, post, militia))).toEqual(['build Wells in P1', 'train 1 Militia']);
  },
);

test('removing an order leaves the other lines as they were typed', () => {
  expect(withoutSentences(writer, 'Ash broods.\nbuild wells\nTRAIN a militia', isWells)).toBe(
    'Ash broods.\nTRAIN a militia',
  );
});

test.each([
  'build Wells and train 1 Militia',
  'Build Wells. Train a Militia.',
  'Build Workshop\nOrders: build Wells; train 1 Militia',
  '~~build Workshop~~ build Wells\ntrain 1 Militia',
  '[spoiler=Orders]build Wells\ntrain 1 Militia[/spoiler]\nBuild Workshop',
])('removing an order neither loses another nor wakes one: %j', (post) => {
  expect(readings(withoutSentences(writer, post, isWells))).toEqual(['train 1 Militia']);
});

test('a line moves above another', () => {
  expect(withLineAbove('a\nb\n\nc', 4, 2)).toBe('a\nc\nb\n');
});
