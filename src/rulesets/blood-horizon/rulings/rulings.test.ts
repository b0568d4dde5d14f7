import { expect, it } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { inReadingOrder } from '../../../engine/notice.ts';
import { REFEREE } from '../../../engine/people.ts';
import { bloodHorizon } from '../index.ts';
import { waitingQuestions } from './queue.ts';

const BRIBE =
  'answer Ash [cost 2 Supplies; roll 2d6+1 needing 8; then take 1 Outriders from Brand; then give Ash 1 Fuel; keep]: Ash pays.';

function bribing() {
  const realm = { stock: { Supplies: 3 } };
  return new Wasteland({ Ash: realm, Cinder: realm, Brand: { units: ['Outriders', 'Outriders'] } }).file(
    'Ash',
    'ask: I bribe their mechanics',
  );
}

const rule = (game, text, dice) => game.do(REFEREE, bloodHorizon.read(game.world, REFEREE, text), dice);

it('a request waits from when it is filed, is flagged until answered, and is not asked twice', () => {
  const game = bribing();
  const filed = game.game;
  expect(waitingQuestions(game.world)).toMatchObject([{ seat: 'W1', text: 'I bribe their mechanics' }]);
  expect(inReadingOrder(game.turn().notices('referee'))[0]).toMatchObject({ topic: 'questions', pin: 'first' });
  expect(waitingQuestions(game.turn({ Ash: 'ask: I bribe their mechanics' }).world)).toHaveLength(1);
  game.game = filed;
  expect(waitingQuestions(game.referee('answer Ash: They laugh.').world)).toEqual([]);
  expect(game.turn().notice('referee', 'questions')).toBeUndefined();
});

it('a ruling charges, rolls, and has its effects, and its victim hears only of their own loss', () => {
  const game = rule(bribing(), BRIBE, [3, 4]);
  expect([game.stock('Ash'), game.units('Brand')]).toEqual([{ Supplies: 1, Fuel: 1 }, { Outriders: 1 }]);
  expect(game.report('Ash')).toMatch(/2d6\+1 is 8 .*succeeds/);
  expect(game.report('Brand')).toMatch(/takes 1 Outriders/);
  expect(game.report('Brand') + game.report('public')).not.toMatch(/Ash|bribe/);
});

it('a failed roll still costs, and has no effect', () => {
  const game = rule(bribing(), BRIBE, [3, 3]);
  expect([game.stock('Ash'), game.units('Brand')]).toEqual([{ Supplies: 1 }, { Outriders: 2 }]);
});

it('can be told to everyone', () => {
  expect(bribing().referee('answer Ash [tell everyone]: It is the talk of the wastes.').report('public')).toMatch(
    /bribe/,
  );
});

it('a precedent gives the next asker the same terms, and no player can read it', () => {
  const game = rule(bribing(), BRIBE, [1, 1]).file('Cinder', 'ask: So do I');
  expect(bloodHorizon.view(game.world, game.viewer('Cinder')).world.precedents).toEqual([]);
  expect(rule(game, 'follow precedent 1 for Cinder', [6, 6]).stock('Cinder')).toEqual({ Supplies: 1, Fuel: 1 });
  expect(game.report('Cinder')).toMatch(/Cinder pays\./);
});

it.each([
  ['[cost 9 Supplies]', /Ash cannot pay 9 Supplies/],
  ['[roll 1d6 needing 99; then gvie Ash 1 Fuel]', /The effect "gvie Ash 1 Fuel" cannot be read/],
  ['[then resolve]', /cannot be the effect/],
  ['[roll 1001d6]', /the most is 1000/],
  ['[price 2 Supplies]', /not a term/],
])('refuses %s, and the question still waits', (terms, reason) => {
  const game = bribing();
  expect(() => game.referee(`answer Ash ${terms}: No.`)).toThrow(reason);
  expect(waitingQuestions(game.world)).toHaveLength(1);
});

it('keeps at most 50 requests from one warlord', () => {
  const requests = Array.from({ length: 51 }, (_, index) => `ask: favour ${index}`).join('\n');
  expect(new Wasteland().turn({ Ash: requests }).verdicts('Ash').slice(-2)).toEqual(['ok', 'failed']);
});
