import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';
import { webhookAddress } from '../support/discord.ts';
import { newBrowser } from '../support/push.ts';

const GAME = `rules blood-horizon
referee: add warlord Ash, Buzzards, Showman
  add warlord Brand, Scavvies, General
  start`;

/** A real subscription would contact the browser's maker. It runs in the page. */
function stubPushService(subscription) {
  const held = () => {
    const key = localStorage.getItem('stub key');
    const applicationServerKey =
      key && Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
    return key && { ...subscription, options: { applicationServerKey }, toJSON: () => subscription };
  };
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem('stub key', applicationServerKey);
    return held();
  };
  // The headless shell reports this as denied even when it has been granted.
  Object.defineProperty(Notification, 'permission', { value: 'granted' });
}

test('a player turns on notifications, is shown one, mutes a topic, and ends them by forgetting the campaign', async ({
  app,
  server: { discord: standIn, origin },
}) => {
  const { id, referee, join } = await app.script(GAME, 'Dust Road');
  const ash = await join('W1', { viewport: PHONE, permissions: ['notifications'] });
  const { subscription } = newBrowser('ash-phone');
  await ash.addInitScript(stubPushService, subscription);
  await ash.reload();
  const devTools = await ash.context().newCDPSession(ash);
  let registrationId: string | undefined;
  devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations[0]?.registrationId;
  });
  await devTools.send('ServiceWorker.enable');

  await go(ash, 'Notifications');
  await ash.getByText('Off on this device').waitFor();
  await inspect(ash, 'notifications-off');
  await ash.getByRole('button', { name: 'Turn on notifications' }).click();
  await ash.getByRole('switch', { name: 'A new report is out' }).click();
  await ash.getByRole('switch', { name: 'A new report is out', checked: false }).waitFor();
  await inspect(ash, 'notifications-on');
  await expect.poll(() => standIn.requests.map(({ token }) => token)).toEqual(['ash-phone']);

  const payload = { title: 'Dust Road', body: 'You have a letter.', tag: 'tag', path: `/c/${id}/W1/letters` };
  // The headless shell cannot display a notification, so this takes down what the worker asks it to display.
  const [worker] = ash.context().serviceWorkers();
  await worker.evaluate(() => {
    self.shown = [];
    self.registration.showNotification = async (title, { body, data }) => self.shown.push([title, body, data]);
    self.clients.openWindow = async (path) => self.shown.push(path);
  });
  await devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data: JSON.stringify(payload) });
  await expect
    .poll(() => worker.evaluate(() => self.shown.splice(0)))
    .toEqual([[payload.title, payload.body, payload.path]]);
  await worker.evaluate((data) => {
    self.dispatchEvent(
      Object.assign(new Event('notificationclick'), { notification: { data, close() {} }, waitUntil() {} }),
    );
  }, payload.path);
  await expect.poll(() => worker.evaluate(() => self.shown)).toEqual([payload.path]);
  expect([worker.url(), await ash.evaluate(() => caches.keys())]).toEqual([`${origin}/service-worker.js`, []]);
  expect((await ash.reload()).fromServiceWorker()).toBe(false);

  const { errors, data } = await devTools.send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], 'standalone']);
  for (const { src } of icons) expect((await ash.request.get(src)).headers()['content-type']).toBe('image/png');

  const device = async () => {
    const body = { data: { endpoint: subscription.endpoint } };
    return (await (await referee.request.post(`/api/campaigns/${id}/push/read?as=W1`, body)).json()).device;
  };
  expect(await device()).toEqual({ muted: ['report'], trouble: null });
  await referee.goto(`/c/${id}/W1/notifications`);
  await referee.getByText('Each player turns these on for themselves').waitFor();
  await ash.goto('/');
  await ash.getByRole('button', { name: 'Forget Dust Road' }).click();
  await ash.getByRole('button', { name: 'Forget it' }).click();
  await expect.poll(device).toBeNull();
});

test('a post that Discord refused is on the Desk until the referee sends it again', async ({
  app,
  server: { discord },
}) => {
  const { id, referee } = await app.script(GAME, 'Dust Road');
  discord.answers.push({ status: 400, body: { code: 220001 } });
  await referee.request.post(`/api/campaigns/${id}/webhooks/spectator`, { data: { address: webhookAddress('forum') } });
  const troubles = async () => (await referee.request.get(`/api/campaigns/${id}/deliveries/troubles`)).json();
  await expect.poll(troubles).toHaveLength(1);
  await referee.reload();
  const card = referee.getByRole('region', { name: 'Posts in trouble' });
  await card.getByText('This is a forum channel.').waitFor();
  await inspect(referee, 'desk-delivery-trouble');
  await card.getByRole('button', { name: 'Send again: Public channel' }).click();
  await card.waitFor({ state: 'detached' });
  await expect.poll(() => discord.channel('forum')).toEqual([expect.stringContaining('Connected')]);
});
