import { type DueDelivery, insertDeliveries, moveDelivery, selectDue } from '../../store/deliveries.ts';
import { deleteDestinations, updateDestination } from '../../store/destinations.ts';
import { selectHeader } from '../../store/headers.ts';
import type { DeliveryState } from '../../store/tables.ts';
import { minutesAfter } from '../deadlines/durations.ts';
import type { Runtime } from '../runtime.ts';
import { viewerHolding } from '../seats.ts';
import { digest } from '../secrets.ts';
import type { Message } from './kind.ts';
import { destinationId, type KindName, kindOf } from './kinds.ts';
import type { Dispatch, Sender, Senders, SendResult } from './sender.ts';

/** A claim older than this belongs to a server that died. */
const CLAIM_MINUTES = 1;

const AT_ONCE = 8;
const FIRST_BACKOFF_SECONDS = 5;
const MAX_BACKOFF_SECONDS = 15 * 60;
const NONCE_LENGTH = 25;

/** Deals with the next message of a few destinations, and returns how many. Each one's go one at a time, in order. */
export async function deliverNext(runtime: Runtime, senders: Senders): Promise<number> {
  const now = runtime.now();
  const search = { kinds: Object.keys(senders), now, lapsedAt: minutesAfter(now, -CLAIM_MINUTES), limit: AT_ONCE };
  const due = await selectDue(runtime.db, search);
  // All are seen to their end before a failure is reported, so that none is in flight when the caller closes.
  const outcomes = await Promise.allSettled(
    due.map((delivery) => deliver(runtime, senders[delivery.kind as KindName] as Sender, delivery)),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return due.length;
}

async function deliver(runtime: Runtime, sender: Sender, delivery: DueDelivery): Promise<void> {
  const { db } = runtime;
  const message: Message = JSON.parse(delivery.message);
  const { expiresAt, entry } = message;
  const changed_at = runtime.now();
  if (delivery.state === 'sending') {
    const note = 'Muster stopped while sending it.';
    await moveDelivery(db, delivery, { ...afterDoubt(delivery, changed_at), note, changed_at });
  } else if (delivery.in_doubt_since !== null && !isRepeatable(delivery, delivery.in_doubt_since, changed_at)) {
    await moveDelivery(db, delivery, { state: 'unconfirmed', note: delivery.note, changed_at });
  } else if (expiresAt !== null && expiresAt <= changed_at) {
    await moveDelivery(db, delivery, { state: 'expired', note: 'Its deadline passed first.', changed_at });
  } else if (entry !== undefined && (await selectHeader(db, delivery.campaign, entry)).undoneBy !== null) {
    await moveDelivery(db, delivery, { state: 'expired', note: 'Its turn was taken back first.', changed_at });
  } else {
    const claim = { state: 'sending', attempts: delivery.attempts + 1, note: null, changed_at } as const;
    if (!(await moveDelivery(db, delivery, claim))) return;
    const claimed = { ...delivery, ...claim };
    await settle(runtime, claimed, await sender(dispatchOf(claimed, message)));
  }
}

function dispatchOf(claimed: DueDelivery, message: Message): Dispatch {
  const { campaign, destination, set_at, number, holder, address } = claimed;
  const nonce = digest([campaign, destination, set_at, number]).slice(0, NONCE_LENGTH);
  return { campaign, viewer: viewerHolding(holder), address, message, nonce, at: claimed.changed_at };
}

function isRepeatable(delivery: DueDelivery, inDoubtSince: string, now: string): boolean {
  return now < minutesAfter(inDoubtSince, kindOf(delivery).repeatableMinutes);
}

/** A claimed message that may have arrived goes again only while the far end would know it for a repeat. */
function afterDoubt(claimed: DueDelivery, now: string): { state: DeliveryState; in_doubt_since: string } {
  const since = claimed.in_doubt_since ?? claimed.changed_at;
  return { state: isRepeatable(claimed, since, now) ? 'waiting' : 'unconfirmed', in_doubt_since: since };
}

async function settle(runtime: Runtime, claimed: DueDelivery, outcome: SendResult): Promise<void> {
  const { result, note = null, address = claimed.address, followUp } = outcome;
  const { campaign } = claimed;
  const destination = { campaign, id: claimed.destination, address: claimed.address };
  const now = runtime.now();
  if (result === 'gone' && kindOf(claimed).whenGone === 'remove') return deleteDestinations(runtime.db, destination);

  const ready_at = result === 'gone' ? null : minutesAfter(now, restSeconds(claimed, outcome) / 60);
  const state: DeliveryState = result === 'sent' || result === 'failed' ? result : 'waiting';
  const change = { state, ...(result === 'unconfirmed' && afterDoubt(claimed, now)), note, changed_at: now };
  await runtime.db.transaction().execute(async (transaction) => {
    await updateDestination(transaction, destination, { ready_at, address });
    if (!(await moveDelivery(transaction, claimed, change)) || !followUp) return;
    await insertDeliveries(transaction, { campaign, id: destinationId(followUp.to) }, followUp.messages, now);
  });
}

/** It backs off after a stall too, so that a bad minute leaves one message in doubt and not a whole report. */
function restSeconds({ attempts }: DueDelivery, { result, waitSeconds = 0 }: SendResult): number {
  if (result !== 'unreachable' && result !== 'unconfirmed') return waitSeconds;
  return Math.max(waitSeconds, Math.min(FIRST_BACKOFF_SECONDS * 2 ** (attempts - 1), MAX_BACKOFF_SECONDS));
}
