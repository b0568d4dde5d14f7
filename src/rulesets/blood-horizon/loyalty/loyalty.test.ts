import { describe, expect, test } from 'vitest';
import { quietComplete, RICH, Wasteland } from '../../../../test/support/wasteland.ts';

const many = (count, type) => Array(count).fill(type);
const unrest = (game, id) => game.province(id).unrest ?? 0;

/** Ash has a second province, P4, with no garrison. */
function troubled(level, { buildings = [], ...ash } = {}, settings = {}) {
  const game = quietComplete({ Ash: { stock: RICH, ...ash }, settings });
  game.province(game.land('Ash', 'Scablands', ...buildings)).unrest = level;
  return game;
}

describe('unrest', () => {
  test('a conquest is resented for three turns, and an unguarded one then revolts', () => {
    const game = quietComplete({ Ash: { stock: RICH, units: ['Militia'] } });
    game.land('Brand', 'Scablands');
    game.turn({ Ash: 'declare war on Brand for P4' });
    expect(unrest(game, 'P4')).toBe(5);
    expect(game.report('Ash')).toContain('Unrest in P4 rises to 5 (before 3, conquest +3, time -1)');
    expect(unrest(game.turn(), 'P4')).toBe(7);
    expect(game.check('Ash', 'pass').warnings.join()).toMatch(
      /Next turn: Unrest in P4 rises to 9.*enough for a revolt/,
    );
    expect(game.turn().news('revolt')).toEqual([{ who: 'W1', place: 'P4' }]);
  });

  test('a province that grows restless says what would calm it', () => {
    function reportWith(...buildings) {
      const game = troubled(3, { buildings });
      game.province('P4').conqueredOn = game.world.turn;
      return game.turn().report('Ash');
    }
    expect(reportWith()).toContain('restless. To lower it, keep 3 more units.');
    expect(reportWith("Warlord's Palace")).toContain(
      'keep 3 more units, adopt Purchase Luxuries or adopt Let Water Flow.',
    );
  });

  test('want breeds it: unpaid upkeep everywhere, and pillage where it is not repaired', () => {
    const game = troubled(0, { stock: {}, units: ['Outriders'], buildings: ['Wells'] });
    game.province('P4').buildings[0].pillagedOn = 4;
    game.turn();
    expect([unrest(game, 'P1'), unrest(game, 'P4')]).toEqual([1, 4]);
  });

  test.each([
    ['time', {}, '', 5],
    ['a garrison', { buildings: ['Rural Stronghold'] }, '', 4],
    ['two patrols', { units: many(6, 'Militia') }, '', 3],
    ['Roads', { buildings: ['Dirt Roads'] }, '', 4],
    ['Let Water Flow', { home: ["Warlord's Palace"] }, 'policy Let Water Flow in P1', 2],
    ['a kingdom', { home: ["Warlord's Palace"] }, 'found kingdom Saltmarch', 4],
  ])('%s calms it', (_, ash, orders, left) => {
    expect(unrest(troubled(6, ash).turn(orders ? { Ash: orders } : {}), 'P4')).toBe(left);
  });

  test('on the strategic map, units patrol only where they are', () => {
    const game = troubled(6, { units: many(3, 'Militia') }, { strategicMap: true });
    expect(unrest(game.turn(), 'P4')).toBe(5);
    for (const unit of game.warlord('Ash').units) unit.at = 'P4';
    expect(unrest(game.turn(), 'P4')).toBe(3);
  });

  test.each([
    ['Buzzards', 'General', 1],
    ['Scavvies', 'Builder', 2],
    ['Buzzards', 'Builder', 4],
  ])('the forced labour of %s under a %s breeds %i', (faction, trait, bred) => {
    const game = troubled(0, { traits: [faction, trait], buildings: ['Workshop', 'Outpost'] });
    expect(unrest(game.turn(), 'P4')).toBe(bred);
  });

  test('a restless province holds back half of what it earns, and the forecast knows', () => {
    const [quiet, restless] = [3, 4].map((level) => troubled(level, { buildings: ['Reservoir'] }));
    const { forecast } = restless.check('Ash', 'pass');
    expect(quiet.turn().stock('Ash').Water - restless.turn().stock('Ash').Water).toBe(2);
    expect(forecast).toContain(`${restless.stock('Ash').Water} Water`);
  });

  test('a standard game has none', () => {
    const game = new Wasteland({ Ash: { stock: RICH, units: ['Militia'] } });
    game.land('Brand', 'Scablands');
    game.turn({ Ash: 'declare war on Brand for P4' });
    expect(Object.keys(game.province('P4'))).toEqual(Object.keys(game.province('P1')));
  });
});

describe('a revolt', () => {
  test('is a war, which rebels win against an empty province and then hold', () => {
    const game = troubled(9, { buildings: ['Wells'] }).turn();
    expect(game.units('The Rebels')).toEqual({ Militia: 1, Conscripts: 1, Fanatics: 1 });
    expect(game.turn().provinces('The Rebels')).toEqual(['P4']);

    game.province(game.land('Ash', 'Wasteland')).unrest = 9;
    expect(game.turn().units('The Rebels 2')).toEqual({ Conscripts: 1, Fanatics: 1 });
  });

  test('that is beaten leaves the province quiet, and the rebels gone', () => {
    const game = troubled(12, { units: many(5, 'Imperators') })
      .turn()
      .turn();
    expect(game.battles).toMatchObject([{ result: 'defender' }]);
    expect([unrest(game, 'P4'), game.warlord('The Rebels').retired]).toEqual([0, true]);
  });
});

describe('agents', () => {
  const rich = (settings, rest = {}) =>
    quietComplete({ Ash: { stock: RICH }, Brand: { stock: { Water: 9 }, units: ['Warriors'] }, settings, ...rest });

  test('a spy reports the army and stock as the next turn opens, and an unseen one leaves no trace', () => {
    const game = rich({ spyRisk: 0 }).turn({ Ash: 'spy on Brand' });
    expect(game.report('Ash')).toContain(
      'Your spy tells of Brand. Army: 1 Warriors. Stock: 2 Supplies, 1 Scrap, 8 Water.',
    );
    const unspied = rich({ spyRisk: 0 }).turn({ Ash: 'pass' });
    for (const who of ['Brand', 'public']) expect(game.notices(who)).toEqual(unspied.notices(who));
  });

  test('an agitator raises unrest, and the ruler hears of it but not from whom', () => {
    const [byAsh, byCinder] = ['Ash', 'Cinder'].map((name) =>
      rich({ inciteRisk: 0 }, { Cinder: { stock: RICH } }).turn({ [name]: 'incite P2' }),
    );
    expect([unrest(byAsh, 'P2'), byAsh.stock('Ash').Supplies]).toEqual([4, 48]);
    expect(byAsh.report('Brand')).toContain('An agitator is at work in P2');
    expect(byAsh.notices('Brand')).toEqual(byCinder.notices('Brand'));
  });

  test('one who is caught names their master in public', () => {
    const game = rich({ spyRisk: 100, inciteRisk: 100 }).turn({ Ash: 'spy on Brand\nincite P3' });
    expect(game.news('spy named')).toEqual([{ who: 'W1', whom: 'W2' }]);
    expect(game.news('agitator named')).toEqual([{ who: 'W1', whom: 'W3', place: 'P3' }]);
  });

  test('tiers change the risk', () => {
    const realms = { Ash: { stock: RICH, points: { Culture: 120 } }, Brand: { points: { Science: 140 } } };
    const game = quietComplete({ tiers: ['Wandering Singers', 'Radio'], ...realms });
    expect(game.answer('Ash', 'spy on Brand').answer).toContain('35%');
  });

  test.each([
    ['spy on Ash', /own camp/],
    ['incite P1', /your own province/],
    ['spy on Brand\nspy on Brand', /already|repeat/],
    ['spy on Brand\nspy on Cinder\nincite P2', /limit on spies and agitators is 2/],
  ])('"%s" does not run', (orders, reason) => {
    expect(rich({}).answer('Ash', orders).answer).toMatch(reason);
  });

  test('the truce bars agitators', () => {
    expect(rich({}, { turn: 2 }).answer('Ash', 'incite P2').answer).toMatch(/truce/);
  });
});
