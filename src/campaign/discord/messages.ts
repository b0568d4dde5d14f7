import { line } from '../../engine/blocks.ts';
import type { Notice } from '../../engine/notice.ts';
import type { Seat, Viewer } from '../../engine/people.ts';
import type { Stage } from '../../engine/ruleset.ts';
import { counted, joinWords } from '../../language/text.ts';
import { markdown } from '../../publish/formats.ts';
import { splitIntoPosts } from '../../publish/posts.ts';
import type { OutgoingPost } from '../../store/webhooks.ts';
import type { ClockState } from '../deadlines/types.ts';
import type { CampaignEvent } from '../events.ts';

/** Something to tell one webhook, before it is split into posts. */
export interface Message {
  title: string;
  notices: Notice[];
  /** A deadline to end with, which Discord shows in each reader's own time. */
  dueAt?: string | null;
  expiresAt?: string | null;
}

/** The headline, and what it means for everyone. */
const CLOCK_NEWS: Record<Exclude<ClockState, 'idle'>, [string, string]> = {
  running: ['deadline', 'The referee has set the deadline.'],
  held: ['with the referee', 'The draft is waiting for the referee to publish it.'],
  paused: ['paused', 'The referee has paused the deadline.'],
  'rolled back': ['paused', 'The deadline is paused until the referee resumes it.'],
  outage: [
    'paused',
    'Muster was not running at the deadline, so nothing was resolved. Orders are open until the referee resumes the deadline or resolves the turn.',
  ],
  failed: ['paused', 'The turn could not be resolved, and is waiting for the referee.'],
};

export function postsOf(campaign: string, { title, notices, dueAt, expiresAt = null }: Message): OutgoingPost[] {
  const seconds = dueAt && Math.floor(Date.parse(dueAt) / 1000);
  const ending = seconds ? `\n\n**Deadline:** <t:${seconds}:F> (<t:${seconds}:R>)` : '';
  const publication = { title: `${campaign}: ${title}`, notices };
  const posts = splitIntoPosts(publication, 'markdown', markdown.postSize - ending.length);
  return posts.map((post, index) => ({
    title,
    part: index + 1,
    parts: posts.length,
    content: index === posts.length - 1 ? post + ending : post,
    expiresAt,
  }));
}

/** Null for an event that is not worth a post. */
export function newsOf(event: CampaignEvent): Message | null {
  switch (event.type) {
    case 'clock set': {
      const { stage, state, dueAt, failure } = event;
      if (state === 'idle') return null;
      const [headline, meaning] = CLOCK_NEWS[state];
      const message = note(`${stage.title}, ${headline}`, meaning, ...(failure ? [failure] : []));
      return { ...message, dueAt: state === 'running' ? dueAt : null };
    }
    case 'deadline near': {
      const { awaited } = event;
      return reminder(
        event,
        awaited.length > 0 ? `Still to hear from ${joinWords(awaited)}.` : 'The deadline is near.',
      );
    }
    case 'orders wanted':
      return reminder(
        event,
        event.hasSaved ? 'You have posted, but have no orders marked ready.' : 'You have filed nothing yet.',
      );
    case 'proposals open':
      return reminder(event, 'These will not run unless they are accepted before the deadline.', ...event.proposals);
    case 'seat vacant': {
      const missed = `${event.name} has missed ${counted(event.missed, 'turn')}.`;
      return note('A seat is open', `${missed} To take over the seat, ask the referee for its link.`);
    }
    default:
      return null;
  }
}

export function greeting(viewer: Viewer, seats: Seat[]): Message {
  const name = viewer.role === 'player' ? seats.find(({ id }) => id === viewer.seat)?.name : 'the referee';
  const what = viewer.role === 'spectator' ? 'Public reports and reminders' : `Private reports for ${name}`;
  return note('Connected', `${what} will be posted here.`);
}

function reminder({ stage, dueAt }: { stage: Stage; dueAt: string | null }, ...lines: string[]): Message {
  return { ...note(`${stage.title}, reminder`, ...lines), dueAt, expiresAt: dueAt };
}

function note(title: string, ...lines: string[]): Message {
  return { title, notices: [{ topic: 'deadline', blocks: lines.map((text) => line(text)) }] };
}
