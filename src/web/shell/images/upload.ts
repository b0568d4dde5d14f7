import type { Answer } from '../../../api/routes.ts';
import { IMAGE_LIMITS, type ImageSize } from '../../../engine/images.ts';
import { type Action, useAction } from '../data/action.ts';
import { write } from '../data/api.ts';
import { useCampaign } from '../data/campaign.ts';

export type UploadedImage = Answer<'POST /api/campaigns/:id/images'>;

/** Decoding a larger file can crash a phone's tab. */
const MAX_FILE_BYTES = 50 * 1024 ** 2;

/** Safari cannot write WebP. A flag or portrait may be transparent, and a map is too large for PNG. */
const SENT_AS: Record<ImageSize, string> = { small: 'image/png', large: 'image/jpeg' };

/** Shrinks a file and uploads it. A refusal is left in `error`. */
export function useImageUpload(size: ImageSize): Action<[file: Blob], UploadedImage> {
  const { id, who } = useCampaign();
  return useAction(
    async (file: Blob) =>
      write('POST /api/campaigns/:id/images', {
        params: { id },
        query: { as: who, size },
        body: await shrink(file, size),
      }),
    { inline: true },
  );
}

async function shrink(file: Blob, size: ImageSize): Promise<Blob> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`This file is too large: the limit is ${MAX_FILE_BYTES / 1024 ** 2} MB.`);
  }
  // It reads no SVG, and turns a photograph upright.
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error('This file is not a PNG, JPEG or WebP image.');
  });
  const scale = Math.min(1, IMAGE_LIMITS[size].maxSide / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas.convertToBlob({ type: SENT_AS[size], quality: 0.85 });
}
