import { z } from 'zod';
import { MAX_IMPORT_BYTES } from '../../campaign/index.ts';
import { MAX_SCRIPT_BYTES } from '../../script/script.ts';
import * as answers from './answers.ts';
import { campaignName, who } from './requests.ts';
import { asJson, type Route } from './route.ts';

/** The routes that belong to no one campaign. */
export const HOSTING_ROUTES = {
  'GET /health': { access: 'anyone', summary: 'Say that the server and its database are up', answer: answers.done },
  'GET /api/openapi.json': { access: 'anyone', summary: 'Describe this API', answer: z.unknown() },
  'GET /api/session': { access: 'anyone', summary: 'List the links that the caller holds', answer: answers.session },
  'POST /api/session': {
    access: 'anyone',
    summary: "Exchange a link's token, or the host's key, for a cookie",
    body: z.strictObject({ token: z.string().trim().min(1, 'Give a link.').describe('The whole link will do') }),
    answer: z.object({ opens: answers.opened }),
  },
  'DELETE /api/session': {
    access: 'anyone',
    summary: "Forget this browser's links: all of them, a campaign's, or one",
    query: z.object({ campaign: z.string().optional(), as: who.optional() }),
    answer: answers.done,
  },
  'GET /api/campaigns': { access: 'host', summary: 'List every campaign', answer: z.array(answers.listedCampaign) },
  'POST /api/campaigns': {
    access: 'creator',
    summary: 'Create a campaign, and become its referee',
    body: z.strictObject({
      name: campaignName,
      rules: z.string(),
      pack: z.string().optional().describe("The id of one of the session's packs"),
    }),
    answer: answers.created,
  },
  'POST /api/campaigns/from-sample': {
    access: 'creator',
    summary: "Create a private copy of a rule set's sample campaign",
    body: z.strictObject({ rules: z.string(), name: campaignName.optional() }),
    answer: answers.created,
  },
  'POST /api/campaigns/from-script': {
    access: 'creator',
    summary: 'Create a campaign by playing a script',
    body: z.strictObject({
      name: campaignName,
      script: z.string(),
      packs: z
        .record(z.string(), z.string())
        .optional()
        .describe('The text of each pack that the script names, by that name'),
    }),
    bodyLimit: asJson(MAX_SCRIPT_BYTES),
    answer: answers.created,
  },
  'POST /api/campaigns/from-export': {
    access: 'creator',
    summary: 'Create a campaign from an exported file, sent as the body',
    query: z.object({ name: campaignName.optional() }),
    body: z.string('Send the exported file as the body.'),
    bodyLimit: MAX_IMPORT_BYTES,
    upload: true,
    answer: answers.created,
  },
} as const satisfies Record<string, Route>;
