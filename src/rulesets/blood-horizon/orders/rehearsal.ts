import { klona } from 'klona/json';
import { player } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { warlordAt, withWarlord } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { glimpse } from '../knowledge/known.ts';
import { isRealmOrder, type Order, type RealmOrder } from '../order.ts';
import type { Warlord, World } from '../state.ts';
import { realmOrder } from '../turn/run-orders.ts';
import { openRole, warAt } from '../war/conflicts.ts';
import { askWhich } from './diplomacy/which-treaty.ts';
import { type Guess, least } from './prose/guess.ts';

/** Far more than any order costs. The trial asks what is possible, and leaves what is affordable to the check. */
const PLENTY = 1e9;
/** Bounds the work of one post. Past it, orders are taken as they stand. */
const MAX_TRIALS = 200;
const MAX_ALTERNATIVES = 5;

const NEEDS_PLACE = ['build', 'repair', 'raze', 'policy', 'stop policy', 'choose'];

/**
 * Holds a post's guesses against the rules, in the order written, on a copy of what the writer knows. It finds where
 * an order that names no place could go, and which guesses the rules would refuse.
 */
export class Rehearsal {
  private readonly real: World;
  private readonly writer: Warlord;
  /** Orders taken on trust, which the copy has yet to see. A post in the order language never needs the copy. */
  private pending: RealmOrder[];
  private copy: { world: World; warlord: Warlord } | undefined;
  private trials = 0;

  constructor(world: World, writer: Warlord, filed: Order[]) {
    this.real = world;
    this.writer = writer;
    this.pending = filed.filter(isRealmOrder);
  }

  /** The guess with its place filled in and its doubts known, or why the rules would refuse it. */
  settle(guess: Guess): Guess | Refusal | undefined {
    const { order } = guess;
    if (order.type === 'declare war') return this.settleWar(guess, order.target);
    if ('partner' in order) return askWhich(this.real, this.writer.seat, guess);
    if (!isRealmOrder(order) || this.trials > MAX_TRIALS) return guess;
    const isUnplaced =
      NEEDS_PLACE.includes(order.type) &&
      (!('place' in order) || order.place === undefined) &&
      this.writer.provinces.length > 1;
    if (guess.isExact && guess.confidence === 'sure' && !isUnplaced) {
      this.pending.push(order);
      return guess;
    }

    const places = this.writer.provinces
      .map(({ id }) => id)
      .toSorted((a, b) => Number(b === guess.hint) - Number(a === guess.hint));
    const candidates = isUnplaced
      ? places.slice(0, MAX_TRIALS).map((place): RealmOrder => ({ ...order, place }) as RealmOrder)
      : [order];
    const refusals = candidates.map((candidate) => this.refusalOf(candidate));
    const [best, ...others] = candidates.filter((_, index) => !refusals[index]);
    if (!best)
      return guess.isExact && guess.confidence === 'sure'
        ? guess
        : new Refusal(`"${writeOrder(this.real, order)}" cannot be done. ${refusals[0]?.message}`);
    const alternatives = [
      ...others,
      ...(guess.alternatives ?? []).filter((other) => !isRealmOrder(other) || isUnplaced || !this.refusalOf(other)),
    ];
    if (guess.confidence !== 'faint') this.pending.push(best);
    if (others.length === 0) return { ...guess, order: guess.isExact ? order : best, alternatives };
    const doubt = guess.doubt ?? 'It does not say in which province.';
    return {
      ...guess,
      order: best,
      confidence: least(guess.confidence, 'likely'),
      doubt,
      alternatives: alternatives.slice(0, MAX_ALTERNATIVES),
    };
  }

  /** "Attack P5" declares nothing where there is a war for P5 already. */
  private settleWar(guess: Guess, target: string): Guess | undefined {
    const war = warAt(this.real, target);
    if (!war || guess.isDeclared) return guess;
    if (openRole(war, this.writer.seat)) return undefined;
    const order: Order = { type: 'join', leader: war.attacker.leader, at: target };
    return { order, confidence: 'likely', doubt: `There is a war for ${target} already.` };
  }

  private refusalOf(order: RealmOrder): Refusal | undefined {
    this.trials += 1;
    const { world, warlord } = this.caughtUp();
    const trial = klona(warlord);
    const done = attempt(() => realmOrder(withWarlord(world, trial), trial, order));
    return done instanceof Refusal ? done : undefined;
  }

  private caughtUp(): { world: World; warlord: Warlord } {
    if (!this.copy) {
      const known = glimpse(this.real, player(this.writer.seat));
      const stock = Object.fromEntries(Object.keys(known.pack.resources).map((name) => [name, PLENTY]));
      const warlord = klona({
        ...warlordAt(known, this.writer.seat),
        stock,
        filing: null,
        ledger: { opening: {}, entries: [] },
      });
      this.copy = { world: withWarlord(known, warlord), warlord };
    }
    const { world, warlord } = this.copy;
    for (const order of this.pending.splice(0)) attempt(() => realmOrder(world, warlord, order));
    return this.copy;
  }
}
