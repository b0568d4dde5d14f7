import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCampaigns, tempFolder } from '../../../test/support/campaigns.ts';
import { newBrowser, pushingGame } from '../../../test/support/push.ts';
import { ASH, BRAND } from '../../../test/support/timed.ts';
import { REFEREE } from '../../engine/people.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { browserSubscriptionSchema } from './subscription.ts';

const ON = 'Notifications are on.';
const REPORT = 'Turn 2: a new report is out.';

test('each browser is greeted once and mutes its own topics, and an eleventh displaces the oldest', async () => {
  const { campaign, subscribe, shown, clock } = await pushingGame();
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
  const { campaigns, campaign, subscribe, shown } = await pushingGame();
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
  const { campaigns, campaign, subscribe } = await pushingGame();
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
