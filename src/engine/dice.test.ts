import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addressOf, diceBoxSchema, keyedDice, newDiceBox, RollNeeded, typedDice } from './dice.ts';
import { attempt } from './refusal.ts';

const box = newDiceBox('secret');
const draw = ({ roll }, key, count, sides = 6) => Array.from({ length: count }, () => roll(sides, key));

describe('keyed dice', () => {
  test('the named algorithm draws what it always has, because saved games must repeat their dice', () => {
    expect(box.algorithm).toBe('sha256-xoroshiro128plus');
    expect(draw(keyedDice(box), 'turn 9 battle for P1', 12, 20)).toEqual([16, 6, 9, 9, 15, 6, 11, 18, 2, 12, 2, 10]);
  });

  test('another secret or another key draws other dice', () => {
    const dice = draw(keyedDice(box), 'battle for P1', 20);
    expect(draw(keyedDice(newDiceBox('other')), 'battle for P1', 20)).not.toEqual(dice);
    expect(draw(keyedDice(box), 'battle for P2', 20)).not.toEqual(dice);
  });

  test('a secret and a key do not run together', () => {
    expect(draw(keyedDice(newDiceBox('ab')), 'c', 20)).not.toEqual(draw(keyedDice(newDiceBox('a')), 'bc', 20));
  });

  test("however other keys are rolled, a key's dice stay the same", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 30 }), (keys) => {
        const dice = keyedDice(box);
        for (const key of keys) dice.roll(6, key);
        const mixed = dice.rolls.filter(({ key }) => key === 'a').map(({ value }) => value);
        expect(mixed).toEqual(draw(keyedDice(box), 'a', mixed.length));
      }),
    );
  });

  test.each([
    ['one key', () => 'key'],
    ['the first die of many keys', (index) => `turn ${index}`],
  ])('a d6 is fair over %s', (_, keyOf) => {
    const { roll } = keyedDice(box);
    const values = Array.from({ length: 6000 }, (_, index) => roll(6, keyOf(index)));
    const counts = [1, 2, 3, 4, 5, 6].map((face) => values.filter((value) => value === face).length);
    const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    expect(counts.reduce((sum, count) => sum + count)).toBe(6000);
    // A fair die passes this 999 times in 1,000.
    expect(chiSquared).toBeLessThan(20.5);
  });

  test('each die is recorded at its address', () => {
    const dice = keyedDice(box);
    for (const key of ['raid', 'siege', 'raid']) dice.roll(6, key);
    expect(dice.rolls.map(addressOf)).toEqual(['raid #1', 'siege #1', 'raid #2']);
  });

  test('an overrule changes one die, is marked, and leaves the dice after it alone', () => {
    const [first, second, third] = draw(keyedDice(box), 'raid', 3);
    const other = (second % 6) + 1;
    const dice = keyedDice({ ...box, overrules: { 'raid #2': other } });
    expect(draw(dice, 'raid', 3)).toEqual([first, other, third]);
    expect(dice.rolls.map(({ source }) => source)).toEqual([undefined, 'overruled', undefined]);
  });

  test('an overrule that the die cannot show is passed over', () => {
    expect(draw(keyedDice({ ...box, overrules: { 'raid #1': 7 } }), 'raid', 1)).toEqual(
      draw(keyedDice(box), 'raid', 1),
    );
  });

  test('a save with an unknown algorithm is not accepted', () => {
    expect(diceBoxSchema.safeParse({ ...box, algorithm: 'other' }).success).toBe(false);
  });
});

describe('typed dice', () => {
  test('are used in order, whatever their keys', () => {
    const dice = typedDice([3, 20]);
    expect([dice.roll(6, 'a'), dice.roll(20, 'b')]).toEqual([3, 20]);
    expect(dice.rolls[1]).toEqual({ key: 'b', count: 1, sides: 20, value: 20, source: 'typed' });
  });

  test('ask for the next die when they run out', () => {
    const needed = attempt(() => draw(typedDice([3]), 'raid', 2, 8));
    expect(needed).toBeInstanceOf(RollNeeded);
    expect(needed).toMatchObject({ sides: 8, key: 'raid' });
  });

  test.each([0, 7, 1.5, Number.NaN])('a d6 cannot show %d', (value) => {
    expect(() => draw(typedDice([1, value]), 'raid', 2)).toThrow(`Die 2 is ${value}, but it is a d6 for raid.`);
  });
});
