import { z } from 'zod';
import { IMAGE_SIZES, imageHash } from '../../engine/images.ts';
import { refuse } from '../../engine/refusal.ts';
import { putImage, selectImage, selectImageKeys } from '../../store/images.ts';
import type { Section } from '../archive/section.ts';
import { hashOfImage } from './images.ts';
import { checkStoredImage } from './pixels.ts';

const schema = z.object({
  hash: imageHash,
  uploader: z.string().regex(/^(referee|seat [^\0]{1,200})$/),
  size: z.enum(IMAGE_SIZES),
  at: z.iso.datetime(),
  webp: z.string(),
});

export const IMAGE_SECTION: Section<z.infer<typeof schema>> = {
  schema,

  async *items(db, campaign) {
    for (const key of await selectImageKeys(db, { campaign })) {
      const image = await selectImage(db, key);
      if (!image) continue;
      const { hash, uploader, size, at, bytes } = image;
      yield { hash, uploader, size, at, webp: Buffer.from(bytes).toString('base64') };
    }
  },

  async check({ hash, size, webp }) {
    const bytes = Buffer.from(webp, 'base64');
    if (hashOfImage(bytes) !== hash) refuse('The image does not match its hash.');
    await checkStoredImage(bytes, size);
  },

  insert: (transaction, campaign, { webp, ...image }) =>
    putImage(transaction, { campaign, ...image, bytes: Buffer.from(webp, 'base64') }),
};
