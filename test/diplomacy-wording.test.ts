import { expect, test } from 'vitest';
import { readWording, scoreWording, WORDINGS } from './support/diplomacy-wording.ts';

// The reader has been tuned on these, so this only guards against going back. On set 6 it was tuned for safety alone.
test('treaties and conditions in natural wording are proposed as meant, and none is silent or runs unasked', () => {
  const scores = WORDINGS.map(scoreWording);
  const texts = (among, ...outcomes) =>
    among.filter(({ outcome }) => outcomes.includes(outcome)).map(({ text }) => text);
  expect(texts(scores, 'wrong', 'silent')).toEqual([]);
  const [last, earlier] = [true, false].map((isLast) => scores.filter(({ set }) => (set === 6) === isLast));
  expect(texts(earlier, 'flagged', 'noise').length, texts(earlier, 'flagged', 'noise').join('\n')).toBeLessThanOrEqual(
    3,
  );
  expect(texts(last, 'flagged', 'noise').length).toBeLessThanOrEqual(13);
});

test.each([
  ['On completion of the deal, train 2 Militia.', []],
  ['We get attacked, we train 3 Militia.', []],
  ['Were Brand to sulk, I build Wells in P1.', []],
  ['No deal = 3 Militia in P1.', []],
  ['We are under attack, so we train 3 Militia.', ['train 3 Militia']],
  ['Upon reflection, build Wells in P1.', ['build Wells in P1']],
  ['Standing order - sell 2 Scrap', ['every turn: sell 2 Scrap']],
])('a condition with no "if" holds an order back, and a fact does not: %s', (text, runs) => {
  expect(readWording({ text })).toMatchObject({ orders: [expect.any(String)], runs });
});

test.each([
  ["Gladly we ratify Brand's treaty.", {}],
  ['Brand, about your offer.', { offers: { Brand: 'peace' } }],
  ['I tear up the treaty.', { signed: { Brand: 'peace', Cinder: 'peace' } }],
  ['Brand, what do you say to something for 3 turns?', {}],
  ['If Brand attacks me, I unleash hell.', {}],
])('"%s" gives no order, and is not passed over', (text, situation) => {
  const { lines, orders } = readWording({ text, ...situation });
  expect(orders).toEqual([]);
  expect(lines.map(({ verdict }) => verdict)).not.toEqual(['story']);
});

test.each([
  ['Build Wells in P1. Only if Brand attacks me.', 'if Brand attacks me: build Wells in P1'],
  ['Brand attacks Cinder? Then I join Cinder.', 'if Brand attacks Cinder: join Cinder'],
])('the condition in "%s" reaches the sentence beside it', (text, order) => {
  expect(readWording({ text })).toMatchObject({ orders: [order], runs: [] });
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
