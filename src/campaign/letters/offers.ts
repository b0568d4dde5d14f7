import { type OpenOffer, type Recipients, TO_REFEREE } from '../../engine/letters.ts';
import type { Actor, Player, SeatId } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Change } from '../change.ts';
import { filePost } from '../filing.ts';
import { Stale } from '../refusals.ts';
import { seatOf } from '../seats.ts';
import type { Letter, StoredLetter } from './types.ts';

// An offer is an order, and so part of the game. A letter keeps only its terms, and finds the offer by them.

/** Files the offer, unless it is open already, and returns its terms. */
export function attachOffer(change: Change, writer: Actor, to: Recipients, text: string): string {
  const rules = change.ruleset.sealed?.offers ?? refuse('This game has no offers to attach.');
  if (writer.role !== 'player') return refuse('Only a player can attach an offer.');
  const [reader, another] = to === 'everyone' ? [] : to;
  if (!reader || another || reader === TO_REFEREE) return refuse('An offer goes in a letter to one player.');
  const { order, terms } = rules.read(change.state, writer.seat, reader, text);
  const isOpen = (): boolean => findOffer(rules.openTo(change.state, reader), writer.seat, terms) !== undefined;
  if (isOpen()) return terms;
  const answer = fileAlone(change, writer, order);
  return isOpen() ? terms : refuse(answer);
}

export function acceptOffer(change: Change, reader: Player, letter: StoredLetter, index: number): void {
  const terms = letter.offers[index];
  if (terms === undefined || readerOf(letter) !== reader.seat) refuse('That letter offers you nothing.');
  const open = change.ruleset.sealed?.offers?.openTo(change.state, reader.seat) ?? [];
  const offer = findOffer(open, letter.from.id, terms);
  if (!offer) throw new Stale('That offer is no longer open, so nothing was filed.');
  if (!offer.isAccepted) fileAlone(change, reader, offer.acceptance);
}

/** How the offers in letters now stand. It looks up each reader's open offers once. */
export function offerStatuses(ruleset: Ruleset, state: object): (letter: StoredLetter) => Letter['offers'] {
  const open = new Map<SeatId, OpenOffer[]>();
  return (letter) =>
    letter.offers.map((terms) => {
      const reader = readerOf(letter) ?? '';
      const offers = open.get(reader) ?? ruleset.sealed?.offers?.openTo(state, reader) ?? [];
      open.set(reader, offers);
      const offer = findOffer(offers, letter.from.id, terms);
      return { terms, status: offer ? (offer.isAccepted ? 'accepted' : 'open') : 'closed' };
    });
}

function readerOf({ to }: StoredLetter): SeatId | undefined {
  return to === 'everyone' ? undefined : to[0]?.id;
}

function findOffer(offers: OpenOffer[], from: SeatId, terms: string): OpenOffer | undefined {
  return offers.find((offer) => offer.from === from && offer.terms === terms);
}

/** Bargaining is no sign that a player has finished, or that they have not. Returns the order's answer. */
function fileAlone(change: Change, actor: Player, order: string): string {
  const { status } = seatOf(change.ruleset, change.head.game, actor.seat);
  const { lines } = filePost(change, actor, { text: order, ready: status === 'ready' || status === 'passed' });
  const { verdict, answer = '' } = lines.find(({ from }) => from === 'post') ?? {};
  return verdict === 'ok' || verdict === 'conditional' ? answer : refuse(answer);
}
