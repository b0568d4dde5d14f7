import { privateDie } from '../../../engine/dice.ts';

/** A computer warlord's private die, from 1. It is none of the game's dice, so thinking never changes a battle. */
export type BotDice = (sides: number) => number;

export function botDice(seed: string): BotDice {
  return privateDie(seed, 'whim');
}

export function pick<Item>(dice: BotDice, items: readonly Item[]): Item | undefined {
  return items.length > 0 ? items[dice(items.length) - 1] : undefined;
}

/** The first of those that score highest. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let top: Item | undefined;
  let topScore = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const scored = score(item);
    if (scored > topScore) {
      top = item;
      topScore = scored;
    }
  }
  return top;
}

/** Adds to a list that has the highest score first, after any equals. For a short list it is much quicker than `sort`. */
export function insertRanked<Item>(ranked: Item[], item: Item, score: (item: Item) => number): void {
  const scored = score(item);
  let place = ranked.length;
  for (; place > 0 && score(ranked[place - 1] as Item) < scored; place -= 1) ranked[place] = ranked[place - 1] as Item;
  ranked[place] = item;
}

/** A factor that is out by up to this percent, either way. */
export function misjudged(dice: BotDice, percent: number): number {
  return (99 - percent) / 100 + dice(2 * percent + 1) / 100;
}
