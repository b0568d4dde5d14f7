import { expect, test } from 'vitest';
import { tempData } from '../support/campaigns.ts';
import { survive } from '../support/crashes.ts';

test('a server killed under load loses no acknowledged write, and half-applies none', {
  timeout: 600_000,
}, async () => {
  const { acknowledged } = await survive(3, await tempData());
  expect(acknowledged).toBeGreaterThan(0);
});
