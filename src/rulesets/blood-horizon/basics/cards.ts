import type { RuleContext } from '../../../engine/ruleset.ts';

/** One of the items, each as likely. With one or none, no die is rolled. */
export function drawOne<Item>(items: Item[], context: RuleContext, occasion: string): Item | undefined {
  return items[items.length > 1 ? context.roll(items.length, occasion) - 1 : 0];
}

/** The name of one entry, from a deck that holds as many cards of each as it says. */
export function drawCard(
  entries: [string, { cards: number }][],
  context: RuleContext,
  occasion: string,
): string | undefined {
  const deck = entries.flatMap(([name, { cards }]) => Array<string>(cards).fill(name));
  return drawOne(deck, context, occasion);
}

/** A chance of nothing rolls no die, so a game without the rule has the same dice as before. */
export function happens(percent: number, context: RuleContext, occasion: string): boolean {
  return percent > 0 && context.roll(100, occasion) <= percent;
}
