import { expect, test } from 'vitest';
import { firstSentence, maskerFor, withoutOpening } from './sentences.ts';

const masked = maskerFor(['Boom! Town']);

test.each([
  ['One. Two.', 'One.', 'Two.'],
  ['1. One! Two', '1. One!', 'Two'],
  ['Take 1.5 of it. Two', 'Take 1.5 of it.', 'Two'],
  ['Go... perhaps', 'Go... perhaps', ''],
  ['See Dr. Salt. Two', 'See Dr. Salt.', 'Two'],
  ['Go to boom! town. Two', 'Go to boom! town.', 'Two'],
  ['Say "One. Two" twice. Three', 'Say "One. Two" twice.', 'Three'],
  ['One # Two. Three', 'One', ''],
])('the first sentence of %s', (line, first, others) => {
  const { sentence, rest } = firstSentence(masked(line));
  expect([sentence.text, rest.text]).toEqual([first, others]);
});

test.each(['- go', '12) go', '(b) go', '3 - go', "I'll go", 'And then, we will go', '• 1. Finally I shall go'])(
  '%s opens with "go"',
  (sentence) => {
    expect(withoutOpening(masked(sentence)).text).toBe('go');
  },
);
