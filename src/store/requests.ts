import type { Database, Tables } from './tables.ts';

/** A request that has been acted on, and the answer to give again if it is repeated. */
export type StoredRequest = Tables['requests'];

export function selectRequest(db: Database, campaign: string, key: string): Promise<StoredRequest | undefined> {
  return db
    .selectFrom('requests')
    .selectAll()
    .where('campaign', '=', campaign)
    .where('key', '=', key)
    .executeTakeFirst();
}

export async function insertRequest(transaction: Database, request: StoredRequest): Promise<void> {
  await transaction.insertInto('requests').values(request).execute();
}

export async function deleteRequestsBefore(transaction: Database, campaign: string, at: string): Promise<void> {
  await transaction.deleteFrom('requests').where('campaign', '=', campaign).where('at', '<', at).execute();
}
