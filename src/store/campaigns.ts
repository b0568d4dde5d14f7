import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import type { Entry } from './entry.ts';
import { insertEntries } from './journal.ts';
import { prepared } from './prepared.ts';
import type { Database, Tables } from './tables.ts';

export interface CampaignRecord {
  id: string;
  name: string;
  rules: string;
  createdAt: string;
}

const MAX_ENTRIES_AT_ONCE = 5;
const MAX_PART_MS = 50;
const MAX_IMPORT_MS = 24 * 60 * 60 * 1000;

/** The campaign and all its entries, or nothing. A long journal goes in as an import does, so others may write meanwhile. */
export async function insertCampaign(db: Database, campaign: CampaignRecord, entries: Entry[]): Promise<void> {
  if (entries.length > MAX_ENTRIES_AT_ONCE) return insertInParts(db, campaign, entries);
  const { createdAt, ...rest } = campaign;
  await db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('campaigns')
      .values({ ...rest, created_at: createdAt })
      .execute();
    await insertEntries(transaction, campaign.id, entries);
  });
}

async function insertInParts(db: Database, campaign: CampaignRecord, entries: Entry[]): Promise<void> {
  await beginImport(db, campaign.id, campaign.createdAt);
  const waiting = entries.toReversed();
  while (waiting.length > 0) {
    await db.transaction().execute(async (transaction) => {
      const until = performance.now() + MAX_PART_MS;
      do await insertEntries(transaction, campaign.id, waiting.splice(-1));
      while (waiting.length > 0 && performance.now() < until);
    });
    await nextTurn();
  }
  await finishImport(db, campaign);
}

/** Makes a hidden campaign for an import to fill, and clears away any that a crash left unfinished. */
export async function beginImport(db: Database, id: string, now: string): Promise<void> {
  const abandoned = new Date(Date.parse(now) - MAX_IMPORT_MS).toISOString();
  await db.deleteFrom('campaigns').where('importing_since', '<', abandoned).execute();
  await db.insertInto('campaigns').values({ id, name: '', rules: '', created_at: now, importing_since: now }).execute();
}

export async function finishImport(db: Database, { id, name, rules, createdAt }: CampaignRecord): Promise<void> {
  const shown = { name, rules, created_at: createdAt, importing_since: null };
  await db.updateTable('campaigns').set(shown).where('id', '=', id).execute();
}

export const selectCampaign = prepared((db, id: string) => visible(db).where('id', '=', id));

/** Oldest first. */
export function selectCampaigns(db: Database): Promise<CampaignRecord[]> {
  return visible(db).orderBy('created_at').orderBy('name').orderBy('id').execute();
}

function visible(db: Database): SelectQueryBuilder<Tables, 'campaigns', CampaignRecord> {
  return db
    .selectFrom('campaigns')
    .select(['id', 'name', 'rules', 'created_at as createdAt'])
    .where('importing_since', 'is', null);
}

/** Every other table's rows go with it. */
export async function deleteCampaign(db: Database, id: string): Promise<void> {
  await db.deleteFrom('campaigns').where('id', '=', id).execute();
}
