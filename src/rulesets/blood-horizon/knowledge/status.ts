import { isAwaited, type Seat, type SeatId, type SeatStatus } from '../../../engine/people.ts';
import type { Waiting } from '../../../engine/sealed-orders.ts';
import { partsOf } from '../basics/amendments.ts';
import { isPlaying, players } from '../basics/warlords.ts';
import { unansweredCalls } from '../diplomacy/calls.ts';
import type { Sentence } from '../order.ts';
import { seatNumber } from '../realm/setup.ts';
import type { Filing, Warlord, World } from '../state.ts';
import { isRaidBy, needsPlans, openMembers } from '../war/conflicts.ts';

export function seatsOf(world: World): Seat[] {
  const taken = world.warlords.map((warlord): Seat => {
    const seat = { id: warlord.seat, name: warlord.name, handles: warlord.handles, status: statusOf(world, warlord) };
    return warlord.computer || warlord.foreign ? { ...seat, nonPlayer: true } : seat;
  });
  const open = world.openSeats.map((id): Seat => ({ id, name: `Seat ${id}`, handles: [], status: 'open' }));
  return [...taken, ...open].sort((a, b) => seatNumber(a.id) - seatNumber(b.id));
}

export function statusOf(world: World, warlord: Warlord): SeatStatus {
  if (!isPlaying(warlord)) return 'out';
  const { filing, seat } = warlord;
  if (filing?.ready) return isPass(filing) ? 'passed' : 'ready';
  if (warlord.computer && isWanted(world, seat)) return 'ready';
  if (filing?.posts.length) return 'saved';
  return isWanted(world, seat) && !warlord.foreign ? 'missing' : 'idle';
}

/** With the `solo` setting no referee is there to resolve. It stops once the computer has the game to itself. */
export function resolvesItself(world: World): boolean {
  const isUnderWay = world.phase === 'orders' || world.phase === 'plans';
  const hasPlayer = players(world).some(({ computer }) => !computer);
  return world.pack.settings.solo && isUnderWay && hasPlayer && !seatsOf(world).some(isAwaited);
}

/** Who has yet to finish, as everyone may know it. A raider is never listed for the raid's sake. */
export function openlyAwaited(world: World): SeatId[] {
  const members = openPlanners(world);
  const wanted = ({ seat }: Warlord): boolean =>
    world.phase === 'orders' || (world.phase === 'plans' && members.includes(seat));
  return players(world)
    .filter((warlord) => wanted(warlord) && !warlord.filing?.ready && !warlord.computer)
    .map(({ seat }) => seat);
}

/** Those whom a pause is known to wait for: each side, and the allies that it has openly called. */
export function openPlanners(world: World): SeatId[] {
  const conflicts = world.conflicts.filter((conflict) => needsPlans(world, conflict));
  const called = unansweredCalls(world).filter(({ secret }) => !secret);
  return [...new Set([...conflicts.flatMap(openMembers), ...called.map(({ ally }) => ally)])];
}

export function waiting(world: World): Waiting | null {
  if (world.phase === 'setup' || world.phase === 'over') return null;
  const isPause = world.phase === 'plans';
  const hasRaid = world.conflicts.some((conflict) => conflict.kind === 'raid' && needsPlans(world, conflict));
  return { isPause, named: openlyAwaited(world), hidesSomeone: isPause && hasRaid };
}

export function isWanted(world: World, seat: SeatId): boolean {
  return world.phase === 'orders' || (world.phase === 'plans' && isPlanner(world, seat));
}

function isPlanner(world: World, seat: SeatId): boolean {
  const isRaiding = world.conflicts.some((conflict) => needsPlans(world, conflict) && isRaidBy(conflict, seat));
  return isRaiding || openPlanners(world).includes(seat);
}

/** Ready with nothing written, or with no order but `pass`. */
function isPass({ posts }: Filing): boolean {
  const has = (test: (sentence: Sentence) => boolean): boolean =>
    posts.some((post) => partsOf(post).some(({ sentence }) => test(sentence)));
  const passes = (sentence: Sentence): boolean => sentence.kind === 'order' && sentence.order.type === 'pass';
  return posts.length === 0 || (!has((sentence) => sentence.kind !== 'story' && !passes(sentence)) && has(passes));
}
