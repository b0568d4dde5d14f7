import { expect, test } from 'vitest';
import { makeDice, parseDice, rollDice, spanOf, withBonus } from './dice.ts';

test.each([
  ['5', '5', 5, 5],
  ['0', '0', 0, 0],
  ['D8', '1d8', 1, 8],
  [' 2d6 + 1 ', '2d6+1', 3, 13],
  ['1d8−1d4−2', '1d8-1d4-2', -5, 5],
])('"%s" is %s, from %i to %i', (text, written, least, most) => {
  expect([makeDice(parseDice(text)), spanOf(parseDice(text))]).toEqual([written, { least, most }]);
});

test.each([
  ['lots', 'not a number or dice'],
  ['2d6 1', 'not a number or dice'],
  ['1d1', '2 to 1000 sides'],
  ['600d6+401d4', 'the most is 1000'],
])('"%s" is refused', (text, message) => {
  expect(() => parseDice(text)).toThrow(message);
});

test('a roll shows each die', () => {
  const { value, terms } = rollDice(parseDice('2d6-1d4+3'), (sides) => sides);
  expect([value, terms.map((term) => term.value)]).toEqual([11, [6, 6, -4, 3]]);
});

test('a bonus joins the number, and fixed damage stops at 0', () => {
  expect([withBonus('1d6+1', -3), withBonus('2', 1), withBonus('2', -3)]).toEqual(['1d6-2', '3', '0']);
});
