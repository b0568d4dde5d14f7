import { sql } from 'kysely';
import type { DestinationKey, StoredDestination } from './destinations.ts';
import type { Database, Tables } from './tables.ts';

export type StoredDelivery = Tables['deliveries'];
export type DueDelivery = StoredDelivery & Pick<StoredDestination, 'kind' | 'holder' | 'address' | 'set_at'>;

const DELIVERIES_KEPT = 200;

/** Literals, because bound values would not let the database use the partial index. */
const IS_PENDING = sql<boolean>`state in ('waiting', 'sending')`;

/** Call it inside a transaction. Without such a destination it does nothing. */
export async function insertDeliveries(
  transaction: Database,
  { campaign, id }: DestinationKey,
  messages: readonly object[],
  now: string,
): Promise<void> {
  const counted = await transaction
    .updateTable('destinations')
    .set((set) => ({ queued: set('queued', '+', messages.length) }))
    .where((where) => where.and({ campaign, id }))
    .returning('queued')
    .executeTakeFirst();
  if (!counted) return;
  const queue = { campaign, destination: id };
  for (const [index, message] of messages.entries()) {
    const number = counted.queued - messages.length + index + 1;
    await transaction
      .insertInto('deliveries')
      .values({ ...queue, number, message: JSON.stringify(message), state: 'waiting', attempts: 0, changed_at: now })
      .execute();
  }
  await transaction
    .deleteFrom('deliveries')
    .where((where) => where.and(queue))
    .where('number', '<=', counted.queued - DELIVERIES_KEPT)
    .where('state', 'not in', ['waiting', 'sending'])
    .execute();
}

/** Oldest first. */
export function selectDeliveries(db: Database, { campaign, id }: DestinationKey): Promise<StoredDelivery[]> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .where((where) => where.and({ campaign, destination: id }))
    .orderBy('number')
    .execute();
}

/** A campaign's deliveries that are waiting, have failed or are unconfirmed. Each destination's come oldest first. */
export function selectUnsettled(db: Database, campaign: string): Promise<StoredDelivery[]> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .where('campaign', '=', campaign)
    .where('state', 'in', ['waiting', 'failed', 'unconfirmed'])
    .orderBy('number')
    .execute();
}

export interface DueSearch {
  kinds: string[];
  now: string;
  /** A claim made before this has lapsed. */
  lapsedAt: string;
  limit: number;
}

/** The head of each destination's queue, if it may go now or its claim has lapsed. */
export function selectDue(db: Database, { kinds, now, lapsedAt, limit }: DueSearch): Promise<DueDelivery[]> {
  const heads = db
    .selectFrom('deliveries')
    .select(({ fn }) => ['campaign', 'destination', fn.min('number').as('number')])
    .where(IS_PENDING)
    .groupBy(['campaign', 'destination']);
  return db
    .selectFrom(heads.as('heads'))
    .innerJoin('deliveries', (join) =>
      join
        .onRef('deliveries.campaign', '=', 'heads.campaign')
        .onRef('deliveries.destination', '=', 'heads.destination')
        .onRef('deliveries.number', '=', 'heads.number'),
    )
    .innerJoin('destinations', (join) =>
      join.onRef('destinations.campaign', '=', 'heads.campaign').onRef('destinations.id', '=', 'heads.destination'),
    )
    .selectAll('deliveries')
    .select(['kind', 'holder', 'address', 'set_at'])
    .where('kind', 'in', kinds)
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

export type DeliveryChange = Pick<StoredDelivery, 'state' | 'note' | 'changed_at'> &
  Partial<Pick<StoredDelivery, 'attempts' | 'in_doubt_since'>>;

/** Changes a delivery only if it is still as it was seen, and says whether it was. So one server wins each claim. */
export async function moveDelivery(
  db: Database,
  { campaign, destination, number, state, attempts }: StoredDelivery,
  change: DeliveryChange,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('deliveries')
    .set(change)
    .where((where) => where.and({ campaign, destination, number, state, attempts }))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
