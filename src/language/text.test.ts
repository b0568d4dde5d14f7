import { expect, test } from 'vitest';
import { joinWords, normalise, unquote } from './text.ts';

test('invisible characters go, look-alikes become plain, and lines are kept', () => {
  expect(normalise('\ufeff“Ｍeg’s”\u00a0\u200bwell\r\n\r\n−1\u2028end\u0000')).toBe('"Meg\'s" well\n\n-1\nend');
});

test('words are joined as a sentence lists them', () => {
  expect([[], ['a'], ['a', 'b', 'c']].map((words) => joinWords(words, 'or'))).toEqual(['', 'a', 'a, b or c']);
});

test('only quotation marks around the whole text are removed', () => {
  expect(['"a b"', '"a" or "b"'].map(unquote)).toEqual(['a b', '"a" or "b"']);
});
