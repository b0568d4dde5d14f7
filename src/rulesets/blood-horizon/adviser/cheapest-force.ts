import { refuse } from '../../../engine/refusal.ts';
import { plus, tally, worth } from '../basics/amounts.ts';
import type { Amounts } from '../content/values.ts';
import { type Odds, oddsOf } from '../odds/odds.ts';
import type { Member, Prospect, Reserves } from '../odds/prospect.ts';
import { beats, type Coverage, HAIR, SEARCH_BUDGET, Search, sturdyFirst, type Trial } from './search.ts';

export interface ForceAdvice extends Coverage {
  wanted: number;
  /** False if no force that was tried is likely enough. The advice is then the likeliest of them. */
  reached: boolean;
  /** The units to add to the attackers, and their price. */
  recruits: Amounts;
  cost: Amounts;
  /** All the attackers, from front to back. */
  line: string[];
  odds: Odds;
}

interface PricedForce extends Trial {
  recruits: Member[];
  price: number;
}

/**
 * The cheapest recruits with which the attackers win as often as wanted. Every resource counts 1. It starts from forces
 * of one kind, improves the best by exchanges, and then tries all that cost no more.
 */
export function cheapestForce(
  prospect: Prospect,
  reserves: Reserves,
  wanted: number,
  budget: number = SEARCH_BUDGET,
): ForceAdvice {
  if (!(wanted > 0 && wanted <= 1)) refuse('The chance must be above 0, and at most 1.');
  const search = new Search(prospect, 'attacker', budget);
  const isEnough = ({ success }: Trial): boolean => success >= wanted - HAIR;
  let best: PricedForce | undefined;
  const ceiling = (): number => (best && isEnough(best) ? best.price : Number.POSITIVE_INFINITY);

  function isBetter(candidate: PricedForce, rival: PricedForce): boolean {
    if (isEnough(candidate) !== isEnough(rival)) return isEnough(candidate);
    return isEnough(rival) && candidate.price !== rival.price ? candidate.price < rival.price : beats(candidate, rival);
  }

  function bestOf(choices: Iterable<Member[]>): PricedForce | undefined {
    for (const recruits of choices) {
      const price = priceOf(recruits);
      for (const line of price > ceiling() ? [] : usualOrders([...prospect.attacker.line, ...recruits])) {
        const trial = search.try(line);
        if (!trial) return best;
        const candidate = { ...trial, recruits, price };
        if (!best || isBetter(candidate, best)) best = candidate;
      }
    }
    return best;
  }

  for (let start = bestOf(ofOneKind(reserves)); start && bestOf(exchanges(start.recruits, reserves)) !== start; ) {
    start = best;
  }
  const found =
    bestOf(everyChoice([], reserves, ceiling)) ?? refuse('There is no unit to attack with, and none can be trained.');
  return {
    wanted,
    reached: isEnough(found),
    recruits: tally(found.recruits.map(({ type }) => type)),
    cost: found.recruits.map(({ cost }) => cost).reduce(plus, {}),
    line: found.line.map(({ type }) => type),
    odds: oddsOf(search.with(found.line)),
    ...search.coverage,
  };
}

function priceOf(units: Member[]): number {
  return units.reduce((sum, { cost }) => sum + worth(cost), 0);
}

/** Trying every order of every force would leave no budget for the forces. */
function usualOrders(units: Member[]): Member[][] {
  const sturdy = sturdyFirst(units);
  return units.length === 0 ? [] : [sturdy.toSorted((a, b) => worth(a.cost) - worth(b.cost)), sturdy];
}

function* ofOneKind({ kinds, room }: Reserves): Generator<Member[]> {
  yield [];
  for (let count = 1; count <= room; count += 1) for (const kind of kinds) yield Array<Member>(count).fill(kind);
}

/** With one recruit left out, or exchanged for one or two of any kind. */
function* exchanges(recruits: Member[], { kinds, room }: Reserves): Generator<Member[]> {
  for (const kind of new Set(recruits)) {
    const rest = recruits.toSpliced(recruits.indexOf(kind), 1);
    yield rest;
    for (const other of kinds) {
      yield [...rest, other];
      if (recruits.length < room) yield [...rest, other, other];
    }
  }
}

/** The ceiling is asked for afresh, since it falls as the search goes on. */
function* everyChoice(chosen: Member[], { kinds, room }: Reserves, ceiling: () => number): Generator<Member[]> {
  if (priceOf(chosen) > ceiling()) return;
  yield chosen;
  for (const [index, kind] of room > 0 ? kinds.entries() : []) {
    yield* everyChoice([...chosen, kind], { kinds: kinds.slice(index), room: room - 1 }, ceiling);
  }
}
