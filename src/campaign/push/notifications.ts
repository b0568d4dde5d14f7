import { isAddressedTo } from '../../engine/notice.ts';
import type { SeatId, Viewer } from '../../engine/people.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { minutesAfter } from '../deadlines/durations.ts';
import type { ClockState } from '../deadlines/types.ts';
import type { DestinationKind, Message, Occasion } from '../delivery/kind.ts';
import type { Journal } from '../journal.ts';
import { type PushTopic, subscriptionAt } from './subscription.ts';

// A notification is shown on a locked screen. So it is made of fixed sentences, the campaign's name and the title of its
// stage, and never says who, where or what.

/** Its title is the campaign's name. */
export interface PushMessage extends Message {
  /** A later notification on a topic replaces an earlier one. */
  topic: PushTopic | 'greeting';
  /** The path of the screen that a tap opens. Blank for the viewer's first. */
  screen: string;
  expiresAt: string;
}

interface Notification {
  topic: PushMessage['topic'];
  text: string;
  screen?: string;
  /** Without it, it is worth sending for `USUAL_MINUTES`. */
  until?: string | null;
}

const USUAL_MINUTES = 3 * 24 * 60;
const TURN_MINUTES = 15;

/** A repeat only replaces the notification that is already showing. */
export const PUSH: DestinationKind<PushMessage> = {
  messagesFor(occasion) {
    const { viewer, journal, address } = occasion;
    const notification = viewer.role === 'player' ? forPlayer(occasion, viewer.seat) : forReferee(occasion);
    if (!notification || subscriptionAt(address).muted.some((topic) => topic === notification.topic)) return [];
    return [messageOf(journal, notification)];
  },
  repeatableMinutes: 10,
  endsWithLink: true,
  whenGone: 'remove',
  isPersonal: true,
};

export function topicsFor({ sealed }: Ruleset, { role }: Viewer): PushTopic[] {
  if (role === 'referee')
    return sealed ? ['ready', 'clock', 'seat', 'letter', 'notebook'] : ['seat', 'letter', 'notebook'];
  return sealed ? ['report', 'deadline', 'war', 'offer', 'letter'] : ['turn', 'war', 'report', 'letter'];
}

export function pushGreeting(journal: Journal): PushMessage {
  return messageOf(journal, { topic: 'greeting', text: 'Notifications are on.' });
}

function forPlayer({ event, journal, head }: Occasion, seat: SeatId): Notification | null {
  switch (event.type) {
    case 'report published':
      return { topic: 'report', text: `${event.stage.title}: a new report is out.`, screen: 'reports' };
    // While someone is awaited in secret everyone is reminded alike, or the reminder would give them away.
    case 'deadline near': {
      const waiting = journal.ruleset.sealed?.waiting?.(head.game.state);
      if (waiting && !waiting.hidesSomeone && !waiting.named.includes(seat)) return null;
      return { topic: 'deadline', text: `${event.stage.title}: the deadline is near.`, until: event.dueAt };
    }
    case 'proposals open':
      if (journal.ruleset.sealed?.waiting?.(head.game.state)?.hidesSomeone) return null;
      return { topic: 'deadline', text: 'Some of your orders need another look.', until: event.dueAt };
    case 'letter':
      return LETTER;
    case 'alert': {
      const until = event.about === 'turn' ? minutesAfter(journal.runtime.now(), TURN_MINUTES) : null;
      return { topic: event.about, text: ALERTS[event.about], until };
    }
    default:
      return null;
  }
}

const LETTER: Notification = { topic: 'letter', text: 'You have a letter.', screen: 'letters' };

const ALERTS = {
  war: 'You have a fight on your hands.',
  offer: 'Something is waiting for your answer.',
  turn: 'It is your turn.',
};

/** The referee needs no word of a pause that they made themselves. */
const STOPPED: Partial<Record<ClockState, string>> = {
  held: 'the draft is waiting for you.',
  outage: 'the clock has stopped, because Muster was not running at the deadline.',
  failed: 'the clock has stopped, because the turn could not be resolved.',
};

function forReferee({ event, viewer }: Occasion): Notification | null {
  if (!isAddressedTo(viewer, event.audience)) return null;
  switch (event.type) {
    case 'all ready':
      return { topic: 'ready', text: 'Everyone is ready.', screen: 'draft' };
    case 'clock set': {
      const why = STOPPED[event.state];
      const screen = event.state === 'held' ? 'draft' : 'deadlines';
      return why ? { topic: 'clock', text: `${event.stage.title}: ${why}`, screen } : null;
    }
    case 'letter':
      return LETTER;
    case 'reminders due':
      return { topic: 'notebook', text: 'Your notebook has a reminder for you.', screen: 'notebook' };
    case 'seat requested':
      return { topic: 'seat', text: 'Someone asks for a seat.' };
    default:
      return null;
  }
}

function messageOf({ record, runtime }: Journal, { topic, text, screen = '', until }: Notification): PushMessage {
  const expiresAt = until ?? minutesAfter(runtime.now(), USUAL_MINUTES);
  return { title: record.name, part: 1, parts: 1, content: text, topic, screen, expiresAt };
}
