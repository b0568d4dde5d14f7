import type { PushPayload } from '../../../campaign/push/subscription.ts';

// It shows notifications, and nothing else. With no fetch handler and no cache, it cannot serve a stale page or keep a
// secret.

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's own types for a worker cannot be loaded beside those for a page. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: 'window' }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(path: string): Promise<unknown>;
    claim(): Promise<void>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: WorkerEvent) => void): void;
  addEventListener(type: 'push', listener: (event: WorkerEvent & { data: { json(): PushPayload } }) => void): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: WorkerEvent & { notification: Notification }) => void,
  ): void;
};

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Every push must be shown, even with the page in view, or Safari takes the permission back.
self.addEventListener('push', (event) => {
  const { title, body, tag, path } = event.data.json();
  const options = { body, tag, renotify: true, data: path, icon: '/icons/app-192.png', badge: '/icons/badge-96.png' };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

/** A page that is open elsewhere in the app is left where it is, since something may be half written on it. */
async function show(path: string): Promise<unknown> {
  const pages = await self.clients.matchAll({ type: 'window' });
  const open = pages.find(({ url }) => new URL(url).pathname.startsWith(path));
  return open ? open.focus() : self.clients.openWindow(path);
}
