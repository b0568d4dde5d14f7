import { klona } from 'klona/json';
import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { copyAmounts } from '../basics/amounts.ts';
import { warlordAt } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import { isPlanOrder, type Order, type OrderOf, type PlanOrder, type RealmOrder } from '../order.ts';
import { withBuildings } from '../realm/provinces.ts';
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

/** `seen` is not changed. */
export function openPlan(seen: World, seat: SeatId, dice: BotDice): BotPlan {
  const realm = warlordAt(seen, seat);
  const self = scratchCopy(realm);
  // In the pause for battle plans, no order touches the land.
  if (seen.phase === 'orders') self.provinces = realm.provinces.map(copyProvince);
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

/** For an order that the rules cannot refuse and that no later choice depends on, so that trying it would tell nothing. */
export function writeDown({ orders }: BotPlan, order: OrderOf<'stance' | 'activate' | 'deactivate'>): void {
  orders.push(order);
}

/**
 * It shares whatever a computer's orders cannot change, since a general copy would cost more than the thinking. It lists
 * the fields, because a spread would give it a layout of its own and slow every rule that reads a realm.
 */
function scratchCopy(realm: Warlord): Warlord {
  return {
    seat: realm.seat,
    name: realm.name,
    handles: realm.handles,
    traits: realm.traits,
    kingdom: realm.kingdom,
    retired: realm.retired,
    foreign: realm.foreign,
    events: realm.events,
    computer: realm.computer,
    stock: copyAmounts(realm.stock),
    points: copyAmounts(realm.points),
    provinces: realm.provinces,
    units: realm.units.map((unit) => ({ ...unit })),
    arrivals: [...realm.arrivals],
    switches: [...realm.switches],
    discoveries: realm.discoveries,
    nextDiscovery: realm.nextDiscovery,
    payFirst: realm.payFirst,
    keepFirst: realm.keepFirst,
    standingOrders: realm.standingOrders,
    standingPlan: klona(realm.standingPlan),
    plans: klona(realm.plans),
    pillageTargets: [...realm.pillageTargets],
    used: copyAmounts(realm.used),
    filing: realm.filing,
    ledger: { opening: {}, entries: [] },
    news: [],
  };
}

/** No order changes passive land. A building that works is never changed, only replaced. */
function copyProvince(province: Province): Province {
  if (!province.active) return province;
  const buildings = province.buildings.map((building) => (building.pillagedOn === null ? building : { ...building }));
  const copy = withBuildings(province, buildings);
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
