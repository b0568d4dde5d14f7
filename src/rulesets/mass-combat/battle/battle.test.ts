import { describe, expect, test } from 'vitest';
import { BEASTS, duel, facing, INITIATIVE, melee, SOLDIERS } from '../../../../test/support/mass-combat.ts';
import { massCombat } from '../index.ts';
import { readSquare, squareName } from '../state/squares.ts';

const ARCHERS = `${SOLDIERS}, Ranged (2) with 2 shots`;
const nextRound = (war) => war.endPhase(...INITIATIVE).until('maneuver');
const third = (side, square, troops = SOLDIERS) =>
  `give ${side} army Green: ${troops}\ndeploy Green for ${side} at ${square}`;

test('squares are named as in a spreadsheet', () => {
  expect(['a1', 'Z9', 'AA10', 'AN40'].map((name) => squareName(readSquare(name)))).toEqual([
    'A1',
    'Z9',
    'AA10',
    'AN40',
  ]);
  for (const name of ['A0', 'AO1', 'A41', '4C', '']) expect(() => readSquare(name)).toThrow('is not a square');
});

describe('the Maneuver phase', () => {
  const led = { setup: 'commission Mara for North: Cha +3, 8 ranks\nappoint Mara to Red' };

  test('a commander adds ranks, a generic one Command, and ties are rolled again', () => {
    const war = facing(SOLDIERS, SOLDIERS, led).roll('begin', 3, 10, 3, 11);
    expect(war.said).toMatch(
      "North: 11 (d20 3, Mara's ranks +8).\nInitiative for South: 11 (d20 10, generic commander's Command +1)",
    );
    expect(war.battle).toMatchObject({ phase: 'initiative', turn: 1 });
  });

  test('the ablest commander leads the side, unless the referee appoints another', () => {
    const war = facing(SOLDIERS, SOLDIERS, led).say(third('North', 'A5'));
    expect([war.battle.sides[0].general, war.say('general Green').battle.sides[0].general]).toEqual([
      'north/red',
      'north/green',
    ]);
  });

  test('the winner may move last, and then acts last in every phase', () => {
    const war = facing()
      .roll('begin', ...INITIATIVE)
      .say('move last');
    expect(() => war.say('move Red to A1')).toThrow('It is the turn of South');
    expect(war.say('done\ndone').battle).toMatchObject({ phase: 'melee', turn: 1 });
  });

  test('an army moves up to its Maneuver, diagonally too, and in stages', () => {
    const war = duel(SOLDIERS, SOLDIERS, { apart: 9 });
    expect(() => war.say('move Red to G2')).toThrow('G2 is 5 away for Red, which has 4 Maneuver left');
    war.say('move Red to E5\nmove Red to F5');
    expect(war.piece('Red').options.moves).toEqual([]);
  });

  test('it passes through an ally but not an enemy, and stops on neither', () => {
    const gap = (side) =>
      duel(SOLDIERS, SOLDIERS, { apart: 9, setup: `paint Wall on C1, C3-C5\n${third(side, 'C2')}` });
    expect(() => gap('North').say('move Red to C2')).toThrow('Green is on C2');
    expect(gap('North').say('move Red to D2').piece('Red').at).toEqual({ x: 3, y: 1 });
    expect(() => gap('South').say('move Red to D2')).toThrow('no way through');
    expect(() => gap('South').say('move Red to C1')).toThrow('cannot cross Wall');
  });

  test('after round 1, strategy moves one step from where it began the round', () => {
    const war = nextRound(melee(SOLDIERS, SOLDIERS, { orders: 'strategy Reckless for Red' })).say(
      'strategy Aggressive for Red',
    );
    expect(() => war.say('strategy Standard for Red')).toThrow('one step a round: Aggressive or Reckless');
  });

  test('after round 1, changing tactical action takes one Morale check, DC 15', () => {
    const change = (d20) => nextRound(melee(`${SOLDIERS}, Skirmish`)).roll('tactic Skirmish for Red', d20);
    expect([change(12).piece('Red').tactic, change(11).piece('Red').tactic]).toEqual(['Skirmish', null]);
    expect(() => change(11).say('tactic Skirmish for Red')).toThrow('its one check');
    expect(() => duel().say('tactic Skirmish for Red')).toThrow('does not know Skirmish');
  });

  test('an Engaged army moves only by reaching the Maneuver DC of every army engaging it', () => {
    const away = (d20) =>
      nextRound(melee(SOLDIERS, SOLDIERS, { setup: third('South', 'C1', '100 Elite Cowboy 5') })).roll(
        'move Red to A5',
        d20,
      );
    expect(away(11).battle.pieces.map(({ engaged }) => engaged)).toEqual([[], [], []]);
    expect(away(10).piece('Red').at).toEqual({ x: 1, y: 1 });
    expect(() => away(10).say('move Red to A5')).toThrow('failed to disengage');
  });

  test('an army withdraws only in place of moving, and not while Engaged', () => {
    expect(() => duel().say('move Red to A1\nwithdraw Red')).toThrow('in place of moving');
    expect(() => nextRound(melee()).say('withdraw Red')).toThrow('is Engaged');
    const war = duel().say('withdraw Red');
    expect([war.battle.winner, war.army('Red').morale.value, war.army('Red').status]).toEqual([1, 0, 'active']);
  });
});

describe('the Ranged phase', () => {
  test('a shot spends a Shot, and damage is the roll less AC', () => {
    const war = duel(ARCHERS, SOLDIERS, { apart: 2 }).until('ranged').roll('shoot Blue with Red', 16);
    expect(war.said).toBe(
      'Red shoots at Blue with Ranged (2): 21 (d20 16, ACR +5) against AC 15 (Base 10, ACR +5). A hit, for 6.',
    );
    expect([war.piece('Red').weapons[0].shotsLeft, war.army('Blue').hp]).toEqual([1, 25]);
    expect(war.endPhase(...INITIATIVE).army('Blue').hp).toBe(19);
  });

  test('it is passed over by armies that are out of range, Engaged or out of Shots', () => {
    expect(duel(ARCHERS, SOLDIERS, { apart: 3 }).say('done\ndone').battle.round).toBe(2);
    expect(nextRound(melee(ARCHERS)).say('done\ndone').battle.phase).toBe('melee');
    const spent = duel(`${SOLDIERS}, Ranged (2)`, SOLDIERS, { apart: 2 })
      .until('ranged')
      .roll('shoot Blue with Red', 2);
    expect(nextRound(spent).say('done\ndone').battle.round).toBe(3);
  });

  test('a target out of range is refused with the distance', () => {
    const war = duel(ARCHERS, SOLDIERS, { apart: 2, setup: third('South', 'F2') }).until('ranged');
    expect(() => war.say('shoot Green with Red')).toThrow('Green is 4 squares away, and Ranged (2) reaches 2');
  });
});

describe('the Melee phase', () => {
  const damage = (d20, blue = SOLDIERS, orders = '') =>
    melee(SOLDIERS, blue, { orders }).roll('attack Blue with Red', d20).piece('Blue').incoming;

  test('a hit is a roll above AC, and modifiers apply only to a hit', () => {
    const reckless = 'strategy Reckless for Red';
    expect([damage(10), damage(11), damage(6, SOLDIERS, reckless), damage(7, SOLDIERS, reckless)]).toEqual([
      0, 1, 0, 7,
    ]);
    expect(damage(19, SOLDIERS, 'strategy Defensive for Red')).toBe(0);
  });

  test('a natural 20 always hits, for at least 1', () => {
    expect([
      damage(19, '100 Elite Soldier 20'),
      damage(20, '100 Elite Soldier 20', 'strategy Defensive for Red'),
    ]).toEqual([0, 1]);
  });

  test('a natural 1 forfeits the next attack, and only that one', () => {
    const war = nextRound(melee().roll('attack Blue with Red', 1)).say('done\ndone');
    expect(war.said).toMatch('Red loses this attack');
    expect(war.battle.turn).toBe(1);
    expect(nextRound(war).until('melee').offer('Red')).toBeDefined();
  });

  test('damage lands as the phase ends, so two armies can destroy each other', () => {
    const war = melee(SOLDIERS, SOLDIERS, { setup: 'set Red hp 5\nset Blue hp 5' }).roll('done', 15).roll('done', 15);
    expect([war.army('Red').status, war.army('Blue').status, war.battle.prompt]).toEqual([
      'destroyed',
      'destroyed',
      'A draw, in round 1.',
    ]);
  });

  test('avoiding melee takes a roll against each adjacent enemy', () => {
    const avoiding = () => duel(SOLDIERS, SOLDIERS, { setup: third('South', 'A1') }).say('avoid melee with Red\ndone');
    expect(avoiding().roll('done', 10, 10, ...INITIATIVE).battle.round).toBe(2);
    expect(avoiding().roll('done', 10, 9).piece('Red').engaged).toEqual(['south/blue', 'south/green']);
  });

  test('a potion heals twice ACR in place of an attack, at most twice a battle', () => {
    const war = melee(`${SOLDIERS}, 3 Healing potions`).say('set Red hp 1\nheal Red');
    expect(war.army('Red').hp).toBe(11);
    expect(() => war.say('attack Blue with Red')).toThrow('has had its turn');
    nextRound(nextRound(war).until('melee').say('heal Red')).until('melee');
    expect(() => war.say('heal Red')).toThrow('at most 2 potions');
    expect(war.say('end battle').army('Red')).toMatchObject({ hp: 21, sheet: { potions: 1 } });
  });

  test('a fortification guards only against attacks from outside it', () => {
    const ac = (squares) => melee(SOLDIERS, SOLDIERS, { setup: `fortify ${squares}` }).offer('Red').ac.value;
    expect([ac('C2'), ac('C2 with defense 3'), ac('B2-C2')]).toEqual([23, 18, 15]);
    expect(duel(ARCHERS, SOLDIERS, { apart: 2, setup: 'fortify B2, D2' }).until('ranged').offer('Red').ac.value).toBe(
      23,
    );
  });

  test('the odds shown equal the real attack over every fall of the dice', () => {
    const war = duel('100 Elite Alchemist 5', `${SOLDIERS}, Magic armor`, { setup: 'condition Fog' })
      .say('strategy Cautious for Red')
      .until('ranged');
    const { game } = war;
    const { chance, expectedDamage } = war.offer('Red');
    const falls = Array.from({ length: 80 }, (_, index) => [Math.floor(index / 4) + 1, (index % 4) + 1]);
    const damages = falls.map(([d20, d4]) => {
      war.game = game;
      return war.roll('shoot Blue with Red', d20, ...(d20 > 14 ? [d4] : [])).piece('Blue').incoming;
    });
    expect(chance).toBe(6 / 20);
    expect(expectedDamage).toBeCloseTo(damages.reduce((sum, each) => sum + each) / 80, 10);
  });

  test('a hit shows every term of its damage', () => {
    const war = melee(`${BEASTS}, Rend`, SOLDIERS, { setup: 'condition Fog' }).roll('attack Blue with Red', 18);
    expect(war.said).toMatch('A hit, for 4 (over AC 8, Rend +1, halved by Fog -5).');
  });

  test('with real dice, the table is asked for each by its purpose', () => {
    expect(() => melee().roll('attack Blue with Red')).toThrow(
      "a d20 for Red's attack at Blue (battle 1, round 1, melee)",
    );
  });
});

describe('routs and the aftermath', () => {
  const battered = (hp, ...dice) =>
    melee(SOLDIERS, SOLDIERS, { setup: `set Blue hp ${hp}` })
      .roll('attack Blue with Red', 14)
      .endPhase(...dice);

  test('only an army strictly below its threshold, and hurt this round, must check', () => {
    expect(battered(9, ...INITIATIVE).battle.round).toBe(2);
    expect(nextRound(battered(8, 12, ...INITIATIVE).until('melee')).battle.round).toBe(3);
  });

  test('a routed army suffers a parting attack, loses 1 Morale and heals up to its ACR', () => {
    const war = battered(8, 11, 12);
    expect(war.said).toMatch('14 (d20 11, Command +1, Soldier +2) against DC 15');
    expect(war.army('Blue')).toMatchObject({ status: 'active', routed: true, hp: 5, morale: { value: -1 } });
    expect([war.army('Red').hp, war.battle.winner]).toEqual([25, 0]);
  });

  test('a parting attack can destroy, and the troops stay spent until the referee returns them', () => {
    const war = battered(8, 11, 14);
    expect([war.army('Blue').status, war.books('South').troops.elite.free.value]).toEqual(['destroyed', 9900]);
    expect(war.say('return troops of Blue').books('South').troops.elite.free.value).toBe(10_000);
    expect(() => war.say('return troops of Blue')).toThrow('already back');
  });

  test('a routed army cannot attack until it passes a Loyalty check', () => {
    const war = battered(8, 11, 2).say(
      'loyalty Blue failed\nopen battle Again: North against South\ndeploy Blue for North at A1\ndeploy Red for South at A2\nbegin',
    );
    expect(war.until('melee').battle.turn).toBe(1);
    expect(nextRound(war.say('loyalty Blue passed')).until('melee').offer('Blue')).toBeDefined();
  });

  test('a winner heals up to its ACR, and a Loyalty check earns it Morale and a tactical action', () => {
    const war = duel(SOLDIERS, SOLDIERS, { setup: 'set Blue hp 2\nset Blue morale 3' }).say(
      'withdraw Red\nloyalty Blue passed',
    );
    expect(war.army('Blue')).toMatchObject({ hp: 5, morale: { value: 4 }, service: { lessons: 2, loyalty: null } });
    war.say(
      'open battle Again\ndeploy Red for Attackers\ndeploy Blue for Defenders\nbegin\nrecall Red\nloyalty Blue passed',
    );
    expect(war.army('Blue').morale.value).toBe(4);
  });

  test('a rout at Morale -4 disbands the army', () => {
    const war = melee(SOLDIERS, SOLDIERS, { setup: 'set Blue hp 8\nset Blue morale -4' })
      .roll('attack Blue with Red', 14)
      .endPhase(1, 2);
    expect(war.army('Blue').status).toBe('disbanded');
  });

  test('the last round ends in a draw', () => {
    const war = facing(SOLDIERS, SOLDIERS, { apart: 5, setup: 'paint Water on D1-D5' }).say('fight out');
    expect(war.view().chronicle).toEqual([{ name: 'Test', day: 0, rounds: 20, result: 'A draw, in round 20.' }]);
  });
});

describe('who acts', () => {
  const party = () =>
    duel(SOLDIERS, SOLDIERS, {
      apart: 5,
      setup: `add player Ann\nadd player Bo\n${third('North', 'A5')}\nassign Red to Ann\nassign Green to Bo`,
    });

  test("a side's turn lasts until each of its players is done", () => {
    const war = party().as('Ann', 'done');
    expect(massCombat.seats(war.state).map(({ status }) => status)).toEqual(['idle', 'missing']);
    expect([war.view('Ann').battle.yourTurn, war.view('Bo').battle.yourTurn]).toEqual([false, true]);
    expect(() => war.as('Ann', 'done')).toThrow('not waiting for you');
    expect(war.as('Bo', 'done').battle.turn).toBe(1);
  });

  test("a player cannot move another's army, stage the battle or hand over a shared side", () => {
    expect(() => party().as('Ann', 'move Green to A4')).toThrow('not yours');
    expect(() => party().as('Ann', 'paint Water on A1')).toThrow('Only the referee');
    expect(() => party().as('Ann', 'automate North')).toThrow('runs all of North');
    expect(
      party()
        .view('Ann')
        .battle.pieces.map(({ options }) => options !== null),
    ).toEqual([true, false, false]);
  });

  test('the step changes with the turn, so that a stale command is refused', () => {
    const war = party();
    const steps = ['move Red to C2', 'done'].map((text) => massCombat.stage(war.say(text).state).step);
    expect(steps).toEqual(['round 1 of Test, maneuver, North', 'round 1 of Test, maneuver, South']);
  });

  test('reinforcements are revealed, and choose freely in their first Maneuver phase', () => {
    const war = nextRound(melee()).say(third('North', 'A5'));
    expect([war.army('Green').hidden, war.piece('Green').options.strategies.length]).toEqual([false, 5]);
  });

  test('the referee can take an army off the map, or end the battle', () => {
    expect(melee().say('recall Blue as routed because their chief fled').army('Blue').routed).toBe(true);
    expect(melee().roll('attack Blue with Red', 14).say('end battle won by South').army('Blue')).toMatchObject({
      hp: 21,
      service: { loyalty: 'victory' },
    });
  });

  test('the referee can give an army its turn again, and cure it', () => {
    const war = melee(`${BEASTS}, Paralysis`).roll('attack Blue with Red', 14).say('refresh Red because of haste');
    expect(nextRound(war.roll('attack Blue with Red', 12)).piece('Blue')).toMatchObject({ hp: 19, ac: { value: 13 } });
    expect(war.say('cure Blue').piece('Blue').ac.value).toBe(15);
  });

  test('the calendar, and changes to an army, wait for the battle', () => {
    for (const text of ['advance a day', 'disband Red', 'refit Red: Mounts', 'clear map', 'open battle Other']) {
      expect(() => melee().say(text)).toThrow(/battle|being fought|still on the map/);
    }
  });
});

describe('the automatic commander', () => {
  const played = (red, options) => duel(red, SOLDIERS, options).say('auto');

  test('finds its way round a wall', () => {
    const war = facing(SOLDIERS, SOLDIERS, { apart: 8, setup: 'paint Wall on F1-F4' }).say('fight out');
    expect(war.said).toMatch('is Engaged');
  });

  test('comes up behind an ally that holds the only way through', () => {
    const setup = `paint Water on G1, G3-G5, H1, H3-H5, I1, I3-I5\n${third('North', 'G2')}`;
    expect(played(SOLDIERS, { apart: 6, setup }).piece('Red').at.x).toBe(5);
  });

  test('stops at the range of its bows, and waits behind its walls', () => {
    expect(played(ARCHERS, { apart: 5 }).piece('Red').at).toEqual({ x: 4, y: 1 });
    expect(played(SOLDIERS, { apart: 5, setup: 'fortify B2' }).piece('Red').at).toEqual({ x: 1, y: 1 });
  });

  test('picks the tactical action that suits, and turns careful when nearly spent', () => {
    expect(played(`${SOLDIERS}, Mounts, Cavalry Charge`).piece('Red').tactic).toBe('Cavalry Charge');
    expect([
      played(SOLDIERS).piece('Red').strategy,
      played(SOLDIERS, { setup: 'set Red hp 5' }).piece('Red').strategy,
    ]).toEqual(['Reckless', 'Defensive']);
  });

  test('finishes a wounded enemy, drinks to stave off a rout, and withdraws what cannot fight', () => {
    expect(melee(SOLDIERS, SOLDIERS, { setup: `${third('South', 'A1')}\nset Green hp 3` }).say('auto').said).toMatch(
      'Red makes its attack on Green',
    );
    expect(melee(`${SOLDIERS}, Healing potion`).say('set Red hp 3\nauto').said).toMatch('Red drinks a potion');
    expect(played(SOLDIERS, { setup: `${third('North', 'A5')}\nset Red hp 2` }).piece('Red').fate).toBe('withdrawn');
  });

  test('plays one side, and stops for the other', () => {
    const war = duel(SOLDIERS, SOLDIERS, { apart: 5, setup: 'automate South' }).say('done');
    expect(war.battle).toMatchObject({ phase: 'melee', turn: 0 });
  });

  test('a side battle is one command, and leaves the map alone', () => {
    const war = melee().say(`give North army Pike: ${SOLDIERS}\ngive South army Mob: 100 Regular Soldier 1`);
    const map = war.state.battle;
    expect(war.say('fight Pike against Mob in Rain').army('Mob').status).toBe('destroyed');
    expect(war.state.battle).toEqual(map);
    expect(() => war.say('fight Pike against Blue')).toThrow('is in the battle');
  });

  test('an estimate favours the stronger side, uses none of the real dice and changes nothing', () => {
    const war = facing('500 Elite Soldier 8', SOLDIERS, { apart: 5 });
    const { state } = war;
    expect(war.roll('estimate').said).toMatch(/In \d+ automatic battles from here: North (9\d|100)%/);
    expect([war.state, war.last[0].audience]).toEqual([state, []]);
  });
});
