import type { Viewer } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import {
  type DeliveryChange,
  insertDeliveries,
  moveDelivery,
  type StoredDelivery,
  selectDeliveries,
} from '../../store/deliveries.ts';
import {
  type DestinationKey,
  deleteDestinations,
  putDestination,
  selectDestinations,
} from '../../store/destinations.ts';
import type { DeliveryState } from '../../store/tables.ts';
import type { Journal } from '../journal.ts';
import { NotFound } from '../refusals.ts';
import { holderOf, isPresent, viewerHolding } from '../seats.ts';
import type { Message } from './kind.ts';
import { destinationId, type KindName, type MessageOf, type Recipient } from './kinds.ts';

/** One message on its way. Each destination numbers its own, so a number tells nobody of another's. */
export interface Delivery extends Pick<Message, 'title' | 'part' | 'parts'> {
  number: number;
  state: DeliveryState;
  /** Why it has not arrived. */
  note: string | null;
  changedAt: string;
}

/** It never holds the address, which is shown to nobody once it is set. */
export interface Destination {
  /** Whose messages go there. A spectator's are the public ones. */
  viewer: Viewer;
  setAt: string;
  /** False once the far end has disowned the address. Messages then wait for a new one. */
  working: boolean;
  /** Newest first. */
  deliveries: Delivery[];
}

/** Where one campaign's news is sent, and how each delivery has fared. */
export class Destinations {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** All of the kind for the referee, and a player's own for a player. */
  async list(kind: KindName, viewer: Viewer): Promise<Destination[]> {
    const { db, id, ruleset } = this.journal;
    const { game } = await this.journal.headFor(viewer);
    const shown = (await selectDestinations(db, id))
      .filter((stored) => stored.kind === kind && isPresent(ruleset, game, viewerHolding(stored.holder)))
      .filter(({ holder }) => viewer.role === 'referee' || holder === holderOf(viewer));
    return Promise.all(
      shown.map(async (stored) => ({
        viewer: viewerHolding(stored.holder),
        setAt: stored.set_at,
        working: stored.ready_at !== null,
        deliveries: (await selectDeliveries(db, stored)).map(deliveryOf).reverse(),
      })),
    );
  }

  /** Adds a destination, or gives it a new address. A greeting's delivery shows whether the address works. */
  set<Kind extends KindName>(to: Recipient<Kind>, address: string, greeting: MessageOf<Kind>[] = []): Promise<void> {
    return this.write(() => setDestination(this.journal, to, address, greeting));
  }

  /** Queues messages that no event calls for. Without such a destination it does nothing. */
  queue<Kind extends KindName>(to: Recipient<Kind>, messages: MessageOf<Kind>[]): Promise<void> {
    const { db, runtime } = this.journal;
    return this.write(() =>
      db.transaction().execute((transaction) => insertDeliveries(transaction, this.keyOf(to), messages, runtime.now())),
    );
  }

  /** What was still waiting is never sent. */
  remove(to: Recipient): Promise<void> {
    return this.write(() => deleteDestinations(this.journal.db, this.keyOf(to)));
  }

  /** Queues a failed or unconfirmed message again. An unconfirmed one may then appear twice. */
  retry(to: Recipient, number: number): Promise<void> {
    const { db, runtime } = this.journal;
    return this.write(async () => {
      const delivery = (await selectDeliveries(db, this.keyOf(to))).find((each) => each.number === number);
      if (!delivery) throw new NotFound(`There is no post ${number} there.`);
      if (!mayRetry(delivery)) {
        refuse(`Post ${number} is ${delivery.state}. Only a failed or unconfirmed post can be sent again.`);
      }
      await moveDelivery(db, delivery, queuedAgain(runtime.now()));
    });
  }

  private write(action: () => Promise<void>): Promise<void> {
    return this.journal.runtime.write(this.journal.id, action);
  }

  private keyOf(to: Recipient): DestinationKey {
    return { campaign: this.journal.id, id: destinationId(to) };
  }
}

/** `Destinations.set`, for a caller who is already inside one of the campaign's writes. */
export async function setDestination(
  journal: Journal,
  to: Recipient,
  address: string,
  greeting: Message[],
): Promise<void> {
  await journal.headFor(to.viewer);
  const key = { campaign: journal.id, id: destinationId(to) };
  const now = journal.runtime.now();
  await journal.db.transaction().execute(async (transaction) => {
    await putDestination(transaction, { ...key, kind: to.kind, holder: holderOf(to.viewer), address, set_at: now });
    await insertDeliveries(transaction, key, greeting, now);
  });
}

export function mayRetry({ state }: StoredDelivery): boolean {
  return state === 'failed' || state === 'unconfirmed';
}

export function queuedAgain(now: string): DeliveryChange {
  return { state: 'waiting', note: null, in_doubt_since: null, changed_at: now };
}

export function deliveryOf({ message, number, state, note, changed_at }: StoredDelivery): Delivery {
  const { title, part, parts }: Message = JSON.parse(message);
  return { number, title, part, parts, state, note, changedAt: changed_at };
}
