import { expect, onTestFinished, test } from 'vitest';
import { Campaigns } from '../../campaign/index.ts';
import { player, REFEREE } from '../../engine/people.ts';
import { Api, bearerOf, problemOf } from '../index.ts';

const ORIGIN = 'https://muster.example';
const AT = '/api/campaigns/:id';
const SCRIPT = 'rules mass-combat\nreferee: add player Ash\nreferee: add player Briar';

const problem = (call) => call.then(() => null, problemOf);

/** Ash has a link, and Briar's seat is free. */
async function table(script = SCRIPT) {
  const campaigns = await Campaigns.open();
  const api = await Api.open({ campaigns });
  onTestFinished(() => api.close().then(() => campaigns.close()));
  const { campaign } = await campaigns.createFromScript({ name: 'The Marches', script });
  const { id } = campaign;
  const [ash, briar] = (await campaign.seats()).map((seat) => seat.id);
  const holding = (link) => bearerOf(campaigns, link, ORIGIN);
  const referee = holding(await campaign.issueLink(REFEREE));
  const ashLink = await campaign.issueLink(player(ash));
  const { url: invitation } = await api.call(`POST ${AT}/invitation`, referee, { params: { id } });
  const stranger = holding('nothing');
  const asReferee = (method, path, body, request) =>
    api.call(`${method} ${AT}${path}`, referee, { params: { id, request }, body });
  return {
    ...{ api, campaigns, campaign, ash, briar, ashLink, invitation, stranger, asReferee },
    ask: (body, key) => api.call('POST /api/joining/ask', stranger, { body: { invitation, ...body }, key }),
    standing: (token) => api.call('POST /api/joining/answer', stranger, { body: { token } }),
    answer: (verb, { request }, body) => asReferee('POST', `/seat-requests/:request/${verb}`, body, request.id),
    scene: (link) => api.call(`GET ${AT}`, holding(link), { params: { id } }),
    member: (account) => ({
      id: account,
      origin: ORIGIN,
      member: { account, campaign: id },
      isHost: async () => false,
      links: (one) => campaigns.accessOfAccount(account, one),
    }),
  };
}

test("an asker's link opens nothing until the referee approves, and then opens the seat", async () => {
  const { api, stranger, invitation, briar, ask, answer, scene, standing, asReferee } = await table();
  const { freeSeats } = await api.call('POST /api/joining/seats', stranger, { body: { invitation } });
  expect(freeSeats).toEqual([{ id: briar, name: 'Briar' }]);
  const before = await asReferee('GET', '');
  const asked = await ask({ name: '  Sam\u200b  Lee ', seat: briar });
  for (const link of [asked.url, invitation]) expect(await problem(scene(link))).toMatchObject({ code: 'no-link' });
  expect(await standing(asked.url)).toMatchObject({ state: 'waiting', name: 'Sam Lee' });
  const after = await asReferee('GET', '');
  expect([after.seatRequests, after.version === before.version]).toEqual([1, false]);

  await answer('approve', asked);
  expect(await scene(asked.url)).toMatchObject({ viewerName: 'Briar', seats: null, seatRequests: null });
  expect(await asReferee('GET', '/seat-requests')).toEqual({ requests: [], freeSeats: [], invitation });
});

test('asking or approving twice acts once, and a declined request stays declined', async () => {
  const { campaign, ask, answer, standing, scene } = await table();
  const [asked, again] = [await ask({ name: 'Sam' }, 'key'), await ask({ name: 'Sam' }, 'key')];
  expect(again).toEqual(asked);
  const [first, second] = await Promise.all([answer('approve', asked), answer('approve', asked)]);
  expect(second).toEqual(first);
  expect(await campaign.seats()).toHaveLength(3);

  const unwanted = await ask({ name: 'Kit' });
  await answer('decline', unwanted, { reason: 'The table is full.' });
  expect(await problem(answer('approve', unwanted))).toMatchObject({ code: 'stale' });
  expect(await standing(unwanted.url)).toMatchObject({ state: 'declined', reason: 'The table is full.' });
  expect(await problem(scene(unwanted.url))).toMatchObject({ code: 'no-link' });
});

test("a seat that has a link is given away only when the referee says 'replace'", async () => {
  const { ash, briar, ashLink, ask, answer, scene } = await table();
  expect(await problem(ask({ name: 'Sam', seat: ash }))).toMatchObject({ code: 'stale' });
  const [sam, kit] = [await ask({ name: 'Sam', seat: briar }), await ask({ name: 'Kit', seat: briar })];
  await answer('approve', sam);
  expect((await problem(answer('approve', kit))).message).toMatch(/already has the link of Briar/);
  await answer('approve', kit, { seat: ash, replace: true });
  expect((await scene(kit.url)).viewerName).toBe('Ash');
  expect(await problem(scene(ashLink))).toMatchObject({ code: 'no-link' });
});

test('a chat account holds its seat until the link is reissued, and may also have it in a browser', async () => {
  const { api, campaign, briar, member, answer, scene } = await table();
  const sam = member('discord:1');
  const ask = (body) => api.call('POST /api/joining/ask', sam, { body: { name: 'Sam', ...body } });
  const look = () => api.call(`GET ${AT}`, sam, { params: { id: campaign.id } });
  const [replaced, asked] = [await ask({}), await ask({ seat: briar })];
  expect(await problem(answer('approve', replaced))).toMatchObject({ code: 'not-found' });
  expect(await problem(look())).toMatchObject({ code: 'no-link' });

  await answer('approve', asked);
  expect((await scene(await campaign.seatRequests.renewLink('discord:1'))).viewerName).toBe('Briar');
  expect((await look()).viewerName).toBe('Briar');
  expect(await campaign.seatRequests.accounts()).toEqual([{ account: 'discord:1', seat: briar }]);
  expect((await problem(ask({}))).message).toMatch(/already have a seat/);

  await campaign.issueLink(player(briar));
  expect(await problem(look())).toMatchObject({ code: 'no-link' });
  expect(await problem(api.call('POST /api/joining/answer', sam))).toMatchObject({ code: 'no-link' });
});

test('a seat that was undone and opened again does not go back to its first asker', async () => {
  const { campaign, ask, answer, scene, standing } = await table();
  const [sam, kit] = [await ask({ name: 'Sam' }), await ask({ name: 'Kit' })];
  const { seat } = await answer('approve', sam);
  await campaign.undo(REFEREE);
  expect((await answer('approve', kit)).seat).toEqual(seat);
  expect((await scene(kit.url)).viewer).toEqual(player(seat.id));
  for (const call of [scene, standing]) expect(await problem(call(sam.url))).toMatchObject({ code: 'no-link' });
});

test('an invitation stays the same until it is closed, and takes at most 50 waiting requests', async () => {
  const { invitation, asReferee, ask } = await table();
  expect(await asReferee('POST', '/invitation')).toEqual({ url: invitation });
  for (let count = 0; count < 50; count++) await ask({ name: `Guest ${count}` });
  expect((await problem(ask({ name: 'One more' }))).message).toMatch(/Too many/);
  await asReferee('DELETE', '/invitation');
  expect(await problem(ask({ name: 'Late' }))).toMatchObject({ code: 'no-link' });
  expect((await asReferee('POST', '/invitation')).url).not.toBe(invitation);
});

test('a computer warlord is not offered', async () => {
  const { campaign } = await table('rules blood-horizon\nreferee: add computer builder\nreferee: add computer raider');
  expect(await campaign.seats()).toHaveLength(2);
  expect(await campaign.seatRequests.freeSeats()).toEqual([]);
});
