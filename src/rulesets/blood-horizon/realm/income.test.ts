import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';

/** What P4 alone adds to Ash's income as a turn opens. */
function yieldOf(terrain, buildings, { turn = 5, orders = 'pass', ...ash } = {}) {
  const game = new Wasteland({ turn: turn - 1, Ash: { stock: RICH, ...ash } });
  game.province('P1').active = false;
  game.land('Ash', terrain, ...buildings);
  return game.turn({ Ash: orders }).income('Ash');
}

describe('land', () => {
  it.each([
    ['Scablands', 'pass', { Supplies: 1, Water: 1 }],
    ['Ruined Cityscape', 'pass', { Fuel: 1 }],
    ['Ruined Cityscape', 'choose Luxuries in P4', { Luxuries: 1 }],
    ['Scorched Hills', 'pass', { Scrap: 1 }],
    ['Scorched Hills', 'choose Water in P4', { Water: 1 }],
    ['Wasteland', 'pass', {}],
  ])('%s, after "%s", yields %j on even turns only', (terrain, orders, income) => {
    expect(yieldOf(terrain, [], { turn: 6, orders })).toEqual(income);
    expect(yieldOf(terrain, [], { turn: 7, orders })).toEqual({});
  });

  it('a choice stands while its owner is silent', () => {
    expect(new Wasteland().turn({ Ash: 'choose Water in P1' }).turn().turn().stock('Ash').Water).toBe(2);
  });
});

describe('buildings', () => {
  it.each([
    [['Rural Stronghold'], { Supplies: 2 }],
    [['Rural Stronghold', 'Fortress'], { Supplies: 2 }],
    [['Fortress'], {}],
    [['Scavenger Camp'], { Scrap: 1 }],
    [['Arsenal'], { Scrap: 2 }],
    [['Workshop'], { Supplies: 1 }],
    [['Marketplace'], { Supplies: 1 }],
    [['Outpost'], { Supplies: 1, Scrap: 1 }],
    [['Township'], { Supplies: 1 }],
    [['Township', 'Workshop', 'Marketplace'], { Supplies: 5 }],
    [['Township', 'Outpost'], { Supplies: 3, Scrap: 1 }],
    [['Wells'], { Water: 2 }],
    [['Reservoir'], { Water: 3 }],
  ])('%j in the hills yield %j', (buildings, income) => {
    expect(yieldOf('Scorched Hills', buildings)).toEqual(income);
  });

  it('a Township adds Supplies to a Market that makes Luxuries', () => {
    const orders = 'choose Luxuries for Marketplace in P4';
    expect(yieldOf('Scablands', ['Township', 'Marketplace'], { orders })).toEqual({ Supplies: 2, Luxuries: 1 });
  });

  it('an Outpost adds only a good that its province has, which a Buzzards bonus is not', () => {
    expect(yieldOf('Wasteland', ['Outpost'])).toEqual({ Supplies: 1 });
    expect(yieldOf('Wasteland', ['Outpost', 'Reservoir'])).toEqual({ Supplies: 1, Water: 4 });
    expect(yieldOf('Wasteland', ['Outpost'], { traits: ['Buzzards', 'Prophet'] })).toEqual({ Supplies: 1, Scrap: 1 });
  });

  it('Buzzards choose a good for each Workshop and Outpost', () => {
    const ash = { traits: ['Buzzards', 'Prophet'], orders: 'choose Fuel for Buzzards Workshop in P4' };
    expect(yieldOf('Wasteland', ['Workshop', 'Outpost'], ash)).toEqual({ Supplies: 2, Scrap: 1, Fuel: 1 });
  });

  it('income starts the turn after building, and can be spent then', () => {
    const game = new Wasteland({ Ash: { stock: { Supplies: 2 } } });
    expect(game.check('Ash', 'build Wells').left).toBe('nothing');
    expect(game.turn({ Ash: 'build Wells' }).answer('Ash', 'build Shrine').verdict).toBe('ok');
  });

  it('a pillaged building yields nothing until it is repaired', () => {
    const game = new Wasteland({ Ash: { stock: RICH, home: ['Wells'] } });
    game.province('P1').buildings[1].pillagedOn = 4;
    expect(game.turn().income('Ash').Water).toBeUndefined();
    expect(game.turn({ Ash: 'repair Wells' }).income('Ash').Water).toBe(2);
  });
});

describe('tiers', () => {
  it.each([
    [["Warlord's Palace"], 20, 5, { Supplies: 2, 'Written Texts': 1 }],
    [['Rural Stronghold'], 40, 5, { Supplies: 3 }],
    [['Rural Stronghold', 'Fortress'], 40, 5, { Supplies: 3 }],
    [['Fortress'], 40, 5, {}],
    [['Workshop'], 80, 8, { Supplies: 2 }],
    [['Workshop'], 80, 6, { Supplies: 1 }],
  ])('%j with %i Science on turn %i yield %j', (buildings, Science, turn, income) => {
    expect(yieldOf('Wasteland', buildings, { turn, points: { Science } })).toEqual(income);
  });

  it.each([
    ['Expert', [], { Science: 3 }],
    ['Showman', [], { Culture: 3 }],
    ['Prophet', [], { Faith: 3 }],
    ['General', ['Archive'], { Science: 2 }],
    ['General', ['Monastery'], { Faith: 2 }],
  ])('a %s with %j gains %j a turn', (trait, home, points) => {
    expect(new Wasteland({ Ash: { traits: ['Scavvies', trait], home } }).turn().warlord('Ash').points).toEqual(points);
  });

  it('a Shrine gives its Faith once, or by a setting as each turn opens', () => {
    const faith = (settings) =>
      new Wasteland({ Ash: { traits: ['Scavvies', 'General'], stock: RICH }, settings })
        .turn({ Ash: 'build Shrine' })
        .turn()
        .warlord('Ash').points.Faith;
    expect([faith({}), faith({ foundingPointsRepeat: true })]).toEqual([1, 2]);
  });

  it('an Expert reaches tiers 1 to 4 on turns 7, 14, 20 and 27', () => {
    const game = new Wasteland({ turn: 0, Ash: { traits: ['Scavvies', 'Expert'] } });
    const reached = [];
    while (game.world.turn < 27) {
      if (
        game
          .turn()
          .news('tier reached')
          .some(({ who, track }) => who === 'W1' && track === 'Science')
      ) {
        reached.push([game.world.turn, game.warlord('Ash').points.Science]);
      }
    }
    expect(reached).toEqual([
      [7, 21],
      [14, 42],
      [20, 60],
      [27, 81],
    ]);
  });

  it("a tier's income starts the turn after it is reached, and there are eight tiers", () => {
    const game = new Wasteland({
      turn: 4,
      Ash: { traits: ['Scavvies', 'Expert'], points: { Science: 39, Culture: 999 } },
    });
    expect([game.turn().income('Ash').Supplies, game.turn().income('Ash').Supplies]).toEqual([2, 3]);
    expect(game.report('Ash')).toMatch(/Culture: 999, tier 8/);
  });

  it('a tier with no effect is put to the referee', () => {
    const game = new Wasteland({ Ash: { traits: ['Scavvies', 'Showman'], points: { Culture: 79 } } }).turn();
    expect(game.report('referee')).toMatch(/Ash reaches Culture tier 4 \(Code of Honor\)/);
  });

  it('only the referee is told of Faith', () => {
    const game = new Wasteland({ Ash: { home: ['Monastery'] } }).turn();
    expect(game.report('referee')).toMatch(/Faith/);
    expect(game.report('Ash') + game.report('public')).not.toMatch(/Faith/);
  });

  it('a census needs Science 3, and goes to the referee', () => {
    expect(new Wasteland().answer('Ash', 'hold census').verdict).toBe('failed');
    const game = new Wasteland({ Ash: { points: { Science: 60 } } }).turn({ Ash: 'hold census' });
    expect(game.report('referee')).toMatch(/Ash holds a census/);
  });

  it('with Science 4, 3 Supplies drain a Wasteland into Scablands', () => {
    const game = new Wasteland({ Ash: { stock: RICH, points: { Science: 80 } }, Brand: { stock: RICH } });
    game.land('Ash', 'Wasteland');
    game.land('Brand', 'Wasteland');
    expect(game.answer('Ash', 'drain P4').cost).toBe('3 Supplies');
    game.turn({ Ash: 'drain P4', Brand: 'drain P5' });
    expect([game.province('P4').terrain, game.province('P5').terrain]).toEqual(['Scablands', 'Wasteland']);
  });
});
