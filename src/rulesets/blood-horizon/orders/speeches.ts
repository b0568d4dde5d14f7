import { NOBODY_TO_READ } from '../../../engine/letters.ts';
import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { addressed, describeRecipients, LETTER, type TypedLetter } from '../../../language/letters.ts';
import { BULLET, type Speech, type SpeechMarker } from '../../../language/speeches.ts';
import { squeeze } from '../../../language/text.ts';
import { isPlayedAlone } from '../basics/solo.ts';
import type { Order, Sentence } from '../order.ts';
import type { World } from '../state.ts';

type Opening = TypedLetter | { text: string };

const PROCLAIMING = new RegExp(`^${BULLET}(?:(?:i|we) )?proclaim ?(?::(.*)| (".*))$`, 'isu');

const PROCLAMATION: SpeechMarker<Opening> = {
  hint: /proclaim/i,
  midLine: /(?<=[.;!?]) (?=(?:(?:i|we) )?proclaim ?:)/i,
  read(line) {
    const [found, said, quoted] = PROCLAIMING.exec(line) ?? [];
    return found ? { text: (said ?? quoted ?? '').trim() } : null;
  },
};

export const SPEECHES: SpeechMarker<Opening>[] = [LETTER, PROCLAMATION];

/** Enough to write to each player of the largest game. */
const MAX_SPEECHES = 32;

const TOO_MANY = `A post may hold at most ${MAX_SPEECHES} letters and proclamations, so this one does not go out.`;
const NO_CLEAR_END =
  'This does not go out, because a line of it reads as an order. Leave a blank line before your orders, or put your words in quotation marks.';

/** A proclamation is an order. A letter is kept as story, and the campaign sends it. `ordersIn` reads the order language. */
export function speechSentences(
  world: World,
  writer: SeatId,
  speeches: Speech<Opening>[],
  ordersIn: (text: string) => Order[],
): Sentence[] {
  const seats = world.warlords.map(({ seat, name, handles }) => ({ id: seat, name, handles }));
  return speeches.map((speech, index): Sentence => {
    const typed = { line: speech.line, text: speech.written };
    if (index >= MAX_SPEECHES) return { kind: 'unreadable', ...typed, reason: TOO_MANY };
    const proposed = ordersIn(speech.looseLines.join('\n'));
    if (proposed.length > 0) return { kind: 'unreadable', ...typed, reason: NO_CLEAR_END, proposed };
    if (!('address' in speech)) {
      const text = squeeze(speech.text);
      if (text === '') return { kind: 'unreadable', ...typed, reason: 'Write your words after "proclaim:".' };
      return { kind: 'order', ...typed, order: { type: 'proclaim', text } };
    }
    if (isPlayedAlone(world)) return { kind: 'unreadable', ...typed, reason: NOBODY_TO_READ };
    const letter = attempt(() => addressed(speech, writer, seats));
    if (letter instanceof Refusal) return { kind: 'unreadable', ...typed, reason: `${letter.message} It is not sent.` };
    const reason = `A letter to ${describeRecipients(letter.to, seats)}. Filing sends it at once, and only once. The referee can read it.`;
    return { kind: 'story', ...typed, reason, letter };
  });
}
