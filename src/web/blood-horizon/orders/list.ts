import type { SeatId } from '../../../engine/people.ts';
import {
  type Order,
  readOrders,
  type Sentence,
  type World,
  writeOrder,
} from '../../../rulesets/blood-horizon/client.ts';

// The list of orders is the text that the player would have typed. A click edits that text, and leaves the rest be.

export interface Writer {
  world: World;
  seat: SeatId;
}

export function withOrder({ world, seat }: Writer, text: string, order: Order): string {
  const before = text.trim() === '' ? '' : `${text.trimEnd()}\n`;
  const written = `${writeOrder(world, order)}\n`;
  // A pasted post may end in a section of story, where an order would not count.
  const counts = readOrders(world, seat, before + written).at(-1)?.kind === 'order';
  return counts ? before + written : `${before}Orders:\n${written}`;
}

export function withoutSentences(
  { world, seat }: Writer,
  text: string,
  unwanted: (sentence: Sentence, place: number) => boolean,
): string {
  const sentences = readOrders(world, seat, text);
  const kept = sentences.filter((sentence, place) => !unwanted(sentence, place));
  const lines = text.split('\n').flatMap((line, index) => {
    const here = sentences.filter((sentence) => sentence.line === index + 1);
    const staying = here.filter((sentence) => kept.includes(sentence));
    return staying.length === here.length ? line : plainly(world, staying);
  });
  // The line may have held a heading or a tag, without which the rest would be read differently.
  const readsAlike =
    rewritten(world, readOrders(world, seat, lines.join('\n'))).join() === rewritten(world, kept).join();
  return (readsAlike ? lines : plainly(world, kept)).join('\n');
}

/** Orders run as they are written, so this gives one the first call on the stock. */
export function withLineAbove(text: string, line: number, other: number): string {
  const lines = text.split('\n');
  return lines
    .toSpliced(line - 1, 1)
    .toSpliced(other - 1, 0, ...lines.slice(line - 1, line))
    .join('\n');
}

/** One order a line, without the story around them. */
export function rewritten(world: World, sentences: Sentence[]): string[] {
  return sentences.flatMap((sentence) => {
    if (sentence.kind === 'story') return [];
    return sentence.kind === 'order' ? writeOrder(world, sentence.order) : sentence.text;
  });
}

/** Story is kept as comments, where it can never be taken for an order. */
function plainly(world: World, sentences: Sentence[]): string[] {
  return sentences.flatMap((sentence) =>
    sentence.kind === 'story' ? `# ${sentence.text}` : rewritten(world, [sentence]),
  );
}
