import type { Database } from './tables.ts';

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

const ONLY_ROW = 1;

const keysIn = (db: Database) =>
  db.selectFrom('push_keys').select(['public_key as publicKey', 'private_key as privateKey']);

export function selectPushKeys(db: Database): Promise<PushKeys | undefined> {
  return keysIn(db).executeTakeFirst();
}

/** Returns the pair that stands, which is another server's if that came first. */
export async function insertPushKeys(db: Database, { publicKey, privateKey }: PushKeys): Promise<PushKeys> {
  await db
    .insertInto('push_keys')
    .values({ number: ONLY_ROW, public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return keysIn(db).executeTakeFirstOrThrow();
}
