import { expect, test } from 'vitest';
import { readNumber } from './read-number.ts';

test.each([
  [' 12 ', 12],
  ['+3', 3],
  ['−2', -2],
  ['１２', 12],
  ['2,5', 2.5],
  ['.5', 0.5],
  ['9,000', 9000],
  ['1\u00a0200 000', 1_200_000],
  ['0,125', 0.125],
])('"%s" is read as %d', (text, value) => {
  expect(readNumber(text, { fractional: true })).toEqual({ value });
});

test.each([
  ['', 'Type a number.'],
  ['1e3', 'Type a number.'],
  ['1,000', 'The most is 20.'],
  ['9.000', 'Type the number without a point.'],
  ['2.5', 'Type a whole number.'],
  ['0', 'The least is 1.'],
  ['21', 'The most is 20.'],
])('"%s" is no d20 roll: %s', (text, error) => {
  expect(readNumber(text, { min: 1, max: 20 })).toEqual({ error });
});
