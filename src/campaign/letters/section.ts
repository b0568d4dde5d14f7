import { z } from 'zod';
import { TO_REFEREE } from '../../engine/letters.ts';
import { type Copy, insertLetter, selectAllLetters, selectLastLetterNumber } from '../../store/letters.ts';
import type { Section } from '../archive/section.ts';
import { viewerHolding } from '../seats.ts';
import { conversationOf, fingerprintOf, holderWithId } from './send.ts';
import { storedLetter } from './types.ts';

const ids = z.array(z.string()).max(1000);

/** `heldBy` are those who have it, and `unreadBy` those of them who have yet to read it. */
const exported = storedLetter.extend({ heldBy: ids, unreadBy: ids });

export const LETTER_SECTION: Section<z.infer<typeof exported>> = {
  schema: exported,

  async *items(db, campaign) {
    for await (const { letter, copies } of selectAllLetters(db, campaign)) {
      const unreadBy = idsOf(copies.filter(({ unread }) => unread));
      yield { ...JSON.parse(letter), heldBy: idsOf(copies), unreadBy };
    }
  },

  async insert(transaction, campaign, { heldBy, unreadBy, ...letter }) {
    const writer = letter.from.id;
    const to = letter.to === 'everyone' ? letter.to : letter.to.map(({ id }) => id);
    const copies = [...new Set([...heldBy, TO_REFEREE])].map(
      (id): Copy => ({
        holder: holderWithId(id),
        unread: unreadBy.includes(id) ? 1 : 0,
        fingerprint: id === writer ? fingerprintOf({ to, text: letter.text }) : null,
      }),
    );
    const number = (await selectLastLetterNumber(transaction, campaign)) + 1;
    await insertLetter(
      transaction,
      { campaign, number, letter: JSON.stringify(letter) },
      conversationOf(writer, to),
      copies,
    );
  },
};

function idsOf(copies: Copy[]): string[] {
  const viewers = copies.map(({ holder }) => viewerHolding(holder));
  return viewers.map((viewer) => (viewer.role === 'player' ? viewer.seat : TO_REFEREE)).sort();
}
