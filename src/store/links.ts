import { WriteConflict } from './errors.ts';
import { prepared } from './prepared.ts';
import type { Database, Tables } from './tables.ts';

export type StoredLink = Tables['links'];

/** A holder has one link, so this also revokes the one before. */
export async function putLink(db: Database, link: StoredLink): Promise<void> {
  const { token_hash, issued_at } = link;
  await db
    .insertInto('links')
    .values(link)
    .onConflict((conflict) => conflict.columns(['campaign', 'holder']).doUpdateSet({ token_hash, issued_at }))
    .execute();
}

/** For a holder who should have no link. If another writer has just given them one, it throws `WriteConflict`. */
export async function insertLink(db: Database, link: StoredLink): Promise<void> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('links')
    .values(link)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (numInsertedOrUpdatedRows === 0n) throw new WriteConflict();
}

/** Says whether there was one. */
export async function deleteLink(db: Database, campaign: string, holder: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('links')
    .where('campaign', '=', campaign)
    .where('holder', '=', holder)
    .executeTakeFirst();
  return numDeletedRows > 0n;
}

/** With its campaign and that campaign's last entry, since every request needs all three. */
export const selectLink = prepared((db, tokenHash: string) =>
  db
    .selectFrom('links')
    .innerJoin('campaigns', 'campaigns.id', 'links.campaign')
    .select(({ selectFrom }) => [
      'holder',
      'id',
      'name',
      'rules',
      'created_at as createdAt',
      selectFrom('journal')
        .select(({ fn }) => fn.max('sequence').as('last'))
        .whereRef('journal.campaign', '=', 'links.campaign')
        .as('last'),
    ])
    .where('token_hash', '=', tokenHash),
);

export function selectLinks(db: Database, campaign: string): Promise<StoredLink[]> {
  return db.selectFrom('links').selectAll().where('campaign', '=', campaign).orderBy('holder').execute();
}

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
