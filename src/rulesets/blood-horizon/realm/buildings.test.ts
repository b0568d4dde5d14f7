import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';

const SCHOLAR = { Science: 80, Culture: 60 };

/** A rich warlord with a Workshop elsewhere, and P4 to build in. */
function site(terrain = 'Scorched Hills', standing = [], ash = {}, settings = {}) {
  const game = new Wasteland({ Ash: { stock: RICH, points: SCHOLAR, home: ['Workshop'], ...ash }, settings });
  game.land('Ash', terrain, ...standing);
  return game;
}

describe('prices', () => {
  it.each([
    ['Rural Stronghold', [], '3 Supplies, 1 Scrap'],
    ['Fortress', [], '5 Supplies'],
    ['Fortress', ['Rural Stronghold'], '3 Supplies'],
    ['Scavenger Camp', [], '3 Supplies, 1 Scrap'],
    ['Arsenal', ['Scavenger Camp'], '4 Supplies, 2 Scrap'],
    ["Warlord's Palace", ['Fortress'], '4 Supplies, 2 Scrap, 3 Luxuries'],
    ['Workshop', [], '2 Supplies, 2 Scrap'],
    ['Debris Wall', [], '2 Supplies, 1 Scrap'],
    ['Marketplace', [], '1 Supplies, 1 Scrap'],
    ['Outpost', ['Marketplace'], '3 Supplies'],
    ['Township', [], '3 Supplies, 1 Scrap, 1 Water'],
    ['Wells', [], '2 Supplies'],
    ['Garage', [], '2 Supplies, 2 Scrap'],
    ['Forge', [], '2 Supplies, 2 Scrap'],
    ['Dirt Roads', [], '1 Supplies, 1 Scrap'],
    ['Barracks', [], '3 Supplies, 1 Scrap'],
    ['Shrine', [], '1 Supplies, 1 Scrap, 1 Water'],
    ['Monastery', ['Shrine'], '3 Supplies, 1 Water'],
    ['Archive', [], '3 Supplies, 2 Scrap'],
    ['Reservoir', [], '2 Supplies, 2 Scrap'],
    ['Bunkers', [], '1 Supplies, 2 Scrap, 1 Water'],
  ])('%s on %j costs %s, and takes the place of its parent', (building, standing, cost) => {
    const game = site('Scorched Hills', standing);
    expect(game.answer('Ash', `build ${building} in P4`)).toMatchObject({ verdict: 'ok', cost });
    expect(game.turn({ Ash: `build ${building} in P4` }).buildings('P4')).toEqual([building]);
  });

  it.each([
    ['Marketplace', [], null],
    ['Wells', [], '1 Supplies'],
    ['Workshop', [], '1 Supplies, 1 Scrap'],
    ['Shrine', [], '1 Water'],
    ['Scavenger Camp', [], '2 Supplies'],
    ['Fortress', ['Rural Stronghold'], '2 Supplies'],
    ['Fortress', [], '4 Supplies'],
    ["Warlord's Palace", ['Fortress'], '3 Supplies, 1 Scrap, 3 Luxuries'],
  ])('a Builder gets %s on %j for %s', (building, standing, cost) => {
    const game = site('Scorched Hills', standing, { traits: ['Scavvies', 'Builder'] });
    expect(game.answer('Ash', `build ${building} in P4`)).toMatchObject({ verdict: 'ok', cost });
  });

  it.each([
    ['Prophet', '2 Scrap'],
    ['Builder', '1 Scrap'],
  ])('a Blackthumbs %s gets a Garage for %s', (trait, cost) => {
    const game = site('Scablands', [], { traits: ['Blackthumbs', trait] });
    expect(game.answer('Ash', 'build Garage in P4').cost).toBe(cost);
  });

  it.each([
    [['Rural Stronghold', 'Scavenger Camp', 'Barracks', 'Township', 'Outpost', 'Monastery'], '2 Supplies'],
    [['Marketplace', 'Wells', 'Shrine', 'Debris Wall', 'Dirt Roads'], '1 Supplies'],
    [['Workshop', 'Garage', 'Forge', 'Reservoir', 'Bunkers'], '1 Supplies, 1 Scrap'],
    [['Archive', 'Arsenal'], '2 Supplies, 1 Scrap'],
  ])('repairing any of %j costs %s, even for a Builder', (buildings, cost) => {
    for (const building of buildings) {
      const game = site('Scorched Hills', [building], { traits: ['Scavvies', 'Builder'] });
      game.province('P4').buildings[0].pillagedOn = 4;
      expect(game.answer('Ash', `repair ${building} in P4`).cost, building).toBe(cost);
    }
  });
});

describe('where a building may stand', () => {
  it.each([
    ['Scavenger Camp', 'Scablands', [], /only on Ruined Cityscape or Scorched Hills/],
    ['Wells', 'Ruined Cityscape', [], /only on Scablands or Scorched Hills/],
    ['Bunkers', 'Scablands', ['Rural Stronghold', 'Wells', 'Wells'], /no free slot/],
    ['Workshop', 'Scablands', ['Workshop'], /at most 1/],
    ['Debris Wall', 'Scablands', ['Debris Wall', 'Debris Wall'], /at most 2/],
    ['Marketplace', 'Scablands', ['Outpost'], /at most 1/],
    ['Dirt Roads', 'Scablands', ['Dirt Roads'], /at most 1/],
    ['Scavenger Camp', 'Scorched Hills', ['Arsenal'], /at most 1/],
    ['Rural Stronghold', 'Scablands', ['Fortress'], /at most 1/],
    ['Fortress', 'Scablands', ['Fortress'], /at most 1/],
    ['Township', 'Scablands', ['Township'], /at most 1/],
    ['Bunkers', 'Scablands', ['Bunkers'], /at most 1/],
    ['Shrine', 'Scablands', ['Monastery'], /at most 1/],
    ['Arsenal', 'Scorched Hills', [], /upgrade of Scavenger Camp/],
  ])('no %s in %s with %j', (building, terrain, standing, reason) => {
    const answer = site(terrain, standing).answer('Ash', `build ${building} in P4`);
    expect(answer).toMatchObject({ verdict: 'failed', answer: expect.stringMatching(reason), cost: null });
  });

  it.each([
    ['Debris Wall', ['Wells', 'Wells', 'Wells']],
    ['Dirt Roads', ['Wells', 'Wells', 'Wells']],
    ['Barracks', ['Scavenger Camp', 'Wells', 'Wells']],
    ['Forge', ['Arsenal', 'Wells', 'Wells']],
    ['Wells', ['Wells', 'Wells']],
  ])('there is room for %s beside %j', (building, standing) => {
    expect(site('Scorched Hills', standing).answer('Ash', `build ${building} in P4`).verdict).toBe('ok');
  });

  it('the assumed caps can be turned off, and the stated ones stay', () => {
    const game = site('Scablands', ['Township', 'Workshop'], {}, { duplicateCaps: false });
    expect(game.answer('Ash', 'build Township in P4').verdict).toBe('ok');
    expect(game.answer('Ash', 'build Workshop in P4').verdict).toBe('failed');
  });

  it('a Wasteland has one slot, and two after Science 1', () => {
    const verdicts = (Science) =>
      site('Wasteland', [], { points: { Science } })
        .turn({ Ash: 'build Forge in P4\nbuild Forge in P4\nbuild Forge in P4' })
        .verdicts('Ash');
    expect(verdicts(19)).toEqual(['ok', 'failed', 'failed']);
    expect(verdicts(20)).toEqual(['ok', 'ok', 'failed']);
  });

  it.each(['Fortress', 'Debris Wall'])('%s needs a Workshop in any active province', (building) => {
    const game = site('Wasteland');
    expect(game.answer('Ash', `build ${building} in P4`).verdict).toBe('ok');
    game.province('P1').active = false;
    expect(game.answer('Ash', `build ${building} in P4`).answer).toMatch(/needs a working Workshop/);
  });

  it.each([
    ['Dirt Roads', 'Culture', 20],
    ['Reservoir', 'Science', 60],
    ['Bunkers', 'Science', 80],
  ])('%s needs %s of %i', (building, track, points) => {
    const verdict = (held) =>
      site('Scablands', [], { points: { [track]: held } }).answer('Ash', `build ${building} in P4`).verdict;
    expect([verdict(points - 1), verdict(points)]).toEqual(['failed', 'ok']);
  });

  it('a warlord has one Palace', () => {
    const game = site('Scablands', ['Fortress']).erect('P1', "Warlord's Palace");
    expect(game.answer('Ash', 'build Palace in P4').answer).toMatch(/only 1/);
  });

  it('warns a buyer of Dirt Roads', () => {
    expect(site().answer('Ash', 'build Dirt Roads in P4').warnings).toEqual([expect.stringMatching(/always reach/)]);
  });

  it('a building serves at once, and any number go up in a turn', () => {
    const game = new Wasteland({ Ash: { stock: RICH } });
    game.turn({ Ash: 'build Workshop\nbuild Fortress\nbuild Marketplace\nsell 2 Scrap' });
    expect(game.verdicts('Ash')).toEqual(['ok', 'ok', 'ok', 'ok']);
  });

  it('a refused order costs nothing, a quantity is all or nothing, and later orders run', () => {
    const game = new Wasteland({ Ash: { stock: { Supplies: 3 } } });
    const check = game.check('Ash', 'build 2 Wells\nbuild Wells');
    expect(check.lines.map(({ verdict }) => verdict)).toEqual(['failed', 'ok']);
    expect(check.lines[0].answer).toMatch(/1 Supplies short/);
    expect(check.left).toBe('1 Supplies');
  });

  it('a pillaged building keeps its slot and its room, and cannot be upgraded', () => {
    const game = site('Scorched Hills', ['Scavenger Camp', 'Wells', 'Wells']);
    game.province('P4').buildings[0].pillagedOn = 4;
    game.turn({ Ash: 'build Arsenal in P4\nbuild Forge in P4\nbuild Forge in P4' });
    expect(game.verdicts('Ash')).toEqual(['failed', 'ok', 'failed']);
  });
});

describe('razing', () => {
  it('takes one whole building a turn, a wall included, and refunds nothing', () => {
    const game = site('Scablands', ['Outpost', 'Debris Wall']);
    expect(game.check('Ash', 'raze Outpost in P4').left).toBe(game.check('Ash', 'pass').left);
    game.turn({ Ash: 'raze Debris Wall in P4\nraze Outpost in P4' });
    expect(game.buildings('P4')).toEqual(['Outpost']);
    expect(game.turn({ Ash: 'raze Outpost in P4' }).buildings('P4')).toEqual([]);
  });

  it('a Camp gives back only the slot that it takes, so it can go from a full province', () => {
    const game = site('Scorched Hills', ['Scavenger Camp', 'Wells', 'Wells', 'Wells']);
    expect(game.turn({ Ash: 'raze Scavenger Camp in P4' }).buildings('P4')).toEqual(['Wells', 'Wells', 'Wells']);
  });

  it('is refused where it would overfill the province', () => {
    const game = site('Scorched Hills', ['Scavenger Camp', 'Wells', 'Wells', 'Wells', 'Wells']);
    game.world.pack.buildings['Scavenger Camp'].effects.push({ type: 'slots', amount: 1 });
    expect(game.answer('Ash', 'raze Scavenger Camp in P4').answer).toMatch(/more buildings than slots/);
  });
});

describe('conversions', () => {
  const verdicts = (standing, orders, ash = {}) =>
    site('Scablands', standing, ash).turn({ Ash: orders }).verdicts('Ash');

  it.each([
    [['Marketplace'], 'sell 1 Scrap, 1 Water', '51 Supplies, 49 Scrap, 49 Water, 50 Fuel, 50 Luxuries'],
    [['Outpost'], 'sell 2 Luxuries', '51 Supplies, 50 Scrap, 50 Water, 50 Fuel, 48 Luxuries'],
    [['Garage'], 'make Fuel', '49 Supplies, 50 Scrap, 50 Water, 51 Fuel, 50 Luxuries'],
    [['Forge', 'Workshop'], 'forge Supplies', '51 Supplies, 49 Scrap, 50 Water, 50 Fuel, 50 Luxuries'],
    [[], 'scavenge Fuel', '48 Supplies, 50 Scrap, 50 Water, 51 Fuel, 50 Luxuries'],
  ])('with %j, "%s" works once a turn', (standing, order, left) => {
    expect(site('Scablands', standing).check('Ash', order).left).toBe(left);
    expect(verdicts(standing, `${order}\n${order}`)).toEqual(['ok', 'failed']);
  });

  it('Supplies are not a good, and one good buys nothing', () => {
    expect(verdicts(['Marketplace'], 'sell 2 Supplies\nsell 1 Scrap')).not.toContain('ok');
  });

  it('each Garage makes Fuel, and a standing order does it every turn', () => {
    const game = site('Scablands', ['Garage', 'Garage']).turn({ Ash: 'every turn: make 2 Fuel' }).turn();
    expect(game.stock('Ash').Fuel).toBe(54);
  });

  it('a Forge converts only beside a Workshop', () => {
    expect(verdicts(['Forge'], 'forge Supplies')).toEqual(['failed']);
  });

  it('a Forge either equips or converts, and a second one is idle', () => {
    const home = ['Barracks', 'Workshop'];
    expect(verdicts(['Forge', 'Workshop'], 'train Warriors\nforge Supplies', { home })).toEqual(['ok', 'failed']);
    expect(verdicts(['Forge', 'Workshop'], 'forge Supplies\ntrain Warriors', { home })).toEqual(['ok', 'failed']);
    expect(verdicts(['Forge', 'Forge', 'Workshop'], 'train Warriors\nforge Supplies', { home })).toEqual(['ok', 'ok']);
  });

  it('an Archive beside a Monastery has a Written Text two turns later', () => {
    expect(verdicts(['Archive'], 'write Text')).toEqual(['failed']);
    const game = site('Scablands', ['Archive', 'Monastery']);
    expect(game.answer('Ash', 'write Text').cost).toBe('1 Supplies');
    expect(game.turn({ Ash: 'write Text' }).stock('Ash')['Written Texts']).toBeUndefined();
    expect(game.turn().stock('Ash')['Written Texts']).toBe(1);
  });

  it('Scavvies on turn 1 convert, and then build a Market', () => {
    const game = new Wasteland({ turn: 1, Ash: { stock: { Supplies: 6 } } });
    const { lines } = game.check('Ash', 'scavenge Scrap\nbuild Marketplace');
    expect(lines.map(({ left }) => left)).toEqual(['4 Supplies, 1 Scrap', '3 Supplies']);
  });
});
