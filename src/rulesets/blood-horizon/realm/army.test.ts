import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';

/** Ash has every building that training needs, and no income. */
function arsenal(ash = {}, settings = {}) {
  const game = new Wasteland({ Ash: { stock: RICH, points: { Culture: 60 }, ...ash }, settings });
  game.province('P1').buildings = [];
  return game.erect('P1', ...(ash.home ?? ['Barracks', 'Forge', 'Garage', 'Shrine']));
}

/** The opening of `turn` for a warlord with no income. */
function payday(units, stock, { turn = 7, orders = 'pass', ...ash } = {}) {
  const game = new Wasteland({ turn: turn - 1, Ash: { units, stock, ...ash } });
  Object.assign(game.province('P1'), { terrain: 'Wasteland', buildings: [] });
  return game.turn({ Ash: orders });
}

describe('training', () => {
  const UNITS = [
    ['Militia', '1 Supplies', 1, 1, [], 0, { Water: 1 }],
    ['Raiders', '2 Supplies', 1, 1, [], 0, { Supplies: 1 }],
    ['Conscripts', '2 Supplies', 1, 2, ['Barracks'], 1, { Water: 1 }],
    ['Fanatics', '1 Supplies, 1 Water', 2, 1, ['Shrine'], 1, { Water: 1 }],
    ['Warriors', '2 Supplies, 1 Scrap', 2, 2, ['Barracks', 'Forge'], 1, { Water: 1 }],
    ['Sharpshooters', '1 Supplies, 2 Scrap', 1, 1, ['Barracks', 'Forge'], 1, { Supplies: 1 }],
    ['Outriders', '2 Supplies, 1 Scrap, 2 Fuel', 2, 2, ['Garage'], 1, { Fuel: 1 }],
    ['Veterans', '3 Supplies, 2 Scrap', 2, 4, ['Barracks', 'Forge'], 2, { Water: 2 }],
    ['War Rig', '4 Supplies, 2 Scrap, 3 Fuel', 3, 6, ['Barracks', 'Garage'], 2, { Fuel: 1, Luxuries: 1 }],
    ['Imperators', '5 Supplies, 3 Scrap, 3 Fuel', 4, 8, ['Barracks', 'Forge'], 2, { Water: 1, Fuel: 2, Luxuries: 1 }],
  ];

  it.each(UNITS)('%s cost %s', (unit, cost, strength, hp, home, turns, upkeep) => {
    const game = arsenal({ home });
    expect(game.world.pack.units[unit]).toMatchObject({ strength, hp });
    expect(game.answer('Ash', `train ${unit}`)).toMatchObject({ verdict: 'ok', cost });
    for (const need of home) {
      const lacking = arsenal({ home: home.filter((building) => building !== need) });
      expect(lacking.answer('Ash', `train ${unit}`).answer).toContain(need);
    }
    game.turn({ Ash: `train ${unit}` });
    for (let waited = 1; waited < turns; waited += 1) {
      expect([game.units('Ash'), game.upkeep('Ash')]).toEqual([{}, {}]);
      game.turn();
    }
    expect(game.units('Ash')).toEqual({ [unit]: 1 });
    expect(payday([unit], RICH).upkeep('Ash')).toEqual(upkeep);
  });

  it('Veterans bought on turn 1 enter, and first pay, on turn 3', () => {
    const game = arsenal({ points: {} });
    game.world.turn = 1;
    expect(game.turn({ Ash: 'train Veterans' }).report('Ash')).toMatch(/Veterans is ready as turn 3 opens/);
    expect(game.turn().upkeep('Ash')).toEqual({ Water: 2 });
  });

  it('Imperators need Culture 3', () => {
    expect(arsenal({ points: { Culture: 59 } }).answer('Ash', 'train Imperators').answer).toMatch(/Culture tier 3/);
  });

  it('a Monastery still unlocks Fanatics', () => {
    expect(arsenal({ home: ['Monastery'] }).answer('Ash', 'train Fanatics').verdict).toBe('ok');
  });

  it('by a setting, every unit made with Scrap needs a Forge', () => {
    expect(arsenal({ home: ['Garage'] }, { armouryForAll: true }).answer('Ash', 'train Outriders').answer).toMatch(
      /Forge/,
    );
  });

  it('a Barracks has two places, for its own units only, freed on arrival', () => {
    const game = arsenal().turn({ Ash: 'train Veterans\ntrain Warriors\ntrain Conscripts\ntrain Fanatics' });
    expect(game.verdicts('Ash')).toEqual(['ok', 'ok', 'failed', 'ok']);
    expect(game.turn({ Ash: 'train Conscripts\ntrain Conscripts' }).verdicts('Ash')).toEqual(['ok', 'failed']);
  });

  it('with no training time, a Barracks still trains two a turn', () => {
    const game = arsenal();
    game.world.pack.units.Conscripts.trainingTurns = 0;
    expect(game.turn({ Ash: 'train 2 Conscripts\ntrain Conscripts' }).verdicts('Ash')).toEqual(['ok', 'failed']);
  });

  it('what a unit needs is checked only when it is bought', () => {
    expect(arsenal().turn({ Ash: 'train Veterans\nraze Forge' }).turn().units('Ash')).toEqual({ Veterans: 1 });
  });

  it('the limit is 5 units with recruits, and 1 more for a Fortress', () => {
    const orders = { Ash: 'train 2 Warriors\ntrain 3 Militia\ntrain Militia' };
    expect(arsenal().turn(orders).verdicts('Ash')).toEqual(['ok', 'ok', 'failed']);
    expect(arsenal().erect('P1', 'Fortress').turn(orders).verdicts('Ash')).toEqual(['ok', 'ok', 'ok']);
  });

  it('an army over its limit stays whole', () => {
    expect(payday(Array(7).fill('Militia'), RICH).units('Ash')).toEqual({ Militia: 7 });
  });
});

describe('disbanding', () => {
  it.each([
    ['War Rig', '2 Scrap, 3 Fuel'],
    ['Veterans', '2 Scrap'],
    ['Fanatics', 'nothing'],
  ])('%s return %s', (unit, left) => {
    expect(new Wasteland({ Ash: { units: [unit] } }).check('Ash', `disband ${unit}`).left).toBe(left);
  });

  it('cancelled training counts as disbanding', () => {
    const game = arsenal({ stock: { Supplies: 3, Scrap: 2 } });
    expect(game.check('Ash', 'train Veterans\ndisband Veterans').left).toBe('2 Scrap');
  });
});

describe('upkeep', () => {
  it('unpaid Outriders disband, and their refund comes too late to feed others', () => {
    const game = payday(['Outriders', 'Outriders'], {});
    expect([game.units('Ash'), game.stock('Ash')]).toEqual([{}, { Scrap: 2, Fuel: 4 }]);
    expect(game.notices('Ash')[0].blocks[0].text).toMatch(/Outriders goes unpaid/);
  });

  it('Veterans never pay one of each', () => {
    const game = payday(['Veterans'], { Supplies: 1, Water: 1 });
    expect([game.units('Ash'), game.stock('Ash')]).toEqual([{}, { Supplies: 1, Water: 1, Scrap: 2 }]);
  });

  it('a warlord may pay in Supplies first', () => {
    expect(payday(['Militia'], RICH, { orders: 'pay upkeep with Supplies first' }).upkeep('Ash')).toEqual({
      Supplies: 1,
    });
  });

  it('the last Water goes to the Fanatics, since the Militia can take Supplies', () => {
    expect(payday(['Militia', 'Fanatics'], { Supplies: 1, Water: 1 }).units('Ash')).toEqual({
      Militia: 1,
      Fanatics: 1,
    });
  });

  it('the oldest is kept first, unless the warlord says otherwise', () => {
    const kept = (orders) => payday(['Militia', 'Warriors'], { Water: 1 }, { orders }).units('Ash');
    expect([kept('pass'), kept('keep Warriors first')]).toEqual([{ Militia: 1 }, { Warriors: 1 }]);
  });

  it('a Palace is paid last, and unpaid it loses its own benefits', () => {
    const game = new Wasteland({ turn: 4, Ash: { units: ['Raiders', 'Raiders'], home: ["Warlord's Palace"] } }).turn();
    expect(game.units('Ash')).toEqual({ Raiders: 2 });
    expect(game.report('Ash')).toMatch(/Active provinces: 1 of 6/);
    expect(game.turn({ Ash: 'disband 2 Raiders' }).upkeep('Ash')).toEqual({ Supplies: 1 });
    expect(game.report('Ash')).toMatch(/Active provinces: 1 of 7/);
  });

  it('a Blackthumbs War Rig pays nothing on turn 7, and in full on turn 8', () => {
    const upkeep = (turn) => payday(['War Rig'], RICH, { turn, traits: ['Blackthumbs', 'General'] }).upkeep('Ash');
    expect([upkeep(7), upkeep(8)]).toEqual([{}, { Fuel: 1, Luxuries: 1 }]);
  });

  it('Doomsayers waive the two dearest units that could pay in Supplies', () => {
    const traits = ['Doomsayers', 'General'];
    expect(payday(['Militia', 'Veterans', 'Fanatics', 'Veterans'], RICH, { traits }).upkeep('Ash')).toEqual({
      Water: 2,
    });
    expect(payday(['Fanatics', 'Outriders'], RICH, { traits }).upkeep('Ash')).toEqual({ Water: 1, Fuel: 1 });
  });

  it('Culture 2 waives one more unit, but no War Rig', () => {
    const ash = { traits: ['Doomsayers', 'General'], points: { Culture: 40 } };
    const game = payday(['War Rig', 'Militia', 'Militia', 'Outriders'], RICH, ash);
    expect(game.upkeep('Ash')).toEqual({ Fuel: 1, Luxuries: 1 });
  });
});
