import { describe, expect, test } from 'vitest';
import { WarTable } from '../../../../test/support/mass-combat.ts';
import { player } from '../../../engine/people.ts';
import { massCombat } from '../index.ts';

const ASHFORD = `add player Ann
  add player Bo
  add colony Ashford: ruler 10, population 5,000, treasury 50, run by Ann
  raise Levy: 100 Regular Soldier 3`;
const COUNTRY = `add city Ashford with a barracks
  add city Harrow
  add fort Stonewatch
  road Ashford to Harrow: 8 hexes
  road Harrow to Stonewatch: 4 hexes
  road Ashford to Stonewatch: 20 hexes`;

/** Levy has Consumption 2, Maneuver 4 and 15 HP, and leaves 48 BP. */
const levied = (more = '') => new WarTable(`${ASHFORD}\n${more}`);
const country = (more = '') => levied(`${COUNTRY}\n${more}`);
const service = (war, army = 'Levy') => war.army(army).service;
const bill = (war) => war.books('Ashford').forecast.bill;
const free = (war) => war.books('Ashford').troops.regular.free.value;
const seenBy = (war, seat) => massCombat.view(war.game.state, player(seat));

describe('named places', () => {
  test('the middle of a swamp earns the garrison rate only until a place is named', () => {
    const war = levied().as('Ann', 'quarter Levy at Middle of a swamp');
    expect(bill(war)).toBe(2);
    expect(bill(war.say('add fort Stonewatch'))).toBe(8);
    expect(() => war.as('Ann', 'quarter Levy at Middle of a swamp')).toThrow(
      /not a named place.*quarters at Stonewatch/,
    );
    expect(bill(war.say('quarter Levy at Middle of a swamp anyway because they built huts'))).toBe(2);
  });

  test('a new army is at home, and pays the field rate there if the city has no barracks', () => {
    expect(service(country())).toMatchObject({ post: 'quarters', place: 'Ashford' });
    expect(bill(country('set place Ashford: city without a barracks'))).toBe(8);
  });

  test('a march takes the shortest road, and ends in quarters only where there are some', () => {
    const war = country().as('Ann', 'march Levy to stonewatch');
    expect(service(war).march).toEqual({ to: 'Stonewatch', hexes: 12, days: 3 });
    expect(service(war.say('advance 3 days'))).toMatchObject({ post: 'quarters', place: 'Stonewatch' });
    war.as('Ann', 'march Levy to Harrow').say('advance 1 day');
    expect(service(war)).toMatchObject({ post: 'field', place: 'Harrow' });
    expect(() => war.as('Ann', 'quarter Levy')).toThrow('Harrow is a city with no barracks');
  });

  test('an army cannot shorten the road, nor be somewhere without marching', () => {
    expect(() => country().as('Ann', 'march Levy 1 hex to Stonewatch')).toThrow('It is 12 hexes from where Levy is');
    expect(() => country().as('Ann', 'quarter Levy at Stonewatch')).toThrow('Levy is not at Stonewatch');
    expect(() => country().as('Ann', 'march Levy to Stonewach')).toThrow('did you mean Stonewatch?');
  });

  test.each([
    ['march Levy to Stonewatch\nadvance 1 day\nhalt Levy', { Ashford: 4, Stonewatch: 8 }],
    ['march Levy to Stonewatch\nadvance 1 day', { Ashford: 4, Stonewatch: 8 }],
    ['march Levy to Stonewatch\nadvance 2 days\nhalt Levy', { Ashford: 8, Stonewatch: 4 }],
    ['march Levy 3 hexes to the Marsh\nadvance 1 day', { Ashford: 3, Stonewatch: 15 }],
    ['camp Levy at the Water Meadow', { Stonewatch: 12 }],
  ])('after "%s" the distances are from where it stands', (orders, distances) => {
    for (const [place, hexes] of Object.entries(distances)) {
      expect(service(country(orders).as('Ann', `march Levy to ${place}`)).march.hexes).toBe(hexes);
    }
  });

  test('a hidden place and its roads change nothing for a player', () => {
    const secret = 'add place Tunnel: fort, hidden\nroad Ashford to Tunnel: 1\nroad Tunnel to Stonewatch: 1';
    const [plain, tunnelled] = [country(), country(secret)].map((war) => war.as('Ann', 'march Levy to Stonewatch'));
    expect(seenBy(tunnelled, 'P1')).toEqual(seenBy(plain, 'P1'));
    expect(bill(levied('quarter Levy at Swamp\nadd place Lair: fort, hidden'))).toBe(2);
  });
});

describe('asking for a colony', () => {
  const asked = (more = '') => levied(more).as('Bo', 'found colony Bowyer: ruler 6, population 2,000, treasury 30');

  test('is seen by the asker and the referee, and founds it once approved', () => {
    const war = asked();
    expect(['P1', 'P2'].map((seat) => seenBy(war, seat).petitions.length)).toEqual([0, 1]);
    expect(war.say('approve the colony of Bo').books('Bowyer')).toMatchObject({ rulerLevel: 6, treasury: 30 });
    expect(seenBy(war, 'P2')).toMatchObject({ petitions: [], colonies: [{ books: null }, { players: ['P2'] }] });
    expect(() => war.say('approve the colony of Bo')).toThrow('Bo has not asked');
  });

  test('is answered by declining, or by founding it on other terms, and never by the asker', () => {
    expect(() => asked().as('Bo', 'approve the colony of Bo')).toThrow(/referee/);
    for (const answer of ['decline the colony of Bo', 'add colony Bowyer: ruler 2, run by Bo']) {
      expect(seenBy(asked().say(answer), 'P2').petitions).toEqual([]);
    }
  });

  test('does not give away a hidden namesake', () => {
    expect(seenBy(asked('add colony Bowyer'), 'P2')).toEqual(seenBy(asked(), 'P2'));
  });
});

describe('regrouping', () => {
  const host = (more = '') => levied(`raise Host: 200 Regular Soldier 3, Masterwork armor, Healing potion\n${more}`);
  const figures = (war, name) => [war.army(name).design.headcount, war.army(name).hp, war.army(name).sheet.hp.value];

  test('a split keeps the share of HP lost, buys the gear again and draws no new troops', () => {
    const war = host('set Host hp 10');
    const { treasury } = war.books('Ashford');
    war.as('Ann', 'split 100 from Host as Rear');
    expect([figures(war, 'Host'), figures(war, 'Rear')]).toEqual([
      [100, 6, 15],
      [100, 6, 15],
    ]);
    expect(war.army('Rear').sheet).toMatchObject({ gear: ['Masterwork armor'], potions: 0 });
    expect([treasury - war.books('Ashford').treasury, free(war)]).toEqual([3, 200]);
    expect(host().as('Ann', 'split 50 from Host as Rear without gear').army('Rear').sheet.gear).toEqual([]);
  });

  test('a merger adds the troops and averages their wounds', () => {
    const war = host('set Host hp 10').as('Ann', 'merge Levy into Host');
    expect([figures(war, 'Host'), free(war), war.army('Levy').status]).toEqual([[300, 15, 25], 200, 'disbanded']);
  });

  test.each([
    ['raise Other: 100 Regular Soldier 2', 'one class or species, level'],
    ['raise Other: 50 Elite Soldier 3', 'different pools'],
    ['raise Other: 100 Regular Soldier 3\nfield Other at the Ford', 'not in one place'],
  ])('after "%s" they cannot merge', (raised, reason) => {
    expect(() => levied(raised).as('Ann', 'merge Other into Levy')).toThrow(reason);
  });

  test('replacements make good the losses, and the fallen stay out of the pool', () => {
    const war = levied('set Levy hp 6').as('Ann', 'reinforce Levy');
    expect([figures(war, 'Levy'), free(war), war.books('Ashford').treasury]).toEqual([[100, 15, 15], 340, 46]);
    expect(free(war.say('disband Levy'))).toBe(440);
    expect(free(war.say('return troops of Levy'))).toBe(500);
  });

  test('more replacements than losses enlarge the army, from the pool and in quarters only', () => {
    expect(figures(levied('set Levy hp 6').as('Ann', 'reinforce Levy with 160'), 'Levy')).toEqual([200, 25, 25]);
    expect(() => levied().as('Ann', 'reinforce Levy with 401')).toThrow('has 400 to draft');
    expect(() => levied('field Levy').as('Ann', 'reinforce Levy with 10')).toThrow('in quarters');
  });
});
