import { describe, expect, it } from 'vitest';
import { standardPack } from '../content/pack.ts';
import { fight } from './fight.ts';
import { judgeRound } from './profile.ts';

const { settings: rules } = standardPack();

const unit = (strength, hp, snipes = false) => ({ strength, hp, snipes, pillages: false });
const force = (line, plan = {}) => ({ line, edge: 0, withdrawAfter: null, marks: 0, ...plan });

/** Fails unless the battle uses exactly these dice. */
function fought(attacker, defender, dice) {
  const left = [...dice];
  const events = [];
  const outcome = fight(
    { attacker, defender, rules },
    () => left.shift() ?? expect.unreachable('Too few dice'),
    events,
  );
  expect(left).toEqual([]);
  return { ...outcome, events };
}

describe('a round', () => {
  it('the higher roll strikes first, and the dead do not strike back', () => {
    expect(fought(force([unit(1, 1)]), force([unit(1, 1)]), [2, 3, 5])).toMatchObject({
      result: 'defender',
      ending: 'wiped out',
    });
  });

  it('the better stance adds to precedence', () => {
    const { events } = fought(force([unit(1, 1)], { edge: 1 }), force([unit(1, 1)]), [3, 3, 5]);
    expect(events[0].first).toBe('attacker');
  });

  it('5 and 6 hit, spill down the line, and every die is rolled', () => {
    const { hp, events } = fought(force([unit(6, 1)]), force([unit(1, 2), unit(1, 1)]), [6, 1, 5, 4, 6, 5, 6, 1]);
    expect([hp.defender, events[1].hits]).toEqual([[0, 0], 4]);
  });

  it('the wounded strike in full, and a side at half its HP breaks', () => {
    const outcome = fought(force([unit(2, 4)]), force([unit(2, 4)]), [6, 1, 5, 5, 1, 1]);
    expect(outcome).toMatchObject({ result: 'attacker', ending: 'broke', hp: { defender: [2] } });
  });

  it('after round 10 the battle is judged', () => {
    const misses = Array(10).fill([1, 1, 1, 1]).flat();
    expect(fought(force([unit(1, 3)]), force([unit(1, 2)]), misses)).toMatchObject({
      result: 'attacker',
      ending: 'judged',
    });
  });

  const stand = (left, withdraws = false) => ({ start: 10, left, withdraws });
  it.each([
    ['both broken, 3 against 2', stand(3), stand(2), 'attacker'],
    ['both broken, 4 against 3', stand(4), stand(3), 'draw'],
    ['both withdraw', stand(10, true), stand(10, true), 'draw'],
    ['one withdraws from a broken enemy', stand(10, true), stand(1), 'defender'],
    ['one withdraws from a dead enemy', stand(10, true), stand(0), 'attacker'],
    ['neither is broken', stand(10), stand(6), undefined],
  ])('ends with %s', (_, attacker, defender, result) => {
    expect(judgeRound(attacker, defender, 1, rules)?.result).toBe(result);
  });
});

describe('opening shots', () => {
  const shooter = unit(0, 1, true);
  const shots = (attackers, defenders, dice) =>
    fought(force(attackers, { withdrawAfter: 1 }), force(defenders), dice).events.filter(({ type }) => type === 'shot');

  it('kill on 5 or more: most HP up to 2, then most Strength, then the nearest', () => {
    const enemy = [unit(0, 3), unit(0, 1), unit(0, 2), unit(0, 2), unit(1, 2)];
    expect(shots(Array(4).fill(shooter), enemy, [4, 5, 6, 5, 1, 1]).map(({ killed }) => killed)).toEqual([
      null,
      4,
      2,
      3,
    ]);
  });

  it('are not rolled without a target', () => {
    expect(shots([shooter], [unit(0, 3)], [1, 1])).toEqual([]);
  });

  it('are fired by one who has just been shot', () => {
    expect(fought(force([shooter]), force([shooter]), [5, 6]).result).toBe('draw');
  });
});
