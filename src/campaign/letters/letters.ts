import { type Recipients, TO_REFEREE } from '../../engine/letters.ts';
import type { Actor, Player, Seat } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { checkedLetterText, nameOfAddressee, readAddress, withoutWriter } from '../../language/letters.ts';
import { type HeldLetter, markRead, selectConversations, selectHeld } from '../../store/letters.ts';
import type { Head } from '../head.ts';
import type { Journal } from '../journal.ts';
import { inField, NotFound } from '../refusals.ts';
import type { Page, Write } from '../requests.ts';
import { holderOf, seatsIn } from '../seats.ts';
import { write } from '../write.ts';
import { acceptOffer, attachOffer, offerStatuses } from './offers.ts';
import { conversationOf, idOf, sendLetters } from './send.ts';
import type { Letter, Mailbox, NewLetter, StoredLetter } from './types.ts';

const PAGE_SIZE = 50;
const MAX_CONVERSATIONS = 500;

/** A campaign's letters. They are kept beside the game, so they do not stale a draft, roll back or get undone. */
export class Letters {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** Only a letter with an offer belongs to a step, since the offer is an order. */
  send(writer: Actor, request: NewLetter & Write): Promise<{ conversation: string }> {
    const offer = request.offer?.trim();
    const intent = { action: 'send letter', actor: writer, request, ...(!offer && { anyStep: true as const }) };
    return write(this.journal, intent, async (change, effects) => {
      const seats = seatsIn(change.ruleset, change.head.game);
      const to = inField('to', () => withoutWriter(recipientsIn(request.to, seats), idOf(writer)));
      const text = inField('text', () => checkedLetterText(request.text));
      const offers = offer ? [inField('offer', () => attachOffer(change, writer, to, offer))] : [];
      await sendLetters(change, effects, [{ writer, to, text, inCharacter: request.inCharacter ?? true, offers }]);
      return { conversation: conversationOf(idOf(writer), to) };
    });
  }

  /** The referee's has every conversation. */
  async mailbox(reader: Actor): Promise<Mailbox> {
    const { db, ruleset } = this.journal;
    const head = await this.journal.headFor(reader);
    const seats = seatsIn(ruleset, head.game);
    const shown = this.showing(head);
    const conversations = await selectConversations(db, this.boxOf(reader), MAX_CONVERSATIONS);
    return {
      conversations: conversations.map(({ latest, unread }) => ({ latest: shown(latest), unread })),
      addressees: [...seats.filter(({ status }) => status !== 'open').map(({ id }) => id), TO_REFEREE]
        .filter((id) => id !== idOf(reader))
        .map((id) => ({ id, name: nameOfAddressee(id, seats) })),
      takesOffers: reader.role === 'player' && ruleset.sealed?.offers !== undefined,
    };
  }

  /** The latest letters, of one conversation or of all, oldest first. Reading them does not mark them as read. */
  async list(reader: Actor, page: Page & { conversation?: string | undefined } = {}): Promise<Letter[]> {
    const head = await this.journal.headFor(reader);
    const held = await selectHeld(this.journal.db, this.boxOf(reader), { ...page, limit: page.limit ?? PAGE_SIZE });
    return held.reverse().map(this.showing(head));
  }

  /** A referee who is looking through a player's eyes leaves their marks alone. */
  async markRead(reader: Actor, conversation: string, through: number): Promise<void> {
    const { db, id, runtime } = this.journal;
    if (reader.role === 'player' && reader.byReferee) return;
    await runtime.write(id, () => markRead(db, this.boxOf(reader), conversation, through));
  }

  /** Files the order that accepts one of a letter's offers, counted from 0. Doing so twice files it once. */
  async accept(reader: Player, request: { letter: number; offer?: number | undefined } & Write): Promise<void> {
    await write(this.journal, { action: 'accept offer', actor: reader, request }, async (change) => {
      const [held] = await selectHeld(this.journal.db, this.boxOf(reader), { before: request.letter + 1, limit: 1 });
      if (held?.place !== request.letter) throw new NotFound('You have no such letter.');
      acceptOffer(change, reader, JSON.parse(held.letter), request.offer ?? 0);
      return null;
    });
  }

  private boxOf(reader: Actor): { campaign: string; holder: string } {
    return { campaign: this.journal.id, holder: holderOf(reader) };
  }

  private showing({ game }: Head): (held: HeldLetter) => Letter {
    const offersIn = offerStatuses(this.journal.ruleset, game.state);
    return ({ place, conversation, unread, letter }) => {
      const stored: StoredLetter = JSON.parse(letter);
      const { post: _post, ...contents } = stored;
      return { ...contents, number: place, conversation, unread: unread === 1, offers: offersIn(stored) };
    };
  }
}

function recipientsIn(to: NewLetter['to'], seats: readonly Seat[]): Recipients {
  if (typeof to === 'string') return readAddress(to, seats);
  const stranger = to.find((id) => id !== TO_REFEREE && !seats.some((seat) => seat.id === id));
  return stranger === undefined ? to : refuse(`This campaign has no seat "${stranger}".`);
}
