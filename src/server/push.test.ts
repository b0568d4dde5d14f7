import { createPublicKey, verify } from 'node:crypto';
import { expect, test } from 'vitest';
import { hostTable, problem } from '../../test/support/hosted.ts';
import { newBrowser, pushingGame } from '../../test/support/push.ts';
import { ASH } from '../../test/support/timed.ts';

/** The claims of a VAPID header, if this key signed it. */
function claimsIn(authorization, publicKey) {
  const [, signed, signature] = /^vapid t=(.+)\.(.+?), k=/.exec(authorization);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(signed),
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return isSigned && JSON.parse(Buffer.from(signed.split('.')[1], 'base64url'));
}

test('a reminder is encrypted for its browser, signed with the key that it was given, and lives until the deadline', async () => {
  const { campaign, subscribe, deliver, at } = await pushingGame({ reminders: '2 hours' });
  await subscribe('ash', ASH);
  await deliver();
  await at('2027-01-07T18:00Z');
  const [{ shown, headers }] = await deliver();
  const page = { title: 'Dust Road', body: 'Turn 1: the deadline is near.', path: `/c/${campaign.id}/W1/` };
  expect([shown, headers.ttl]).toEqual([{ ...page, tag: headers.topic }, '7200']);
  const { publicKey } = await campaign.push.settings(ASH);
  expect(claimsIn(headers.authorization, publicKey)).toMatchObject({
    aud: 'https://fcm.googleapis.com',
    sub: 'https://muster.example.org',
  });
});

test('a busy service and a lost answer are tried again, a refusal is explained, and a 410 ends the subscription', async () => {
  const { campaign, subscribe, deliver, answers, clock } = await pushingGame();
  const endpoint = await subscribe('ash', ASH);
  const device = async () => (await campaign.push.settings(ASH, endpoint)).device;
  async function after(seconds) {
    clock.pass(seconds);
    return (await deliver()).map(({ status }) => status);
  }
  answers.push({ status: 429, headers: { 'retry-after': '30' } }, { status: 'reset' }, { status: 403 });
  expect([await after(0), await after(29), await after(1), await after(10)]).toEqual([[429], [], ['reset'], [403]]);
  expect([(await device()).trouble, await campaign.deliveryTroubles()]).toEqual([expect.stringContaining('403'), []]);

  answers.push({ status: 410 });
  await campaign.resolve();
  await campaign.resolve();
  expect([await after(0), await device()]).toEqual([[410], null]);
});

test('a message in doubt is not repeated once the time for that has passed', async () => {
  const { subscribe, deliver, answers, clock } = await pushingGame();
  await subscribe('ash', ASH);
  answers.push({ status: 'reset' });
  expect(await deliver()).toHaveLength(1);
  clock.pass(10 * 60);
  expect(await deliver()).toEqual([]);
});

test("a player turns their own on and off, and the referee cannot do so in a player's name", async () => {
  const { at, ash, briar, referee } = await hostTable();
  const { subscription } = newBrowser('ash');
  const { endpoint } = subscription;
  const device = async (visitor) => (await visitor.post(`${at}/push/read`, { endpoint })).device;
  await ash.post(`${at}/push`, { subscription, muted: ['war'] });
  await briar.post(`${at}/push/remove`, { endpoint });
  expect([await device(ash), await device(briar)]).toEqual([{ muted: ['war'], trouble: null }, null]);
  expect(await problem(referee.send('POST', `${at}/push?as=s2`, { subscription }))).toBe('422 refused');
  await ash.post(`${at}/push/remove`, { endpoint });
  expect(await device(ash)).toBeNull();
});
