import { selectHeader } from '../../store/headers.ts';
import type { DeliveryState } from '../../store/tables.ts';
import { type DueDelivery, moveDelivery, type OutgoingPost, restWebhook, selectDue } from '../../store/webhooks.ts';
import { minutesAfter } from '../deadlines/durations.ts';
import type { Runtime } from '../runtime.ts';

/**
 * What came of one post. `limited` and `unreachable`: it certainly did not arrive, and goes again by itself.
 * `gone`: the webhook is no more. `failed`: Discord will not have it. `unconfirmed`: it may or may not have arrived.
 */
export interface SendResult {
  result: 'sent' | 'limited' | 'unreachable' | 'gone' | 'failed' | 'unconfirmed';
  /** For the webhook's holder to read. It holds no part of the address. */
  note?: string;
  /** How long Discord asks to be left alone. */
  waitSeconds?: number;
}

/** It never throws, and ends well within `CLAIM_MINUTES`. */
export type PostSender = (address: string, content: string) => Promise<SendResult>;

/** A claim older than this belongs to a server that died. */
const CLAIM_MINUTES = 1;

const AT_ONCE = 8;
const FIRST_BACKOFF_SECONDS = 5;
const MAX_BACKOFF_SECONDS = 15 * 60;

const STATE_AFTER: Record<SendResult['result'], DeliveryState> = {
  sent: 'sent',
  limited: 'waiting',
  unreachable: 'waiting',
  gone: 'waiting',
  failed: 'failed',
  unconfirmed: 'unconfirmed',
};

/** Deals with the next post of a few webhooks, and returns how many. Each webhook's posts go one at a time, in order. */
export async function deliverNext(runtime: Runtime, sender: PostSender): Promise<number> {
  const now = runtime.now();
  const due = await selectDue(runtime.db, now, minutesAfter(now, -CLAIM_MINUTES), AT_ONCE);
  // All are seen to their end before a failure is reported, so that none is in flight when the caller closes.
  const outcomes = await Promise.allSettled(due.map((delivery) => deliver(runtime, sender, delivery)));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return due.length;
}

async function deliver(runtime: Runtime, sender: PostSender, delivery: DueDelivery): Promise<void> {
  const { db } = runtime;
  const { content, expiresAt, entry }: OutgoingPost = JSON.parse(delivery.letter);
  const changed_at = runtime.now();
  if (delivery.state === 'sending') {
    await moveDelivery(db, delivery, { state: 'unconfirmed', note: 'Muster stopped while sending it.', changed_at });
  } else if (expiresAt !== null && expiresAt <= changed_at) {
    await moveDelivery(db, delivery, { state: 'expired', note: 'Its deadline passed first.', changed_at });
  } else if (entry !== undefined && (await selectHeader(db, delivery.campaign, entry)).undoneBy !== null) {
    await moveDelivery(db, delivery, { state: 'expired', note: 'Its turn was taken back first.', changed_at });
  } else {
    const claim = { state: 'sending', attempts: delivery.attempts + 1, note: null, changed_at } as const;
    if (!(await moveDelivery(db, delivery, claim))) return;
    await settle(runtime, { ...delivery, ...claim }, await sender(delivery.address, content));
  }
}

async function settle(
  runtime: Runtime,
  claimed: DueDelivery,
  { result, note, waitSeconds = 0 }: SendResult,
): Promise<void> {
  const now = runtime.now();
  const backoff = Math.min(FIRST_BACKOFF_SECONDS * 2 ** (claimed.attempts - 1), MAX_BACKOFF_SECONDS);
  // After a stall too, so that Discord's bad minute leaves one post in doubt and not a whole report.
  const wait = result === 'unreachable' || result === 'unconfirmed' ? Math.max(backoff, waitSeconds) : waitSeconds;
  await runtime.db.transaction().execute(async (transaction) => {
    await restWebhook(transaction, claimed, result === 'gone' ? null : minutesAfter(now, wait / 60));
    await moveDelivery(transaction, claimed, { state: STATE_AFTER[result], note: note ?? null, changed_at: now });
  });
}
