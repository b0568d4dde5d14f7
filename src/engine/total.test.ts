import { expect, test } from 'vitest';
import { explain, total } from './total.ts';

const base = { label: 'base', value: 5 };

test('a total is the sum of its terms, and shows each with its sign', () => {
  const terms = [base, { label: 'Fortress', value: 2 }, { label: 'damage', value: -3 }, { label: 'Wall', value: 0 }];
  expect(total(terms)).toEqual({ value: 4, terms });
  expect(explain(total(terms))).toBe('4 (base 5, Fortress +2, damage -3, Wall +0)');
});

test('one term, or none, needs no working', () => {
  expect([explain(total([base])), explain(total([]))]).toEqual(['5', '0']);
});
