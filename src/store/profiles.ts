import { sql } from 'kysely';
import { prepared } from './prepared.ts';
import type { Database, Tables } from './tables.ts';

export type StoredProfile = Tables['profiles'];

export async function putProfile(db: Database, stored: StoredProfile): Promise<void> {
  const { profile, hash } = stored;
  await db
    .insertInto('profiles')
    .values(stored)
    .onConflict((conflict) => conflict.columns(['campaign', 'seat']).doUpdateSet({ profile, hash }))
    .execute();
}

export function selectProfiles(db: Database, campaign: string): Promise<StoredProfile[]> {
  return db.selectFrom('profiles').selectAll().where('campaign', '=', campaign).orderBy('seat').execute();
}

/** Null if there are none. Every look at a campaign asks, so it leaves the profiles themselves unread. */
export const selectProfileHashes = prepared((db, campaign: string) =>
  db
    .selectFrom('profiles')
    .select(sql<string | null>`string_agg(hash, '' order by seat)`.as('hashes'))
    .where('campaign', '=', campaign),
);

export async function deleteProfile(db: Database, campaign: string, seat: string): Promise<void> {
  await db.deleteFrom('profiles').where('campaign', '=', campaign).where('seat', '=', seat).execute();
}
