import { type Kysely, sql } from 'kysely';
import { campaignTable } from './campaign-table.ts';

/** Each webhook becomes a destination of the kind "webhook", and keeps its queue. */
export async function createDestinations(db: Kysely<unknown>): Promise<void> {
  await db.schema.dropIndex('deliveries_pending').execute();
  await db.schema.alterTable('deliveries').renameTo('old_deliveries').execute();
  await createTables(db);
  await sql`insert into destinations (campaign, id, kind, holder, address, set_at, ready_at, queued)
    select campaign, 'webhook/' || holder, 'webhook', holder, address, set_at, ready_at, queued from webhooks`.execute(
    db,
  );
  await sql`insert into deliveries (campaign, destination, number, message, state, note, attempts, changed_at)
    select campaign, 'webhook/' || holder, number, letter, state, note, attempts, changed_at from old_deliveries`.execute(
    db,
  );
  for (const table of ['old_deliveries', 'webhooks']) await db.schema.dropTable(table).execute();
}

async function createTables(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'destinations')
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('holder', 'text', (column) => column.notNull())
    .addColumn('address', 'text', (column) => column.notNull())
    .addColumn('set_at', 'text', (column) => column.notNull())
    .addColumn('ready_at', 'text')
    .addColumn('queued', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('destinations_by_id', ['campaign', 'id'])
    .execute();
  await campaignTable(db, 'deliveries')
    .addColumn('destination', 'text', (column) => column.notNull())
    .addColumn('number', 'bigint', (column) => column.notNull())
    .addColumn('message', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('note', 'text')
    .addColumn('attempts', 'bigint', (column) => column.notNull())
    .addColumn('changed_at', 'text', (column) => column.notNull())
    .addColumn('in_doubt_since', 'text')
    .addPrimaryKeyConstraint('deliveries_by_number', ['campaign', 'destination', 'number'])
    .addForeignKeyConstraint(
      'deliveries_destination',
      ['campaign', 'destination'],
      'destinations',
      ['campaign', 'id'],
      (key) => key.onDelete('cascade'),
    )
    .execute();
  await db.schema
    .createIndex('deliveries_pending')
    .on('deliveries')
    .columns(['campaign', 'destination', 'number'])
    .where(sql<boolean>`state in ('waiting', 'sending')`)
    .execute();
}
