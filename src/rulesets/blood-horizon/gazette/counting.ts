import { joinWords } from '../../../language/text.ts';

const NUMBERS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** Wells, Raiders, Militia and Pikemen take no article and no ending. */
const ALREADY_PLURAL = /(?:[^s]s|ia|men|[at]ry)$/;
const PLURAL_BUILDING = /[^s]s$/;

export function inWords(count: number): string {
  return NUMBERS[count - 2] ?? String(count);
}

export function ordinal(round: number): string {
  return ORDINALS[round - 1] ?? 'last';
}

/** "Wells, a Shrine and two Outposts" */
export function someBuildings(types: string[]): string {
  return listed(types, (type, count) =>
    PLURAL_BUILDING.test(type) && count === 1 ? type : some(type, count, PLURAL_BUILDING),
  );
}

/** "the Wells and two Outposts" */
export function theBuildings(types: string[]): string {
  return listed(types, (type, count) => (count === 1 ? `the ${type}` : some(type, count, PLURAL_BUILDING)));
}

/** "five Militia, a band of Raiders and a War Rig" */
export function someUnits(types: string[]): string {
  return listed(types, (type, count) => {
    if (count > 1 || !ALREADY_PLURAL.test(type)) return some(type, count, ALREADY_PLURAL);
    return /(?:s|men)$/.test(type) ? `a band of ${type}` : `one ${type}`;
  });
}

/** Lists of lists take a comma before their last "and", so that a reader can see where each ends. */
export function joinLists(lists: string[]): string {
  if (lists.length < 2 || !lists.some((list) => list.includes(' and '))) return joinWords(lists);
  return `${lists.slice(0, -1).join(', ')}, and ${lists.at(-1)}`;
}

function listed(types: string[], write: (type: string, count: number) => string): string {
  return joinWords([...new Set(types)].map((type) => write(type, types.filter((other) => other === type).length)));
}

function some(type: string, count: number, isPlural: RegExp): string {
  if (count === 1) return `${/^[aeiou]/i.test(type) ? 'an' : 'a'} ${type}`;
  const plural = `${type.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=s|x|ch|sh)$/, 'e')}s`;
  return `${inWords(count)} ${isPlural.test(type) ? type : plural}`;
}
