import { refuse } from '../engine/refusal.ts';
import { signed, type Term, type Total, total } from '../engine/total.ts';
import { MAX_AMOUNT } from './amounts.ts';
import { normalise } from './text.ts';

const MAX_DICE = 1000;
const MAX_SIDES = 1000;
const PART = /([-+]?)(?:(\d*)d(\d+)|(\d+))/g;
const EXPRESSION = /^\+?(?:\d*d\d+|\d+)(?:[-+](?:\d*d\d+|\d+))*$/;

/** A sum of dice and a number. A negative count takes those dice away. */
export interface Dice {
  groups: { count: number; sides: number }[];
  bonus: number;
}

/** "5", "d8" or "2d6 + 1" */
export function parseDice(text: string): Dice {
  const tight = normalise(text)
    .toLowerCase()
    .trim()
    .replace(/ *([-+]) */g, '$1');
  if (!EXPRESSION.test(tight)) refuse(`"${text}" is not a number or dice, such as 5 or 2d6+1.`);
  const dice: Dice = { groups: [], bonus: 0 };
  for (const [, sign, count, sides, number] of tight.matchAll(PART)) {
    if (sides === undefined) dice.bonus += Number(`${sign}${number}`);
    else dice.groups.push({ count: Number(`${sign}${count || 1}`), sides: Number(sides) });
  }
  const thrown = dice.groups.reduce((sum, { count }) => sum + Math.abs(count), 0);
  if (thrown > MAX_DICE) refuse(`"${text}" is too many dice: the most is ${MAX_DICE}.`);
  if (dice.groups.some(({ sides }) => sides < 2 || sides > MAX_SIDES)) refuse(`A die has 2 to ${MAX_SIDES} sides.`);
  if (Math.abs(dice.bonus) > MAX_AMOUNT) refuse(`"${text}" is too much: the most is ${MAX_AMOUNT}.`);
  return dice;
}

export function makeDice({ groups, bonus }: Dice): string {
  const thrown = groups.map(({ count, sides }) => `${signed(count)}d${sides}`).join('');
  return `${thrown}${bonus === 0 && thrown !== '' ? '' : signed(bonus)}`.replace(/^\+/, '');
}

export function withBonus(text: string, bonus: number): string {
  const dice = parseDice(text);
  const sum = Math.min(MAX_AMOUNT, dice.bonus + bonus);
  return makeDice({ ...dice, bonus: dice.groups.length > 0 ? sum : Math.max(0, sum) });
}

export function rollDice({ groups, bonus }: Dice, roll: (sides: number) => number): Total {
  const terms: Term[] = groups.flatMap(({ count, sides }) =>
    Array.from({ length: Math.abs(count) }, () => ({ label: `d${sides}`, value: Math.sign(count) * roll(sides) })),
  );
  return total(bonus === 0 ? terms : [...terms, { label: 'bonus', value: bonus }]);
}

export function spanOf({ groups, bonus }: Dice): { least: number; most: number } {
  return {
    least: groups.reduce((sum, { count, sides }) => sum + Math.min(count, count * sides), bonus),
    most: groups.reduce((sum, { count, sides }) => sum + Math.max(count, count * sides), bonus),
  };
}
