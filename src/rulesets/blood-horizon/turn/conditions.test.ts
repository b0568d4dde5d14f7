import { expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';

const ARMED = { units: ['Warriors', 'Raiders'], stock: RICH };
const armed = (settings = {}) => new Wasteland({ Ash: ARMED, Brand: ARMED, Cinder: ARMED, settings });

test.each([
  'if Brand attacks Cinder: join Cinder',
  'if I am attacked: train 2 Militia; stance Hold; otherwise: build Wells in P1',
  'if P3 is attacked: give 2 Supplies to Cinder',
  'unless Brand attacks me: declare war for P3',
  'if my trade with Brand goes through: build Wells in P1',
  'if my treaty with Brand goes through: disband 1 Warriors; otherwise: train 1 Militia',
  'if I can afford it: build Wells in P1; otherwise: train 1 Militia',
  'every turn: if Cinder is attacked: join Cinder',
  'withdraw after 2 losses at P1',
])('"%s" reads back as itself', (order) => {
  expect(armed().check('Ash', order).lines[0].reading).toBe(order);
});

test.each([
  ['declare war on Cinder for P3', ['W1'], []],
  ['pass', undefined, ['Wells']],
])('when Brand orders "%s", the right branch runs', (Brand, allies, built) => {
  const game = armed().resolve({ Ash: 'if Brand attacks Cinder: join Cinder; otherwise: build Wells', Brand });
  expect(game.world.conflicts[0]?.defender.allies).toEqual(allies);
  expect(game.buildings('P1').slice(1)).toEqual(built);
});

test('a raid meets "if I am attacked", and never a condition that names the raider', () => {
  const Ash = 'if Brand attacks me: build Wells\nif I am attacked: train 1 Militia';
  const game = armed().resolve({ Ash, Brand: 'raid P1 with 1 Raiders' });
  expect([game.buildings('P1').length, game.units('Ash').Militia]).toEqual([1, 1]);
});

test('an answering attack meets a third warlord’s condition, whatever the order of seats', () => {
  const game = armed().resolve({
    Ash: 'if Brand attacks Cinder: join Cinder; otherwise: build Wells',
    Brand: 'if I am attacked: declare war for P3',
    Cinder: 'declare war for P2',
  });
  expect(game.world.conflicts[1]).toMatchObject({ target: 'P3', defender: { allies: ['W1'] } });
});

test('a plan under a condition is for that battle alone', () => {
  const game = armed().resolve({ Ash: 'if I am attacked: stance Flank', Brand: 'declare war for P1' });
  expect(game.warlord('Ash')).toMatchObject({ standingPlan: {}, plans: { P1: { stance: 'Flank' } } });
});

test.each([
  ['trade 1 Fuel to Ash for 1 Water', 'Wells'],
  ['pass', 'Shrine'],
])('a trade’s fate decides, when Brand orders "%s"', (Brand, built) => {
  const Ash = 'trade 1 Water to Brand for 1 Fuel\nif the trade goes through: build Wells; otherwise: build Shrine';
  expect(armed().turn({ Ash, Brand }).buildings('P1')).toContain(built);
});

test.each([
  ['sign treaty with Ash', 0],
  ['reject treaty with Ash', 1],
])('an ultimatum: Brand orders "%s"', (Brand, wars) => {
  const Ash = 'propose to Brand: Brand pays 5 Fuel now\nunless Brand signs: declare war for P2';
  expect(armed().resolve({ Ash, Brand }).world.conflicts).toHaveLength(wars);
});

test('affording is judged in written order, for the whole branch', () => {
  const game = new Wasteland({ Ash: { stock: { Supplies: 5 } } });
  game.turn({ Ash: 'build Wells\nif I can afford it: train 2 Militia; build Wells; otherwise: train 1 Raiders' });
  expect([game.buildings('P1').length, game.units('Ash')]).toEqual([2, { Raiders: 1 }]);
});

test('the check warns of an order that would fail if the attack came', () => {
  const { warnings } = new Wasteland().answer('Ash', 'if I am attacked: train 2 Militia');
  expect(warnings).toEqual([expect.stringContaining('2 Supplies short')]);
});

test('the lines under "Otherwise:" do not run when the condition is met', () => {
  const Ash = 'If I am attacked:\n- train 1 Militia\nOtherwise:\n- build Wells';
  const game = armed().resolve({ Ash, Brand: 'declare war for P1' });
  expect([game.units('Ash').Militia, game.buildings('P1').length]).toEqual([1, 1]);
});

test.each([
  [false, 'Ash', 'withdrew', 0],
  [true, 'Cinder', 'judged', 1],
  [false, 'Cinder', 'judged', 0],
])(
  'with allied orders %s, when %s withdraws after a loss, the battle is %s',
  (alliedOrders, wary, ending, departures) => {
    const line = { units: ['Militia', 'Veterans', 'Veterans'], stock: RICH };
    const game = new Wasteland({
      Ash: line,
      Brand: { units: ['Imperators'] },
      Cinder: line,
      // Every die hits, and two rounds are fought.
      settings: { alliedOrders, hitRoll: 1, battleRounds: 2, breakPercent: 0, armyLimit: 9 },
    });
    game.world.pack.units.Imperators.hp = 99;
    game.resolve({ Ash: 'declare war for P2', Cinder: 'join Ash' }).resolve({ [wary]: 'withdraw after 1 loss at P2' });
    const [{ ending: ended, events }] = game.battles;
    expect([ended, events.filter(({ type }) => type === 'withdrawal').length]).toEqual([ending, departures]);
  },
);

test('a condition outside the set goes to the referee, and runs nothing', () => {
  const { lines } = armed().check('Ash', 'if Brand has more than 3 units: train 2 Militia');
  expect(lines.map(({ reading }) => reading)).toEqual(['ask: if Brand has more than 3 units: train 2 Militia']);
});
