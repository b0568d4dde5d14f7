import { klona } from 'klona/json';
import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { copyAmounts } from '../basics/amounts.ts';
import { warlordAt } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import { move } from '../map/marching.ts';
import { countryOf } from '../map/routes.ts';
import { isPlanOrder, type Order, type OrderOf, type Overture, type PlanOrder, type RealmOrder } from '../order.ts';
import { withBuildings } from '../realm/provinces.ts';
import type { Computer, Province, Warlord, World } from '../state.ts';
import { realmOrder } from '../turn/run-orders.ts';
import { newConflict } from '../war/conflicts.ts';
import { join } from '../war/council.ts';
import { launchRaid, requireClaim } from '../war/declarations.ts';
import { filePlan } from '../war/plans.ts';
import { LEANINGS, type Leanings, SKILLS, type Skill } from './character.ts';
import type { BotDice } from './dice.ts';

export type Given = RealmOrder | PlanOrder | OrderOf<'declare war' | 'raid' | 'move' | 'join'>;

type Dealing = Overture | OrderOf<'trade' | 'every turn' | 'stop every turn' | 'renounce' | 'refuse call' | 'extend'>;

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
  leanings: Leanings;
  skill: Skill;
  /** It stands in for an absent player. */
  covering: boolean;
}

/** `seen` is not changed. */
export function openPlan(seen: World, seat: SeatId, dice: BotDice, computer: Computer): BotPlan {
  const { temperament, level = 'normal', covering } = computer;
  const realm = warlordAt(seen, seat);
  const self = scratchCopy(realm);
  // In the pause for battle plans, no order touches the land.
  if (seen.phase === 'orders') self.provinces = realm.provinces.map(copyProvince);
  const warlords = seen.warlords.map((warlord) => (warlord === realm ? self : warlord));
  const world = { ...seen, warlords, conflicts: [...seen.conflicts], questions: [], news: [] };
  return {
    world,
    pack: world.pack,
    self,
    orders: [],
    dice,
    leanings: LEANINGS[temperament],
    skill: SKILLS[level],
    covering,
  };
}

/** Returns whether the rules allowed it. */
export function tryOrder(plan: BotPlan, order: Given): boolean {
  if (attempt(() => carryOut(plan, order)) instanceof Refusal) return false;
  plan.orders.push(order);
  return true;
}

/** For an order that trying would tell nothing about: the rules cannot refuse it, or it depends on what others order. */
export function writeDown({ orders }: BotPlan, order: Dealing | OrderOf<'stance' | 'activate' | 'deactivate'>): void {
  orders.push(order);
}

/**
 * It shares whatever a computer's orders cannot change, since a general copy would cost more than the thinking. It lists
 * the fields, because a spread would give it a layout of its own and slow every rule that reads a realm.
 */
function scratchCopy(realm: Warlord): Warlord {
  const copy: Warlord = {
    seat: realm.seat,
    name: realm.name,
    handles: realm.handles,
    traits: realm.traits,
    kingdom: realm.kingdom,
    retired: realm.retired,
    foreign: realm.foreign,
    events: realm.events.map((event) => ({ ...event })),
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
  if (realm.victories) copy.victories = realm.victories;
  if (realm.intelligence) copy.intelligence = realm.intelligence;
  return copy;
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
  else if (order.type === 'move') move(world, countryOf(world), self, order);
  else if (order.type === 'join') {
    world.conflicts = klona(world.conflicts);
    join(world, self, order);
  } else if (isPlanOrder(order)) filePlan(world, self, order);
  else realmOrder(world, self, order);
}
