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

/** Says whether there was one. */
export async function deleteLink(db: Database, campaign: string, holder: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('links')
    .where('campaign', '=', campaign)
    .where('holder', '=', holder)
    .executeTakeFirst();
  return numDeletedRows > 0n;
}

export const selectLink = prepared((db, tokenHash: string) =>
  db.selectFrom('links').selectAll().where('token_hash', '=', tokenHash),
);

export function selectLinks(db: Database, campaign: string): Promise<StoredLink[]> {
  return db.selectFrom('links').selectAll().where('campaign', '=', campaign).orderBy('holder').execute();
}
