import { refuse } from '../../engine/refusal.ts';
import {
  claimBot,
  deleteBot,
  putBot,
  type StoredBot,
  selectBot,
  selectDestinationsAt,
  takeCode,
  updateBot,
} from '../../store/discord-bot.ts';
import type { Access } from '../answers.ts';
import { minutesAfter } from '../deadlines/durations.ts';
import type { Journal } from '../journal.ts';
import type { Runtime } from '../runtime.ts';
import { isPresent, viewerHolding } from '../seats.ts';
import { digest } from '../secrets.ts';
import { redeemCode } from './table.ts';

/** How long a server's claim on the connection lasts, unless it is renewed. */
export const LEASE_MS = 30_000;

export type BotCredentials = Pick<StoredBot, 'token' | 'application' | 'name'>;

/** `offline`: no server holds the connection. `refused`: Discord does not accept the token. */
export type BotState = StoredBot['state'] | 'offline';

export interface BotRecord extends BotCredentials {
  state: BotState;
  /** Why it is not connected. */
  trouble: string | null;
}

/** The one Discord bot that serves all of a database's campaigns. */
export class Bot {
  private readonly runtime: Runtime;
  private readonly journalOf: (campaign: string) => Promise<Journal>;

  constructor(runtime: Runtime, journalOf: (campaign: string) => Promise<Journal>) {
    this.runtime = runtime;
    this.journalOf = journalOf;
  }

  /** It holds the token, which is shown to nobody. */
  async read(): Promise<BotRecord | null> {
    const stored = await selectBot(this.runtime.db);
    if (!stored) return null;
    const { token, application, name, state, trouble, held_until } = stored;
    const isAbandoned = state !== 'refused' && held_until < this.runtime.now();
    return { token, application, name, state: isAbandoned ? 'offline' : state, trouble: isAbandoned ? null : trouble };
  }

  set(credentials: BotCredentials): Promise<void> {
    return putBot(this.runtime.db, credentials);
  }

  /** Channels and accounts are kept, and their posts wait for the next bot. */
  remove(): Promise<void> {
    return deleteBot(this.runtime.db);
  }

  /** Whether this server may hold the connection, for the next `LEASE_MS`. */
  claim(server: string): Promise<boolean> {
    const now = this.runtime.now();
    return claimBot(this.runtime.db, server, now, minutesAfter(now, LEASE_MS / 60_000));
  }

  release(server: string): Promise<void> {
    return updateBot(this.runtime.db, { held_by: server }, { held_by: null, held_until: '' });
  }

  /** Records how the connection made with this token stands. */
  report(token: string, state: StoredBot['state'], trouble: string | null = null): Promise<void> {
    return updateBot(this.runtime.db, { token }, { state, trouble });
  }

  /** The id of the campaign that is played in a channel. */
  async campaignIn(channel: string): Promise<string | null> {
    const [destination] = await selectDestinationsAt(this.runtime.db, 'channel', channel);
    return destination?.campaign ?? null;
  }

  /** A Discord user's places, in one campaign or in all. Each ends with its link. */
  async accessOf(user: string, campaign?: string): Promise<Access[]> {
    const places: Access[] = [];
    for (const stored of await selectDestinationsAt(this.runtime.db, 'dm', user)) {
      if ((campaign ?? stored.campaign) !== stored.campaign) continue;
      const journal = await this.journalOf(stored.campaign);
      const viewer = viewerHolding(stored.holder);
      if (isPresent(journal.ruleset, (await journal.head()).game, viewer))
        places.push({ campaign: journal.id, viewer });
    }
    return places;
  }

  /** Gives a Discord user the place for which a code was issued. The code may come with the words round it. */
  async connect(typed: string, user: string): Promise<Access> {
    const code = /[\da-f]{12}/.exec(typed.toLowerCase().split(':').at(-1)?.replace(/[\s-]/g, '') ?? '')?.[0];
    const stored = code && (await takeCode(this.runtime.db, digest(code)));
    const viewer = stored && (await redeemCode(await this.journalOf(stored.campaign), stored, user));
    if (stored && viewer) return { campaign: stored.campaign, viewer };
    return refuse("That code is mistyped, used or out of date. Get another on Muster's Discord screen.");
  }
}
