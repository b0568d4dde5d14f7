import type { Kysely } from 'kysely';
import { campaignTable } from './campaign-table.ts';

export async function createImagesAndProfiles(db: Kysely<unknown>): Promise<void> {
  await campaignTable(db, 'images')
    .addColumn('hash', 'text', (column) => column.notNull())
    .addColumn('uploader', 'text', (column) => column.notNull())
    .addColumn('size', 'text', (column) => column.notNull())
    .addColumn('at', 'text', (column) => column.notNull())
    .addColumn('bytes', 'bytea', (column) => column.notNull())
    .addPrimaryKeyConstraint('images_by_hash', ['campaign', 'hash', 'uploader', 'size'])
    .execute();
  await campaignTable(db, 'profiles')
    .addColumn('seat', 'text', (column) => column.notNull())
    .addColumn('profile', 'text', (column) => column.notNull())
    .addColumn('hash', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('profiles_by_seat', ['campaign', 'seat'])
    .execute();
}
