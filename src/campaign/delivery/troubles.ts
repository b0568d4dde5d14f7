import type { Viewer } from '../../engine/people.ts';
import { moveDelivery, type StoredDelivery, selectUnsettled } from '../../store/deliveries.ts';
import { selectDestinations } from '../../store/destinations.ts';
import type { Journal } from '../journal.ts';
import { isPresent, viewerHolding } from '../seats.ts';
import { type Delivery, deliveryOf, mayRetry, queuedAgain } from './destinations.ts';
import { kindOf } from './kinds.ts';

/** One wait is routine. This many attempts at one message is an outage. */
const STUCK_AFTER_ATTEMPTS = 3;

/** A destination whose messages are not arriving. */
export interface Trouble {
  /** Names it to `settleTrouble`. */
  destination: string;
  kind: string;
  viewer: Viewer;
  /** Why its queue is not moving, if it is not. */
  stuck: string | null;
  /** Those that have failed or are unconfirmed, oldest first. */
  deliveries: Delivery[];
}

/** For the referee. */
export async function listTroubles(journal: Journal): Promise<Trouble[]> {
  const { db, id, ruleset } = journal;
  const { game } = await journal.head();
  const unsettled = await selectUnsettled(db, id);
  return (await selectDestinations(db, id)).flatMap((stored) => {
    const viewer = viewerHolding(stored.holder);
    if (kindOf(stored).isPersonal || !isPresent(ruleset, game, viewer)) return [];
    const own = unsettled.filter(({ destination }) => destination === stored.id);
    const next = own.find(({ state }) => state === 'waiting');
    const stuck = next && (stored.ready_at === null || next.attempts >= STUCK_AFTER_ATTEMPTS) ? next.note : null;
    const deliveries = own.filter(mayRetry).map(deliveryOf);
    const trouble = { destination: stored.id, kind: stored.kind, viewer, stuck, deliveries };
    return stuck !== null || deliveries.length > 0 ? [trouble] : [];
  });
}

export interface TroubleAnswer {
  destination: string;
  /** The deliveries that the referee saw. Any that are no longer in trouble are left alone. */
  numbers: number[];
  action: 'retry' | 'dismiss';
}

export function settleTrouble(
  { db, id, runtime }: Journal,
  { destination, numbers, action }: TroubleAnswer,
): Promise<void> {
  const isMeant = (delivery: StoredDelivery): boolean =>
    delivery.destination === destination && numbers.includes(delivery.number) && mayRetry(delivery);
  return runtime.write(id, async () => {
    const now = runtime.now();
    for (const delivery of (await selectUnsettled(db, id)).filter(isMeant)) {
      const dismissed = { state: 'dismissed', note: delivery.note, changed_at: now } as const;
      await moveDelivery(db, delivery, action === 'retry' ? queuedAgain(now) : dismissed);
    }
  });
}
