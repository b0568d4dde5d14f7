import { type Kysely, sql } from 'kysely';
import { campaignTable } from './campaign-table.ts';

export async function createLetterTables(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'letters')
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('letter', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('letters_by_number', ['campaign', 'number'])
    .execute();
  await campaignTable(db, 'mailboxes')
    .addColumn('holder', 'text', (column) => column.notNull())
    .addColumn('place', 'integer', (column) => column.notNull())
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('conversation', 'text', (column) => column.notNull())
    .addColumn('unread', 'integer', (column) => column.notNull())
    .addColumn('fingerprint', 'text')
    .addPrimaryKeyConstraint('mailboxes_by_place', ['campaign', 'holder', 'place'])
    .execute();
  await sql`create index mailboxes_by_conversation on mailboxes (campaign, holder, conversation, place)`.execute(db);
  await sql`create index mailboxes_by_letter on mailboxes (campaign, number)`.execute(db);
  await sql`create index mailboxes_unread on mailboxes (campaign, holder) where unread = 1`.execute(db);
  await sql`create index mailboxes_sent on mailboxes (campaign, holder, fingerprint) where fingerprint is not null`.execute(
    db,
  );
  await campaignTable(db, 'notes')
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('due', 'integer')
    .addColumn('note', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('notes_by_id', ['campaign', 'id'])
    .execute();
}
