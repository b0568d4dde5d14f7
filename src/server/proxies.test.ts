import { expect, test } from 'vitest';
import { host } from '../../test/support/hosted.ts';
import { trustIn } from './proxies.ts';

test('a range of every address believes the nearest proxy, and not what its caller claims', async () => {
  const { app } = await host({ rateLimit: 1, trustProxy: '0.0.0.0/0' });
  const status = async (chain) =>
    (await app.inject({ url: '/api/session', remoteAddress: '10.1.2.3', headers: { 'x-forwarded-for': chain } }))
      .statusCode;
  expect([await status('192.0.2.1'), await status('192.0.2.2')]).toEqual([200, 200]);
  expect(await status('192.0.2.99, 192.0.2.1')).toBe(429);
});

test('listed addresses and ranges are believed at any hop, in either notation', () => {
  const trust = trustIn('127.0.0.1, 10.0.0.0/8,fc00::/7');
  const believed = ['127.0.0.1', '::ffff:10.9.9.9', 'fd12::1'];
  expect([...believed, '192.0.2.1', '::1', 'unknown', ''].filter((address) => trust(address, 2))).toEqual(believed);
});
