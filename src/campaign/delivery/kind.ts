import type { Viewer } from '../../engine/people.ts';
import type { CampaignEvent } from '../events.ts';
import type { Head } from '../head.ts';
import type { Journal } from '../journal.ts';
import type { Bulletin } from './bulletins.ts';

/** What one delivery carries, stored as JSON. A kind adds whatever else its sender needs. */
export interface Message {
  /** What a list of deliveries calls it. */
  title: string;
  /** From 1, of `parts`. */
  part: number;
  parts: number;
  content: string;
  /** It is pointless after this. */
  expiresAt: string | null;
  /** Added by the outbox to a report or an alert: the entry behind it. It is not sent once that has been taken back. */
  entry?: number | undefined;
}

/** One event, as it comes to one destination. */
export interface Occasion {
  event: CampaignEvent;
  /** Whose destination it is. The event is public, or is addressed to them. */
  viewer: Viewer;
  address: string;
  /** The event in words, with only what is addressed to this viewer. Null if there is nothing to tell them. */
  bulletin: Bulletin | null;
  journal: Journal;
  /** The game as the write leaves it, secrets and all. */
  head: Head;
}

/**
 * One way of reaching people. Any process that writes to a campaign queues messages for every kind, so a kind knows
 * nothing of the network. Its `Sender` is supplied by whoever delivers.
 */
export interface DestinationKind<M extends Message = Message> {
  /** It runs before the write is stored, and must change nothing. */
  messagesFor(occasion: Occasion): M[] | Promise<M[]>;
  /** How long the far end can tell a repeat from a new message. For that long, one in doubt goes again by itself. */
  repeatableMinutes: number;
  /** Whether replacing or revoking a private link removes its holder's destinations. Vacating a seat always does. */
  endsWithLink: boolean;
  /** When the far end disowns an address: keep its messages for the next address, or remove the destination. */
  whenGone: 'wait' | 'remove';
  /** Its failures are for its holder alone to mend, and are kept off the referee's desk. */
  isPersonal?: true;
}
