import { expect, test } from 'vitest';
import { readWording, WORDINGS } from './support/diplomacy-wording.ts';

// The reader was tuned on these sentences, so this only guards against going back.
test('treaties and conditions in natural wording are proposed as meant, and none runs unasked', () => {
  const read = WORDINGS.map((wording) => ({ ...wording, ...readWording(wording), meant: wording.orders }));
  const missed = read.filter(({ orders, meant }) => orders.toSorted().join() !== meant.toSorted().join());
  expect(missed.length, missed.map(({ text }) => text).join('\n')).toBeLessThanOrEqual(4);
  expect(read.flatMap(({ runs, meant }) => runs.filter((order) => !meant.includes(order)))).toEqual([]);
});

const TRIBUTE = 'propose to Brand: Brand pays 3 Fuel each turn for 4 turns';

test.each([
  ['I demand tribute from Brand: 3 Fuel per turn for 4 turns, or else.', [TRIBUTE]],
  ['We demand of Brand a tribute of 3 Fuel each turn for 4 turns.', [TRIBUTE]],
  ['Ash demands tribute from Brand, 3 Fuel a turn for 4 turns.', [TRIBUTE]],
  ['Tribute from Brand: 3 Fuel', []],
  ['Cinder is a fool. I kneel to no one, and sign no treaty.', []],
  [
    'I offer Cinder an alliance if she breaks with Brand.',
    ['propose to Cinder: alliance and "if she breaks with Brand"'],
  ],
  [
    'I offer Cinder peace as long as her priests go home.',
    ['propose to Cinder: peace and "as long as her priests go home"'],
  ],
  ['I offer Cinder an alliance, if she is willing.', ['propose to Cinder: alliance']],
  [
    'Cinder is tired. I offer everyone a ceasefire.',
    ['Brand', 'Cinder', 'Baron Kessler'].map((name) => `propose to ${name}: peace`),
  ],
])('"%s" binds the right people, on its own terms', (text, orders) => {
  expect(readWording({ text })).toMatchObject({ orders, runs: [] });
});

test("paying what another demands is still the writer's gift", () => {
  expect(readWording({ text: 'Brand demands tribute, so I send 3 Fuel to Brand.' }).runs).toEqual([
    'give 3 Fuel to Brand',
  ]);
});

test('taking a loan is no declaration of war', () => {
  const text = "I'll take the loan from Cinder, thanks.";
  const offers = { Cinder: 'I pay 4 Scrap now and Ash pays 5 Scrap on turn 9' };
  expect(readWording({ text, offers }).orders).toEqual([expect.stringMatching(/^sign treaty with Cinder/)]);
  expect(readWording({ text }).orders).toEqual([]);
});

test('a betrayal keeps both its halves', () => {
  const text = 'I break my alliance with Cinder and attack her.';
  expect(readWording({ text, signed: { Cinder: 'alliance' } }).orders).toEqual([
    'renounce treaty with Cinder',
    'declare war on Cinder for P3',
  ]);
});
