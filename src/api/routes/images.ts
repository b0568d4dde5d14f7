import { z } from 'zod';
import type { ImageFile, ImageUpload } from '../../campaign/index.ts';
import { IMAGE_SIZES, imageHash } from '../../engine/images.ts';
import { campaignParams, viewing } from '../requests.ts';
import { forActor, forReader } from '../route.ts';

const upload = z.custom<ImageUpload>(
  (body) => body instanceof Uint8Array || Symbol.asyncIterator in Object(body),
  'Send the image as the body.',
);

export const IMAGE_ROUTES = {
  'POST /api/campaigns/:id/images': forActor({
    summary: 'Upload a PNG, JPEG or WebP image, sent as the body',
    query: viewing.extend({
      size: z.enum(IMAGE_SIZES).default('small').describe('`small` for a flag or portrait, `large` for a map'),
    }),
    body: upload,
    upload: true,
    answer: z.object({ hash: imageHash, width: z.int(), height: z.int() }),
    handle: ({ campaign, viewer, query, body }) => campaign.images.add(viewer, query.size, body),
  }),
  'GET /api/campaigns/:id/images/:hash': forReader({
    summary: 'Fetch as much of an image as the viewer may see',
    params: campaignParams.extend({ hash: imageHash }),
    query: viewing.extend({ v: z.string().optional().describe('Ignored. Change it to make a browser fetch again') }),
    answer: z.custom<ImageFile>(),
    produces: 'image/*',
    handle: ({ campaign, viewer, params }) => campaign.images.read(viewer, params.hash),
  }),
};
