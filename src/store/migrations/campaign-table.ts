import type { CreateTableBuilder, Kysely } from 'kysely';

/** Starts a table whose rows are deleted with their campaign. */
export function campaignTable(db: Kysely<unknown>, name: string): CreateTableBuilder<string, 'campaign'> {
  return db.schema
    .createTable(name)
    .addColumn('campaign', 'text', (column) => column.notNull().references('campaigns.id').onDelete('cascade'));
}
