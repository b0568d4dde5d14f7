import { expect, test } from 'vitest';
import { describeCommand } from './describe.ts';

test.each([
  [{ type: 'open seat' }, 'Open seat'],
  [
    { type: 'take seat', name: 'Ash', traits: ['Buzzards', 'Builder'], home: null },
    'Take seat (name: Ash; traits: Buzzards, Builder)',
  ],
  [{ type: 'give', units: { Militia: 0 }, notes: [] }, 'Give (units: Militia: 0)'],
  [null, 'A command'],
])('%j reads "%s"', (command, words) => {
  expect(describeCommand(command)).toBe(words);
});

test('a whole army file is cut short', () => {
  expect(describeCommand({ type: 'raise', armies: Array(500).fill('First Foot') })).toMatch(/^Raise \(.{200}…\)$/);
});
