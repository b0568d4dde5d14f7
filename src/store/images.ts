import type { Database, Tables } from './tables.ts';

export type StoredImage = Tables['images'];

/** Finds one row, without the weight of its bytes. */
export type ImageKey = Omit<StoredImage, 'at' | 'bytes'>;

/** The same image from the same uploader is kept once, as of its latest upload. */
export async function putImage(db: Database, image: StoredImage): Promise<void> {
  await db
    .insertInto('images')
    .values(image)
    .onConflict((conflict) => conflict.columns(['campaign', 'hash', 'uploader', 'size']).doUpdateSet({ at: image.at }))
    .execute();
}

/** Oldest first. */
export function selectImageKeys(db: Database, like: Partial<ImageKey> & { campaign: string }): Promise<ImageKey[]> {
  return db
    .selectFrom('images')
    .select(['campaign', 'hash', 'uploader', 'size'])
    .where((row) => row.and(like))
    .orderBy('at')
    .orderBy('hash')
    .orderBy('uploader')
    .execute();
}

export function selectImage(db: Database, key: ImageKey): Promise<StoredImage | undefined> {
  return db
    .selectFrom('images')
    .selectAll()
    .where((row) => row.and(key))
    .executeTakeFirst();
}

export async function deleteImage(db: Database, key: ImageKey): Promise<void> {
  await db
    .deleteFrom('images')
    .where((row) => row.and(key))
    .execute();
}
