import { expect, test } from 'vitest';
import { readCounted, readNumber, splitAmounts, splitClauses, splitList } from './amounts.ts';

test.each([
  ['2 Militia', 2],
  ['Two Militia', 2],
  ['2x Militia', 2],
  ['x2 Militia', 2],
  ['Militia x2', 2],
  ['Militia (2x)', 2],
  ['2 more Militia', 2],
  ['another 2 Militia', 2],
  ['another Militia', 1],
  ['a Militia', 1],
  ['Militia', null],
])('%s', (text, count) => {
  expect(readCounted(text)).toEqual({ count, name: 'Militia' });
});

test('a name may start like a number', () => {
  expect(readCounted('Tents')).toEqual({ count: null, name: 'Tents' });
});

test.each([
  ['1.5', /whole number/],
  ['1,00', /whole number/],
  ['0,500', /whole number/],
  ['1e3', /whole number/],
  ['-1', /too few/],
  ['1000001', /too many/],
])('%s is refused', (text, reason) => {
  expect(() => readNumber(text)).toThrow(reason);
});

test('thousands may be set off by commas', () => {
  expect(readNumber('9,000')).toBe(9000);
  expect(readCounted('1,200 Scrap')).toEqual({ count: 1200, name: 'Scrap' });
  expect(splitClauses('size 5,reach 1,000m; and 1,200 Dosh')).toEqual(['size 5', 'reach 1,000m', '1,200 Dosh']);
});

test('a list divides at commas and conjunctions, but not inside a number', () => {
  expect(splitList('a, 1,000 b, and c & d')).toEqual(['a', '1,000 b', 'c', 'd']);
});

test('amounts also divide where the next count starts', () => {
  expect(splitAmounts('3 Supplies 1 Scrap, 2W/1F and Militia 2x')).toEqual([
    '3 Supplies',
    '1 Scrap',
    '2W',
    '1F',
    'Militia 2x',
  ]);
});
