import { expect, test, vi } from 'vitest';
import { hostTable } from '../../test/support/hosted.ts';

async function listening(options = {}) {
  const table = await hostTable(options);
  const origin = await table.app.listen({ host: '127.0.0.1', port: 0 });

  /** Resolves once the stream is open. `next()` gives its next event, or undefined at its end. */
  async function follow(who, headers = {}) {
    const authorization = `Bearer ${table.links[who]}`;
    const response = await fetch(`${origin}${table.at}/events`, { headers: { authorization, ...headers } });
    const events = eventsOf(response);
    return { response, next: async () => (await events.next()).value };
  }
  return { ...table, follow };
}

async function* eventsOf(response) {
  let unread = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const events = (unread + text).split('\n\n');
    unread = events.pop();
    for (const event of events) {
      const fields = Object.fromEntries(event.split('\n').map((row) => row.split(/: (.*)/, 2)));
      yield { ...fields, data: JSON.parse(fields.data) };
    }
  }
}

test('a stream opens with the present version, and then tells of each change', async () => {
  const { follow, ash, referee, at } = await listening();
  const stream = await follow('s1');
  expect(stream.response.headers.get('content-type')).toBe('text/event-stream');
  expect(await stream.next()).toMatchObject({ event: 'change', id: (await ash.get(at)).version });

  await referee.post(`${at}/publish`);
  const { version, cursor, stage, stepToken } = await ash.get(at);
  expect((await stream.next()).data).toEqual({ version, cursor, stage, stepToken });
});

test("a player hears nothing of another's secret move, but the referee does", async () => {
  const { follow, briar, referee, at } = await listening();
  const [ash, desk] = [await follow('s1'), await follow('referee')];
  const opening = await ash.next();
  await desk.next();

  await briar.post(`${at}/orders`, { text: 'in secret' });
  expect((await desk.next()).id).toBe((await referee.get(at)).version);
  await referee.post(`${at}/commands`, { text: 'say aloud' });
  expect((await ash.next()).data.cursor).toBe(opening.data.cursor + 1);
});

test('a reconnecting stream hears at once of what it missed, and the feed has the rest', async () => {
  const { follow, ash, referee, at } = await listening();
  const { version, cursor } = await ash.get(at);
  for (const text of ['say one', 'say two']) await referee.post(`${at}/commands`, { text });

  const stream = await follow('s1', { 'last-event-id': version });
  expect((await stream.next()).data.cursor).toBe(cursor + 2);
  const { items } = await ash.get(`${at}/feed?after=${cursor}`);
  expect(items.map(({ notice }) => notice.blocks[0].text)).toEqual(['one', 'two']);
});

test('a reconnecting stream that missed nothing hears nothing until the next change', async () => {
  const { follow, ash, referee, at } = await listening();
  const { version, cursor } = await ash.get(at);
  const stream = await follow('s1', { 'last-event-id': version });
  await referee.post(`${at}/commands`, { text: 'say now' });
  expect((await stream.next()).data.cursor).toBe(cursor + 1);
});

test.each([
  ['POST', '/links/s1'],
  ['DELETE', '/links/s1'],
  ['DELETE', ''],
])("%s …%s closes the player's open stream", async (method, path) => {
  const { follow, referee, at } = await listening();
  const stream = await follow('s1');
  await stream.next();
  await referee.ask(method, at + path);
  expect(await stream.next()).toMatchObject({ event: 'closed' });
  expect(await stream.next()).toBeUndefined();
});

test('one address may hold 100 streams, and closing one makes room', async () => {
  const { follow } = await listening({ rateLimit: 1000 });
  const streams = [];
  while (streams.length < 100) streams.push(await follow('spectator'));
  expect(new Set(streams.map(({ response }) => response.status))).toEqual(new Set([200]));
  expect((await follow('spectator')).response.status).toBe(429);

  await streams[0].response.body.cancel();
  await vi.waitFor(async () => expect((await follow('spectator')).response.status).toBe(200), 30_000);
});

test('closing the server ends its streams', async () => {
  const { follow, app } = await listening();
  const stream = await follow('spectator');
  await stream.next();
  await app.close();
  expect(await stream.next()).toBeUndefined();
});

test("a wait for the next change sits out another's secret move, and ends with the link", async () => {
  const { ash, briar, referee, at } = await hostTable();
  const { version } = await ash.get(`${at}/events/next`);
  const waiting = ash.get(`${at}/events/next?seen=${version}`);
  await briar.post(`${at}/orders`, { text: 'pass', ready: false });
  await referee.post(`${at}/publish`);
  const change = await waiting;
  expect(change.stage.number).toBe(2);

  const revoked = ash.send('GET', `${at}/events/next?seen=${change.version}`);
  await referee.ask('DELETE', `${at}/links/s1`);
  expect((await revoked).statusCode).toBe(401);
});
