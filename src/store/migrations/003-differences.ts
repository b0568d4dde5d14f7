import { type Kysely, sql } from 'kysely';
import { copyFormat1 } from '../format-1.ts';
import type { Database } from '../tables.ts';
import { campaignTable } from './campaign-table.ts';

export async function storeDifferences(db: Kysely<unknown>): Promise<void> {
  const rewritten = ['journal', 'snapshots', 'notices', 'requests'];
  await db.schema.alterTable('campaigns').addColumn('importing_since', 'text').execute();
  for (const index of ['journal_turnings', 'journal_posts']) await db.schema.dropIndex(index).execute();
  for (const table of rewritten) await db.schema.alterTable(table).renameTo(`old_${table}`).execute();
  await createCompressedJournal(db);
  await createNoticeSets(db);
  await campaignTable(db, 'requests')
    .addColumn('key', 'text', (column) => column.notNull())
    .addColumn('fingerprint', 'text', (column) => column.notNull())
    .addColumn('at', 'text', (column) => column.notNull())
    .addColumn('answer', 'bytea', (column) => column.notNull())
    .addPrimaryKeyConstraint('requests_by_key', ['campaign', 'key'])
    .execute();
  // They are counted again as the notices are copied.
  await sql`delete from tallies`.execute(db);
  await copyFormat1(db as Database);
  for (const table of rewritten) await db.schema.dropTable(`old_${table}`).execute();
}

async function createCompressedJournal(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'journal')
    .addColumn('sequence', 'bigint', (column) => column.notNull())
    .addColumn('at', 'text', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('seat', 'text')
    .addColumn('turning', 'text')
    .addColumn('post_key', 'text')
    .addColumn('undone_by', 'bigint')
    .addColumn('body', 'bytea', (column) => column.notNull())
    .addPrimaryKeyConstraint('journal_by_entry', ['campaign', 'sequence'])
    .execute();
  await sql`create index journal_turnings on journal (campaign, sequence) where turning is not null`.execute(db);
  await sql`create index journal_posts on journal (campaign, post_key) where post_key is not null`.execute(db);
  await campaignTable(db, 'snapshots')
    .addColumn('sequence', 'bigint', (column) => column.notNull())
    .addColumn('pack', 'text')
    .addColumn('game', 'bytea', (column) => column.notNull())
    .addPrimaryKeyConstraint('snapshots_by_entry', ['campaign', 'sequence'])
    .execute();
  await campaignTable(db, 'packs')
    .addColumn('hash', 'text', (column) => column.notNull())
    .addColumn('pack', 'bytea', (column) => column.notNull())
    .addPrimaryKeyConstraint('packs_by_hash', ['campaign', 'hash'])
    .execute();
}

async function createNoticeSets(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'notices')
    .addColumn('sequence', 'bigint', (column) => column.notNull())
    .addColumn('topic', 'text', (column) => column.notNull())
    .addColumn('has_ledger', 'integer', (column) => column.notNull())
    .addColumn('base', 'bigint')
    .addColumn('since_base', 'integer')
    .addColumn('audiences', 'text', (column) => column.notNull())
    .addColumn('body', 'bytea', (column) => column.notNull())
    .addPrimaryKeyConstraint('notices_by_entry', ['campaign', 'sequence', 'topic'])
    .execute();
  await sql`create index notices_by_topic on notices (campaign, topic, sequence)`.execute(db);
}
