import { z } from 'zod';
import { profileChanges, profileSchema } from '../../profiles/schema.ts';
import { linkParams, viewing } from '../requests.ts';
import { forActor, forReader } from '../route.ts';

export const PROFILE_ROUTES = {
  'GET /api/campaigns/:id/profiles': forReader({
    summary: 'Read the profiles that have been edited, by seat',
    query: viewing.extend({ images: z.literal('inline').optional().describe('Also sends a small copy of each image') }),
    answer: z.object({
      profiles: z.record(z.string(), profileSchema),
      images: z.record(z.string(), z.string()).describe('With `images=inline`: a `data:` URI for each hash'),
    }),
    handle: async ({ campaign: { profiles }, query }) =>
      query.images ? profiles.withImages() : { profiles: await profiles.list(), images: {} },
  }),
  'POST /api/campaigns/:id/profiles/:who': forActor({
    summary: "Change some fields of a seat's profile. A player may change only their own",
    params: linkParams,
    body: profileChanges,
    answer: profileSchema,
    handle: ({ campaign, viewer, params, body }) => campaign.profiles.change(viewer, params.who, body),
  }),
};
