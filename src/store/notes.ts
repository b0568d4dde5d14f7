import { prepared } from './prepared.ts';
import type { Database, Tables } from './tables.ts';

export type StoredNote = Tables['notes'];

export function selectNotes(db: Database, campaign: string): Promise<StoredNote[]> {
  return db.selectFrom('notes').selectAll().where('campaign', '=', campaign).execute();
}

/** The reminders for any stage after one, through another. */
export function selectFallingDue(
  db: Database,
  campaign: string,
  after: number,
  through: number,
): Promise<StoredNote[]> {
  const notes = db.selectFrom('notes').selectAll().where('campaign', '=', campaign);
  return notes.where('due', '>', after).where('due', '<=', through).execute();
}

const selectDues = prepared((db, campaign: string, stage: string) =>
  db
    .selectFrom('notes')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('campaign', '=', campaign)
    .where((row) => row('due', '<=', row.cast<number>(row.val(stage), 'integer'))),
);

export async function countDue(db: Database, campaign: string, stage: number): Promise<number> {
  return Number((await selectDues(db, campaign, String(stage)))?.count);
}

export async function putNote(db: Database, row: StoredNote): Promise<void> {
  const { due, note } = row;
  await db
    .insertInto('notes')
    .values(row)
    .onConflict((conflict) => conflict.columns(['campaign', 'id']).doUpdateSet({ due, note }))
    .execute();
}

export async function deleteNote(db: Database, campaign: string, id: string): Promise<void> {
  await db.deleteFrom('notes').where('campaign', '=', campaign).where('id', '=', id).execute();
}
