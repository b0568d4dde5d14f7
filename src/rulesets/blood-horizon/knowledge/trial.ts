import { klona } from 'klona/json';
import type { SeatId } from '../../../engine/people.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { plus } from '../basics/amounts.ts';
import { newLine, type OrderSheet, openSheet, type SheetLine } from '../basics/order-sheet.ts';
import { warlordAt } from '../basics/warlords.ts';
import type { Amounts } from '../content/values.ts';
import type { OrderOf } from '../order.ts';
import { newUnit } from '../realm/army.ts';
import { mirror, needsConsent } from '../realm/trades.ts';
import type { Warlord, World } from '../state.ts';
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
}

/** A world to try orders on. They never change the tables, which are most of its bulk. */
export function copyOf({ pack, nextPack, ...rest }: World): World {
  return { pack, nextPack, ...klona(rest) };
}

/** Runs a warlord's orders as if their partners agreed to these trades, and had the means. */
export function tryOrders(world: World, seat: SeatId, agreed: OrderOf<'trade'>[] = []): SheetLine[] {
  const own = openSheet(world, warlordAt(world, seat));
  const partners = world.warlords.flatMap((partner) => {
    const trades = agreed.filter((trade) => trade.partner === partner.seat && partner !== own.warlord);
    return trades.length > 0 ? [obligingPartner(partner, trades, own.warlord)] : [];
  });
  runOrders(world, [own, ...partners], NO_TABLE);
  return own.entries;
}

/** Runs a warlord's filed orders as if every trade among them were agreed. */
export function tryAsAgreed(world: World, seat: SeatId): SheetLine[] {
  const { entries } = openSheet(world, warlordAt(world, seat));
  const agreed = entries.flatMap(({ order, verdict }) =>
    order?.type === 'trade' && verdict === 'waiting' && needsConsent(order) ? [order] : [],
  );
  return tryOrders(world, seat, agreed);
}

/** Opens the next turn for one warlord, with no battle and no new land. */
export function tryNextTurn(world: World, seat: SeatId): Forecast {
  const warlord = warlordAt(world, seat);
  warlord.news = [];
  warlord.arrivals = warlord.arrivals.filter(({ kind }) => kind === 'goods');
  adoptHouseRules(world, NO_TABLE);
  world.turn += 1;
  const income = openRealm(world, warlord, NO_TABLE);
  const setbacks = warlord.news.filter(({ setback }) => setback).map(({ text }) => text);
  return { stock: warlord.stock, income, setbacks };
}

function obligingPartner(partner: Warlord, trades: OrderOf<'trade'>[], proposer: Warlord): OrderSheet {
  const wanted = trades.map(({ get }) => get);
  partner.stock = wanted.map(({ resources }) => resources).reduce(plus, {});
  const units = wanted.map((bundle) => bundle.units).reduce(plus, {});
  partner.units = Object.entries(units).flatMap(([type, count]) =>
    Array.from({ length: Math.min(count, MAX_UNITS) }, () => newUnit(type)),
  );
  for (const province of partner.provinces) province.approved = true;
  return {
    warlord: partner,
    filing: null,
    entries: trades.map((trade) => newLine(mirror(trade, proposer))),
  };
}
