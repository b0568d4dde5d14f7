import { z } from 'zod';
import type { Access, Campaign, FileContent } from '../../campaign/index.ts';
import { REFEREE } from '../../engine/people.ts';
import { MAX_SCRIPT_BYTES } from '../../script/script.ts';
import { mayCreate } from '../access.ts';
import * as answers from '../answers.ts';
import { listSamples, offeredPack, readSample } from '../examples.ts';
import { linkTo, nameOf, tokenIn, whoOf } from '../links.ts';
import { Problem } from '../problems.ts';
import { campaignName, linesOfText, who } from '../requests.ts';
import { asJson, type Exchange, forAnyone, forCreator, forHost } from '../route.ts';

/** For those whom open creation lets in. The host may import whatever Muster exports. */
const MAX_GUEST_IMPORT_BYTES = 200 * 1024 ** 2;

const upload = z.custom<FileContent>(
  (body) => typeof body === 'string' || Symbol.asyncIterator in Object(body),
  'Send the exported file as the body.',
);

type HeldCampaign = z.output<typeof answers.session>['campaigns'][number];

/** Four hundred turns of eight players. The command line takes more. */
const MAX_SCRIPT_LINES = 20_000;

const NOT_YET = 'The referee has yet to answer your request for a seat. Open this link again later.';
const NO_SUCH_LINK = 'This link does not work. It may be cut short or replaced: ask for a new one.';

/** The routes that belong to no one campaign. */
export const HOSTING_ROUTES = {
  'GET /health': forAnyone({
    summary: 'Say that the server and its database are up',
    handle: ({ site }) => site.campaigns.ping(),
  }),
  'GET /api/openapi.json': forAnyone({
    summary: 'Describe this API',
    answer: z.unknown(),
    handle: async ({ site }) => site.describe?.() ?? null,
  }),
  'GET /api/session': forAnyone({
    summary: 'List the links that the caller holds',
    answer: answers.session,
    handle: async ({ site, caller }) => {
      const links = await caller.links();
      const ids = [...new Set(links.map(({ campaign }) => campaign))];
      return {
        host: await caller.isHost(),
        mayCreate: await mayCreate(site, caller),
        origin: caller.origin,
        samples: await listSamples(site.samples),
        packs: site.offeredPacks,
        campaigns: await Promise.all(ids.map(async (id) => held(await site.campaigns.get(id), links))),
      };
    },
  }),
  'POST /api/session': forAnyone({
    summary: "Exchange a link's token, or the host's key, for a cookie",
    body: z.strictObject({ token: z.string().trim().min(1, 'Give a link.').describe('The whole link will do') }),
    answer: z.object({ opens: answers.opened }),
    handle: async ({ site, caller, body }) => {
      const token = tokenIn(body.token);
      const access = await site.campaigns.access(token);
      if (access) {
        caller.keep?.(access, token);
        return { opens: { campaign: access.campaign, as: whoOf(access.viewer) } };
      }
      if (!(await site.campaigns.isHostKey(token))) {
        const request = await site.campaigns.seatRequest(token);
        throw new Problem('no-link', request?.state === 'waiting' ? NOT_YET : NO_SUCH_LINK);
      }
      caller.keep?.('host', token);
      return { opens: null };
    },
  }),
  'DELETE /api/session': forAnyone({
    summary: "Forget this browser's links: all of them, a campaign's, or one",
    query: z.object({ campaign: z.string().optional(), as: who.optional() }),
    handle: async ({ caller, query }) => {
      if (query.as !== undefined && query.campaign === undefined) {
        throw new Problem('invalid', 'campaign: Say which campaign that link belongs to.');
      }
      caller.forget?.(query.campaign, query.as);
    },
  }),
  'GET /api/campaigns': forHost({
    summary: 'List every campaign',
    answer: z.array(answers.listedCampaign),
    handle: ({ site }) => site.campaigns.list(),
  }),
  'POST /api/campaigns': forCreator({
    summary: 'Create a campaign, and become its referee',
    body: z.strictObject({
      name: campaignName,
      rules: z.string(),
      preset: z.string().max(60).optional().describe("One of the game's presets, such as Blood Horizon's complete"),
      pack: z.string().optional().describe("The id of one of the session's packs"),
    }),
    answer: answers.created,
    handle: (call) =>
      createAsReferee(call, async () => {
        const { site, body } = call;
        const pack = body.pack === undefined ? undefined : offeredPack(site.offeredPacks, body.pack);
        return { campaign: await site.campaigns.create({ ...body, pack }) };
      }),
  }),
  'POST /api/campaigns/from-sample': forCreator({
    summary: "Create a private copy of a rule set's sample campaign",
    body: z.strictObject({ rules: z.string(), name: campaignName.optional() }),
    answer: answers.created,
    handle: (call) =>
      createAsReferee(call, async () => {
        const sample = await readSample(call.site.samples, call.body.rules);
        return call.site.campaigns.createFromScript({ ...sample, name: call.body.name ?? sample.name });
      }),
  }),
  'POST /api/campaigns/from-script': forCreator({
    summary: 'Create a campaign by playing a script',
    body: z.strictObject({
      name: campaignName,
      script: linesOfText(MAX_SCRIPT_LINES, 'A script sent to a server'),
      packs: z
        .record(z.string(), z.string())
        .optional()
        .describe('The text of each pack that the script names, by that name'),
    }),
    bodyLimit: asJson(MAX_SCRIPT_BYTES),
    answer: answers.created,
    handle: (call) =>
      createAsReferee(call, () => {
        const { site, body } = call;
        const offered = site.offeredPacks.flatMap(({ id, name, text }) => [
          [id, text],
          [name, text],
        ]);
        return site.campaigns.createFromScript({ ...body, packs: { ...Object.fromEntries(offered), ...body.packs } });
      }),
  }),
  'POST /api/campaigns/from-export': forCreator({
    summary: 'Create a campaign from an exported file, sent as the body',
    query: z.object({ name: campaignName.optional() }),
    body: upload,
    upload: true,
    answer: answers.created,
    handle: async (call) => {
      const maxBytes = (await call.caller.isHost()) ? undefined : MAX_GUEST_IMPORT_BYTES;
      return createAsReferee(call, async () => ({
        campaign: await call.site.campaigns.import(call.body, { ...call.query, maxBytes }),
      }));
    },
  }),
};

async function held(campaign: Campaign, links: Access[]): Promise<HeldCampaign> {
  const { id, name, ruleset } = campaign;
  const [seats, { stage }] = await Promise.all([campaign.seats(), campaign.look(REFEREE)]);
  const viewers = links.filter((link) => link.campaign === id).map(({ viewer }) => viewer);
  const named = viewers.map((viewer) => ({ as: whoOf(viewer), name: nameOf(viewer, seats) }));
  return { id, name, rules: ruleset.id, stage, links: named };
}

/** Makes the caller the new campaign's referee. A repeat sets the cookie again, since the first answer may be lost. */
async function createAsReferee(
  { site, caller, once }: Exchange,
  create: () => Promise<{ campaign: Campaign; complaints?: string[] }>,
): Promise<z.output<typeof answers.created>> {
  const { id, token, complaints } = await once(async () => {
    const { campaign, complaints = [] } = await ((await caller.isHost())
      ? create()
      : site.quota.spend(caller.id, create));
    return { id: campaign.id, token: await campaign.issueLink(REFEREE), complaints };
  });
  caller.keep?.({ campaign: id, viewer: REFEREE }, token);
  return { id, link: { as: whoOf(REFEREE), url: linkTo(caller.origin, token) }, complaints };
}
