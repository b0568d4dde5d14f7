import { line } from '../../engine/blocks.ts';
import type { Notice } from '../../engine/notice.ts';
import type { Seat, Viewer } from '../../engine/people.ts';
import type { Stage } from '../../engine/ruleset.ts';
import { counted, joinWords } from '../../language/text.ts';
import type { ClockState } from '../deadlines/types.ts';
import type { CampaignEvent } from '../events.ts';
import type { StoredLetter } from '../letters/types.ts';

/** Something to tell one reader, before a kind of destination makes messages of it. */
export interface Bulletin {
  title: string;
  notices: Notice[];
  /** A deadline to end with. */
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

/** Null for an event that is not worth a post. */
export function bulletinOf(event: CampaignEvent): Bulletin | null {
  switch (event.type) {
    case 'clock set': {
      const { stage, state, dueAt, failure } = event;
      if (state === 'idle') return null;
      const [headline, meaning] = CLOCK_NEWS[state];
      const bulletin = note(`${stage.title}, ${headline}`, meaning, ...(failure ? [failure] : []));
      return { ...bulletin, dueAt: state === 'running' ? dueAt : null };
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
    case 'alert':
      return event.text === null ? null : note('For your attention', event.text);
    case 'seat vacant': {
      const missed = `${event.name} has missed ${counted(event.missed, 'turn')}.`;
      return note('A seat is open', `${missed} To take over the seat, ask the referee for its link.`);
    }
    case 'letter':
      return letterBulletin(event.letter);
    case 'reminders due':
      return note(`${event.stage.title}, from your notebook`, ...event.reminders);
    case 'seat requested': {
      const { name, seat } = event.request;
      return note('A request for a seat', `${name} asks for ${seat?.name ?? 'a new seat'}.`);
    }
    default:
      return null;
  }
}

export function greeting(viewer: Viewer, seats: Seat[]): Bulletin {
  const name = viewer.role === 'player' ? seats.find(({ id }) => id === viewer.seat)?.name : 'the referee';
  const what = viewer.role === 'spectator' ? 'Public reports and reminders' : `Private reports for ${name}`;
  return note('Connected', `${what} will be posted here.`);
}

function letterBulletin({ from, to, text, inCharacter, offers, corrects }: StoredLetter): Bulletin {
  const readers = to === 'everyone' ? to : joinWords(to.map(({ name }) => name));
  const blocks = [
    ...text.split(/\n+/).map((paragraph) => line(paragraph)),
    ...offers.map((terms) => line(`Attached: ${terms}`)),
    line(`To ${readers}${inCharacter ? '' : ', out of character'}. The referee can read every letter.`, 'aside'),
  ];
  return { title: `A ${corrects ? 'corrected ' : ''}letter from ${from.name}`, notices: [{ topic: 'letter', blocks }] };
}

function reminder({ stage, dueAt }: { stage: Stage; dueAt: string | null }, ...lines: string[]): Bulletin {
  return { ...note(`${stage.title}, reminder`, ...lines), dueAt, expiresAt: dueAt };
}

function note(title: string, ...lines: string[]): Bulletin {
  return { title, notices: [{ topic: 'deadline', blocks: lines.map((text) => line(text)) }] };
}
