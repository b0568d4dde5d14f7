import type { Kysely } from 'kysely';
import { campaignTable } from './campaign-table.ts';

export async function createSeatRequestTables(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'invitations')
    .addColumn('token', 'text', (column) => column.notNull())
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addPrimaryKeyConstraint('invitations_key', ['campaign'])
    .execute();
  await campaignTable(db, 'seat_requests')
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('account', 'text')
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('asked_at', 'text', (column) => column.notNull())
    .addColumn('details', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('seat_requests_key', ['campaign', 'id'])
    .execute();
  await db.schema.createIndex('seat_requests_account').on('seat_requests').columns(['account', 'campaign']).execute();
}
