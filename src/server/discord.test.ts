import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createSocketServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mockDiscord, webhookAddress } from '../../test/support/discord.ts';
import { hostTable, problem } from '../../test/support/hosted.ts';
import { timedGame } from '../../test/support/timed.ts';
import { SPECTATOR } from '../engine/people.ts';
import { discordSender } from './discord.ts';
import { createServer } from './index.ts';

const OK = { status: 200 };

/** A greeting and two reports wait for the public webhook, and the mock will give these answers. */
async function queued(answers, timeoutMs = undefined) {
  const [game, discord] = [await timedGame(), await mockDiscord()];
  const { webhooks } = game.campaign;
  discord.answers.push(...answers);
  await webhooks.set(SPECTATOR, `${webhookAddress('token')}?thread_id=77`);
  await game.campaign.resolve();
  await game.campaign.resolve();
  const sender = discordSender({ discordMock: discord.origin, timeoutMs });
  return {
    ...game,
    discord,
    webhooks,
    /** Sends what may go, and returns the states, oldest first. */
    async after(seconds) {
      game.clock.pass(seconds);
      await game.deliver(sender);
      const [webhook] = await webhooks.list(SPECTATOR);
      expect(JSON.stringify(webhook)).not.toContain('token');
      return webhook.deliveries.map(({ state }) => state).reverse();
    },
    titles: (token = 'token') => discord.channel(token).map((content) => /: (.*)/.exec(content)[1]),
  };
}

test('a post waits for confirmation, names its sender and pings nobody', async () => {
  const { discord, after } = await queued([]);
  expect(await after(0)).toEqual(['sent', 'sent', 'sent']);
  const [{ url, headers, body }] = discord.requests;
  expect(url.pathname + url.search).toBe('/api/v10/webhooks/1234567890/token?thread_id=77&wait=true');
  expect(headers['user-agent']).toMatch(/^DiscordBot \(\S+, [\d.]+\)$/);
  expect(body.allowed_mentions).toEqual({ parse: [] });
});

test('a 429 midway waits as long as it is told, and resumes in order', async () => {
  const { after, titles } = await queued([OK, { status: 429, body: { retry_after: 2.5 } }]);
  expect(await after(0)).toEqual(['sent', 'waiting', 'waiting']);
  expect(await after(2.4)).toEqual(['sent', 'waiting', 'waiting']);
  expect(await after(0.1)).toEqual(['sent', 'sent', 'sent']);
  expect(titles()).toEqual(['Connected', 'Turn 2', 'Turn 3']);
});

test('a spent allowance is waited out before Discord has to refuse', async () => {
  const { after } = await queued([
    { ...OK, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.5' } },
  ]);
  expect(await after(0)).toEqual(['sent', 'waiting', 'waiting']);
  expect(await after(1.4)).toEqual(['sent', 'waiting', 'waiting']);
  expect(await after(0.1)).toEqual(['sent', 'sent', 'sent']);
});

test('a stall is unconfirmed, and goes again only when someone asks', async () => {
  const { after, deliver, discord, clock, titles, webhooks } = await queued(['stall'], 200);
  expect(await after(0)).toEqual(['unconfirmed', 'waiting', 'waiting']);
  await vi.waitFor(() => expect(discord.requests).toHaveLength(1), 10_000);
  const patient = discordSender({ discordMock: discord.origin });
  clock.pass(24 * 60 * 60);
  await deliver(patient);
  expect(titles()).toEqual(['Connected', 'Turn 2', 'Turn 3']);
  await expect(webhooks.retry(SPECTATOR, 2)).rejects.toThrow('Post 2 is sent');
  await webhooks.retry(SPECTATOR, 1);
  await deliver(patient);
  expect(titles()).toEqual(['Connected', 'Turn 2', 'Turn 3', 'Connected']);
});

test('a redirect is not followed, and what Discord says is not repeated', async () => {
  const moved = { status: 307, headers: { location: '/elsewhere' } };
  const { after, discord } = await queued([moved, { status: 400, body: { code: 50035, message: 'bad token' } }]);
  expect(await after(0)).toEqual(['failed', 'failed', 'sent']);
  expect(discord.requests.map(({ token }) => token)).toEqual(['token', 'token', 'token']);
});

test('after a 404 the webhook is left alone, and its posts go to the next one', async () => {
  const { after, discord, titles, webhooks } = await queued([OK, { status: 404 }]);
  await after(0);
  expect(await after(3600)).toEqual(['sent', 'waiting', 'waiting']);
  expect([discord.requests.length, (await webhooks.list(SPECTATOR))[0].working]).toEqual([2, false]);
  await webhooks.set(SPECTATOR, webhookAddress('next'));
  await after(0);
  expect(titles('next')).toEqual(['Turn 2', 'Turn 3', 'Connected']);
});

test('a post that cannot have arrived is tried again by itself', async () => {
  const { after, discord, clock, heard } = await queued([]);
  await discord.close();
  expect(await after(0)).toEqual(['waiting', 'waiting', 'waiting']);
  expect(await heard()).toEqual({});
  clock.pass(5);
  expect(Object.values(await heard()).flat()).toHaveLength(3);
});

test.each([
  ["Cloudflare's 521", { status: 521, body: '<html>Web server is down</html>' }],
  ["Cloudflare's 403 page", { status: 403, body: 'error code: 1020' }],
  ["Cloudflare's 403 as JSON", { status: 403, body: { code: 40333 } }],
])('after %s the queue waits, and then goes in order', async (_, answer) => {
  const { after, titles } = await queued([answer]);
  expect(await after(0)).toEqual(['waiting', 'waiting', 'waiting']);
  expect(await after(5)).toEqual(['sent', 'sent', 'sent']);
  expect(titles()).toEqual(['Connected', 'Turn 2', 'Turn 3']);
});

test("Discord's own 403 fails, and Cloudflare's 524, which comes after it has passed a post on, leaves a doubt", async () => {
  const { after } = await queued([{ status: 403, body: { code: 160005 } }, { status: 524 }]);
  expect(await after(0)).toEqual(['failed', 'unconfirmed', 'waiting']);
});

const UNTRUSTED = readFileSync(new URL('../../test/support/untrusted.pem', import.meta.url));
const resetting = () => createSocketServer((socket) => socket.once('data', () => socket.resetAndDestroy()));

test.each([
  ['a reset before TLS', 'unreachable', 'https', resetting],
  ['a stall before TLS', 'unreachable', 'https', () => createSocketServer((socket) => socket.resume())],
  ['a bad certificate', 'unreachable', 'https', () => createTlsServer({ key: UNTRUSTED, cert: UNTRUSTED })],
  ['a reset after the post', 'unconfirmed', 'http', resetting],
])('%s counts as %s', async (_, result, scheme, makeServer) => {
  const server = makeServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const timeoutMs = result === 'unreachable' ? 300 : undefined;
  const send = discordSender({ discordMock: `${scheme}://127.0.0.1:${server.address().port}`, timeoutMs });
  expect(await send({ address: webhookAddress('token'), message: { content: 'Hello' } })).toMatchObject({ result });
});

test('the referee is shown what has not arrived, until it is sent again or dismissed', async () => {
  const down = { status: 521 };
  const { after, campaign, titles } = await queued([
    { status: 400 },
    { status: 502 },
    down,
    down,
    down,
    OK,
    { status: 404 },
  ]);
  const troubles = async () =>
    (await campaign.deliveryTroubles()).map(({ stuck, deliveries }) => [
      stuck,
      ...deliveries.map(({ title }) => title),
    ]);
  for (const seconds of [0, 5, 5]) await after(seconds);
  expect(await troubles()).toEqual([[null, 'Connected', 'Turn 2']]);
  await after(10);
  expect(await troubles()).toEqual([[expect.stringContaining('cannot be reached'), 'Connected', 'Turn 2']]);
  await after(20);

  const [{ destination }] = await campaign.deliveryTroubles();
  await campaign.settleDeliveryTrouble({ destination, numbers: [1], action: 'dismiss' });
  expect(await troubles()).toEqual([[null, 'Turn 2']]);
  await campaign.settleDeliveryTrouble({ destination, numbers: [1, 2, 3], action: 'retry' });
  expect(await after(0)).toEqual(['dismissed', 'waiting', 'sent']);
  expect([await troubles(), titles()]).toEqual([[[expect.stringContaining('Set another')]], ['Turn 3']]);
});

test('a listening server keeps deadlines and posts by itself', async () => {
  const { campaigns, clock, discord, titles } = await queued([]);
  const app = await createServer({
    campaigns,
    scheduler: { discordMock: discord.origin, pushMock: discord.origin, pollMs: 5 },
  });
  onTestFinished(() => app.close());
  clock.set('2027-01-07T20:00Z');
  await app.listen({ host: '127.0.0.1', port: 0 });
  await vi.waitFor(() => expect(titles()).toEqual(['Connected', 'Turn 2', 'Turn 3', 'Turn 4']), 20_000);
});

test("a player sets and sees their own webhook, and nobody else's", async () => {
  const { at, ash, briar, referee } = await hostTable();
  const body = { address: webhookAddress('token') };
  await ash.post(`${at}/webhooks/s1`, body);
  for (const who of ['s2', 'spectator', 'referee']) {
    expect(await problem(ash.send('POST', `${at}/webhooks/${who}`, body))).toBe('403 forbidden');
  }
  const seen = await Promise.all([ash, briar, referee].map((visitor) => visitor.get(`${at}/webhooks`)));
  expect(seen.map((webhooks) => webhooks.map((webhook) => webhook.for))).toEqual([['s1'], [], ['s1']]);
});
