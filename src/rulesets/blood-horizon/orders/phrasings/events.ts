import { eventType } from '../../content/lookup.ts';
import type { Order } from '../../order.ts';
import { lexicon, type Vocabulary } from '../vocabulary.ts';
import { type OrderPhrasing, orderPhrasings } from './phrasing.ts';

const phrasing = orderPhrasings({ event: readEvent, words: (text: string) => text });

export const EVENT_PHRASINGS: OrderPhrasing[] = [
  phrasing('answer {event} with|by {words}', answer),
  phrasing('answer {event} : {words}', answer),
];

function answer({ event, words }: { event: string; words: string }, { world }: Vocabulary): Order {
  const choice = lexicon(`answer to ${event}`, eventType(world.pack, event).choices).read(words);
  return { type: 'answer', event, choice };
}

/** A player's tables hold only the events that they have been told of, so no suggestion gives away the deck. */
export function readEvent(text: string, { world }: Vocabulary): string {
  return lexicon('event', world.pack.events).read(text);
}
