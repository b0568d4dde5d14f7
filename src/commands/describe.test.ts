import { expect, test } from 'vitest';
import { describeCommand } from './describe.ts';

test.each([
  [{ type: 'open seat' }, 'Open seat'],
  [
    { type: 'take seat', name: 'Ash', traits: ['Buzzards', 'Builder'], home: null },
    'Take seat (name: Ash; traits: Buzzards, Builder)',
  ],
  [{ type: 'give', units: { Militia: 0 }, notes: [] }, 'Give (units: 0 Militia)'],
  [
    { type: 'set stock', seat: 'W1', stock: { Supplies: 19, Fuel: 30 } },
    'Set stock (Ash; stock: 19 Supplies, 30 Fuel)',
  ],
  [{ type: 'move', seat: 'W9', to: { x: 1, y: 2 } }, 'Move (seat: W9; to: x: 1; y: 2)'],
  [
    {
      type: 'amend orders',
      amendments: [
        { type: 'replace', part: '1:7bfb93a7.0', orders: ['build Wells'] },
        { type: 'remove', part: '1:8b8de3d1.0' },
      ],
    },
    'Amend orders (chose "build Wells"; removed a line)',
  ],
  [null, 'A command'],
])('%j reads "%s"', (command, words) => {
  expect(describeCommand(command, [{ id: 'W1', name: 'Ash' }])).toBe(words);
});

test('a whole army file is cut short', () => {
  expect(describeCommand({ type: 'raise', armies: Array(500).fill('First Foot') })).toMatch(/^Raise \(.{200}…\)$/);
});
