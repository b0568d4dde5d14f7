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
import { alertEvents } from './alerts.ts';
import { type Bulletin, bulletinOf } from './bulletins.ts';
import type { Message } from './kind.ts';
import { kindOf } from './kinds.ts';

/** The entries of a write, and the game that it found. */
interface Move {
  before: Head;
  entries: EntryHeader[];
}

/** The work of queueing what a write calls for. Alerts take some finding, so they are sought only if a player would hear. */
export async function planDeliveries(effects: SideEffects, head: Head, move?: Move): Promise<Work> {
  const { journal, now } = effects;
  const { before = head, entries = [] } = move ?? {};
  const destinations = await selectDestinations(journal.db, journal.id);
  const reachesPlayers = destinations.some(({ holder }) => viewerHolding(holder).role === 'player');
  const alerts = reachesPlayers && entries.length > 0 ? alertEvents(journal.ruleset, before, head, entries) : [];
  const planned: [StoredDestination, Message[]][] = [];
  const publishing = entries.filter(publishesReport);
  for (const event of destinations.length === 0 ? [] : [...effects.events, ...alerts]) {
    const source =
      event.type === 'report published' ? publishing.shift() : event.type === 'alert' ? entries.at(-1) : undefined;
    const entry = source?.sequence;
    const bulletinFor = await bulletinsOf(event, effects);
    for (const destination of destinations) {
      const viewer = viewerHolding(destination.holder);
      if (event.audience !== PUBLIC && !isAddressedTo(viewer, event.audience)) continue;
      const occasion = { event, viewer, address: destination.address, bulletin: bulletinFor(viewer), journal, head };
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
