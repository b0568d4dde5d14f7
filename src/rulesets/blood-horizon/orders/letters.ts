import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { addressed, describeRecipients, type PostedLetter } from '../../../language/letters.ts';
import type { Order, Sentence } from '../order.ts';
import type { World } from '../state.ts';

/** Enough to write to each player of the largest game. */
const MAX_LETTERS = 30;

const TOO_MANY = `A post may hold at most ${MAX_LETTERS} letters, so this one is not sent.`;
const NO_CLEAR_END =
  'This letter is not sent, because a line of it reads as an order. Leave a blank line before your orders, or close the letter with "end letter".';

/** A letter is no order, so it is kept as story that the campaign sends on. `ordersIn` reads the order language. */
export function letterSentences(
  world: World,
  writer: SeatId,
  letters: PostedLetter[],
  ordersIn: (text: string) => Order[],
): Sentence[] {
  const seats = world.warlords.map(({ seat, name, handles }) => ({ id: seat, name, handles }));
  return letters.map((posted, index): Sentence => {
    const typed = { line: posted.line, text: posted.written };
    if (index >= MAX_LETTERS) return { kind: 'unreadable', ...typed, reason: TOO_MANY };
    const proposed = ordersIn(posted.looseLines.join('\n'));
    if (proposed.length > 0) return { kind: 'unreadable', ...typed, reason: NO_CLEAR_END, proposed };
    const letter = attempt(() => addressed(posted, writer, seats));
    if (letter instanceof Refusal) return { kind: 'unreadable', ...typed, reason: `${letter.message} It is not sent.` };
    const reason = `A letter to ${describeRecipients(letter.to, seats)}. Filing sends it at once, and only once. The referee can read it.`;
    return { kind: 'story', ...typed, reason, letter };
  });
}
