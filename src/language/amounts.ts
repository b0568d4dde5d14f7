import { refuse } from '../engine/refusal.ts';

/** Far above any real order, and low enough that sums stay exact. */
export const MAX_AMOUNT = 1_000_000;

const NUMBER_WORDS = (
  'zero one two three four five six seven eight nine ten ' +
  'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'
).split(' ');

const NUMBER = `[-+]?\\d+(?:[.,/]\\d+)*|(?:${NUMBER_WORDS.join('|')})\\b`;
const COUNT_BEFORE = new RegExp(`^(?:[x×] ?(?=\\d))?(${NUMBER})(?: ?[x×](?= ))? *(?:more )?(\\D.*)$`, 'i');
const COUNT_AFTER = new RegExp(`^(.+?) \\(?(?:[x×] ?(${NUMBER})|(${NUMBER}) ?[x×])\\)?$`, 'i');
const NEXT_COUNT = /(?<=\p{L}) ?[ /+] ?(?=\d+ ?\p{L})/u;

/** "9,000" as "9000". Any other text is left as it is. */
export function ungroup(text: string): string {
  return /^[-+]?[1-9]\d{0,2}(?:,\d{3})+$/.test(text) ? text.replaceAll(',', '') : text;
}

/** A whole number in digits or as a word, from `least` to `most`. */
export function readNumber(text: string, least: number = 0, most: number = MAX_AMOUNT): number {
  const word = NUMBER_WORDS.indexOf(text.toLowerCase());
  const digits = ungroup(text);
  if (word < 0 && !/^[-+]?\d+$/.test(digits)) refuse(`"${text}" is not a whole number.`);
  const value = word < 0 ? Number(digits) : word;
  if (value < least) refuse(`${text} is too few: the least is ${least}.`);
  if (value > most) refuse(`${text} is too many: the most is ${most}.`);
  return value === 0 ? 0 : value;
}

export interface Counted {
  /** Null where no count was written. */
  count: number | null;
  name: string;
}

/** "2 Militia", "two militia", "a Raider", "another Wall", "2x Militia", "Militia x2" or a bare "Militia". */
export function readCounted(text: string, least: number = 1): Counted {
  const another = /^another (.+)$/i.exec(text)?.[1];
  const rest = another ?? text;
  const [, before, afterCount] = COUNT_BEFORE.exec(rest) ?? [];
  if (before && afterCount) return { count: readNumber(before, least), name: afterCount.trim() };

  const [, beforeCount, xFirst, xLast] = COUNT_AFTER.exec(rest) ?? [];
  const after = xFirst ?? xLast;
  if (beforeCount && after) return { count: readNumber(after, least), name: beforeCount };

  const single = another ?? /^an? (.+)$/i.exec(text)?.[1];
  return single ? { count: 1, name: single } : { count: null, name: text };
}

/** "a, b and c" as its items. A comma between digits stays in its number. */
export function splitList(text: string): string[] {
  return text
    .split(/(?<!\d),|,(?!\d)| and | & | \+ | plus /i)
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

/** The parts between commas and semicolons. A comma within a number, as in 5,000, divides nothing. */
export function splitClauses(text: string): string[] {
  return text
    .split(/;|(?<!\d),|,(?!\d{3}(?!\d))/)
    .map((clause) => clause.trim().replace(/^and /i, ''))
    .filter((clause) => clause !== '');
}

/** As `splitList`, and also "3 Supplies 1 Scrap" and "3S/1Sc", where only the counts mark the items. */
export function splitAmounts(text: string): string[] {
  return splitList(text).flatMap((item) => (/^\d/.test(item) ? item.split(NEXT_COUNT) : [item]));
}
