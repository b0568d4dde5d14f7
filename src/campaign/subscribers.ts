import type { Store } from '../store/tables.ts';
import { type CampaignEvent, CHANGED } from './events.ts';

export type Listener = (events: readonly CampaignEvent[]) => void;

/** Who wants to hear of which campaign. The store is watched only while somebody does. */
export class Subscribers {
  private readonly store: Store;
  private readonly listeners = new Map<string, Set<Listener>>();
  private stopWatching: (() => void) | null = null;

  constructor(store: Store) {
    this.store = store;
  }

  add(campaign: string, listener: Listener): () => void {
    // Wrapped, so that one function subscribed twice is two subscriptions.
    const subscription: Listener = (events) => listener(events);
    this.listeners.set(campaign, (this.listeners.get(campaign) ?? new Set<Listener>()).add(subscription));
    this.stopWatching ??= this.store.watch((written) => {
      for (const each of written === undefined ? this.listeners.keys() : [written]) this.notify(each, [CHANGED]);
    });
    return () => this.remove(campaign, subscription);
  }

  /** Each is called on its own, so that a listener that throws cannot make a saved write look failed. */
  notify(campaign: string, events: readonly CampaignEvent[]): void {
    for (const listener of this.listeners.get(campaign) ?? []) queueMicrotask(() => listener(events));
  }

  clear(): void {
    this.listeners.clear();
    this.stopWatching?.();
    this.stopWatching = null;
  }

  private remove(campaign: string, subscription: Listener): void {
    const listeners = this.listeners.get(campaign);
    listeners?.delete(subscription);
    if (listeners?.size === 0) this.listeners.delete(campaign);
    if (this.listeners.size === 0) this.clear();
  }
}
