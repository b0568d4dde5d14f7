import { refuse } from '../../../engine/refusal.ts';
import { covers, mapAmounts } from '../basics/amounts.ts';
import { announce } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { currencyOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import type { OrderOf } from '../order.ts';
import type { Building, Province, Warlord, World } from '../state.ts';
import { buildingIn, listPrice } from './buildings.ts';
import { countsAs } from './effects.ts';
import { incomeStreams } from './income.ts';
import { pay } from './ledger.ts';
import { placeFor, requireActive } from './provinces.ts';

const HARDSHIP_TURNS = 2;

/** Both the loot and the cost of repair. The currency rounds up, so that loot is never nothing. */
export function halfPrice(pack: Pack, building: Pick<Building, 'type' | 'builtOn'>): Amounts {
  const currency = currencyOf(pack);
  return mapAmounts(listPrice(pack, building), (amount, resource) =>
    resource === currency ? Math.ceil(amount / 2) : Math.floor(amount / 2),
  );
}

export function repair(world: World, warlord: Warlord, order: OrderOf<'repair'>): Done {
  const province = placeFor(warlord, order.place, (place) => ruinIn(place, order.building));
  const building = ruinIn(province, order.building);
  pay(world.pack, warlord, halfPrice(world.pack, building), `Repair ${building.type} in ${province.id}`);
  building.pillagedOn = null;
  announce(world, 'repaired', { who: warlord.seat, place: province.id, building: building.type });
  return { result: 'It works again.', place: province.id };
}

/** Without this, a warlord whose only income has been pillaged could never earn the price of repairing it. */
export function repairInHardship(world: World, warlord: Warlord): void {
  for (const { province, building, turn } of hardshipRepairs(world, warlord).slice(0, 1)) {
    if (turn > world.turn) return;
    building.pillagedOn = null;
    announce(world, 'repaired in hardship', { who: warlord.seat, place: province.id, building: building.type });
  }
}

interface HardshipRepair {
  province: Province;
  building: Building;
  turn: number;
}

/** The homes that will mend themselves if the warlord stays this poor, and when. */
export function hardshipRepairs({ pack }: World, warlord: Warlord): HardshipRepair[] {
  const ruins: HardshipRepair[] = [];
  for (const province of warlord.provinces) {
    for (const building of province.buildings) {
      if (building.pillagedOn === null || !countsAs(building, pack.start.building)) continue;
      ruins.push({ province, building, turn: building.pillagedOn + HARDSHIP_TURNS });
    }
  }
  if (!pack.settings.hardshipRepair || ruins.length === 0) return [];
  const earns = incomeStreams(pack, warlord).some(({ options }) => options.includes(currencyOf(pack)));
  return earns ? [] : ruins.filter(({ building }) => !covers(warlord.stock, halfPrice(pack, building)));
}

function ruinIn(province: Province, type: string): Building {
  const building = buildingIn(province, type);
  if (building.pillagedOn === null) refuse(`The ${type} in ${province.id} has not been pillaged.`);
  requireActive(province);
  return building;
}
