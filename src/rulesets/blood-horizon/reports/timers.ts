import { capitalise } from '../../../language/text.ts';
import { writeResources } from '../basics/amounts.ts';
import { nameAt } from '../basics/warlords.ts';
import { isZealous } from '../battle/prowess.ts';
import { policyType } from '../content/lookup.ts';
import { agreeing, eventTitle } from '../events/course.ts';
import { exploringTurns } from '../realm/exploring.ts';
import { hardshipRepairs } from '../realm/repairs.ts';
import { endingsInSight } from '../standings/title.ts';
import type { ActiveEvent, Arrival, Province, Treaty, Warlord, World } from '../state.ts';
import { nextPayment, otherParty, treatiesOf } from '../treaties/schedule.ts';
import { battleTurn, conflictsOf, conflictTitle } from '../war/conflicts.ts';

export interface Timer {
  /** When it falls due. Null while it is paused. */
  turn: number | null;
  text: string;
}

/** All that is counting down for a warlord, the soonest first. */
export function timersOf(world: World, warlord: Warlord): Timer[] {
  const timers: Timer[] = [
    ...warlord.units.flatMap(({ type, arrives }) => (arrives === null ? [] : [opening(arrives, `${type} is ready`)])),
    ...warlord.arrivals.map((arrival) => arriving(world, arrival)),
    ...warlord.events.flatMap((event) => (event.known ? eventTimers(world, event) : [])),
    ...endingsInSight(world),
    ...(warlord.zealUntil !== undefined && isZealous(warlord, world.turn)
      ? [opening(warlord.zealUntil + 1, "Your army's zeal fades")]
      : []),
    ...warlord.provinces.flatMap((province) => exploring(world, province)),
    ...warlord.switches.map(({ province, active }) =>
      opening(world.turn + 1, `${province} becomes ${active ? 'active' : 'passive'}`),
    ),
    ...hardshipRepairs(world, warlord).map(({ building, province, turn }) =>
      opening(Math.max(turn, world.turn + 1), `If you still cannot pay, the ${building.type} in ${province.id} mends`),
    ),
    ...treatiesOf(world, warlord.seat).flatMap((treaty) => nextPayments(world, warlord, treaty)),
    ...conflictsOf(world, warlord.seat).map((conflict) => {
      const turn = Math.max(world.turn, battleTurn(conflict));
      return { turn, text: `${capitalise(conflictTitle(conflict))} is fought at the end of turn ${turn}.` };
    }),
  ];
  return timers.sort((a, b) => (a.turn ?? Number.MAX_SAFE_INTEGER) - (b.turn ?? Number.MAX_SAFE_INTEGER));
}

function opening(turn: number, what: string): Timer {
  return { turn, text: `${what} as turn ${turn} opens.` };
}

function eventTimers({ turn }: World, event: ActiveEvent): Timer[] {
  const title = eventTitle(event);
  return [
    ...(event.first > turn ? [opening(event.first, `${title} ${agreeing(event, 'begins', 'come')}`)] : []),
    ...(event.last > event.first
      ? [opening(event.last + 1, `${title} ${agreeing(event, 'is over', 'are gone')}`)]
      : []),
  ];
}

/** The next that each party has to make. */
function nextPayments(world: World, { seat }: Warlord, treaty: Treaty): Timer[] {
  const partner = nameAt(world, otherParty(treaty, seat));
  return treaty.parties.flatMap((payer) => {
    const next = nextPayment(world, treaty, payer);
    if (!next) return [];
    const who = payer === seat ? `You pay ${partner}` : `${partner} pays you`;
    return [
      { turn: next.turn, text: `${who} ${writeResources(world.pack, next.goods)} as turn ${next.turn} is resolved.` },
    ];
  });
}

function arriving({ pack }: World, arrival: Arrival): Timer {
  const what = arrival.kind === 'goods' ? writeResources(pack, arrival.goods) : 'a new province';
  return opening(arrival.turn, `${arrival.source}: you gain ${what}`);
}

function exploring(world: World, province: Province): Timer[] {
  const needed = exploringTurns(world.pack, province);
  const running = province.active && province.policy !== null && policyType(world.pack, province.policy.name).explores;
  if (needed === null || (!running && province.explored === 0)) return [];
  const progress = `Explorers from ${province.id} are at step ${province.explored} of ${needed}`;
  if (!running) return [{ turn: null, text: `${progress}, and paused.` }];
  // In the pause for plans, this turn's step has already been paid.
  const firstPaid = world.phase === 'plans' ? world.turn + 1 : world.turn;
  const turn = firstPaid + Math.max(1, needed - province.explored);
  return [opening(turn, `${progress}. If paid each turn, they find a province`)];
}
