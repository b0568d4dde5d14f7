import { joinWords } from '../../../language/text.ts';
import { plus, writeResources } from '../basics/amounts.ts';
import { inform, reportSetback } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { buildingType, currencyOf, resourceType, unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import type { OrderOf } from '../order.ts';
import type { Building, Unit, Warlord, World } from '../state.ts';
import { inPlay, musterOut } from './army.ts';
import { realmEffects, type Sourced } from './effects.ts';
import { pay } from './ledger.ts';
import { type Bill, planUpkeep } from './upkeep-plan.ts';

type Dependant = Bill & { name: string } & ({ unit: Unit } | { building: Building; place: string });

/**
 * There is no debt and no part payment. Refunds for unpaid units come after, so they cannot feed the rest. Returns
 * whether all was paid.
 */
export function payUpkeep(world: World, warlord: Warlord): boolean {
  const { pack } = world;
  const waivers = realmEffects(pack, warlord, 'free upkeep');
  const dependants = byPriority(warlord, [...unitBills(world, warlord, waivers), ...buildingBills(pack, warlord)]);
  const places = waivers.map(({ effect }) => effect.units);
  const settlements = planUpkeep(dependants, warlord.stock, places, paymentPreference(pack, warlord));

  const waived: string[] = [];
  for (const [index, { name }] of dependants.entries()) {
    const settlement = settlements[index];
    if (settlement?.by === 'payment') pay(pack, warlord, settlement.price, `Upkeep of ${name}`);
    if (settlement?.by === 'waiver') waived.push(`${name} (${waivers[settlement.waiver]?.source})`);
  }
  if (waived.length > 0) inform(warlord, `No upkeep is owed for ${joinWords(waived)}.`);
  const unpaid = dependants.filter((_, index) => !settlements[index]);
  for (const dependant of unpaid) goUnpaid(pack, warlord, dependant);
  return unpaid.length === 0;
}

/** What the whole army and every building would cost, each paid in its preferred way and with nothing waived. */
export function upkeepDue(pack: Pack, warlord: Warlord): Amounts {
  const preference = paymentPreference(pack, warlord);
  const rank = (way: Amounts): number => Math.max(...Object.keys(way).map((name) => preference.indexOf(name)));
  const bills = [
    ...warlord.units.map(({ type }) => unitType(pack, type).upkeep),
    ...buildingBills(pack, warlord).map(({ ways }) => ways),
  ];
  return bills.map((ways) => ways.toSorted((a, b) => rank(a) - rank(b))[0] ?? {}).reduce(plus, {});
}

/** The warlord's choice, then the usual one, then the other goods. The currency is spared to the last. */
function paymentPreference(pack: Pack, warlord: Warlord): string[] {
  const currency = currencyOf(pack);
  const order = [warlord.payFirst, pack.start.payFirst];
  for (const resource in pack.resources) if (resource !== currency) order.push(resource);
  order.push(currency);
  return order.filter((resource, place) => order.indexOf(resource) === place);
}

export function payFirst({ pack }: World, warlord: Warlord, { resource }: OrderOf<'pay first'>): Done {
  resourceType(pack, resource);
  warlord.payFirst = resource;
  return { result: `Where upkeep gives a choice, ${resource} will be spent first.` };
}

export function keepFirst({ pack }: World, warlord: Warlord, { names }: OrderOf<'keep first'>): Done {
  for (const name of names) if (!pack.buildings[name]) unitType(pack, name);
  warlord.keepFirst = [...new Set(names)];
  return { result: `If upkeep runs short, the order of payment is ${[...names, 'the oldest unit'].join(', then ')}.` };
}

/** "1 Supplies or 1 Water" */
export function writeWays(pack: Pack, ways: Amounts[]): string {
  return ways.map((way) => writeResources(pack, way)).join(' or ');
}

function unitBills({ pack, turn }: World, warlord: Warlord, waivers: Sourced<'free upkeep'>[]): Dependant[] {
  // Half of 1 Fuel is paid as all of it on even turns and none on odd turns.
  const excused = turn % 2 === 0 ? [] : realmEffects(pack, warlord, 'half upkeep');
  const bills: Dependant[] = [];
  for (const unit of inPlay(warlord)) {
    const excuse = excused.find(({ effect }) => effect.units.includes(unit.type));
    if (excuse) {
      inform(warlord, `No upkeep is owed for ${unit.type} on an odd turn (${excuse.source}).`);
      continue;
    }
    const ways = unitType(pack, unit.type).upkeep;
    const usable: number[] = [];
    for (const [index, { effect }] of waivers.entries()) {
      const { except, payableIn } = effect;
      const payable = payableIn === undefined || ways.some((way) => payableIn in way);
      if (payable && !except.includes(unit.type)) usable.push(index);
    }
    bills.push({ name: unit.type, unit, ways, waivers: usable });
  }
  return bills;
}

function buildingBills(pack: Pack, warlord: Warlord): Dependant[] {
  const bills: Dependant[] = [];
  for (const { id, active, buildings } of warlord.provinces) {
    if (!active) continue;
    for (const building of buildings) {
      const { upkeep } = buildingType(pack, building.type);
      if (upkeep && building.pillagedOn === null)
        bills.push({ name: building.type, building, place: id, ways: [upkeep], waivers: [] });
    }
  }
  return bills;
}

/** What the warlord has named comes first; then the oldest unit, and buildings last. */
function byPriority({ keepFirst: named }: Warlord, dependants: Dependant[]): Dependant[] {
  const rank = ({ name }: Dependant): number => (named.includes(name) ? named.indexOf(name) : named.length);
  return named.length === 0 ? dependants : dependants.toSorted((a, b) => rank(a) - rank(b));
}

function goUnpaid(pack: Pack, warlord: Warlord, dependant: Dependant): void {
  const bill = `Its upkeep is ${writeWays(pack, dependant.ways)}.`;
  if ('unit' in dependant) {
    musterOut(pack, warlord, [dependant.unit]);
    reportSetback(warlord, `Your ${dependant.name} goes unpaid and disbands. ${bill}`);
  } else {
    dependant.building.unpaid = true;
    reportSetback(
      warlord,
      `Your ${dependant.name} in ${dependant.place} goes unpaid and loses its own benefits. ${bill}`,
    );
  }
}
