import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { neverConnected } from './network.ts';
import { newRest } from './rest.ts';

test('a request certainly fell short if it was refused or cut before TLS, and not if it was cut once sent', async () => {
  const server = createServer((socket) => socket.once('data', () => socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const fellShort = (scheme) =>
    newRest({ discordMock: `${scheme}://127.0.0.1:${port}` }, { retries: 0 })
      .post('/channels/1/messages', { auth: false })
      .catch(neverConnected);
  expect([await fellShort('https'), await fellShort('http')]).toEqual([true, false]);
  await once(server.close(), 'close');
  expect(await fellShort('http')).toBe(true);
});
