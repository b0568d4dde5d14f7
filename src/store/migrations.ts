import { type CreateTableBuilder, type Kysely, type Migration, sql } from 'kysely';
import { refuse } from '../engine/refusal.ts';
import { copyFormat1 } from './format-1.ts';
import type { Database } from './tables.ts';

/** Run in the order of their names. A released migration never changes: add another. */
const MIGRATIONS: Record<string, Migration> = {
  '001-campaigns': { up: createCampaignTables },
  '002-deadlines': { up: createDeadlineTables },
  '003-differences': { up: storeDifferences },
};

/** Whether a database with these migrations needs more. Ask before writing, so that a newer one is refused untouched. */
export function isBehind(applied: string[], place: string): boolean {
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name))) {
    refuse(`${place} was written by a newer Muster. Upgrade Muster to open it.`);
  }
  return applied.length < Object.keys(MIGRATIONS).length;
}

/** Runs those of the wanted migrations that have not been applied. In a transaction, it runs all of them or none. */
export async function migrate(db: Database, applied: string[], wanted = Object.keys(MIGRATIONS)): Promise<void> {
  await sql`create table if not exists kysely_migration (name text primary key, timestamp text)`.execute(db);
  for (const name of wanted.toSorted()) {
    if (applied.includes(name)) continue;
    await MIGRATIONS[name]?.up(db);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(db);
  }
}

async function createCampaignTables(db: Kysely<unknown>): Promise<void> {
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

async function createDeadlineTables(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'schedules')
    .addColumn('revision', 'bigint', (column) => column.notNull())
    .addColumn('wake_at', 'text')
    .addColumn('schedule', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('schedules_key', ['campaign'])
    .execute();
  await db.schema.createIndex('schedules_waking').on('schedules').column('wake_at').execute();
  await createOutbox(db);
}

async function createOutbox(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'webhooks')
    .addColumn('holder', 'text', (column) => column.notNull())
    .addColumn('address', 'text', (column) => column.notNull())
    .addColumn('set_at', 'text', (column) => column.notNull())
    .addColumn('ready_at', 'text')
    .addColumn('queued', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('webhooks_key', ['campaign', 'holder'])
    .execute();
  await campaignTable(db, 'deliveries')
    .addColumn('holder', 'text', (column) => column.notNull())
    .addColumn('number', 'bigint', (column) => column.notNull())
    .addColumn('letter', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('note', 'text')
    .addColumn('attempts', 'bigint', (column) => column.notNull())
    .addColumn('changed_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('deliveries_key', ['campaign', 'holder', 'number'])
    .execute();
  await db.schema
    .createIndex('deliveries_pending')
    .on('deliveries')
    .columns(['campaign', 'holder', 'number'])
    .where(sql<boolean>`state in ('waiting', 'sending')`)
    .execute();
}

async function storeDifferences(db: Kysely<unknown>): Promise<void> {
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

function campaignTable(db: Kysely<unknown>, name: string): CreateTableBuilder<string, 'campaign'> {
  return db.schema
    .createTable(name)
    .addColumn('campaign', 'text', (column) => column.notNull().references('campaigns.id').onDelete('cascade'));
}
