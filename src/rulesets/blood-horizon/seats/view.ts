import { klona } from 'klona/json';
import { type Audience, PUBLIC } from '../../../engine/notice.ts';
import type { SeatId, SeatStatus, Viewer } from '../../../engine/people.ts';
import { treatyProposalsTo } from '../diplomacy/proposals.ts';
import { forecastRealm, type RealmForecast } from '../knowledge/forecast.ts';
import { glimpse } from '../knowledge/known.ts';
import { openlyAwaited, statusOf } from '../knowledge/status.ts';
import { copyOf } from '../knowledge/trial.ts';
import type { World } from '../state.ts';
import { approachedBy } from '../treaties/overtures.ts';
import { type Offer, offersTo, partnersOf } from './offers.ts';

/** It holds the known world itself, so that a screen asks the real rules for prices, limits and reasons. */
export interface View {
  world: World;
  /** The viewer's own, if they are a player. */
  seat: SeatId | null;
  status: SeatStatus | null;
  awaited: SeatId[];
  offers: Offer[];
  /** Those whose proposal of a treaty waits for the viewer's answer. */
  proposers: SeatId[];
  /** For the viewer's own realm. It spares their first page the rules that work it out. */
  forecast: RealmForecast | null;
}

export function viewOf(world: World, viewer: Viewer): View {
  return klona(sharedViewOf(world, viewer));
}

/** It shares parts with the real world, and so must not be changed. */
export function sharedViewOf(world: World, viewer: Viewer): View {
  const seat = viewer.role === 'player' ? viewer.seat : null;
  const self = world.warlords.find((warlord) => warlord.seat === seat);
  // The tables are shared, so that a server hashes each of them once.
  const known = copyOf(glimpse(world, viewer));
  return {
    world: known,
    seat,
    status: self ? statusOf(world, self) : seat === null ? null : 'open',
    awaited: openlyAwaited(world),
    offers: self ? offersTo(world, self.seat) : [],
    proposers: self ? treatyProposalsTo(known, self.seat).flatMap(({ from, answer }) => (answer ? [] : [from])) : [],
    forecast: self ? forecastRealm(known, self.seat) : null,
  };
}

/** Others see a filing only as a seat that is no longer awaited, or as an offer made or withdrawn. */
export function filingSeenBy(before: World, after: World, seat: SeatId): Audience {
  if (openlyAwaited(before).join() !== openlyAwaited(after).join()) return PUBLIC;
  return [seat, ...[before, after].flatMap((world) => [...partnersOf(world, seat), ...approachedBy(world, seat)])];
}
