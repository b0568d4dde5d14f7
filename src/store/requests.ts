import { compress, expand } from './compress.ts';
import { WriteConflict } from './errors.ts';
import { prepared, preparedInsert } from './prepared.ts';
import type { Database, Tables } from './tables.ts';

/** A request that has been acted on, and the JSON of the answer to give again if it is repeated. */
export type StoredRequest = Omit<Tables['requests'], 'answer'> & { answer: string };

const selectRow = prepared((db, campaign: string, key: string) =>
  db.selectFrom('requests').selectAll().where('campaign', '=', campaign).where('key', '=', key),
);
const insertRow = preparedInsert('requests', ['campaign', 'key']);

export async function selectRequest(db: Database, campaign: string, key: string): Promise<StoredRequest | undefined> {
  const row = await selectRow(db, campaign, key);
  return row && { ...row, answer: expand(row.answer).toString() };
}

/** A twin that adds no entry takes no sequence number, so its race is lost here. */
export async function insertRequest(transaction: Database, request: StoredRequest): Promise<void> {
  const { campaign, key, fingerprint, at, answer } = request;
  const isFirst = await insertRow(transaction, { campaign, key, fingerprint, at, answer: compress(answer, 'quick') });
  if (!isFirst) throw new WriteConflict();
}

export async function deleteRequestsBefore(transaction: Database, campaign: string, at: string): Promise<void> {
  await transaction.deleteFrom('requests').where('campaign', '=', campaign).where('at', '<', at).execute();
}
