import { klona } from 'klona/json';
import { expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { rehearse } from './rehearsal.ts';

const wells = { type: 'build', building: 'Wells', count: 1, place: 'P1' };

test('one more order is tried on what the list leaves, and the world is untouched', () => {
  const { world } = new Wasteland({ Ash: { stock: { Supplies: 3 } } });
  const before = klona(world);
  expect(rehearse(world, 'W1', { text: '' }).tryAlso(wells)).toMatchObject({ verdict: 'ok', spent: { Supplies: 2 } });
  expect(rehearse(world, 'W1', { text: 'train 2 Militia' }).tryAlso(wells).answer).toContain('1 Supplies short');
  expect(world).toEqual(before);
});

test('what a trade would bring can be spent', () => {
  const { world } = new Wasteland({ Ash: { stock: { Scrap: 1 } } });
  expect(rehearse(world, 'W1', { text: 'trade 1 Scrap to Brand for 2 Supplies' }).tryAlso(wells).verdict).toBe('ok');
});
