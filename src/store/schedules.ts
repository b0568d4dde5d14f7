import { WriteConflict } from './errors.ts';
import { prepared } from './prepared.ts';
import type { Database, Tables } from './tables.ts';

export type StoredSchedule = Tables['schedules'];

export const selectSchedule = prepared((db, campaign: string) =>
  db.selectFrom('schedules').selectAll().where('campaign', '=', campaign),
);

/**
 * Stores the revision after the one that was read, or throws if another writer has. This is what claims a deadline:
 * the claim and the work are one transaction, so a server that dies holds nothing.
 */
export async function putSchedule(transaction: Database, row: StoredSchedule): Promise<void> {
  const { revision, wake_at, schedule } = row;
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('schedules')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .column('campaign')
        .doUpdateSet({ revision, wake_at, schedule })
        .where('schedules.revision', '=', revision - 1),
    )
    .executeTakeFirst();
  if (numInsertedOrUpdatedRows === 0n) throw new WriteConflict();
}

/** The campaigns with something to do, longest waiting first. */
export async function selectWaking(db: Database, now: string): Promise<string[]> {
  const rows = await db
    .selectFrom('schedules')
    .select('campaign')
    .where('wake_at', '<=', now)
    .orderBy('wake_at')
    .execute();
  return rows.map(({ campaign }) => campaign);
}
