import { REFEREE_ONLY } from '../../engine/notice.ts';
import { player, REFEREE, type Seat, type SeatId } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { normalise, squeeze } from '../../language/text.ts';
import { insertLink, selectLinks } from '../../store/links.ts';
import {
  answerSeatRequest,
  changeToken,
  insertSeatRequest,
  type StoredSeatRequest,
  selectHeldSeats,
  selectSeatRequests,
} from '../../store/seat-requests.ts';
import type { Change } from '../change.ts';
import { answerOnDiscord } from '../discord/table.ts';
import type { Head } from '../head.ts';
import type { Journal } from '../journal.ts';
import { withdrawLink } from '../links.ts';
import { NotFound, Stale } from '../refusals.ts';
import { holderOf, seatOf, seatsIn } from '../seats.ts';
import { digest, newId, newSecret } from '../secrets.ts';
import type { SideEffects } from '../side-effects.ts';
import { write } from '../write.ts';
import type { Approval, Asking, NamedSeat, SeatRequest } from './types.ts';

/** Room for the largest table to ask at once, and little enough to clear by hand if an invitation leaks. */
const MAX_WAITING = 50;

/**
 * People's requests for a seat in one campaign. Each has a token from the start, which opens nothing until the referee
 * approves and then is the seat's link. So approval has no secret to hand over, and none is stored.
 */
export class SeatRequests {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** The named seats that a person could play, and that have no link. */
  async freeSeats(): Promise<NamedSeat[]> {
    const seats = await this.unlinkedSeats(await this.journal.head());
    return seats.filter(({ status }) => status !== 'open').map(named);
  }

  /** Oldest first. */
  async waiting(): Promise<SeatRequest[]> {
    const { db, id } = this.journal;
    return (await selectSeatRequests(db, { campaign: id, state: 'waiting' })).map(requestIn);
  }

  /** An account that asks again replaces its earlier request. */
  async ask({ name, note = '', seat: wanted, account }: Asking): Promise<{ request: SeatRequest; token: string }> {
    const { id: campaign } = this.journal;
    const token = newSecret();
    const request = await this.write('ask for a seat', async (_change, effects) => {
      if (account !== undefined && (await this.accounts()).some((held) => held.account === account)) {
        refuse('You already have a seat in this campaign.');
      }
      const others = (await this.waiting()).filter((other) => other.account !== account);
      if (others.length >= MAX_WAITING) refuse('Too many requests are waiting for the referee. Ask again later.');
      const seat = wanted ? (await this.freeSeats()).find(({ id }) => id === wanted) : null;
      if (seat === undefined) throw new Stale('That seat is not free. Choose another, or ask for a new one.');

      const asked: SeatRequest = {
        id: newId(),
        name: squeeze(normalise(name)) || refuse('Give a name that the referee will know you by.'),
        note: normalise(note).trim(),
        account: account ?? null,
        state: 'waiting',
        seat,
        reason: '',
        askedAt: effects.now,
      };
      effects.alsoSave((transaction) => insertSeatRequest(transaction, rowOf(campaign, digest(token), asked)));
      effects.events.push({ type: 'seat requested', audience: REFEREE_ONLY, request: asked });
      return asked;
    });
    return { request, token };
  }

  /** The latest request of an account. One whose seat has since been taken back no longer counts. */
  async of(account: string): Promise<SeatRequest | null> {
    const [row] = await selectSeatRequests(this.journal.db, { campaign: this.journal.id, account });
    if (row?.state === 'approved' && !(await this.accounts()).some((held) => held.account === account)) return null;
    return row ? requestIn(row) : null;
  }

  /** Opens a seat if need be, and gives the asker its link. Approving again changes nothing. */
  approve(id: string, { seat: chosen, replace = false }: Approval = {}): Promise<SeatRequest> {
    const { id: campaign, ruleset } = this.journal;
    return this.answer(id, 'approved', async (request, tokenHash, change, effects) => {
      const wanted = chosen === undefined ? request.seat?.id : chosen;
      const seat = wanted ? seatOf(ruleset, change.head.game, wanted) : await this.newSeat(change, request.name);
      if (!isPlayable(seat)) refuse(`${seat.name} is not for a player now. Choose another seat, or a new one.`);
      if (wanted && !replace && !(await this.unlinkedSeats(change.head)).includes(seat)) {
        throw new Stale(`Somebody already has the link of ${seat.name}. Choose another seat, or a new one.`);
      }
      const link = { campaign, holder: holderOf(player(seat.id)), token_hash: tokenHash, issued_at: effects.now };
      effects.alsoSave(async (transaction) => {
        if (replace) await withdrawLink(transaction, campaign, player(seat.id));
        await insertLink(transaction, link);
      });
      return { seat: named(seat) };
    });
  }

  /** The asker reads the reason. */
  decline(id: string, reason: string = ''): Promise<SeatRequest> {
    return this.answer(id, 'declined', async () => ({ reason: normalise(reason).trim() }));
  }

  /** The seats that chat accounts hold. A hold ends when the seat's link is revoked or reissued. */
  async accounts(): Promise<{ account: string; seat: SeatId }[]> {
    const { db, id, ruleset } = this.journal;
    const [held, { game }] = await Promise.all([selectHeldSeats(db, { campaign: id }), this.journal.head()]);
    const accountOf = new Map(held.map(({ holder, account }) => [holder, account]));
    return seatsIn(ruleset, game).flatMap(({ id: seat }) => {
      const account = accountOf.get(holderOf(player(seat)));
      return account === undefined ? [] : [{ account, seat }];
    });
  }

  /** A token by which an account opens its seat in a browser. Its earlier one stops working, and it keeps the seat. */
  renewLink(account: string): Promise<string> {
    const { db, id, runtime } = this.journal;
    return runtime.write(id, async () => {
      const [held] = await selectHeldSeats(db, { campaign: id, account });
      if (!held) throw new NotFound('You have no seat in this campaign.');
      const token = newSecret();
      await db.transaction().execute((transaction) => changeToken(transaction, held.token_hash, digest(token)));
      return token;
    });
  }

  private answer(
    id: string,
    state: 'approved' | 'declined',
    decide: (
      request: SeatRequest,
      tokenHash: string,
      change: Change,
      effects: SideEffects,
    ) => Promise<Partial<SeatRequest>>,
  ): Promise<SeatRequest> {
    const { db, id: campaign } = this.journal;
    return this.write('answer a seat request', async (change, effects) => {
      const [row] = await selectSeatRequests(db, { campaign, id });
      if (!row) throw new NotFound('There is no such request. Its asker may have replaced it.');
      const request = requestIn(row);
      if (request.state === state) return request;
      if (request.state !== 'waiting') throw new Stale(`The request of ${request.name} is already ${request.state}.`);

      const answered = { ...request, ...(await decide(request, row.token_hash, change, effects)), state };
      effects.alsoSave((transaction) => answerSeatRequest(transaction, rowOf(campaign, row.token_hash, answered)));
      answerOnDiscord(answered, effects);
      effects.events.push({ type: 'seat request answered', audience: REFEREE_ONLY, request: answered });
      return answered;
    });
  }

  /** A blank seat that nobody was invited to is used up before another is opened. */
  private async newSeat(change: Change, asker: string): Promise<Seat> {
    const { ruleset } = this.journal;
    const blank = (await this.unlinkedSeats(change.head)).find(({ status }) => status === 'open');
    if (blank) return blank;
    const { seat, command } = ruleset.openSeat(change.state);
    change.play(REFEREE, command, { text: `Open a seat for ${asker}` });
    return seatOf(ruleset, change.head.game, seat);
  }

  private async unlinkedSeats({ game }: Head): Promise<Seat[]> {
    const { db, id, ruleset } = this.journal;
    const linked = new Set((await selectLinks(db, id)).map(({ holder }) => holder));
    return seatsIn(ruleset, game).filter((seat) => isPlayable(seat) && !linked.has(holderOf(player(seat.id))));
  }

  private write<T>(action: string, plan: (change: Change, effects: SideEffects) => Promise<T>): Promise<T> {
    return write(this.journal, { action, actor: REFEREE, request: {}, anyStep: true }, plan);
  }
}

function isPlayable({ status, nonPlayer }: Seat): boolean {
  return status !== 'out' && !nonPlayer;
}

function named({ id, name }: Seat): NamedSeat {
  return { id, name };
}

export function requestIn({ id, account, state, asked_at, details }: StoredSeatRequest): SeatRequest {
  return { ...JSON.parse(details), id, account, state, askedAt: asked_at };
}

function rowOf(campaign: string, tokenHash: string, request: SeatRequest): StoredSeatRequest {
  const { id, account, state, askedAt, ...details } = request;
  return { campaign, id, account, token_hash: tokenHash, state, asked_at: askedAt, details: JSON.stringify(details) };
}
