import { isAddressedTo, PUBLIC, type Told } from '../../engine/notice.ts';
import type { Viewer } from '../../engine/people.ts';
import { insertDeliveries } from '../../store/deliveries.ts';
import { type StoredDestination, selectDestinations } from '../../store/destinations.ts';
import type { EntryHeader } from '../../store/entry.ts';
import type { Work } from '../../store/tables.ts';
import { type CampaignEvent, publishesReport } from '../events.ts';
import type { Head } from '../head.ts';
import { toldSoFar } from '../reports.ts';
import { viewerHolding } from '../seats.ts';
import type { SideEffects } from '../side-effects.ts';
import { type Bulletin, bulletinOf } from './bulletins.ts';
import type { Message } from './kind.ts';
import { kindOf } from './kinds.ts';

/** The work of queueing what a write's events call for. A write with no events costs no query. */
export async function planDeliveries(effects: SideEffects, head: Head, entries: EntryHeader[] = []): Promise<Work> {
  const { journal, events, now } = effects;
  const destinations = events.length === 0 ? [] : await selectDestinations(journal.db, journal.id);
  const planned: [StoredDestination, Message[]][] = [];
  const publishing = entries.filter(publishesReport);
  for (const event of destinations.length === 0 ? [] : events) {
    const entry = event.type === 'report published' ? publishing.shift()?.sequence : undefined;
    const bulletinFor = await bulletinsOf(event, effects);
    for (const destination of destinations) {
      const viewer = viewerHolding(destination.holder);
      if (event.audience !== PUBLIC && !isAddressedTo(viewer, event.audience)) continue;
      const occasion = { event, viewer, bulletin: bulletinFor(viewer), journal, head };
      const messages = await kindOf(destination).messagesFor(occasion);
      if (messages.length > 0) planned.push([destination, messages.map((message) => ({ ...message, entry }))]);
    }
  }
  return async (transaction) => {
    for (const [destination, messages] of planned) await insertDeliveries(transaction, destination, messages, now);
  };
}

type BulletinFor = (viewer: Viewer) => Bulletin | null;

async function bulletinsOf(event: CampaignEvent, effects: SideEffects): Promise<BulletinFor> {
  if (event.type === 'went back') return sortedOut(`Back to ${event.stage.title}`, event.told, null);
  if (event.type !== 'report published') {
    return (viewer) => (isAddressedTo(viewer, event.audience) ? bulletinOf(event) : null);
  }
  const earlier = event.alsoThrough === null ? [] : await toldSoFar(effects.journal, event.alsoThrough);
  const clock = (await effects.schedule())?.clock;
  const isLatest = event === effects.events.findLast(({ type }) => type === 'report published');
  const dueAt = isLatest && clock?.state === 'running' ? clock.dueAt : null;
  return sortedOut(event.stage.title, [...earlier, ...event.told], dueAt);
}

function sortedOut(title: string, told: Told[], dueAt: string | null): BulletinFor {
  return (viewer) => {
    const notices = told.filter(({ audience }) => isAddressedTo(viewer, audience)).map(({ notice }) => notice);
    return notices.length > 0 ? { title, notices, dueAt } : null;
  };
}
