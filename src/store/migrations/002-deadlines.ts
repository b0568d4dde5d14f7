import { type Kysely, sql } from 'kysely';
import { campaignTable } from './campaign-table.ts';

export async function createDeadlineTables(db: Kysely<unknown>): Promise<void> {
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
