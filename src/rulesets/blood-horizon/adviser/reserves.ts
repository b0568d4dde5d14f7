import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { warlordAt } from '../basics/warlords.ts';
import { unitType } from '../content/lookup.ts';
import { copyOf } from '../knowledge/trial.ts';
import { homeOf, isNear } from '../map/places.ts';
import { MAX_IN_LINE } from '../odds/matchup.ts';
import { inRuns, type Reserves } from '../odds/prospect.ts';
import { dayOf, foresee, type UpcomingBattle } from '../odds/upcoming-battle.ts';
import type { Order, OrderOf } from '../order.ts';
import { train, trainingNeeds } from '../realm/army.ts';
import { requireBuildings } from '../realm/buildings.ts';
import { armyLimit } from '../realm/limits.ts';
import { requireTier } from '../realm/progress.ts';
import type { Warlord, World } from '../state.ts';
import { requireClaim } from '../war/declarations.ts';
import type { ForceAdvice } from './cheapest-force.ts';

/** The outlook of a player who attacks. */
export type Venture = UpcomingBattle & { seat: SeatId };

/** The kinds that the player has the buildings and tiers for. Nothing is trained in the pause for plans. */
export function reservesFor(venture: Venture): Reserves {
  const { world, seat } = venture;
  const { pack } = world;
  const warlord = warlordAt(world, seat);
  const types = Object.keys(pack.units).filter((type) => {
    const barred = attempt(() => {
      requireTier(pack, warlord, unitType(pack, type).tier);
      requireBuildings(warlord, trainingNeeds(pack, type));
    });
    return !(barred instanceof Refusal);
  });
  const { line } = foresee(venture, types).attacker;
  const room = Math.min(MAX_IN_LINE, armyLimit(pack, warlord).value) - warlord.units.length;
  return {
    kinds: types.flatMap((type) => line.find((member) => member.type === type) ?? []),
    room: world.phase === 'orders' ? Math.max(0, room) : 0,
  };
}

export interface Undertaking {
  orders: Order[];
  /** Why the force cannot be at this battle. The orders then only start on its training. */
  obstacles: string[];
}

/** Orders for the advice, each tried by the real rules. War is declared only if the whole force would be there. */
export function ordersFor(venture: Venture, { recruits, line, reached }: ForceAdvice): Undertaking {
  const { conflict, seat } = venture;
  const { target } = conflict;
  const world = copyOf(venture.world);
  const warlord = warlordAt(world, seat);
  const place = musteringPlace(world, warlord, target);
  const orders: Order[] = [];
  const obstacles: string[] = [];

  for (const [unit, wanted] of Object.entries(recruits)) {
    const order: OrderOf<'train'> = { type: 'train', unit, count: 1, ...(place && { place }) };
    const answers = Array.from({ length: wanted }, () => attempt(() => train(world, warlord, order)));
    const count = answers.filter((answer) => !(answer instanceof Refusal)).length;
    const refusal = answers.find((answer) => answer instanceof Refusal);
    const ready = world.turn + unitType(world.pack, unit).trainingTurns;
    if (count > 0) orders.push({ ...order, count });
    if (refusal) obstacles.push(`${unit}: ${count} of ${wanted} can be trained now. ${refusal.message}`);
    if (ready > dayOf(world, conflict)) obstacles.push(`${unit}: not in play until turn ${ready}.`);
    if (place === null) obstacles.push(`${unit}: you have no active province next to ${target}, so they must march.`);
  }
  if (obstacles.length > 0 || !reached) return { orders, obstacles };

  if (!venture.world.conflicts.includes(conflict)) {
    const declaration = { type: 'declare war', defender: conflict.defender.leader, target } as const;
    const claim = attempt(() => requireClaim(world, warlord, declaration));
    if (claim instanceof Refusal) return { orders, obstacles: [claim.message] };
    orders.push(declaration);
  }
  return { orders: [...orders, lineOrder(line, target)], obstacles };
}

export function lineOrder(line: string[], at: string): OrderOf<'line'> {
  return { type: 'line', line: inRuns(line), at };
}

/** Where recruits must appear to reach the battle: undefined if their home will do, and null if nowhere will. */
function musteringPlace(world: World, warlord: Warlord, target: string): string | null | undefined {
  if (isNear(world, homeOf(world.pack, warlord)?.id ?? target, target)) return undefined;
  return warlord.provinces.find(({ id, active }) => active && isNear(world, id, target))?.id ?? null;
}
