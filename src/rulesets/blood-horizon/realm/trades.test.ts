import { describe, expect, it } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';

const OFFER = 'trade 3 Scrap to Brand for 2 Supplies';
const ANSWER = 'trade 2 Supplies to Ash for 3 Scrap';

/** Nobody has any income, so the stock shows the trades alone. */
function market(realms = {}) {
  const game = new Wasteland({ turn: 6, Ash: { stock: { Scrap: 3 } }, Brand: { stock: { Supplies: 2 } }, ...realms });
  for (const id of ['P1', 'P2', 'P3']) game.province(id).buildings = [];
  return game;
}

const stocks = (game) => [game.stock('Ash'), game.stock('Brand')];

describe('trades and gifts', () => {
  it('goods change hands when both order the same terms', () => {
    expect(stocks(market().turn({ Ash: OFFER, Brand: ANSWER }))).toEqual([{ Supplies: 2 }, { Scrap: 3 }]);
  });

  it.each([
    ['is silent', 'pass', { Supplies: 2 }],
    ['names other terms', 'trade 1 Supplies to Ash for 3 Scrap', { Supplies: 2 }],
    ['cannot pay', ANSWER, { Supplies: 1 }],
  ])('nothing moves, and the offerer cannot tell why, when the partner %s', (_, order, stock) => {
    const game = market({ Brand: { stock } }).turn({ Ash: OFFER, Brand: order });
    expect(stocks(game)).toEqual([{ Scrap: 3 }, stock]);
    expect(game.entries('Ash')[0].answer).toBe(
      'Brand did not order the same terms, or could not meet them. Nothing changes hands.',
    );
  });

  it('what is received can be spent, even by an earlier line, but not traded on', () => {
    const game = market().turn({ Ash: `build Wells\n${OFFER}\ngive 2 Supplies to Cinder`, Brand: ANSWER });
    expect(game.verdicts('Ash')).toEqual(['ok', 'ok', 'failed']);
  });

  it('goods are set aside in written order, and return before other orders run', () => {
    const game = market().turn({ Brand: `${ANSWER}\ngive 1 Supplies to Cinder\nbuild Wells` });
    expect(game.verdicts('Brand')).toEqual(['failed', 'failed', 'ok']);
  });

  it('a gift, of Written Texts too, needs only the giver', () => {
    const game = market({ Ash: { stock: { 'Written Texts': 1 } } }).turn({ Ash: 'give 1 Written Text to Cinder' });
    expect(game.stock('Cinder')).toEqual({ 'Written Texts': 1 });
  });

  it("a unit needs the receiver's order, and room in their army", () => {
    const given = (units, Brand) =>
      market({ Ash: { units: ['Warriors'], stock: { Water: 9 } }, Brand: { units, stock: { Water: 9 } } })
        .turn({ Ash: 'give 1 Warriors to Brand', Brand })
        .units('Brand').Warriors;
    const accept = 'accept 1 Warriors from Ash';
    expect([given([], 'pass'), given([], accept), given(Array(5).fill('Militia'), accept)]).toEqual([
      undefined,
      1,
      undefined,
    ]);
  });

  it('the buyer of a unit gets its refund', () => {
    const game = market({ Ash: { units: ['Veterans'] } }).turn({
      Ash: 'trade 1 Veterans to Brand for 2 Supplies',
      Brand: 'trade 2 Supplies to Ash for 1 Veterans\ndisband Veterans',
    });
    expect(stocks(game)).toEqual([{ Supplies: 2 }, { Scrap: 2 }]);
  });

  it("a province needs the referee's approval", () => {
    const game = market();
    game.land('Ash', 'Wasteland');
    expect(game.turn({ Ash: 'give P4 to Brand' }).provinces('Brand')).toEqual(['P2']);
    game.province('P4').approved = true;
    expect(game.turn({ Ash: 'give P4 to Brand' }).provinces('Brand')).toEqual(['P2', 'P4']);
  });
});

it('Science spreads, by 1, to the partner of lower tier', () => {
  const game = market({ Ash: { stock: { Scrap: 3 }, points: { Science: 20 } } }).turn({ Ash: OFFER, Brand: ANSWER });
  expect(['Ash', 'Brand'].map((name) => game.warlord(name).points.Science)).toEqual([20, 1]);
});
