import { createStore } from '../../kit/store.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium makes its offer once, as the page loads, long before the screen that uses it. */
export const installOffer = createStore<InstallOffer | null>(null);

export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (offer) => installOffer.set(offer as InstallOffer));
  addEventListener('appinstalled', () => installOffer.set(null));
}
