import { expect, onTestFinished, test } from 'vitest';
import { hostTable, problem } from '../../../test/support/hosted.ts';
import { startTunnels } from '../../../test/support/tunnels.ts';

async function sharedTable(installed, options = {}) {
  const tunnels = await startTunnels();
  onTestFinished(tunnels.close);
  for (const name of installed) tunnels.install(name);
  const site = await hostTable({ tunnels: { mock: tunnels.mock, checkMs: 5 }, ...options });
  const status = () => site.owner.get('/api/sharing');
  async function reaches(state) {
    await expect.poll(async () => (await status()).state).toBe(state);
    return status();
  }
  const fromOutside = (path, body = undefined, headers = {}) =>
    fetch(tunnels.origin + path, {
      headers: { 'content-type': 'application/json', ...headers },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
  return { ...site, tunnels, reaches, fromOutside, start: (body) => site.owner.post('/api/sharing', body) };
}

test('with no tunnel the host gets three steps, and a referee may not start one', async () => {
  const { start, referee, tunnels, reaches } = await sharedTable([]);
  expect(await start()).toMatchObject({ state: 'no tunnel', notes: { length: 3 } });
  tunnels.install('cloudflared');
  expect(await problem(referee.send('POST', '/api/sharing', {}))).toBe('401 no-link');
  await start();
  const { notes, lasts, address } = await reaches('online');
  expect([lasts, address]).toEqual([false, expect.stringMatching(/^https:\/\/quiet-dune-\d+\.trycloudflare\.com$/)]);
  expect(notes.join()).toMatch(/will not last.*awake/);
});

test('Tailscale is preferred, waits for consent, and gives links its address until it is stopped', async () => {
  const { start, reaches, tunnels, owner, referee, at } = await sharedTable(['cloudflared', 'tailscale']);
  const newLink = async () => (await referee.post(`${at}/links/s1`)).url;
  tunnels.firstOrder = 'consent';
  await Promise.all([start(), start()]);
  expect((await reaches('needs consent')).consentUrl).toBe('https://login.tailscale.com/f/funnel?node=n1');
  tunnels.connected.order('ready');
  expect(await reaches('online')).toMatchObject({ tunnel: 'tailscale', lasts: true, consentUrl: null });
  expect(await newLink()).toMatch(/^https:\/\/laptop\.tail1234\.ts\.net\/link#/);

  const { port } = tunnels.connected;
  await owner.ask('DELETE', '/api/sharing');
  await expect.poll(() => tunnels.connected).toBe(null);
  await expect(fetch(`http://127.0.0.1:${port}/health`)).rejects.toThrow();
  expect(await newLink()).toMatch(/^http:\/\/localhost/);
});

test('a failure is reported in its own words, and an address is online only once it answers', async () => {
  const { start, reaches, tunnels } = await sharedTable(['cloudflared', 'tailscale']);
  tunnels.firstOrder = 'break';
  await start({ tunnel: 'cloudflared' });
  expect(await reaches('failed')).toMatchObject({
    address: null,
    notes: { 0: expect.stringContaining('no such host') },
  });

  Object.assign(tunnels, { firstOrder: 'ready', passes: false });
  await start();
  await reaches('unanswered');
  tunnels.passes = true;
  await reaches('online');
  tunnels.connected.order('break');
  expect((await reaches('failed')).address).toBe(null);
});

test("a tunnel's visitor is a stranger, even where creation is open and they claim to be on this machine", async () => {
  const options = { openCreation: true, rateLimit: 600 };
  const { start, reaches, tunnels, visitor, fromOutside, links, at } = await sharedTable(['tailscale'], options);
  await start();
  await reaches('online');
  const campaign = { name: 'Mine', rules: 'envelopes' };
  const local = { 'x-forwarded-for': '127.0.0.1', 'x-forwarded-host': 'localhost' };
  await visitor().post('/api/campaigns', campaign);
  expect(await (await fromOutside('/api/session', null, local)).json()).toMatchObject({
    host: false,
    mayCreate: false,
  });
  for (const [path, body] of [['/api/campaigns', campaign], ['/api/campaigns'], ['/api/sharing'], [at]]) {
    expect((await fromOutside(path, body, local)).status, path).toBe(401);
  }

  const opened = await fromOutside('/api/session', { token: links.s1 });
  expect(opened.headers.get('set-cookie')).toMatch(/; Secure/);
  const left = async (claim) =>
    Number(
      (await fromOutside('/api/session', null, { 'x-forwarded-for': claim })).headers.get('x-ratelimit-remaining'),
    );
  const before = await left('192.0.2.50');
  expect(await left('192.0.2.51')).toBe(before - 1);
  tunnels.visitor = '192.0.2.2';
  expect(await left('192.0.2.51')).toBe(599);
});

test('closing the server ends the program', async () => {
  const { start, reaches, tunnels, app } = await sharedTable(['cloudflared']);
  await start();
  await reaches('online');
  await app.close();
  await expect.poll(() => tunnels.connected).toBe(null);
});
