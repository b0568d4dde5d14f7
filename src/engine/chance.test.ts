import { expect, test } from 'vitest';
import { describeSample, sampleOf, writeChance } from './chance.ts';

test('rounding never makes a chance read as certain or as impossible', () => {
  const chances = [0, 1e-7, 0.4222, 0.99999, 1 - 1e-15, 1];
  expect(chances.map((chance) => writeChance(chance))).toEqual([
    '0.0%',
    '<0.1%',
    '42.2%',
    '>99.9%',
    '100.0%',
    '100.0%',
  ]);
});

test('10,000 battles give a margin of one point', () => {
  expect(describeSample(sampleOf(10_000))).toMatch(/10,000 battles.*±1\.0 points/);
});
