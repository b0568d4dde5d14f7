import type { SeatId } from '../../../engine/people.ts';
import { sortedJson } from '../basics/amendments.ts';
import { addTo, plus, worth } from '../basics/amounts.ts';
import type { Amounts } from '../content/values.ts';
import type { TreatyTerm, TreatyText } from '../order.ts';
import type { Treaty, World } from '../state.ts';

// Which treaties there are, how long each term runs, and what falls due when.

/** A treaty, or a proposal as it would be if it were signed on some turn. */
type Dated = Pick<Treaty, 'terms' | 'signed'>;

/** While the setting is off, those already signed sleep: they bind nobody and ask nothing. */
export function treatiesInForce(world: World): Treaty[] {
  return world.pack.settings.treaties ? world.treaties : [];
}

export function treatiesOf(world: World, seat: SeatId): Treaty[] {
  return treatiesInForce(world).filter(({ parties }) => parties.includes(seat));
}

export function treatiesBetween(world: World, one: SeatId, other: SeatId): Treaty[] {
  return treatiesOf(world, one).filter((treaty) => otherParty(treaty, one) === other);
}

export function otherParty({ parties: [first, second] }: Pick<Treaty, 'parties'>, seat: SeatId): SeatId {
  return seat === first ? second : first;
}

export function textOf({ secret, terms }: TreatyText): TreatyText {
  return { secret, terms };
}

/** The order in which the terms are listed makes no difference. */
export function sameText(a: TreatyText, b: TreatyText): boolean {
  const spelt = ({ terms }: TreatyText): string => terms.map(sortedJson).sort().join();
  return a.secret === b.secret && spelt(a) === spelt(b);
}

/** The last turn on which a term binds or pays. It is infinite for one that runs until it is renounced. */
export function lastTurnOf(term: TreatyTerm, signed: number): number {
  switch (term.kind) {
    case 'payment':
      return term.on ?? signed;
    case 'cession':
    case 'end of war':
    case 'surrender':
      return signed;
    default: {
      const first = term.kind === 'tribute' ? Math.max(signed, term.from ?? signed) : signed;
      return term.until ?? first + (term.turns ?? Number.POSITIVE_INFINITY) - 1;
    }
  }
}

/** A promise with no length of its own ends with the terms beside it, if any of them has one. */
export function lastTurnOfTreaty({ terms, signed }: Dated): number {
  const isTimed = (term: TreatyTerm): boolean => 'turns' in term || 'until' in term;
  const counted = terms.some(isTimed) ? terms.filter((term) => term.kind !== 'promise' || isTimed(term)) : terms;
  return Math.max(...counted.map((term) => lastTurnOf(term, signed)));
}

/** What the terms ask of one party on one turn, debts aside. */
export function dueOn({ terms, signed }: Dated, payer: SeatId, turn: number): Amounts {
  const due: Amounts = {};
  for (const term of terms) {
    if ((term.kind !== 'payment' && term.kind !== 'tribute') || term.by !== payer) continue;
    const first = (term.kind === 'payment' ? term.on : term.from) ?? signed;
    if (first <= turn && turn <= lastTurnOf(term, signed)) addTo(due, term.goods);
  }
  return due;
}

export interface PaymentDue {
  treaty: Treaty;
  payer: SeatId;
  payee: SeatId;
  goods: Amounts;
}

/** What a warlord has yet to pay this turn, debts included, the oldest treaty first. */
export function paymentsDue(world: World, payer: SeatId): PaymentDue[] {
  return treatiesOf(world, payer).flatMap((treaty) => {
    const goods = plus(treaty.debts[payer] ?? {}, dueOn(treaty, payer, world.turn));
    const isDue = treaty.settled !== world.turn && worth(goods) > 0;
    return isDue ? [{ treaty, payer, payee: otherParty(treaty, payer), goods }] : [];
  });
}

export function nextPayment(world: World, treaty: Treaty, payer: SeatId): { turn: number; goods: Amounts } | undefined {
  const first = treaty.settled === world.turn ? world.turn + 1 : world.turn;
  const dates = treaty.terms.flatMap(
    (term) => (term.kind === 'payment' ? term.on : term.kind === 'tribute' ? term.from : undefined) ?? [],
  );
  return [first, ...dates.filter((turn) => turn > first).sort((a, b) => a - b)]
    .map((turn) => ({ turn, goods: plus(treaty.debts[payer] ?? {}, dueOn(treaty, payer, turn)) }))
    .find(({ goods }) => worth(goods) > 0);
}

export function hasDebts({ debts }: Treaty): boolean {
  return Object.values(debts).some((debt) => worth(debt) > 0);
}
