import { line } from '../../engine/blocks.ts';
import type { Notice } from '../../engine/notice.ts';
import { isAwaited, type Seat, type SeatId, type Viewer } from '../../engine/people.ts';
import type { Stage } from '../../engine/ruleset.ts';
import { counted, joinWords } from '../../language/text.ts';
import { markdown } from '../../publish/markdown.ts';
import { splitIntoPosts } from '../../publish/posts.ts';
import type { Letter } from '../../store/deliveries.ts';
import type { Clock } from '../deadlines/schedule.ts';
import type { ClockState } from '../deadlines/types.ts';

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

export function lettersOf(campaign: string, { title, notices, dueAt, expiresAt = null }: Message): Letter[] {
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

export function clockNews(viewer: Viewer, stage: Stage, { state, dueAt, failure }: Clock): Message | null {
  if (viewer.role === 'player' || state === 'idle') return null;
  const [headline, meaning] = CLOCK_NEWS[state];
  const cause = viewer.role === 'referee' && failure ? [failure] : [];
  return { ...note(`${stage.title}, ${headline}`, meaning, ...cause), dueAt: state === 'running' ? dueAt : null };
}

export function reminder(
  viewer: Viewer,
  stage: Stage,
  { dueAt }: Clock,
  roll: { seats: Seat[]; named: SeatId[] },
): Message | null {
  const text = reminderText(viewer, roll.seats, roll.named);
  return text === null ? null : { ...note(`${stage.title}, reminder`, text), dueAt, expiresAt: dueAt };
}

export function vacancy({ name }: Seat, missed: number): Message {
  return note(
    'A seat is open',
    `${name} has missed ${counted(missed, 'turn')}. To take over the seat, ask the referee for its link.`,
  );
}

export function greeting(viewer: Viewer, seats: Seat[]): Message {
  const name = viewer.role === 'player' ? seats.find(({ id }) => id === viewer.seat)?.name : 'the referee';
  const what = viewer.role === 'spectator' ? 'Public reports and reminders' : `Private reports for ${name}`;
  return note('Connected', `${what} will be posted here.`);
}

function reminderText(viewer: Viewer, seats: Seat[], named: SeatId[]): string | null {
  if (viewer.role === 'referee') return null;
  if (viewer.role === 'spectator') {
    const names = seats.filter(({ id }) => named.includes(id)).map(({ name }) => name);
    return names.length > 0 ? `Still to hear from ${joinWords(names)}.` : 'The deadline is near.';
  }
  const seat = seats.find(({ id }) => id === viewer.seat);
  if (!seat || !isAwaited(seat)) return null;
  return seat.status === 'saved' ? 'Your orders are saved, but not marked ready.' : 'You have filed nothing yet.';
}

function note(title: string, ...lines: string[]): Message {
  return { title, notices: [{ topic: 'deadline', blocks: lines.map((text) => line(text)) }] };
}
