import { expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { worth } from '../basics/amounts.ts';
import { writeOrder } from '../basics/write-order.ts';
import { standardPack } from '../content/pack.ts';
import { knownWorld } from '../knowledge/known.ts';
import { battleOf, prospectOf, reservesOf } from '../odds/matchup.ts';
import { foresee } from '../odds/upcoming-battle.ts';
import { newConflict } from '../war/conflicts.ts';
import { bestLine } from './best-line.ts';
import { adviseForce, adviseLine, battleOdds } from './calculator.ts';
import { cheapestForce } from './cheapest-force.ts';
import { ordersFor, reservesFor } from './reserves.ts';
import { describeForceAdvice, describeLineAdvice } from './wording.ts';

const pack = standardPack();
const orders = (units) =>
  units.length < 2
    ? [units]
    : units.flatMap((unit, at) => orders(units.toSpliced(at, 1)).map((rest) => [unit, ...rest]));

test.each([
  ['attacker', 'defender', ({ win }) => win],
  ['defender', 'attacker', ({ win }) => 1 - win],
])('the best line for the %s is the best of all orders', (side, enemy, success) => {
  const units = ['Fanatics', 'Veterans', 'Fanatics', 'Conscripts'];
  const matchup = (line) => ({ [side]: line.join(', '), [enemy]: '4 Warriors', garrison: 'Militia' });
  const advice = adviseLine(matchup(units), { side, pack });
  const all = orders(units).map((line) => success(battleOdds(matchup(line), { pack })));
  expect(advice).toMatchObject({ complete: true, tried: 12 });
  expect(success(advice.odds)).toBeCloseTo(Math.max(...all), 9);
  expect(success(advice.odds)).toBeGreaterThan(success(advice.before));
});

test('the cheapest force costs what trying every force in every order finds', () => {
  const kinds = ['Militia', 'Fanatics', 'Veterans'];
  const longer = (lines) => lines.flatMap((line) => kinds.map((kind) => [...line, kind]));
  const lines = [longer([[]]), longer(longer([[]])), longer(longer(longer([[]])))].flat();
  const prices = lines
    .filter((line) => battleOdds({ attacker: line.join(', '), defender: '2 Warriors' }, { pack }).win >= 0.7)
    .map((line) => line.reduce((sum, type) => sum + worth(pack.units[type].cost), 0));
  const advice = adviseForce({ defender: '2 Warriors' }, { chance: 0.7, limit: 3, units: kinds.join(', '), pack });
  expect(advice).toMatchObject({ reached: true, complete: true });
  expect(worth(advice.cost)).toBe(Math.min(...prices));
  expect(advice.odds.win).toBeGreaterThanOrEqual(0.7);
});

test('units already in the army are free, and count towards the limit', () => {
  const advice = adviseForce({ attacker: '2 Militia', defender: '5 War Rigs' }, { chance: 0.9, limit: 3 });
  expect(advice).toMatchObject({ reached: false, complete: true, recruits: { Imperators: 1 } });
  expect(describeForceAdvice(pack, advice)[0]).toContain('No force that was tried reaches 90.0%');
  expect(adviseForce({ attacker: '3 War Rigs', defender: 'Militia' }, { chance: 0.9 }).recruits).toEqual({});
});

test('a search that runs out of budget says so', () => {
  const matchup = { attacker: '2 Militia, 2 Fanatics, 2 Veterans', defender: '6 Warriors' };
  const line = bestLine(battleOf(pack, matchup), 'attacker', 200_000);
  const force = cheapestForce(prospectOf(pack, matchup), reservesOf(pack, matchup, { limit: 9 }), 0.9, 200_000);
  expect(line.odds.win).toBeGreaterThan(line.before.win);
  expect([describeLineAdvice(line)[2], describeForceAdvice(pack, force)[2]]).toEqual(
    Array(2).fill(expect.stringContaining('stopped short')),
  );
});

function advised(ash, chance) {
  const game = new Wasteland({ Ash: ash });
  const world = knownWorld(game.world, game.viewer('Ash'));
  const conflict = newConflict(world, 'war', 'P2', 'W1', 'W2');
  const venture = { world, conflict, seat: 'W1', guesses: { defender: { units: [] } } };
  const advice = cheapestForce(foresee(venture), reservesFor(venture), chance);
  const { orders, obstacles } = ordersFor(venture, advice);
  return { game, advice, obstacles, text: orders.map((order) => writeOrder(world, order)).join('\n') };
}

test('advice becomes orders, which bring the advised line to the battle', () => {
  const { game, advice, obstacles, text } = advised({ stock: RICH, units: ['Conscripts'] }, 0.9);
  expect([obstacles, Object.keys(advice.recruits)]).toEqual([[], ['Militia']]);
  const [battle] = game.turn({ Ash: text }).battles;
  expect(battle.attacker.line.map(({ type }) => type)).toEqual(advice.line);
});

test('no war is declared for a force that cannot be paid for', () => {
  const { obstacles, text } = advised({ stock: { Supplies: 1 } }, 0.9);
  expect(text).toBe('train 1 Militia');
  expect(obstacles).toEqual([expect.stringMatching(/^Militia: 1 of \d can be trained now/)]);
});
