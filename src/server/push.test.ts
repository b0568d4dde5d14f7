import { createPublicKey, verify } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCampaigns, tempFolder } from '../../test/support/campaigns.ts';
import { hostTable, problem } from '../../test/support/hosted.ts';
import { mockPush, newBrowser } from '../../test/support/push.ts';
import { ASH, BRAND, timedGame } from '../../test/support/timed.ts';
import { browserSubscriptionSchema } from '../campaign/push/subscription.ts';
import { REFEREE } from '../engine/people.ts';
import { RULESETS } from '../rulesets/index.ts';

const ON = 'Notifications are on.';
const REPORT = 'Turn 2: a new report is out.';

async function pushing(settings) {
  const game = await timedGame(settings);
  return { ...game, ...(await mockPush(game.campaigns, game.campaign)) };
}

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
  const { campaign, subscribe, deliver, at } = await pushing({ reminders: '2 hours' });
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
  const { campaign, subscribe, deliver, answers, clock } = await pushing();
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
  const { subscribe, deliver, answers, clock } = await pushing();
  await subscribe('ash', ASH);
  answers.push({ status: 'reset' });
  expect(await deliver()).toHaveLength(1);
  clock.pass(10 * 60);
  expect(await deliver()).toEqual([]);
});

test('each browser is greeted once and mutes its own topics, and an eleventh displaces the oldest', async () => {
  const { campaign, subscribe, shown, clock } = await pushing();
  for (const muted of [[], ['report']]) await subscribe('phone', ASH, { muted });
  await subscribe('laptop', ASH);
  await campaign.resolve();
  expect(await shown()).toEqual({ phone: [ON], laptop: [ON, REPORT] });

  const endpoints = [];
  for (let browser = 0; browser < 11; browser++) {
    clock.pass(1);
    endpoints.push(await subscribe(`browser-${browser}`, BRAND));
  }
  expect(Object.keys(await shown())).toHaveLength(10);
  expect((await campaign.push.settings(BRAND, endpoints[0])).device).toBeNull();
});

test("subscriptions end with their link, or with the host's key if that made them", async () => {
  const { campaigns, campaign, subscribe, shown } = await pushing();
  for (const viewer of [ASH, BRAND, REFEREE]) await campaign.issueLink(viewer);
  for (const [name, viewer] of Object.entries({ ash: ASH, brand: BRAND, referee: REFEREE }))
    await subscribe(name, viewer);
  await subscribe('host', REFEREE, { byHost: true });
  await campaign.issueLink(ASH);
  await campaign.revokeLink(BRAND);
  await campaigns.revokeHostKeys();
  await campaign.resolve();
  expect(await shown()).toEqual({ referee: [ON] });
});

test('a backup brings back the subscriptions with their key, and an export holds neither', async () => {
  const { campaigns, campaign, subscribe } = await pushing();
  const endpoint = await subscribe('ash', ASH);
  const keys = await campaigns.pushKeys();
  const exported = await campaign.export();
  expect([endpoint, keys.privateKey].filter((secret) => exported.includes(secret))).toEqual([]);

  const file = join(tempFolder(), 'backup.db');
  await campaigns.backUp(file);
  const restored = await openCampaigns({ rulesets: RULESETS });
  await restored.pushKeys();
  await restored.restore(file);
  const { publicKey, device } = await (await restored.get(campaign.id)).push.settings(ASH, endpoint);
  expect([publicKey, device]).toEqual([keys.publicKey, { muted: [], trouble: null }]);
});

const { subscription } = newBrowser('any');
const accepts = (changes) => browserSubscriptionSchema.safeParse({ ...subscription, ...changes }).success;

test.each([
  ['https://fcm.googleapis.com/wp/abc:APA91b-_', true],
  ['https://web.push.apple.com/QGuQ', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/gAAA', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=BQY%2b', true],
  ['http://fcm.googleapis.com/wp/abc', false],
  ['https://127.0.0.1/wp/abc', false],
  ['https://fcm.googleapis.com.example.org/wp/abc', false],
  ['https://fcm.googleapis.com@example.org/wp/abc', false],
  ['https://fcm.googleapis.com:8443/wp/abc', false],
  ['https://example.org\\.push.apple.com/abc', false],
  ['https://example.org/web.push.apple.com/abc', false],
  ['https://notpush.apple.com/abc', false],
  ['https://storage.googleapis.com/abc', false],
])('the endpoint %s is accepted: %s', (endpoint, isAccepted) => {
  expect(accepts({ endpoint })).toBe(isAccepted);
});

test('keys that could not encrypt are refused', () => {
  const offCurve = Buffer.alloc(65, 4).toString('base64url');
  for (const broken of [{ p256dh: offCurve }, { p256dh: '' }, { auth: 'short' }]) {
    expect(accepts({ keys: { ...subscription.keys, ...broken } })).toBe(false);
  }
});

test("a player turns their own on and off, and the referee cannot do so in a player's name", async () => {
  const { at, ash, briar, referee } = await hostTable();
  const { endpoint } = subscription;
  const device = async (visitor) => (await visitor.post(`${at}/push/read`, { endpoint })).device;
  await ash.post(`${at}/push`, { subscription, muted: ['war'] });
  await briar.post(`${at}/push/remove`, { endpoint });
  expect([await device(ash), await device(briar)]).toEqual([{ muted: ['war'], trouble: null }, null]);
  expect(await problem(referee.send('POST', `${at}/push?as=s2`, { subscription }))).toBe('422 refused');
  await ash.post(`${at}/push/remove`, { endpoint });
  expect(await device(ash)).toBeNull();
});
