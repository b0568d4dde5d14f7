import { expect, onTestFinished, test } from 'vitest';
import { envelopes } from '../../test/support/envelopes.ts';
import { Campaigns } from '../campaign/index.ts';
import { SPECTATOR } from '../engine/people.ts';
import { Api, bearerOf, problemOf } from './index.ts';

const ORIGIN = 'https://muster.example';

async function table(options = {}) {
  const campaigns = await Campaigns.open({ rulesets: [envelopes] });
  const api = await Api.open({ campaigns, ...options });
  onTestFinished(() => api.close().then(() => campaigns.close()));
  const holding = (link) => bearerOf(campaigns, link, ORIGIN);
  const body = { name: 'Dead Letters', script: 'rules envelopes\nreferee: seat Ash\nreferee: seat Briar' };
  const host = holding(await campaigns.issueHostKey());
  const { id, link } = await api.call('POST /api/campaigns/from-script', host, { body });
  const referee = holding(link.url);
  const { url } = await api.call('POST /api/campaigns/:id/links/:who', referee, { params: { id, who: 's1' } });
  return { api, params: { id }, referee, ash: holding(url), stranger: holding('nothing'), url };
}

const problem = (call) => call.then(() => null, problemOf);

test('a turn is played with no server', async () => {
  const { api, params, referee, ash, url } = await table();
  expect(url.startsWith(`${ORIGIN}/link#`)).toBe(true);
  await api.call('POST /api/campaigns/:id/orders', ash, { params, body: { text: 'pass' } });
  await api.call('POST /api/campaigns/:id/publish', referee, { params });
  const scene = await api.call('GET /api/campaigns/:id', ash, { params });
  expect(scene).toMatchObject({ viewerName: 'Ash', stage: { number: 2 }, seats: null });
});

test('every adapter gets the same gates and the same checks', async () => {
  const { api, params, referee, ash, stranger } = await table();
  expect(await problem(api.call('GET /api/campaigns/:id', stranger, { params }))).toMatchObject({ code: 'no-link' });
  expect(await problem(api.call('POST /api/campaigns/:id/publish', ash, { params }))).toMatchObject({
    code: 'forbidden',
  });
  const rollback = api.call('POST /api/campaigns/:id/rollback', referee, { params, body: { reason: ' ' } });
  expect((await problem(rollback)).fields).toEqual({ reason: 'Give a reason. Everyone will read it.' });
});

test('an answer holds only what its schema names', async () => {
  const { api, stranger } = await table({ packs: 'examples/packs' });
  const { packs } = await api.call('GET /api/session', stranger);
  expect(Object.keys(packs[0])).toEqual(['id', 'rules', 'title', 'description']);
});

test('a caller known by an account, and not by a token, follows the game', async () => {
  const { api, params, referee } = await table();
  const links = async () => [{ campaign: params.id, viewer: SPECTATOR }];
  const member = { id: 'member', origin: ORIGIN, isHost: async () => false, links };
  const events = await api.call('GET /api/campaigns/:id/events', member, { params });
  expect((await events.next()).value.data.stage.number).toBe(1);
  await api.call('POST /api/campaigns/:id/publish', referee, { params });
  expect((await events.next()).value.data.stage.number).toBe(2);
  await api.close();
  expect((await events.next()).done).toBe(true);
});
