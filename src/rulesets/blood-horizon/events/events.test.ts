import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { bloodHorizon } from '../index.ts';

const seen = (game, who) => JSON.stringify([game.notices(who), bloodHorizon.view(game.world, game.viewer(who))]);
const many = (count, item) => Array(count).fill(item);

describe('a plague', () => {
  const town = () =>
    new Wasteland({ Ash: { units: ['Militia', 'Veterans'], stock: { Water: 20 }, home: ['Township', 'Workshop'] } });

  it('takes a share of income and rolls for each unit, for its turns and no longer', () => {
    const game = town().referee('play Plague on Ash');
    expect(game.check('Ash', 'pass').forecast).toBe('4 Supplies, 1 Scrap, 17 Water');
    expect(game.turn({}, [5, 6]).report('Ash')).toMatch(/Plague kills 1 Veterans \(Militia 5, Veterans 6\)/);
    expect(game.stock('Ash')).toEqual({ Supplies: 4, Scrap: 1, Water: 19 });
    expect(game.turn({}, [1]).stock('Ash').Supplies).toBe(8);
    expect(game.turn({}, []).stock('Ash').Supplies).toBe(13);
    expect(game.report('Ash')).toMatch(/Plague is over/);
  });

  it('is told to its victim alone', () => {
    const game = town().referee('play Plague on Ash');
    for (const step of [() => game, () => game.turn()]) {
      expect(seen(step(), 'Ash')).toContain('Plague');
      expect(seen(game, 'Brand') + seen(game, 'public')).not.toContain('Plague');
    }
  });

  it('is a secret while it is scheduled, and can be called off unheard', () => {
    const game = town().referee('schedule Plague on Ash on turn 7 for 1 turn').turn({}, []);
    expect(seen(game, 'Ash')).not.toContain('Plague');
    expect(game.report('referee')).toMatch(/Ash: Plague, turn 7, as yet secret/);
    const scheduled = game.game;
    expect(game.turn().report('Ash')).toMatch(/Plague comes to Ash for 1 turn, from turn 7/);
    game.game = scheduled;
    expect(seen(game.referee('end Plague on Ash'), 'Ash') + seen(game.turn({}, []), 'Ash')).not.toContain('Plague');
  });

  it('can strike everyone', () => {
    const { world } = town().referee('play Plague on everyone');
    expect(world.warlords.map(({ events }) => events.length)).toEqual([1, 1, 1]);
  });
});

describe('unrest', () => {
  function palace() {
    const game = new Wasteland({ turn: 6, Ash: { stock: RICH, home: ["Warlord's Palace"] } });
    game.land('Ash', 'Wasteland', 'Reservoir');
    return game.referee('play Unrest in P4');
  }

  it("takes all of one province's income", () => {
    expect(palace().turn().stock('Ash')).toMatchObject({ Supplies: 51, Water: 50 });
  });

  it('is cancelled by Let Water Flow, for good', () => {
    const game = palace().turn({ Ash: 'policy Let Water Flow' });
    expect(game.report('Ash')).toMatch(/Let Water Flow puts an end to/);
    expect(game.turn({ Ash: 'stop policy' }).stock('Ash').Water).toBe(56);
  });

  it('needs one province, where the warlord has several', () => {
    expect(() => palace().referee('play Unrest on Ash')).toThrow(/strikes one province/);
  });
});

describe('an invasion', () => {
  function invaded(units) {
    const game = new Wasteland({ Ash: { stock: RICH, units } });
    game.land('Ash', 'Scablands');
    return game.referee('play Invasion on P4').turn();
  }

  it('is an ordinary war, by a faction that nobody waits for and that has no standing', () => {
    const game = invaded([]);
    expect(game.report('public')).toMatch(/The Salt Horde against Ash\. The battle is at the end of turn 7/);
    expect(bloodHorizon.seats(game.world).at(-1)).toMatchObject({ name: 'The Salt Horde', status: 'idle' });
    game.turn().turn({ 'The Salt Horde': 'stance Flank at P4' });
    expect(game.battles[0]).toMatchObject({ attacker: { stance: 'Flank' }, prize: 'The Salt Horde takes P4.' });
    expect(game.turn().units('The Salt Horde')).toEqual({ Militia: 1, Warriors: 2, Outriders: 1 });
    expect(game.notice('public', 'standings').data.scores).toHaveLength(3);
  });

  it('is not asked for battle plans', () => {
    expect(invaded([]).turn().resolve().report('public')).toMatch(/pauses for battle plans from Ash\./);
  });

  it('leaves when it is beaten, and comes back under the same seat', () => {
    const game = invaded(many(5, 'Imperators'))
      .turn()
      .resolve()
      .resolve({}, [1, 6, ...many(20, 6)]);
    expect(game.news('invaders leave')).toEqual([{ who: 'W4' }]);
    expect(game.referee('play Invasion on P4').turn().world.conflicts).toMatchObject([{ attacker: { leader: 'W4' } }]);
  });

  it('waits while its target has another war', () => {
    const game = new Wasteland({ Brand: { units: ['Militia'], stock: RICH }, settings: { warLength: 1 } });
    game.referee('play Invasion on P1').turn({ Brand: 'declare war for P1' });
    expect(game.world.conflicts).toMatchObject([{ attacker: { leader: 'W2' } }]);
    expect(game.turn().world.conflicts).toMatchObject([{ attacker: { leader: 'W4' } }]);
  });
});

describe('the deck', () => {
  it('rolls nothing while it is off, or in the truce', () => {
    expect(new Wasteland().turn().rolls).toEqual([]);
    expect(new Wasteland({ turn: 2, settings: { eventChance: 100 } }).turn().rolls).toEqual([]);
  });

  it('rolls for whether, which and whom', () => {
    const drawn = (dice) =>
      new Wasteland({ settings: { eventChance: 30 } }).turn({}, dice).world.warlords.map(({ events }) => events);
    expect(drawn([31])).toEqual([[], [], []]);
    expect(drawn([30, 4, 2])).toMatchObject([
      [],
      [{ type: 'Religious Unrest', province: 'P2', first: 6, last: 8 }],
      [],
    ]);
  });
});

it('an event of the referee’s own gives, takes and moves tracks, and hides what is secret', () => {
  const game = new Wasteland({
    turn: 6,
    Ash: { traits: ['Scavvies', 'General'], stock: { Fuel: 1 }, points: { Culture: 2 } },
  });
  game.world.pack.events.Plague.effects = [
    { type: 'toll', amounts: { Fuel: 3 } },
    { type: 'windfall', amounts: { Water: 2 } },
    { type: 'progress', track: 'Culture', amount: -5 },
    { type: 'progress', track: 'Faith', amount: 777 },
  ];
  expect(seen(game.referee('play Plague on Ash'), 'Ash') + seen(game.turn(), 'Ash')).not.toContain('777');
  expect(game.warlord('Ash')).toMatchObject({ stock: { Supplies: 2, Water: 2 }, points: { Culture: 0, Faith: 777 } });
});

it('shorter turns put off the yearly income', () => {
  const game = new Wasteland({ turn: 6, Ash: { points: { Science: 80 }, home: ['Workshop'] } }).referee(
    'set turn length to 2 months',
  );
  const paid = () => game.turn().report('Ash').includes('Simple Machines: Workshop');
  expect([paid(), paid(), paid()]).toEqual([false, false, true]);
  expect(game.report('public')).toMatch(/Turn 9 begins in month 11 of year 2, and lasts 2 months/);
  game.referee('set turn length to usual');
  expect([paid(), paid(), paid(), paid()]).toEqual([false, false, false, true]);
});
