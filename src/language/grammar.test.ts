import { expect, test } from 'vitest';
import { readNumber } from './amounts.ts';
import { openParts } from './completions.ts';
import { Grammar, phrasingsWith } from './grammar.ts';
import { Lexicon } from './names.ts';

const places = Lexicon.of('place', ['Home', 'Road to Ruin']);
const phrasing = phrasingsWith()({ place: (text) => places.read(text), number: (text) => readNumber(text) });
const grammar = new Grammar([
  phrasing('march|go [from {from:place}] to {place} [in {days:number} days]', (slots) => slots),
]);

test.each([
  ['GO to home', { place: 'Home' }],
  ['march from Road to Ruin to Home in two days', { from: 'Road to Ruin', place: 'Home', days: 2 }],
])('%s', (sentence, meaning) => {
  expect(grammar.read(sentence, null)).toEqual(meaning);
});

test.each([
  ['marhc to Home', /Did you mean march\?/],
  ['march Home', /"march \[from FROM\] to PLACE \[in DAYS days\]"/],
  ['march to Home in 1.5 days', /"1.5" is not a whole number/],
])('%s is refused for the most telling reason', (sentence, reason) => {
  expect(() => grammar.read(sentence, null)).toThrow(reason);
});

test('a half-typed sentence may go on with a longer name or with the next keyword', () => {
  const next = openParts(grammar.phrasings, 'go to Home i', null).map(
    ({ part, from }) => `${part.reader ?? part.spellings} ${from}`,
  );
  expect(new Set(next)).toEqual(new Set(['place 6', 'in 11']));
});
