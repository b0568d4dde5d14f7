import { expect, test } from 'vitest';
import { timeLeft } from './time.ts';

test.each([
  [0.9, 'under a minute'],
  [1.9, '1 minute'],
  [60, '1 hour'],
  [310, '5 hours 10 minutes'],
  [24 * 60 + 59, '1 day'],
  [53 * 60 + 59, '2 days 5 hours'],
])('%d minutes read as "%s"', (minutes, text) => {
  expect(timeLeft(minutes * 60_000)).toBe(text);
});
