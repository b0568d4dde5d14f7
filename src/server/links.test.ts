import { expect, test } from 'vitest';
import { host, hostTable, problem } from '../../test/support/hosted.ts';

const NEW = { name: 'Second', rules: 'envelopes' };

test('a link carries its token in the fragment, and becomes a cookie that scripts cannot read', async () => {
  const { visitor, links, id } = await hostTable();
  expect(links.s1).toMatch(/^http:\/\/localhost:80\/link#[\w-]{20,}$/);

  const response = await visitor().send('POST', '/api/session', { token: links.s1.split('#')[1] });
  expect(response.json()).toEqual({ opens: { campaign: id, as: 's1' } });
  expect(response.cookies).toMatchObject([{ httpOnly: true, sameSite: 'Strict', path: '/api' }]);
  expect(response.cookies[0].secure).toBeUndefined();
});

test('a public address goes into links, and over HTTPS makes cookies secure', async () => {
  const { visitor, links } = await hostTable({ publicUrl: 'https://muster.example.org' });
  expect(links.s1).toMatch(/^https:\/\/muster\.example\.org\/link#/);
  const secure = async (origin) =>
    (await visitor().send('POST', '/api/session', { token: links.s1 }, { origin, host: 'localhost' })).cookies[0]
      .secure;
  expect(await secure('https://muster.example.org')).toBe(true);
  expect(await secure('http://localhost')).toBeUndefined();
});

test('a link that was cut short is refused, and sets no cookie', async () => {
  const { visitor, links } = await hostTable();
  const stranger = visitor();
  expect(await problem(stranger.send('POST', '/api/session', { token: links.s1.slice(0, -1) }))).toBe('401 no-link');
  expect(stranger.cookies).toEqual({});
});

test('a script sends its token as a bearer', async () => {
  const { visitor, links, at } = await hostTable();
  const authorization = `Bearer ${links.s2.split('#')[1]}`;
  expect(await visitor().ask('GET', at, undefined, { authorization })).toMatchObject({ viewerName: 'Briar' });
});

test("a proxy's own password does not hide the cookies", async () => {
  const { ash, at } = await hostTable();
  expect(await ash.ask('GET', at, undefined, { authorization: 'Basic YTpi' })).toMatchObject({ viewerName: 'Ash' });
});

test('one browser holds several campaigns and seats, and can forget any of them', async () => {
  const { ash, owner, links, id, at } = await hostTable();
  const second = await owner.post('/api/campaigns', NEW);
  await ash.open(links.s2);
  await ash.open(second.link.url);
  const held = async () => (await ash.get('/api/session')).campaigns.map((each) => each.links.map(({ name }) => name));

  expect(await held()).toEqual([['Ash', 'Briar'], ['Referee']]);
  expect(await ash.get(`${at}?as=s2`)).toMatchObject({ viewerName: 'Briar', seats: null });
  expect(await problem(ash.send('GET', at))).toBe('400 invalid');
  expect(await problem(ash.send('GET', `${at}?as=referee`))).toBe('403 forbidden');

  await ash.ask('DELETE', `/api/session?campaign=${id}&as=s1`);
  expect(await held()).toEqual([['Briar'], ['Referee']]);
  await ash.ask('DELETE', '/api/session');
  expect(await held()).toEqual([]);
});

test('a replaced link stops working in a browser that already opened it', async () => {
  const { referee, ash, visitor, at } = await hostTable();
  const { url } = await referee.post(`${at}/links/s1`);
  expect(await problem(ash.send('POST', `${at}/orders`, { text: 'late' }))).toBe('401 no-link');
  expect(await (await visitor().open(url)).get(at)).toMatchObject({ viewerName: 'Ash' });
});

test('a revoked link stops working, and is listed as not issued', async () => {
  const { referee, spectator, at } = await hostTable();
  await referee.ask('DELETE', `${at}/links/spectator`);
  expect(await problem(spectator.send('GET', at))).toBe('401 no-link');
  const listed = (await referee.get(`${at}/links`)).map(({ name, issuedAt }) => [name, issuedAt !== null]);
  expect(Object.fromEntries(listed)).toEqual({ Spectator: false, Ash: true, Briar: true, Referee: true });
});

test('a referee cannot lock themselves out', async () => {
  const { referee, visitor, links, at } = await hostTable();
  expect(await problem(referee.send('DELETE', `${at}/links/referee`))).toBe('422 refused');
  await referee.post(`${at}/links/referee`);
  expect(await referee.get(at)).toMatchObject({ viewerName: 'Referee' });
  expect(await problem(visitor().send('POST', '/api/session', { token: links.referee }))).toBe('401 no-link');
});

test('the referee sees exactly what a player sees, and is named when acting for them', async () => {
  const { referee, ash, at } = await hostTable();
  await referee.post(`${at}/orders?as=s1`, { text: 'by proxy' });
  const { seats, version: _, ...seen } = await referee.get(`${at}?as=s1`);
  expect(await ash.get(at)).toMatchObject({ ...seen, seatRequests: null });
  expect(seats.map(({ status }) => status)).toEqual(['ready', 'missing']);
  expect((await referee.get(`${at}/history?limit=1`))[0].actor).toEqual({
    role: 'player',
    seat: 's1',
    byReferee: true,
  });
  expect(await problem(referee.send('GET', `${at}?as=s9`))).toBe('404 not-found');
});

test('opening a seat issues the link that takes it', async () => {
  const { referee, visitor, at } = await hostTable();
  const { seat, link } = await referee.post(`${at}/seats`);
  expect(await (await visitor().open(link.url)).get(at)).toMatchObject({ viewer: { role: 'player', seat } });
});

test("creating and listing need the host's key", async () => {
  const { referee, owner, at } = await hostTable();
  expect(await problem(referee.send('POST', '/api/campaigns', NEW))).toBe('401 no-link');
  expect(await problem(referee.send('GET', '/api/campaigns'))).toBe('401 no-link');
  expect(await referee.get('/api/session')).toMatchObject({ host: false, mayCreate: false });
  expect(await owner.get('/api/campaigns')).toMatchObject([{ name: 'Dead Letters' }]);
  await referee.ask('DELETE', at);
  expect(await owner.get('/api/campaigns')).toEqual([]);
});

test('the host referees a campaign made elsewhere, without replacing its link', async () => {
  const { campaigns, owner } = await host();
  const campaign = await campaigns.create(NEW);
  expect(await owner.get(`/api/campaigns/${campaign.id}`)).toMatchObject({ viewerName: 'Referee' });
  expect(await campaign.links()).toEqual([]);
});

test("with creation open, anyone becomes their own campaign's referee, and still lists nothing", async () => {
  const { visitor, at } = await hostTable({ openCreation: true });
  const stranger = visitor();
  const { id } = await stranger.post('/api/campaigns', NEW);
  expect(await stranger.get(`/api/campaigns/${id}`)).toMatchObject({ viewerName: 'Referee' });
  expect(await problem(stranger.send('GET', at))).toBe('401 no-link');
  expect(await problem(stranger.send('GET', '/api/campaigns'))).toBe('401 no-link');
});

test('a stranger cannot tell whether a campaign exists', async () => {
  const { visitor, at } = await hostTable();
  expect((await visitor().send('GET', at)).body).toBe((await visitor().send('GET', '/api/campaigns/none')).body);
});
