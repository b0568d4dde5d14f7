import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { host, hostTable, problem } from '../../test/support/hosted.ts';

const SCRIPT = 'console.log("muster");\n'.repeat(1000);

function builtApp() {
  const root = mkdtempSync(join(tmpdir(), 'muster-web-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'assets'));
  writeFileSync(join(root, 'index.html'), '<title>Muster</title>');
  writeFileSync(join(root, 'assets', 'app-1a2b.js'), SCRIPT);
  return root;
}

test.each([
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
  { origin: 'http://elsewhere.example' },
  { origin: 'http://table.example:3001' },
  { origin: 'null' },
])('a write with %o is refused, and changes nothing', async (headers) => {
  const { ash, at } = await hostTable();
  const before = await ash.get(at);
  const sending = ash.send('POST', `${at}/orders`, { text: 'forged' }, { host: 'table.example:3000', ...headers });
  expect(await problem(sending)).toBe('403 cross-site');
  expect(await ash.get(at)).toEqual(before);
});

test.each([
  { 'sec-fetch-site': 'same-origin' },
  { origin: 'http://table.example:3000' },
  { origin: 'http://public.example' },
  {},
])('a write with %o is accepted', async (headers) => {
  const { ash, at } = await hostTable({ publicUrl: 'http://public.example' });
  await ash.post(`${at}/orders`, { text: 'mine' }, { host: 'table.example:3000', ...headers });
  expect((await ash.get(at)).view.seats[0].sealed).toBe('mine');
});

test('a body that is not JSON is refused in words', async () => {
  const { ash, at } = await hostTable();
  const send = (type, body) => ash.send('POST', `${at}/orders`, body, { 'content-type': type });
  expect((await send('text/plain', '{"text":"x"}')).json().message).toBe('Send the body as application/json.');
  expect(await problem(send('application/json', '{"text":'))).toBe('400 invalid');
});

test('a malformed address gets the same kind of answer as any other problem', async () => {
  const { ash, at } = await hostTable();
  for (const url of ['/api/campaigns/%zz', `${at}?as=s1&as=s2`, `${at}/reports/first`, `${at}/feed?limit=0`]) {
    expect(await problem(ash.send('GET', url)), url).toBe('400 invalid');
  }
});

test('a request with nothing to say needs no body', async () => {
  const { referee, at } = await hostTable();
  expect((await referee.ask('POST', `${at}/publish`)).stage.number).toBe(2);
});

test('a bad field is named, and a misspelt one is never ignored', async () => {
  const { referee, at } = await hostTable();
  const fields = async (body) => (await referee.send('POST', `${at}/rollback`, body)).json().fields;
  expect(await fields({ reason: ' ' })).toEqual({ reason: 'Give a reason. Everyone will read it.' });
  expect(await fields({ reason: 'Oops', reRoll: true })).toEqual({ body: expect.stringContaining('reRoll') });
});

test('a request that is too large is told the limit, and a stranger is refused before it is read', async () => {
  const { ash, visitor, at } = await hostTable();
  const body = { text: 'x'.repeat(1024 * 1024) };
  const response = await ash.send('POST', `${at}/orders`, body);
  expect([response.statusCode, response.json().message]).toEqual([413, expect.stringContaining('1 MB')]);
  expect(await problem(visitor().send('POST', `${at}/orders`, body))).toBe('401 no-link');
});

test('requests are limited by address, refused ones too, but the health check is not', async () => {
  const { app } = await host({ rateLimit: 5 });
  const get = (url, remoteAddress) => app.inject({ url, remoteAddress, headers: { 'x-forwarded-for': '192.0.2.9' } });
  for (let sent = 0; sent < 5; sent++) expect((await get('/api/campaigns', '192.0.2.1')).statusCode).toBe(401);

  const refused = await get('/api/session', '192.0.2.1');
  expect([refused.statusCode, refused.json().message]).toEqual([429, expect.stringContaining('5 requests a minute')]);
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect((await get('/health', '192.0.2.1')).statusCode).toBe(200);
  expect((await get('/api/session', '192.0.2.2')).statusCode).toBe(200);
});

test('behind a trusted proxy, each caller has a limit of their own', async () => {
  const { app } = await host({ rateLimit: 1, trustProxy: '127.0.0.1' });
  const status = async (caller) =>
    (await app.inject({ url: '/api/session', headers: { 'x-forwarded-for': caller } })).statusCode;
  expect([await status('192.0.2.1'), await status('192.0.2.2'), await status('192.0.2.1')]).toEqual([200, 200, 429]);
});

test('creating campaigns has a tighter limit', async () => {
  const { owner } = await host({ rateLimit: 60 });
  await owner.post('/api/campaigns', { name: 'One', rules: 'envelopes' });
  expect(await problem(owner.send('POST', '/api/campaigns', { name: 'Two', rules: 'envelopes' }))).toBe('429 too-many');
  expect(await owner.get('/api/campaigns')).toHaveLength(1);
});

test("a fault goes to the log by its route's pattern, and the caller learns nothing of it", async () => {
  const log = [];
  const { ash, at } = await hostTable({ onFault: (error, where) => log.push(`${where} ${error.message}`) });
  const response = await ash.send('POST', `${at}/commands`, { text: 'break a secret' });
  expect([response.statusCode, response.body.includes('a secret')]).toEqual([500, false]);
  expect(log).toEqual(['POST /api/campaigns/:id/commands Broken by a secret']);
});

test('answers are never cached, framed or referred to other sites, and plain HTTP is left as it is', async () => {
  const { ash, at } = await hostTable();
  const { headers } = await ash.send('GET', at);
  expect(headers).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringMatching(/default-src 'self'.*frame-ancestors 'none'/),
  });
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers['strict-transport-security']).toBeUndefined();
});

test.each(['/', '/link', '/c/abc/referee/desk?turn=2', '/tools/odds'])('%s gets the web app', async (url) => {
  const { app } = await host({ webRoot: builtApp() });
  const { statusCode, body, headers } = await app.inject(url);
  expect([statusCode, body, headers['cache-control']]).toEqual([200, '<title>Muster</title>', 'no-cache']);
  expect(headers['content-security-policy']).toContain("default-src 'self'");
});

test('assets are compressed and kept for ever, and a missing one is not answered with a page', async () => {
  const { app } = await host({ webRoot: builtApp() });
  const { rawPayload, headers } = await app.inject({
    url: '/assets/app-1a2b.js',
    headers: { 'accept-encoding': 'gzip' },
  });
  expect(gunzipSync(rawPayload).toString()).toBe(SCRIPT);
  expect(headers['cache-control']).toContain('immutable');
  expect(await problem(app.inject('/assets/gone.js'))).toBe('404 not-found');
  expect(await problem(app.inject('/api/nothing'))).toBe('404 not-found');
});

test('without a built web app, the front page says how to build it', async () => {
  const { app } = await host({ webRoot: join(builtApp(), 'assets') });
  expect((await app.inject('/')).json().message).toContain('npm run build');
});
