import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { Unconfirmed } from '../store/errors.ts';
import type { Database, Store } from '../store/tables.ts';
import { type CampaignEvent, CHANGED } from './events.ts';
import type { Head } from './head.ts';
import type { OpenOptions } from './requests.ts';

import { Workers } from './workers.ts';

export type Listener = (events: readonly CampaignEvent[]) => void;

/** Who wants to hear of which campaign. The store is watched only while somebody does. */
class Subscribers {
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

const DEFAULT_CACHE_SIZE = 256;

/** Of the event loop: to leave this one, to accept a connection, and to read its request. */
const TURNS_TO_ADMIT = 3;

/** What one process shares among all its campaigns. */
export class Runtime {
  readonly db: Database;
  /** Never trusted until its sequence has been compared with the store's. */
  readonly heads: LRUCache<string, Head>;
  readonly subscribers: Subscribers;
  readonly store: Store;
  readonly workers: Workers;
  private readonly clock: () => Date;
  private readonly movedOnAt = new Map<string, number>();
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(store: Store, { cacheSize = DEFAULT_CACHE_SIZE, now = () => new Date(), workers = false }: OpenOptions) {
    this.store = store;
    this.db = store.db;
    this.heads = new LRUCache({ max: cacheSize });
    this.subscribers = new Subscribers(store);
    this.workers = new Workers(workers);
    this.clock = now;
  }

  now(): string {
    return this.clock().toISOString();
  }

  /** Runs one campaign's writes in the order asked, and then tells its subscribers of the events that each has added. */
  async write<T>(campaign: string, action: (events: CampaignEvent[]) => Promise<T>): Promise<T> {
    const events = [CHANGED];
    const result = (this.queues.get(campaign) ?? Promise.resolve()).then(() => action(events));
    const settled = result.catch(() => undefined);
    this.queues.set(campaign, settled);
    try {
      const answer = await result;
      this.subscribers.notify(campaign, events);
      return answer;
    } catch (error) {
      if (error instanceof Unconfirmed) this.subscribers.notify(campaign, [CHANGED]);
      throw error;
    } finally {
      if (this.queues.get(campaign) === settled) this.queues.delete(campaign);
    }
  }

  /** Requests that came while the turn held the event loop are let in first, so that they count as having come before. */
  async noteMovedOn(campaign: string): Promise<void> {
    for (let turn = 0; turn < TURNS_TO_ADMIT; turn++) await nextTurn();
    this.movedOnAt.set(campaign, performance.now());
  }

  hasMovedOnSince(campaign: string, time: number): boolean {
    return (this.movedOnAt.get(campaign) ?? -1) > time;
  }

  /** Waits for the writes under way. */
  async close(): Promise<void> {
    this.subscribers.clear();
    await Promise.all(this.queues.values());
    await this.workers.close();
    await this.store.close();
  }
}
