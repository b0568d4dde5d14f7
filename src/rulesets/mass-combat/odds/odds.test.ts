import { expect, test } from 'vitest';
import { facing, SOLDIERS } from '../../../../test/support/mass-combat.ts';
import { SPECTATOR } from '../../../engine/people.ts';
import { buildArmy } from '../army/build.ts';
import { estimate } from '../battle/estimate.ts';
import { massCombat } from '../index.ts';
import { clashOnMap } from './clash.ts';
import { armyOdds } from './odds.ts';

const army = (name, level) => ({
  design: buildArmy({ name, training: 'elite', class: 'Soldier', level, headcount: 100 }).design,
});

test('equal armies are even within the margin, and a stronger one is favoured', () => {
  const even = armyOdds({ sides: [[army('Red', 5)], [army('Blue', 5)]] }, { battles: 400 });
  expect(even.sample).toEqual({ battles: 400, margin: 0.049 });
  expect(even.win + even.draw + even.lose).toBeCloseTo(1, 12);
  expect(Math.abs(even.win - even.lose)).toBeLessThan(2 * even.sample.margin);

  const { win, armies } = armyOdds({ sides: [[army('Red', 10)], [army('Blue', 3)]] }, { battles: 100 });
  expect(win).toBeGreaterThan(0.9);
  expect(armies[1]).toEqual({ name: 'Blue', side: 1, lost: expect.closeTo(win, 1) });
});

test("odds from the referee's view are those of the real battle on the map", () => {
  const war = facing(SOLDIERS, '100 Elite Soldier 4', { apart: 3, setup: 'paint Forest on E2\nfortify E2' });
  const view = war.view();
  const { wins } = estimate(war.state, war.state.battle, 100);
  const { win, lose } = armyOdds(clashOnMap(view, view.battle), { battles: 100 });
  expect([win, lose]).toEqual(wins.map((count) => count / 100));
});

test('a hidden army is not in the odds of those who cannot see it', () => {
  const view = massCombat.view(facing().state, SPECTATOR);
  expect(clashOnMap(view, view.battle).sides).toEqual([[], []]);
});

test.each([
  [{ sides: [[army('Red', 5)], []] }, {}, 'Each side needs'],
  [{ sides: [[army('Red', 5)], [army('Blue', 5)]] }, { battles: 1e9 }, 'can be fought at most'],
  [{ sides: [[army('Red', 5)], [army('Blue', 5)]], conditions: ['Rian'] }, {}, 'Rian'],
])('refusal %#', (clash, options, message) => {
  expect(() => armyOdds(clash, options)).toThrow(message);
});
