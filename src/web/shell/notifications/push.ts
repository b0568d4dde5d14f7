import type { Answer } from '../../../api/routes.ts';
import { call, write } from '../data/api.ts';
import { asked, type OpenCampaign } from '../data/campaign.ts';
import workerAddress from './service-worker.ts?worker&url';

export type PushSettings = Answer<'POST /api/campaigns/:id/push/read'>;
export type PushTopic = PushSettings['topics'][number];

type Seat = Pick<OpenCampaign, 'id' | 'who'>;

const BLOCKED = 'Notifications are blocked for this site. Allow them in the browser’s site settings, and come back.';

/** Why this browser cannot have notifications, if it cannot. */
export function obstacle(): string | null {
  if (!isSecureContext)
    return 'Notifications need an address that starts with https. Ask the host to put the game online.';
  if (!('PushManager' in window && 'Notification' in window)) {
    return 'On an iPhone or iPad, add Muster to the home screen first, and turn them on from there. If another app opened this page, open your link in your browser.';
  }
  return Notification.permission === 'denied' ? BLOCKED : null;
}

/** A browser has one for the whole site, which all its seats share. */
async function heldSubscription(): Promise<PushSubscription | null> {
  if (obstacle()) return null;
  return (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription()) ?? null;
}

export async function readSettings(seat: Seat): Promise<PushSettings> {
  const endpoint = (await heldSubscription())?.endpoint;
  return call('POST /api/campaigns/:id/push/read', { ...asked(seat), body: { endpoint } });
}

/** Call it straight from a tap, or Safari will not ask. */
export async function turnOn(seat: Seat, publicKey: string, muted: PushTopic[] = []): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission !== 'granted')
    throw new Error(permission === 'denied' ? BLOCKED : 'Choose Allow when the browser asks.');
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = (await subscribe(publicKey)).toJSON();
  const body = { subscription: { endpoint, keys: { p256dh, auth } }, muted };
  await write('POST /api/campaigns/:id/push', { ...asked(seat), body });
}

async function subscribe(publicKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register(workerAddress);
  const { pushManager } = await navigator.serviceWorker.ready;
  const held = await pushManager.getSubscription();
  // One made for another database at this address would refuse the new key.
  if (held && keyOf(held) !== publicKey) await held.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey }).catch((cause) => {
    throw new Error('This browser’s push service is out of reach or switched off, as it is in a private window.', {
      cause,
    });
  });
}

/** As base64url. */
function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** The browser's own subscription stays, for its other seats. */
export async function turnOff(seat: Seat): Promise<void> {
  const held = seat.who === 'spectator' ? null : await heldSubscription();
  if (held) await write('POST /api/campaigns/:id/push/remove', { ...asked(seat), body: { endpoint: held.endpoint } });
}
