import type { Kysely } from 'kysely';
import { campaignTable } from './campaign-table.ts';

export async function createBotTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('bots')
    .addColumn('service', 'text', (column) => column.primaryKey())
    .addColumn('token', 'text', (column) => column.notNull())
    .addColumn('application', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('trouble', 'text')
    .addColumn('held_by', 'text')
    .addColumn('held_until', 'text', (column) => column.notNull())
    .execute();
  await campaignTable(db, 'account_codes')
    .addColumn('holder', 'text', (column) => column.notNull())
    .addColumn('code_hash', 'text', (column) => column.notNull())
    .addColumn('link_hash', 'text')
    .addColumn('expires_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('account_codes_key', ['campaign', 'holder'])
    .execute();
  // Every interaction finds its campaign by a channel's or a user's id.
  await db.schema.createIndex('destinations_address').on('destinations').columns(['kind', 'address']).execute();
}
