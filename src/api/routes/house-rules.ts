import { z } from 'zod';
import { REFEREE } from '../../engine/people.ts';
import { MAX_PACK_BYTES } from '../../packs/limits.ts';
import * as answers from '../answers.ts';
import * as requests from '../requests.ts';
import { asJson, forReferee } from '../route.ts';

const EITHER = 'Give either `pack`, with a name and text, or `changes`.';
const sections = z.record(z.string(), z.unknown());

export const HOUSE_RULE_ROUTES = {
  'GET /api/campaigns/:id/house-rules': forReferee({
    summary: "Read the campaign's tables and settings, secrets included, beside the game's own",
    answer: z.object({
      shape: z.unknown().describe('The JSON Schema of the tables'),
      latest: sections,
      standard: sections,
      waiting: z.boolean().describe('Some of `latest` comes into force only next turn'),
    }),
    handle: ({ campaign }) => campaign.tables(),
  }),
  'GET /api/campaigns/:id/house-rules.yaml': forReferee({
    summary: 'Download the house rules as a pack, secrets included',
    answer: z.string(),
    produces: 'application/yaml',
    fileEnding: '.yaml',
    handle: ({ campaign }) => campaign.exportPack(),
  }),
  'POST /api/campaigns/:id/house-rules/preview': forReferee({
    summary: 'See what a pack would do to each player, and who would be told what. Changes nothing',
    body: z.union([z.strictObject({ pack: requests.packFile }), z.strictObject({ changes: z.unknown() })], EITHER),
    bodyLimit: asJson(MAX_PACK_BYTES),
    answer: answers.notices,
    handle: ({ campaign, body }) => campaign.previewPack(body),
  }),
  'POST /api/campaigns/:id/house-rules': forReferee({
    summary: 'Apply a pack: all of it or none',
    body: z.union(
      [requests.write.extend({ pack: requests.packFile }), requests.write.extend({ changes: z.unknown() })],
      EITHER,
    ),
    bodyLimit: asJson(MAX_PACK_BYTES),
    answer: answers.receipt,
    handle: ({ campaign, body, key }) => campaign.submit(REFEREE, { ...body, key }),
  }),
};
