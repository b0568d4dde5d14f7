import { sql } from 'kysely';
import type { Database, DeliveryState, Tables } from './tables.ts';

export type StoredWebhook = Tables['webhooks'];
export type WebhookKey = Pick<StoredWebhook, 'campaign' | 'holder'>;

/** A holder has one webhook. What was waiting for the old address goes to the new one. */
export async function putWebhook(db: Database, key: WebhookKey, address: string, now: string): Promise<void> {
  const fresh = { address, set_at: now, ready_at: now };
  await db
    .insertInto('webhooks')
    .values({ ...key, ...fresh, queued: 0 })
    .onConflict((conflict) => conflict.columns(['campaign', 'holder']).doUpdateSet(fresh))
    .execute();
}

/** Call it inside a transaction. Its deliveries go with it. */
export async function deleteWebhook(transaction: Database, campaign: string, holder: string): Promise<void> {
  for (const table of ['webhooks', 'deliveries'] as const) {
    await transaction.deleteFrom(table).where('campaign', '=', campaign).where('holder', '=', holder).execute();
  }
}

export function selectWebhooks(db: Database, campaign: string): Promise<StoredWebhook[]> {
  return db.selectFrom('webhooks').selectAll().where('campaign', '=', campaign).orderBy('holder').execute();
}

/** It leaves alone a webhook that has since been given another address. */
export async function restWebhook(
  db: Database,
  { campaign, holder, address }: WebhookKey & { address: string },
  readyAt: string | null,
): Promise<void> {
  await db
    .updateTable('webhooks')
    .set({ ready_at: readyAt })
    .where((where) => where.and({ campaign, holder, address }))
    .execute();
}

export type StoredDelivery = Tables['deliveries'];
export type DeliveryKey = WebhookKey & { number: number };
export type DueDelivery = StoredDelivery & { address: string };

/** One post, ready to send. */
export interface OutgoingPost {
  title: string;
  /** From 1, of `parts`. */
  part: number;
  parts: number;
  content: string;
  /** It is pointless after this. */
  expiresAt: string | null;
  /** The entry that published it, if it is part of a report. It is not sent once that entry has been taken back. */
  entry?: number | undefined;
}

const DELIVERIES_KEPT = 200;

/** Literals, because bound values would not let the database use the partial index. */
const IS_PENDING = sql<boolean>`state in ('waiting', 'sending')`;

/** Call it inside a transaction. Without such a webhook it does nothing. */
export async function insertPosts(
  transaction: Database,
  key: WebhookKey,
  posts: OutgoingPost[],
  now: string,
): Promise<void> {
  const webhook = await transaction
    .updateTable('webhooks')
    .set((set) => ({ queued: set('queued', '+', posts.length) }))
    .where((where) => where.and(key))
    .returning('queued')
    .executeTakeFirst();
  if (!webhook) return;
  for (const [index, post] of posts.entries()) {
    const number = webhook.queued - posts.length + index + 1;
    await transaction
      .insertInto('deliveries')
      .values({ ...key, number, letter: JSON.stringify(post), state: 'waiting', attempts: 0, changed_at: now })
      .execute();
  }
  await transaction
    .deleteFrom('deliveries')
    .where((where) => where.and(key))
    .where('number', '<=', webhook.queued - DELIVERIES_KEPT)
    .where('state', 'in', ['sent', 'expired'])
    .execute();
}

/** Oldest first. */
export function selectDeliveries(db: Database, { campaign, holder }: WebhookKey): Promise<StoredDelivery[]> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .where((where) => where.and({ campaign, holder }))
    .orderBy('number')
    .execute();
}

/** The head of each webhook's queue, if it may go now or its claim was made before `lapsedAt`. */
export function selectDue(db: Database, now: string, lapsedAt: string, limit: number): Promise<DueDelivery[]> {
  const heads = db
    .selectFrom('deliveries')
    .select(({ fn }) => ['campaign', 'holder', fn.min('number').as('number')])
    .where(IS_PENDING)
    .groupBy(['campaign', 'holder']);
  return db
    .selectFrom(heads.as('heads'))
    .innerJoin('deliveries', (join) =>
      join
        .onRef('deliveries.campaign', '=', 'heads.campaign')
        .onRef('deliveries.holder', '=', 'heads.holder')
        .onRef('deliveries.number', '=', 'heads.number'),
    )
    .innerJoin('webhooks', (join) =>
      join.onRef('webhooks.campaign', '=', 'heads.campaign').onRef('webhooks.holder', '=', 'heads.holder'),
    )
    .selectAll('deliveries')
    .select('address')
    .where((where) =>
      where.or([
        where('state', '=', 'waiting').and('ready_at', '<=', now),
        where('state', '=', 'sending').and('changed_at', '<', lapsedAt),
      ]),
    )
    .orderBy('ready_at')
    .limit(limit)
    .execute();
}

/** Changes a delivery only if it is still as it was seen, and says whether it was. So one server wins each claim. */
export async function moveDelivery(
  db: Database,
  { campaign, holder, number, state, attempts }: DeliveryKey & { state: DeliveryState; attempts: number },
  change: Pick<StoredDelivery, 'state' | 'note' | 'changed_at'> & { attempts?: number },
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('deliveries')
    .set(change)
    .where((where) => where.and({ campaign, holder, number, state, attempts }))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
