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
