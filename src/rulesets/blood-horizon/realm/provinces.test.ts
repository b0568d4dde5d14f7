import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';

const active = (game) => game.warlord('Ash').provinces.flatMap(({ id, active }) => (active ? [id] : []));

function realm(extra, ash = {}) {
  const game = new Wasteland({ Ash: { stock: RICH, ...ash } });
  for (let made = 0; made < extra; made += 1) game.land('Ash', 'Scablands');
  return game;
}

describe('the hand', () => {
  it('holds five provinces, and a sixth arrives passive', () => {
    const game = realm(5, { home: ['Wells', 'Forge'] });
    expect([game.provinces('Ash').length, active(game)]).toEqual([6, ['P1', 'P4', 'P5', 'P6', 'P7']]);
  });

  it('a switch takes effect as the next turn opens, if there is room', () => {
    const game = realm(5).turn({ Ash: 'activate P8\nbuild Wells in P8' });
    expect([game.verdicts('Ash'), active(game)]).toEqual([
      ['ok', 'failed'],
      ['P1', 'P4', 'P5', 'P6', 'P7'],
    ]);
    expect(active(game.turn({ Ash: 'activate P8\ndeactivate P4' }))).toEqual(['P1', 'P5', 'P6', 'P7', 'P8']);
  });

  it('a passive province yields, costs and allows nothing', () => {
    const game = realm(0, { home: ["Warlord's Palace", 'Barracks'] }).turn({ Ash: 'policy Explorers\ndeactivate P1' });
    expect([game.income('Ash'), game.upkeep('Ash')]).toEqual([{}, {}]);
    expect(game.report('Ash')).toMatch(/0 of 5\./);
    expect(game.turn({ Ash: 'train Conscripts' }).verdicts('Ash')).toEqual(['failed']);
  });

  it('Fortress, Palace, Culture 1 and Wise Men make 10, and an army of 7', () => {
    const game = realm(1, { home: ["Warlord's Palace"], points: { Culture: 20 } }).erect('P4', 'Fortress');
    game.turn({ Ash: 'policy Hire Wise Men in P1' });
    expect(game.report('Ash')).toMatch(/Active provinces: 2 of 10 [\s\S]*Units: 0 of 7 /);
    expect(game.report('Brand')).toMatch(/Active provinces: 1 of 5\./);
  });

  it('the room that a Fortress makes cannot hold another Fortress', () => {
    const game = realm(6, { home: ['Fortress'] });
    for (const id of ['P4', 'P5', 'P6', 'P7', 'P9']) game.erect(id, 'Fortress');
    Object.assign(game.province('P8'), { active: false });
    game.turn({ Ash: 'activate P8\nactivate P9' });
    expect(active(game)).toEqual(['P1', 'P4', 'P5', 'P6', 'P7', 'P8']);
  });

  it('a sixth Fortress is warned of, with the true reason', () => {
    const game = realm(5, { home: ['Fortress', 'Workshop'] });
    for (const id of ['P4', 'P5', 'P6', 'P7']) game.erect(id, 'Fortress');
    game.erect('P8', 'Workshop');
    const { warnings } = game.check('Ash', 'build Fortress in P8');
    expect(warnings).toEqual([expect.stringMatching(/P8 goes passive: you have too many fortresses/)]);
  });

  it('when the limit falls, the newest goes passive unless the owner picks', () => {
    const razed = (orders) => active(realm(5, { home: ['Fortress'] }).turn({ Ash: `raze Fortress in P1\n${orders}` }));
    expect(razed('')).toEqual(['P1', 'P4', 'P5', 'P6', 'P7']);
    expect(razed('deactivate P5')).toEqual(['P1', 'P4', 'P6', 'P7', 'P8']);
  });
});

describe('policies', () => {
  const palace = () => realm(0, { home: ["Warlord's Palace"], traits: ['Scavvies', 'General'] });

  it.each([
    ['Attract Specialists for Science', '1 Supplies'],
    ['Organize Explorers', '2 Supplies'],
    ['Hire Wise Men', '1 Supplies'],
    ['Purchase Luxuries', '1 Supplies'],
    ['Let Water Flow', '2 Supplies'],
  ])('a Palace runs %s for %s a turn', (policy, cost) => {
    expect(palace().check('Ash', `policy ${policy}`).lines.at(-1)).toMatchObject({ from: 'standing', cost });
  });

  it('a Stronghold only explores, and a Fortress on bare land does not', () => {
    const game = realm(1).erect('P4', 'Fortress').turn({ Ash: 'policy Wise Men in P1\npolicy Explorers in P4' });
    expect(game.verdicts('Ash')).toEqual(['failed', 'failed']);
  });

  it('Specialists add 3 each paid turn, until another policy replaces them', () => {
    const game = palace().turn({ Ash: 'policy Specialists for Culture' }).turn().turn({ Ash: 'policy Wise Men' });
    expect(game.warlord('Ash').points).toEqual({ Culture: 6 });
  });

  it('policies are paid after written and standing orders, and skipped if they cannot be', () => {
    const game = new Wasteland({ Ash: { stock: { Supplies: 4 } } });
    game.turn({ Ash: 'policy Explorers\nevery turn: train Militia\nbuild Wells' });
    expect(
      game
        .entries('Ash')
        .map(({ text, verdict }) => `${text}: ${verdict}`)
        .slice(-2),
    ).toEqual(['train 1 Militia: ok', 'Organize Explorers in P1: failed']);
  });

  it('Purchase Luxuries is put to the referee once', () => {
    const game = palace().turn({ Ash: 'policy Purchase Luxuries' }).turn();
    expect(game.world.questions).toEqual([
      expect.objectContaining({ text: expect.stringMatching(/Purchase Luxuries/) }),
    ]);
  });

  it('a Palace lets its warlord found a kingdom, and take a title', () => {
    expect(realm(0).answer('Ash', 'found kingdom Rustmark').verdict).toBe('failed');
    expect(palace().turn({ Ash: 'found kingdom Rustmark' }).report('public')).toMatch(/Ash, Ruler of Rustmark/);
  });
});

describe('exploring', () => {
  const found = (game, turns) => Array.from({ length: turns }, () => game.turn().provinces('Ash').length);

  it('a Stronghold gains a province for every third paid turn', () => {
    expect(found(realm(0).file('Ash', 'policy Explorers'), 6)).toEqual([1, 1, 2, 2, 2, 3]);
  });

  it('a Palace gains one for every second', () => {
    expect(found(realm(0, { home: ["Warlord's Palace"] }).file('Ash', 'policy Explorers'), 4)).toEqual([1, 2, 2, 3]);
  });

  it('pausing keeps the progress', () => {
    const game = realm(0).turn({ Ash: 'policy Explorers' }).turn().turn({ Ash: 'stop policy' });
    expect(game.report('Ash')).toMatch(/step 2 of 3, and paused/);
    expect(game.turn({ Ash: 'policy Explorers' }).provinces('Ash')).toEqual(['P1', 'P4']);
  });

  it('an Explorer sends one expedition a turn, for 2 Supplies, and it takes two turns', () => {
    const game = realm(0, { traits: ['Scavvies', 'Explorer'] });
    expect(game.answer('Brand', 'send expedition').answer).toMatch(/Explorer/);
    expect(game.answer('Ash', 'send expedition').cost).toBe('2 Supplies');
    expect(found(game.file('Ash', 'send expedition\nsend expedition'), 3)).toEqual([1, 2, 2]);
  });

  const discover = (dice, ash = {}, settings = {}) =>
    new Wasteland({ Ash: { stock: RICH, traits: ['Scavvies', 'Explorer'], ...ash }, settings })
      .turn({ Ash: 'send expedition' })
      .turn({}, dice)
      .province('P4').terrain;

  it('a die gives the terrain', () => {
    expect([1, 2, 3, 4, 5, 6].map((die) => discover([die]))).toEqual([
      'Wasteland',
      'Ruined Cityscape',
      'Scablands',
      'Scablands',
      'Scorched Hills',
      'Scorched Hills',
    ]);
  });

  it('a warlord with no Hills finds them first, with no roll, unless that is turned off', () => {
    expect(discover([], { terrain: 'Scablands' })).toBe('Scorched Hills');
    expect(discover([1], { terrain: 'Scablands' }, { guaranteedTerrain: null })).toBe('Wasteland');
  });
});

describe('hardship', () => {
  function ruined(stock, settings = {}) {
    const game = new Wasteland({ Ash: { stock }, settings });
    game.province('P1').buildings[0].pillagedOn = 5;
    return [game.turn().income('Ash').Supplies, game.turn().income('Ash').Supplies];
  }

  it('a Stronghold that could never be repaired mends as the second turn opens', () => {
    expect(ruined({ Supplies: 1 })).toEqual([undefined, 2]);
  });

  it('it does not mend for one who can pay, or with the setting off', () => {
    expect([...ruined({ Supplies: 2 }), ...ruined({}, { hardshipRepair: false })]).toEqual(Array(4).fill(undefined));
  });
});
