import { expect, test } from 'vitest';
import { battleOdds } from '../adviser/calculator.ts';
import { exactChances } from '../chances/exact.ts';
import { sampledChances } from '../chances/exact-or-sampled.ts';
import { standardPack } from '../content/pack.ts';
import { battleOf } from './matchup.ts';

test('the cost of losses is each price by its chance, and a garrison costs nothing', () => {
  const { attacker, defender } = battleOdds({ attacker: '1 Warriors', garrison: 'Fanatics' });
  const [{ death }] = attacker.line;
  expect(death).toBeGreaterThan(0);
  expect(attacker.losses).toEqual({ Supplies: 2 * death, Scrap: death });
  expect(defender).toMatchObject({ line: [{ type: 'Fanatics', guard: true }], losses: {} });
});

test('a lone raider loots unless the garrison strikes first and hits', () => {
  const odds = battleOdds({ attacker: 'Raiders', garrison: 'Militia', raid: true, pillage: 'Workshop' });
  const chance = expect.closeTo(1 - (15 / 36) * (1 / 3), 12);
  expect(odds.attacker.loot).toEqual([{ building: 'Workshop', yields: { Supplies: 1, Scrap: 1 }, chance }]);
  expect(odds.win).toBe(0);
});

test('house units and settings count', () => {
  const pack = standardPack();
  pack.units.Ogres = { ...pack.units.Militia, aliases: [], strength: 2, hp: 2 };
  expect(battleOdds({ attacker: '5 ogres', defender: '5 Warriors' }, { pack }).win).toBeCloseTo(0.42219, 5);
  pack.settings.hitRoll = 7;
  expect(battleOdds({ attacker: 'Militia', defender: 'Militia' }, { pack }).draw).toBeCloseTo(1, 12);
});

test('a line reads the same however it is typed', () => {
  const clean = battleOdds({ attacker: '1 Militia, 2 War Rig', defender: '3 Veterans' });
  expect(battleOdds({ attacker: '\uFEFFa militia and two\u00a0rigs ', defender: 'vets x3' })).toEqual(clean);
});

test('sampling the real battle agrees with the exact odds, within its margin', () => {
  const line = '2 Raiders, 3 Fanatics, 2 Sharpshooters, 3 Veterans, 2 War Rigs';
  const battle = battleOf(standardPack(), { attacker: line, defender: line, edge: 'defender', pillage: '2 Wells' });
  const figures = ({ win, draw, lose, deaths, loot }) =>
    [win, draw, lose, deaths.attacker, deaths.defender, loot.attacker].flat();
  const sampled = figures(sampledChances(battle, 10_000));
  const errors = figures(exactChances(battle)).map((chance, index) => Math.abs(chance - sampled[index]));
  expect(Math.max(...errors)).toBeLessThan(0.015);
});

test('a battle past the stated size is sampled, and says so', () => {
  const odds = battleOdds({ attacker: '100 War Rigs', defender: '100 War Rigs' });
  expect(odds.sample.margin).toBeLessThan(0.03);
  expect(Math.abs(odds.win - odds.lose)).toBeLessThan(2 * odds.sample.margin);
});

test.each([
  [{ attacker: '1000000 Militia' }, 'the limit for odds is 200'],
  [{ attacker: '5 Wariorz' }, 'Warriors'],
  [{ attacker: 'nothing', defender: 'Militia' }, 'at least one unit'],
  [{ attacker: 'Warriors', raid: true }, 'cannot go on a raid'],
  [{ attacker: 'Raiders', raid: true, pillage: 'Fortress' }, 'Nothing is pillaged where a Fortress stands'],
  [{ attacker: 'Militia', fortification: -1 }, 'fortification'],
])('%j is refused', (matchup, message) => {
  expect(() => battleOdds(matchup)).toThrow(message);
});
