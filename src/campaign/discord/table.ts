import { type Actor, player, SPECTATOR, type Viewer } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { insertDeliveries } from '../../store/deliveries.ts';
import { putDestination, selectDestinations } from '../../store/destinations.ts';
import { putCode, type StoredCode, selectDestinationsAt } from '../../store/discord-bot.ts';
import { selectLinks } from '../../store/links.ts';
import { minutesAfter } from '../deadlines/durations.ts';
import { Destinations, setDestination } from '../delivery/destinations.ts';
import { destinationId } from '../delivery/kinds.ts';
import type { SeatRequest } from '../joining/types.ts';
import type { Journal } from '../journal.ts';
import { holderOf, isPresent, seatsIn, viewerHolding } from '../seats.ts';
import { digest, newId } from '../secrets.ts';
import type { SideEffects } from '../side-effects.ts';
import { mentionOf, userOf, welcome } from './bot-posts.ts';

export const CODE_MINUTES = 15;

const CHANNEL = { kind: 'channel', viewer: SPECTATOR } as const;

/**
 * Where one campaign is played on Discord: its channel, and the user in each place. Both are kept as destinations, so
 * the user who may act for a seat is always the one who gets its reports.
 */
export class DiscordTable {
  private readonly journal: Journal;
  private readonly destinations: Destinations;

  constructor(journal: Journal) {
    this.journal = journal;
    this.destinations = new Destinations(journal);
  }

  /** Its id. */
  async channel(): Promise<string | null> {
    const stored = await selectDestinations(this.journal.db, this.journal.id);
    return stored.find(({ kind }) => kind === 'channel')?.address ?? null;
  }

  /** `tryIt` refuses a channel in which the bot cannot post. */
  async setChannel(channel: string, tryIt: () => Promise<void>): Promise<void> {
    const users = await selectDestinationsAt(this.journal.db, 'channel', channel);
    if (users.some(({ campaign }) => campaign !== this.journal.id)) {
      refuse('Another campaign is played in that channel. Choose another channel, or a thread.');
    }
    await tryIt();
    await this.destinations.set(CHANNEL, channel);
  }

  removeChannel(): Promise<void> {
    return this.destinations.remove(CHANNEL);
  }

  /** Who has a Discord account connected: everyone for the referee, and otherwise only the viewer. */
  async connected(viewer: Viewer): Promise<Viewer[]> {
    return (await this.destinations.list('dm', viewer)).map((destination) => destination.viewer);
  }

  /** The name that each connected user plays under, by the user's id. */
  async playersByUser(): Promise<Map<string, string>> {
    const { db, id, ruleset } = this.journal;
    const seats = seatsIn(ruleset, (await this.journal.head()).game).filter(({ status }) => status !== 'open');
    const names = new Map(seats.map((seat) => [holderOf(player(seat.id)), seat.name]));
    return new Map(
      (await selectDestinations(db, id)).flatMap(({ kind, holder, address }) => {
        const name = names.get(holder);
        return kind === 'dm' && name !== undefined ? [[address, name]] : [];
      }),
    );
  }

  /** A code with which one Discord user can take this place, while the place's link stays as it is. */
  async issueCode(actor: Actor): Promise<string> {
    const { db, id, runtime } = this.journal;
    const code = newId();
    await putCode(db, {
      campaign: id,
      holder: holderOf(actor),
      code_hash: digest(code),
      link_hash: await linkHashOf(this.journal, holderOf(actor)),
      expires_at: minutesAfter(runtime.now(), CODE_MINUTES),
    });
    return code;
  }

  disconnect(actor: Actor): Promise<void> {
    return this.destinations.remove({ kind: 'dm', viewer: actor });
  }
}

async function linkHashOf({ db, id }: Journal, holder: string): Promise<string | null> {
  return (await selectLinks(db, id)).find((link) => link.holder === holder)?.token_hash ?? null;
}

/** Null if the code has lapsed. */
export function redeemCode(journal: Journal, code: StoredCode, user: string): Promise<Viewer | null> {
  const { db, id, runtime, ruleset, record } = journal;
  return runtime.write(id, async () => {
    const viewer = viewerHolding(code.holder);
    const { game } = await journal.head();
    const isCurrent = code.expires_at > runtime.now() && code.link_hash === (await linkHashOf(journal, code.holder));
    if (!isCurrent || !isPresent(ruleset, game, viewer)) return null;
    const hasOtherSeat = (await selectDestinationsAt(db, 'dm', user)).some(
      ({ campaign, holder }) => campaign === id && holder !== code.holder && holder !== 'referee',
    );
    if (hasOtherSeat && viewer.role === 'player') refuse(`You already have a seat in ${record.name}.`);
    await setDestination(journal, { kind: 'dm', viewer }, user, welcome(record.name, viewer, user));
    return viewer;
  });
}

/** Gives a Discord user the seat that they asked for, in the write that approves it. One who is declined is told to look. */
export function answerOnDiscord({ account, state, seat }: SeatRequest, effects: SideEffects): void {
  const user = userOf(account);
  if (user === null) return;
  const { journal, now } = effects;
  effects.alsoSave(async (transaction) => {
    if (state !== 'approved' || !seat) {
      const mention = mentionOf(user, 'the referee has answered your request. Use /join to read the answer.');
      return insertDeliveries(transaction, { campaign: journal.id, id: destinationId(CHANNEL) }, [mention], now);
    }
    const viewer = player(seat.id);
    const key = { campaign: journal.id, id: destinationId({ kind: 'dm', viewer }) };
    await putDestination(transaction, { ...key, kind: 'dm', holder: holderOf(viewer), address: user, set_at: now });
    await insertDeliveries(transaction, key, welcome(journal.record.name, viewer, user), now);
  });
}
