import type { Database, Tables } from './tables.ts';

export type StoredDestination = Tables['destinations'];
export type DestinationKey = Pick<StoredDestination, 'campaign' | 'id'>;

type Match = Partial<Pick<StoredDestination, 'campaign' | 'id' | 'kind' | 'holder' | 'address'>>;

/** What was waiting for an earlier address goes to the new one. */
export async function putDestination(
  db: Database,
  destination: Omit<StoredDestination, 'ready_at' | 'queued'>,
): Promise<void> {
  const { address, set_at } = destination;
  const fresh = { address, set_at, ready_at: set_at };
  await db
    .insertInto('destinations')
    .values({ ...destination, ...fresh, queued: 0 })
    .onConflict((conflict) => conflict.columns(['campaign', 'id']).doUpdateSet(fresh))
    .execute();
}

/** Deletes all that match, and their deliveries. */
export async function deleteDestinations(db: Database, match: Match): Promise<void> {
  await db
    .deleteFrom('destinations')
    .where((where) => where.and(match))
    .execute();
}

export function findDestinations(db: Database, match: Match): Promise<StoredDestination[]> {
  return db
    .selectFrom('destinations')
    .selectAll()
    .where((where) => where.and(match))
    .orderBy('id')
    .execute();
}

export function selectDestinations(db: Database, campaign: string): Promise<StoredDestination[]> {
  return findDestinations(db, { campaign });
}

/** It leaves alone a destination that has since been given another address. */
export async function updateDestination(
  db: Database,
  { campaign, id, address }: DestinationKey & { address: string },
  change: Pick<StoredDestination, 'ready_at' | 'address'>,
): Promise<void> {
  await db
    .updateTable('destinations')
    .set(change)
    .where((where) => where.and({ campaign, id, address }))
    .execute();
}
