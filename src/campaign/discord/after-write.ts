import { isAddressedTo, type Told } from '../../engine/notice.ts';
import type { Viewer } from '../../engine/people.ts';
import type { EntryHeader } from '../../store/entry.ts';
import { type OutgoingPost, selectWebhooks } from '../../store/webhooks.ts';
import { type CampaignEvent, publishesReport } from '../events.ts';
import { toldSoFar } from '../reports.ts';
import { viewerHolding } from '../seats.ts';
import type { SideEffects } from '../side-effects.ts';
import { type Message, newsOf, postsOf } from './messages.ts';

/** The posts that a write's events call for, by the holder of each webhook. An ordinary filing costs no query. */
export async function postsFor(
  effects: SideEffects,
  entries: EntryHeader[],
): Promise<{ holder: string; posts: OutgoingPost[] }[]> {
  const { db, id, record, ruleset } = effects.journal;
  if (!ruleset.sealed || effects.events.every(({ type }) => type === 'all ready')) return [];
  const webhooks = await selectWebhooks(db, id);
  if (webhooks.length === 0) return [];

  const queued = [];
  const publishing = entries.filter(publishesReport);
  for (const event of effects.events) {
    const entry = event.type === 'report published' ? publishing.shift()?.sequence : undefined;
    const messageFor = await messagesOf(event, effects);
    for (const { holder } of webhooks) {
      const message = messageFor(viewerHolding(holder));
      if (message) queued.push({ holder, posts: postsOf(record.name, message).map((post) => ({ ...post, entry })) });
    }
  }
  return queued;
}

type MessageFor = (viewer: Viewer) => Message | null;

async function messagesOf(event: CampaignEvent, effects: SideEffects): Promise<MessageFor> {
  if (event.type === 'went back') return sortedOut(`Back to ${event.stage.title}`, event.told, null);
  if (event.type !== 'report published') {
    return (viewer) => (isAddressedTo(viewer, event.audience) ? newsOf(event) : null);
  }
  const earlier = event.alsoThrough === null ? [] : await toldSoFar(effects.journal, event.alsoThrough);
  const clock = (await effects.schedule())?.clock;
  const isLatest = event === effects.events.findLast(({ type }) => type === 'report published');
  const dueAt = isLatest && clock?.state === 'running' ? clock.dueAt : null;
  return sortedOut(event.stage.title, [...earlier, ...event.told], dueAt);
}

function sortedOut(title: string, told: Told[], dueAt: string | null): MessageFor {
  return (viewer) => {
    const notices = told.filter(({ audience }) => isAddressedTo(viewer, audience)).map(({ notice }) => notice);
    return notices.length > 0 ? { title, notices, dueAt } : null;
  };
}
