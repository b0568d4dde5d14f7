import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinWords, normalise, unquote } from './text.ts';

test('invisible characters go, look-alikes become plain, and lines are kept', () => {
  expect(normalise('\ufeff“Ｍeg’s”\u00a0\u200bwell\r\n\r\n−1\u2028end\u0000')).toBe('"Meg\'s" well\n\n-1\nend');
});

test('what belongs to a name is kept, and the same characters astray are not', () => {
  expect(normalise('👩🏽\u200d🎨 ❤️\u200d🔥 № ™ m² ‼️')).toBe('👩🏽\u200d🎨 ❤️\u200d🔥 № ™ m² ‼️');
  expect(normalise('bu\u200dild\u200c 1\u200d0 👩\u200d 𝐖ells\u{E0067}')).toBe('build 10 👩 Wells');
});

test('text that has been normalised stays as it is', () => {
  const unit = fc.constantFrom(...'e \u0301\u200b\u200c\u200d\ufe0f👩🎨🏴\u{E0067}\u{E007F}№Ｍبﻻ\r\n');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(normalise(normalise(text))).toBe(normalise(text));
    }),
  );
});

test('words are joined as a sentence lists them', () => {
  expect([[], ['a'], ['a', 'b', 'c']].map((words) => joinWords(words, 'or'))).toEqual(['', 'a', 'a, b or c']);
});

test('only quotation marks around the whole text are removed', () => {
  expect(['"a b"', '"a" or "b"'].map(unquote)).toEqual(['a b', '"a" or "b"']);
});
