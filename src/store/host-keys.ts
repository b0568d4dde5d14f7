import { prepared } from './prepared.ts';
import type { Database } from './tables.ts';

/** Adds a key, and drops all but the newest `kept`. */
export async function insertHostKey(db: Database, keyHash: string, kept: number): Promise<void> {
  const newest = db.selectFrom('host_keys').select(({ fn, lit }) => fn.coalesce(fn.max('number'), lit(0)).as('newest'));
  const { number } = await db
    .insertInto('host_keys')
    .values((row) => ({ key_hash: keyHash, number: row(newest.$asScalar(), '+', 1) }))
    .returning('number')
    .executeTakeFirstOrThrow();
  await db
    .deleteFrom('host_keys')
    .where('number', '<=', number - kept)
    .execute();
}

const selectHostKey = prepared((db, keyHash: string) =>
  db.selectFrom('host_keys').select('number').where('key_hash', '=', keyHash),
);

export async function hasHostKey(db: Database, keyHash: string): Promise<boolean> {
  return (await selectHostKey(db, keyHash)) !== undefined;
}

export async function deleteHostKeys(db: Database): Promise<void> {
  await db.deleteFrom('host_keys').execute();
}
