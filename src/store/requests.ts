import { SequenceTaken } from './journal.ts';
import { prepared } from './prepared.ts';
import type { Database, Tables } from './tables.ts';

/** A request that has been acted on, and the answer to give again if it is repeated. */
export type StoredRequest = Tables['requests'];

export const selectRequest = prepared((db, campaign: string, key: string) =>
  db.selectFrom('requests').selectAll().where('campaign', '=', campaign).where('key', '=', key),
);

/** A twin that adds no entry takes no sequence number, so its race is lost here. */
export async function insertRequest(transaction: Database, request: StoredRequest): Promise<void> {
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('requests')
    .values(request)
    .onConflict((conflict) => conflict.columns(['campaign', 'key']).doNothing())
    .executeTakeFirst();
  if (numInsertedOrUpdatedRows === 0n) throw new SequenceTaken();
}

export async function deleteRequestsBefore(transaction: Database, campaign: string, at: string): Promise<void> {
  await transaction.deleteFrom('requests').where('campaign', '=', campaign).where('at', '<', at).execute();
}
