import { klona } from 'klona/json';
import type { SeatId } from '../../../engine/people.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import type { Total } from '../../../engine/total.ts';
import { plus } from '../basics/amounts.ts';
import { newLine, openSheet, type SheetLine } from '../basics/order-sheet.ts';
import { warlordAt } from '../basics/warlords.ts';
import type { Amounts } from '../content/values.ts';
import { shortfalls } from '../diplomacy/payments.ts';
import type { Order, OrderOf, ProvinceId, TreatyText } from '../order.ts';
import { newUnit } from '../realm/army.ts';
import { mirror, needsConsent } from '../realm/trades.ts';
import type { Warlord, World } from '../state.ts';
import { overturesTo } from '../treaties/overtures.ts';
import { dueOn, paymentsDue } from '../treaties/schedule.ts';
import { adoptHouseRules } from '../turn/adopt-house-rules.ts';
import { openRealm } from '../turn/opening.ts';
import { runOrders } from '../turn/run-orders.ts';

// The real rules, run for one warlord on a world that can be thrown away.

/** One warlord alone rolls for nothing but discoveries, and a forecast leaves those out. */
const NO_TABLE: RuleContext = {
  roll: (_, key) => {
    throw new Error(`A trial of orders rolled a die for "${key}".`);
  },
  tell: () => undefined,
};

/** More than any army holds. An order may ask for a million. */
const MAX_UNITS = 2000;

export interface Forecast {
  stock: Amounts;
  income: Amounts;
  setbacks: string[];
  unrest: Map<ProvinceId, Total>;
}

/** A world to try orders on. They never change the tables, which are most of its bulk. */
export function copyOf({ pack, nextPack, ...rest }: World): World {
  return { pack, nextPack, ...klona(rest) };
}

/**
 * Runs a warlord's orders, and what others have filed about treaties with them. Given `agreed`, it is as if the partners
 * agreed to those trades, and had the means for them and for what their treaties ask.
 */
export function tryOrders(world: World, seat: SeatId, agreed?: OrderOf<'trade'>[]): SheetLine[] {
  const own = openSheet(world, warlordAt(world, seat));
  const overtures = overturesTo(world, seat);
  const texts = [
    ...world.treatyProposals.map(({ treaty }) => treaty),
    ...overtures.flatMap(({ order }) => order.treaty ?? []),
  ];
  const partners = world.warlords.flatMap((partner) => {
    if (partner === own.warlord) return [];
    const trades = agreed?.filter((trade) => trade.partner === partner.seat) ?? [];
    const entries = [
      ...(trades.length > 0 ? obligingPartner(partner, trades, own.warlord) : []),
      ...overtures.flatMap(({ from, order }) => (from === partner.seat ? [newLine(order)] : [])),
    ];
    if (agreed) makeSolvent(world, partner, texts);
    return entries.length > 0 ? [{ warlord: partner, filing: null, entries }] : [];
  });
  runOrders(world, [own, ...partners], NO_TABLE);
  return own.entries;
}

/** Runs a warlord's filed orders as if every trade among them were agreed. */
export function tryAsAgreed(world: World, seat: SeatId): SheetLine[] {
  const { entries } = openSheet(world, warlordAt(world, seat));
  const agreed = entries.flatMap(({ order, verdict }) => (order && verdict === 'waiting' ? exchangesIn(order) : []));
  return tryOrders(world, seat, agreed);
}

/** The trades in an order that need the partner's consent. */
export function exchangesIn(order: Order): OrderOf<'trade'>[] {
  const orders = order.type === 'if' ? [...order.orders, ...order.otherwise] : [order];
  return orders.flatMap((each) => (each.type === 'trade' && needsConsent(each) ? [each] : []));
}

/** Opens the next turn for one warlord, with no battle and no new land. */
export function tryNextTurn(world: World, seat: SeatId): Forecast {
  const warlord = warlordAt(world, seat);
  warlord.news = [];
  warlord.arrivals = warlord.arrivals.filter(({ kind }) => kind === 'goods');
  adoptHouseRules(world, NO_TABLE);
  world.turn += 1;
  const { income, unrest } = openRealm(world, warlord, NO_TABLE);
  const setbacks = warlord.news.filter(({ setback }) => setback).map(({ text }) => text);
  return { stock: warlord.stock, income, setbacks: [...setbacks, ...shortfalls(world, warlord)], unrest };
}

function obligingPartner(partner: Warlord, trades: OrderOf<'trade'>[], proposer: Warlord): SheetLine[] {
  const wanted = trades.map(({ get }) => get);
  partner.stock = wanted.map(({ resources }) => resources).reduce(plus, {});
  const units = wanted.map((bundle) => bundle.units).reduce(plus, {});
  partner.units = Object.entries(units).flatMap(([type, count]) =>
    Array.from({ length: Math.min(count, MAX_UNITS) }, () => newUnit(type)),
  );
  for (const province of partner.provinces) province.approved = true;
  return trades.map((trade) => newLine(mirror(trade, proposer)));
}

/** `texts` are the treaties that may yet be signed in this step. */
function makeSolvent(world: World, partner: Warlord, texts: TreatyText[]): void {
  const promised = texts.map((text) => dueOn({ ...text, signed: world.turn }, partner.seat, world.turn));
  const owed = paymentsDue(world, partner.seat).map(({ goods }) => goods);
  partner.stock = [...promised, ...owed].reduce(plus, partner.stock);
}
