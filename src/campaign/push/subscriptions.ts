import type { Actor } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { selectDeliveries } from '../../store/deliveries.ts';
import { deleteDestinations, findDestinations, type StoredDestination } from '../../store/destinations.ts';
import { insertPushKeys, type PushKeys, selectPushKeys } from '../../store/push-keys.ts';
import type { Database } from '../../store/tables.ts';
import { Destinations, setDestination } from '../delivery/destinations.ts';
import { destinationId, type Recipient } from '../delivery/kinds.ts';
import type { Journal } from '../journal.ts';
import { holderOf } from '../seats.ts';
import { digest } from '../secrets.ts';
import { pushGreeting, topicsFor } from './notifications.ts';
import { type PushTopic, type Subscription, subscriptionAt } from './subscription.ts';

/** For one seat. Browsers drop subscriptions without a word, so the oldest makes way for a new one. */
const MAX_DEVICES = 10;

/** How notifications stand for one viewer in one browser. */
export interface PushSettings {
  /** What the browser must subscribe with. */
  publicKey: string;
  /** What this viewer can be told of. */
  topics: PushTopic[];
  /** Null while they are off. `trouble` is why the latest has not been sent. */
  device: { muted: PushTopic[]; trouble: string | null } | null;
}

/** The browsers that are sent one campaign's notifications. Each is known by its endpoint, which is never shown again. */
export class PushSubscriptions {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  async settings(viewer: Actor, endpoint: string | undefined): Promise<PushSettings> {
    const { db, ruleset } = this.journal;
    const stored = endpoint === undefined ? undefined : await this.find(viewer, endpoint);
    const latest = stored && (await selectDeliveries(db, stored)).findLast(({ attempts }) => attempts > 0);
    const trouble = latest && latest.state !== 'expired' ? latest.note : null;
    return {
      publicKey: (await pushKeysOf(db)).publicKey,
      topics: topicsFor(ruleset, viewer),
      device: stored ? { muted: subscriptionAt(stored.address).muted, trouble } : null,
    };
  }

  /** Turns them on, with a first notification to show that they work, or changes what is muted. */
  set(viewer: Actor, subscription: Subscription): Promise<void> {
    const { db, id, runtime } = this.journal;
    return runtime.write(id, async () => {
      // It would end with the player's link, and outlast the referee's.
      if (viewer.role === 'player' && viewer.byReferee) refuse("Only a seat's own link can turn on its notifications.");
      const greeting = (await this.find(viewer, subscription.endpoint)) ? [] : [pushGreeting(this.journal)];
      const to = recipient(viewer, subscription.endpoint);
      await setDestination(this.journal, to, JSON.stringify(subscription), greeting);

      const devices = await findDestinations(db, { campaign: id, kind: 'push', holder: holderOf(viewer) });
      const others = devices.filter((device) => device.id !== destinationId(to));
      others.sort((one, other) => other.set_at.localeCompare(one.set_at));
      for (const old of others.slice(MAX_DEVICES - 1)) await deleteDestinations(db, { campaign: id, id: old.id });
    });
  }

  remove(viewer: Actor, endpoint: string): Promise<void> {
    return new Destinations(this.journal).remove(recipient(viewer, endpoint));
  }

  private async find(viewer: Actor, endpoint: string): Promise<StoredDestination | undefined> {
    const { db, id: campaign } = this.journal;
    return (await findDestinations(db, { campaign, id: destinationId(recipient(viewer, endpoint)) }))[0];
  }
}

function recipient(viewer: Actor, endpoint: string): Recipient<'push'> {
  return { kind: 'push', viewer, device: digest(endpoint) };
}

/** One pair for the whole database, made when it is first wanted. A new pair would orphan every subscription. */
export async function pushKeysOf(db: Database): Promise<PushKeys> {
  // The library is loaded late, since the command line never needs it.
  return (await selectPushKeys(db)) ?? insertPushKeys(db, (await import('web-push')).generateVAPIDKeys());
}

export async function endHostSubscriptions(db: Database): Promise<void> {
  for (const { campaign, id, address } of await findDestinations(db, { kind: 'push', holder: 'referee' })) {
    if (subscriptionAt(address).byHost) await deleteDestinations(db, { campaign, id });
  }
}
