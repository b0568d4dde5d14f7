import { klona } from 'klona/json';
import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { warlordAt } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import { isPlanOrder, type Order, type OrderOf, type PlanOrder, type RealmOrder } from '../order.ts';
import type { Province, Warlord, World } from '../state.ts';
import { realmOrder } from '../turn/run-orders.ts';
import { newConflict } from '../war/conflicts.ts';
import { launchRaid, requireClaim } from '../war/declarations.ts';
import { filePlan } from '../war/plans.ts';
import type { BotDice } from './dice.ts';

export type Given = RealmOrder | PlanOrder | OrderOf<'declare war' | 'raid'>;

/**
 * Where a computer warlord works out its orders: the world as its seat knows it, with each order so far carried out by
 * the real rules. An order that they refuse is never written down.
 */
export interface BotPlan {
  world: World;
  pack: Pack;
  self: Warlord;
  orders: Order[];
  dice: BotDice;
}

/** `seen` is not changed. These orders touch only the giver's realm, less its passive land, so only that is copied. */
export function openPlan(seen: World, seat: SeatId, dice: BotDice): BotPlan {
  const realm = warlordAt(seen, seat);
  const self = klona<Warlord>({ ...realm, provinces: [], ledger: { opening: {}, entries: [] } });
  self.provinces = realm.provinces.map((province) => (province.active ? copyOf(province) : province));
  const warlords = seen.warlords.map((warlord) => (warlord === realm ? self : warlord));
  const world = { ...seen, warlords, conflicts: [...seen.conflicts], questions: [], news: [] };
  return { world, pack: world.pack, self, orders: [], dice };
}

/** Returns whether the rules allowed it. */
export function tryOrder(plan: BotPlan, order: Given): boolean {
  if (attempt(() => carryOut(plan, order)) instanceof Refusal) return false;
  plan.orders.push(order);
  return true;
}

/** A general copy of every province would be the dearest part of a simulated turn. */
function copyOf(province: Province): Province {
  const copy = { ...province };
  copy.buildings = province.buildings.map((building) => ({ ...building }));
  copy.choices = { ...province.choices };
  return copy;
}

function carryOut({ world, self }: BotPlan, order: Given): void {
  if (order.type === 'declare war') {
    const { owner } = requireClaim(world, self, order);
    world.conflicts.push(newConflict(world, 'war', order.target, self.seat, owner.seat));
  } else if (order.type === 'raid') launchRaid(world, self, order);
  else if (isPlanOrder(order)) filePlan(world, self, order);
  else realmOrder(world, self, order);
}
