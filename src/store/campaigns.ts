import type { Entry } from './entry.ts';
import { insertEntries } from './journal.ts';
import { prepared } from './prepared.ts';
import type { Database } from './tables.ts';

export interface CampaignRecord {
  id: string;
  name: string;
  rules: string;
  createdAt: string;
}

const COLUMNS = ['id', 'name', 'rules', 'created_at as createdAt'] as const;

/** The campaign and all its entries, or nothing. */
export async function insertCampaign(db: Database, campaign: CampaignRecord, entries: Entry[]): Promise<void> {
  const { createdAt, ...rest } = campaign;
  await db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('campaigns')
      .values({ ...rest, created_at: createdAt })
      .execute();
    await insertEntries(transaction, campaign.id, entries);
  });
}

export const selectCampaign = prepared((db, id: string) =>
  db.selectFrom('campaigns').select(COLUMNS).where('id', '=', id),
);

/** Oldest first. */
export function selectCampaigns(db: Database): Promise<CampaignRecord[]> {
  return db.selectFrom('campaigns').select(COLUMNS).orderBy('created_at').orderBy('name').orderBy('id').execute();
}

/** Every other table's rows go with it. */
export async function deleteCampaign(db: Database, id: string): Promise<void> {
  await db.deleteFrom('campaigns').where('id', '=', id).execute();
}
