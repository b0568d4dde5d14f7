import { line } from '../../engine/blocks.ts';
import type { Viewer } from '../../engine/people.ts';
import { selectDestinations } from '../../store/destinations.ts';
import type { Bulletin } from '../delivery/bulletins.ts';
import type { DestinationKind, Message, Occasion } from '../delivery/kind.ts';
import type { CampaignEvent } from '../events.ts';
import { viewerHolding } from '../seats.ts';
import { postsOf } from './posts.ts';

/** A button under a post. */
export type Shortcut = 'join' | 'orders' | 'check' | 'desk' | 'letters' | 'reply';

export interface BotMessage extends Message {
  /** The users whom its content may ping. */
  pings?: string[];
  shortcut?: Shortcut;
  /** For `reply`. */
  conversation?: string;
  /** The title of the public report whose map goes with it. */
  mapOf?: string;
  /** For the channel, if the user takes no direct messages. Everyone can see it, and so that there was a message. */
  ifClosed?: BotMessage;
}

/** Discord knows a message's nonce again for "a few minutes". */
const REPEATABLE_MINUTES = 2;

/** Each takes up to 24 characters of a post. */
const PINGS_IN_A_POST = 80;

const ACCOUNT_PREFIX = 'discord:';

export function accountOf(user: string): string {
  return ACCOUNT_PREFIX + user;
}

export function userOf(account: string | null): string | null {
  return account?.startsWith(ACCOUNT_PREFIX) ? account.slice(ACCOUNT_PREFIX.length) : null;
}

/** The campaign's channel. Its address is the channel's id. */
export const CHANNEL: DestinationKind<BotMessage> = {
  async messagesFor(occasion) {
    const { event, bulletin, journal } = occasion;
    if (!bulletin) return [];
    const posts = postsOf(journal.record.name, bulletin);
    if (event.type === 'report published') {
      return ending(posts, { mapOf: event.stage.title, ...(awaitsOrders(occasion) && { shortcut: 'orders' }) });
    }
    if (event.type !== 'deadline near') return posts;
    return ending([...posts, ...pingsFor(await openlyAwaited(occasion), bulletin)], { shortcut: 'orders' });
  },
  repeatableMinutes: REPEATABLE_MINUTES,
  endsWithLink: false,
  whenGone: 'wait',
};

/** A player's or the referee's direct messages. Its address is the user's id. */
export const DIRECT: DestinationKind<BotMessage> = {
  async messagesFor(occasion) {
    const { event, viewer, journal } = occasion;
    const bulletin = occasion.bulletin ?? (viewer.role === 'referee' ? forReferee(event) : null);
    if (!bulletin) return [];
    const posts: BotMessage[] = postsOf(journal.record.name, bulletin);
    if (event.type === 'letter') {
      const { letter, conversation } = event;
      return ending(posts, letter.offers.length > 0 ? { shortcut: 'letters' } : { shortcut: 'reply', conversation });
    }
    if (viewer.role === 'referee') return ending(posts, { shortcut: 'desk' });
    if (event.type === 'alert' || event.type === 'proposals open') return ending(posts, { shortcut: 'check' });
    // Under sealed orders every player has a report each turn. Any other message is itself a secret.
    const isExpected = event.type === 'report published' && journal.ruleset.sealed !== undefined;
    const user = isExpected && (await usersBySeat(occasion)).get(viewer.role === 'player' ? viewer.seat : '');
    if (user && posts[0]) posts[0].ifClosed = mentionOf(user, 'I cannot send you your report. Read it with /report.');
    return awaitsOrders(occasion) ? ending(posts, { shortcut: 'orders' }) : posts;
  },
  repeatableMinutes: REPEATABLE_MINUTES,
  endsWithLink: true,
  whenGone: 'wait',
};

function awaitsOrders({ journal, head }: Occasion): boolean {
  return Boolean(journal.ruleset.sealed?.waiting?.(head.game.state));
}

function ending(posts: BotMessage[], extras: Pick<BotMessage, 'shortcut' | 'conversation' | 'mapOf'>): BotMessage[] {
  return posts.map((post, index) => (index === posts.length - 1 ? { ...post, ...extras } : post));
}

async function usersBySeat({ journal }: Occasion): Promise<Map<string, string>> {
  const users = new Map<string, string>();
  for (const { kind, holder, address } of await selectDestinations(journal.db, journal.id)) {
    const viewer = viewerHolding(holder);
    if (kind === 'dm' && viewer.role === 'player') users.set(viewer.seat, address);
  }
  return users;
}

async function openlyAwaited(occasion: Occasion): Promise<string[]> {
  const users = await usersBySeat(occasion);
  const named = occasion.journal.ruleset.sealed?.waiting?.(occasion.head.game.state)?.named ?? [];
  return named.flatMap((seat) => users.get(seat) ?? []);
}

function pingsFor(users: string[], { title, expiresAt = null }: Bulletin): BotMessage[] {
  return Array.from({ length: Math.ceil(users.length / PINGS_IN_A_POST) }, (_, index) => {
    const pings = users.slice(index * PINGS_IN_A_POST, (index + 1) * PINGS_IN_A_POST);
    return { title, part: 1, parts: 1, content: pings.map((user) => `<@${user}>`).join(' '), pings, expiresAt };
  });
}

function forReferee(event: CampaignEvent): Bulletin | null {
  if (event.type === 'all ready') return note('All are ready', 'Nobody is awaited now.');
  return event.type === 'seat requested' ? note('A request for a seat', `${event.request.name} asks to play.`) : null;
}

export function mentionOf(user: string, text: string): BotMessage {
  return { title: 'A mention', part: 1, parts: 1, content: `<@${user}>, ${text}`, pings: [user], expiresAt: null };
}

/** The first direct message, which also shows whether any can arrive. */
export function welcome(campaign: string, viewer: Viewer, user: string): BotMessage[] {
  if (viewer.role === 'referee') {
    const text = "You are the referee. Your reports and players' requests will come here.";
    return ending(postsOf(campaign, note('Connected', text)), { shortcut: 'desk' });
  }
  const ifClosed = mentionOf(user, 'you have a seat, but I cannot send you direct messages. Go on with /join.');
  const posts = postsOf(campaign, note('You have a seat', 'Your private reports will come here.'));
  return posts.map((post) => ({ ...post, shortcut: 'join', ifClosed }));
}

function note(title: string, text: string): Bulletin {
  return { title, notices: [{ topic: 'discord', blocks: [line(text)] }] };
}
