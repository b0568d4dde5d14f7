import { expect, test } from 'vitest';
import { host, problem } from '../../test/support/hosted.ts';
import { SETUP } from '../../test/support/timed.ts';

async function wasteland() {
  const site = await host();
  const { owner } = site;
  const { id } = await owner.post('/api/campaigns/from-script', { name: 'Dust Road', script: `${SETUP}\n  start` });
  return { ...site, at: `/api/campaigns/${id}` };
}

test('too many typed commands are refused before any is read', async () => {
  const { owner, at } = await wasteland();
  const refused = await owner.send('POST', `${at}/commands`, { text: `nonsense\n${'resolve\n'.repeat(1000)}` });
  expect(refused.json().message).toBe('text: One request may have at most 1,000 lines. Nothing was done.');
  const script = `rules nonsense\n${'referee: resolve\n'.repeat(20_000)}`;
  expect((await owner.send('POST', '/api/campaigns/from-script', { name: 'Long', script })).body).toContain(
    '20,000 lines',
  );
});

test('orders sent as JSON are read from their text, and held to the size of a filing', async () => {
  const { owner, at } = await wasteland();
  const order = { type: 'train', unit: 'Militia', count: 1 };
  const sentences = Array(3000).fill({ kind: 'order', line: 1, text: 'x', order });
  await owner.post(`${at}/commands?as=W1`, { command: { type: 'file orders', text: 'send expedition', sentences } });
  const { lines } = await owner.post(`${at}/orders/check?as=W1`, { text: '' });
  expect(lines.map(({ text }) => text)).toEqual(['send expedition']);

  const command = { type: 'file orders', text: 'x'.repeat(65 * 1024), sentences: [] };
  expect((await owner.send('POST', `${at}/commands?as=W1`, { command })).body).toContain('at most 64 KB');
});

const NEW = { name: 'New', rules: 'envelopes' };

test('guests may fill a server only to its quota, even all at once, and the host goes on', async () => {
  const { owner, visitor } = await host({ openCreation: true, creationQuota: 3 });
  const sent = await Promise.all(Array.from({ length: 6 }, () => visitor().send('POST', '/api/campaigns', NEW)));
  expect(sent.map(({ statusCode }) => statusCode).sort()).toEqual([200, 200, 200, 429, 429, 429]);
  const { id } = await owner.post('/api/campaigns', NEW);
  expect(id).toBeTruthy();
});

test('by default one address creates 20 campaigns a day, and a refused attempt does not count', async () => {
  const { visitor } = await host({ openCreation: true });
  expect(await problem(visitor().send('POST', '/api/campaigns', { ...NEW, rules: 'nonsense' }))).toBe('422 refused');
  for (let count = 0; count < 20; count++) await visitor().post('/api/campaigns', NEW);
  expect(
    await problem(visitor().send('POST', '/api/campaigns/from-script', { name: 'New', script: 'rules envelopes' })),
  ).toBe('429 too-many');
});

test('two publishes sent together over HTTP resolve one turn', async () => {
  const { app, owner, hostKey, at } = await wasteland();
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  const publish = () =>
    fetch(`${origin}${at}/publish`, { method: 'POST', headers: { authorization: `Bearer ${hostKey}` } });
  const answers = await Promise.all([publish(), publish()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await owner.get(at)).stage.title).toBe('Turn 2');
});
