import { type Kysely, sql } from 'kysely';
import { campaignTable } from './campaign-table.ts';

export async function createCampaignTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('campaigns')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('rules', 'text', (column) => column.notNull())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .execute();
  await createJournal(db);
  await campaignTable(db, 'snapshots')
    .addColumn('sequence', 'bigint', (column) => column.notNull())
    .addColumn('game', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('snapshots_key', ['campaign', 'sequence'])
    .execute();
  await createNotices(db);
  await createKeys(db);
  await campaignTable(db, 'requests')
    .addColumn('key', 'text', (column) => column.notNull())
    .addColumn('fingerprint', 'text', (column) => column.notNull())
    .addColumn('answer', 'text', (column) => column.notNull())
    .addColumn('at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('requests_key', ['campaign', 'key'])
    .execute();
}

async function createKeys(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('host_keys')
    .addColumn('key_hash', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', (column) => column.notNull())
    .execute();
  await campaignTable(db, 'links')
    .addColumn('holder', 'text', (column) => column.notNull())
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('issued_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('links_key', ['campaign', 'holder'])
    .execute();
}

async function createJournal(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'journal')
    .addColumn('sequence', 'bigint', (column) => column.notNull())
    .addColumn('at', 'text', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('seat', 'text')
    .addColumn('turning', 'integer', (column) => column.notNull())
    .addColumn('post_key', 'text')
    .addColumn('undone_by', 'bigint')
    .addColumn('deed', 'text', (column) => column.notNull())
    .addColumn('patch', 'text')
    .addPrimaryKeyConstraint('journal_key', ['campaign', 'sequence'])
    .execute();
  await db.schema
    .createIndex('journal_turnings')
    .on('journal')
    .columns(['campaign', 'sequence'])
    .where(sql.ref('turning'), '=', 1)
    .execute();
  await db.schema
    .createIndex('journal_posts')
    .on('journal')
    .columns(['campaign', 'post_key'])
    .where('post_key', 'is not', null)
    .execute();
}

async function createNotices(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'notices')
    .addColumn('sequence', 'bigint', (column) => column.notNull())
    .addColumn('position', 'integer', (column) => column.notNull())
    .addColumn('topic', 'text', (column) => column.notNull())
    .addColumn('audience', 'text', (column) => column.notNull())
    .addColumn('notice', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('notices_key', ['campaign', 'sequence', 'position'])
    .execute();
  await campaignTable(db, 'tallies')
    .addColumn('reader', 'text', (column) => column.notNull())
    .addColumn('count', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('tallies_key', ['campaign', 'reader'])
    .execute();
}
