import type { Access, Campaign } from '../../campaign/index.ts';
import { REFEREE } from '../../engine/people.ts';
import type { HOSTING_ROUTES } from '../api/hosting.ts';
import type { Answer } from '../api.ts';
import { DONE, type Exchange, type Handlers } from '../call.ts';
import { nameOf, tokenIn, whoOf } from '../links.ts';
import { offeredPack } from '../packs.ts';
import { Problem } from '../problems.ts';
import { listSamples, readSample } from '../samples.ts';

type HeldCampaign = Answer<'GET /api/session'>['campaigns'][number];

export const hosting: Handlers<typeof HOSTING_ROUTES> = {
  'GET /health': ({ site }) => site.campaigns.ping().then(() => DONE),

  'GET /api/openapi.json': async ({ request }) => request.server.swagger(),

  'GET /api/session': async ({ site, keyring }) => {
    const links = await keyring.links();
    const ids = [...new Set(links.map(({ campaign }) => campaign))];
    return {
      host: await keyring.isHost(),
      mayCreate: await keyring.mayCreate(),
      samples: await listSamples(site.samples),
      packs: site.offeredPacks,
      campaigns: await Promise.all(ids.map(async (id) => held(await site.campaigns.get(id), links))),
    };
  },

  'POST /api/session': async ({ site, keyring, body }) => {
    const token = tokenIn(body.token);
    const access = await site.campaigns.access(token);
    if (access) {
      keyring.keep(access, token);
      return { opens: { campaign: access.campaign, as: whoOf(access.viewer) } };
    }
    if (!(await site.campaigns.isHostKey(token))) {
      throw new Problem('no-link', 'This link does not work. It may be cut short or replaced: ask for a new one.');
    }
    keyring.keepHostKey(token);
    return { opens: null };
  },

  'DELETE /api/session': async ({ keyring, query }) => {
    if (query.as !== undefined && query.campaign === undefined) {
      throw new Problem('invalid', 'campaign: Say which campaign that link belongs to.');
    }
    keyring.forget(query.campaign, query.as);
    return DONE;
  },

  'GET /api/campaigns': ({ site }) => site.campaigns.list(),

  'POST /api/campaigns': (call) =>
    found(call, async () => {
      const { site, body } = call;
      const pack = body.pack === undefined ? undefined : offeredPack(site.offeredPacks, body.pack);
      return { campaign: await site.campaigns.create({ ...body, pack }) };
    }),

  'POST /api/campaigns/from-sample': (call) =>
    found(call, async () => {
      const sample = await readSample(call.site.samples, call.body.rules);
      return call.site.campaigns.createFromScript({ ...sample, name: call.body.name ?? sample.name });
    }),

  'POST /api/campaigns/from-script': (call) =>
    found(call, () => {
      const { site, body } = call;
      const offered = site.offeredPacks.flatMap(({ id, name, text }) => [
        [id, text],
        [name, text],
      ]);
      return site.campaigns.createFromScript({ ...body, packs: { ...Object.fromEntries(offered), ...body.packs } });
    }),

  'POST /api/campaigns/from-export': (call) =>
    found(call, async () => ({ campaign: await call.site.campaigns.import(call.body, call.query) })),
};

async function held(campaign: Campaign, links: Access[]): Promise<HeldCampaign> {
  const { id, name, ruleset } = campaign;
  const [seats, { stage }] = await Promise.all([campaign.seats(), campaign.look(REFEREE)]);
  const viewers = links.filter((link) => link.campaign === id).map(({ viewer }) => viewer);
  const named = viewers.map((viewer) => ({ as: whoOf(viewer), name: nameOf(viewer, seats) }));
  return { id, name, rules: ruleset.id, stage, links: named };
}

/** Makes the caller the new campaign's referee. A repeat sets the cookie again, since the first answer may be lost. */
async function found(
  { keyring, once }: Exchange,
  create: () => Promise<{ campaign: Campaign; complaints?: string[] }>,
): Promise<Answer<'POST /api/campaigns'>> {
  const { id, token, complaints } = await once(async () => {
    const { campaign, complaints = [] } = await create();
    return { id: campaign.id, token: await campaign.issueLink(REFEREE), complaints };
  });
  keyring.keep({ campaign: id, viewer: REFEREE }, token);
  return { id, link: { as: whoOf(REFEREE), url: keyring.linkFor(token) }, complaints };
}
