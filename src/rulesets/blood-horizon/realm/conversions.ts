import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { mapAmounts, plus, worth, writeResources } from '../basics/amounts.ts';
import type { Done } from '../basics/order-sheet.ts';
import { markUsed, timesUsed } from '../basics/warlords.ts';
import { currencyOf, resourceType } from '../content/lookup.ts';
import type { Effect, Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import type { OrderOf } from '../order.ts';
import type { Warlord, World } from '../state.ts';
import { isEquipping } from './army.ts';
import { realmEffects, type Sourced, sourceLabel, working, workingIn } from './effects.ts';
import { pay, receive, requireStock } from './ledger.ts';
import { ownProvince } from './provinces.ts';

type Converter = Sourced<'conversion'>;

/** Each building or trait converts once a turn, and is busy until its work is finished. */
export function convert(world: World, warlord: Warlord, order: OrderOf<'convert'>): Done {
  const { pack } = world;
  const converters = freeConverters(pack, warlord, order);
  requireStock(pack, warlord.stock, converters.map(({ effect }) => effect.spend).reduce(plus, {}));

  for (const converter of converters) {
    const { spend, turns, whenIdle } = converter.effect;
    const source = sourceLabel(converter);
    pay(pack, warlord, spend, source);
    if (whenIdle) markUsed(warlord, `${converter.source} idle`);
    if (turns > 0) {
      warlord.arrivals.push({ kind: 'goods', turn: world.turn + turns, source, goods: { [order.into]: 1 } });
    } else {
      markUsed(warlord, source);
      receive(warlord, { [order.into]: 1 }, source);
    }
  }
  const turns = Math.max(...converters.map(({ effect }) => effect.turns));
  const made = writeResources(pack, { [order.into]: order.count });
  return { result: turns > 0 ? `You get ${made} on turn ${world.turn + turns}.` : `You get ${made}.` };
}

export function sell({ pack }: World, warlord: Warlord, { goods }: OrderOf<'sell'>): Done {
  const { goodsPerSale, salesPerMarket, secondaryPerGood } = pack.settings;
  const currency = currencyOf(pack);
  const unsaleable = Object.keys(goods).find((name) => !isSaleable(pack, name));
  if (unsaleable) refuse(`A market does not buy ${unsaleable}.`);
  const markets = realmEffects(pack, warlord, 'market').length;
  if (markets === 0) refuse(`It needs ${whatGives(pack, (effect) => effect.type === 'market')}.`);

  const sales = salesOf(pack, goods);
  if (!Number.isInteger(sales) || sales === 0) {
    const isLesser = Object.keys(goods).some((name) => isSecondary(pack, name));
    const lesser = isLesser ? ` ${secondaryPerGood} of a secondary resource count as one good.` : '';
    refuse(`A market buys ${goodsPerSale} goods at a time, for 1 ${currency}.${lesser}`);
  }
  const left = markets * salesPerMarket - timesUsed(warlord, 'sales');
  if (sales > left)
    refuse(`That is ${counted(sales, 'sale')}, and your markets have ${Math.max(0, left)} left this turn.`);

  pay(pack, warlord, goods, 'Sold at market');
  receive(warlord, { [currency]: sales }, 'Sold at market');
  markUsed(warlord, 'sales', sales);
  return { result: `You get ${sales} ${currency}.` };
}

/** How many sales these goods make. A market takes only a whole number. */
export function salesOf(pack: Pack, goods: Amounts): number {
  const { goodsPerSale, secondaryPerGood } = pack.settings;
  const parts = mapAmounts(goods, (amount, name) => (isSecondary(pack, name) ? amount : amount * secondaryPerGood));
  return worth(parts) / (goodsPerSale * secondaryPerGood);
}

export function isSaleable(pack: Pack, resource: string): boolean {
  return resourceType(pack, resource).kind === 'good' || isSecondary(pack, resource);
}

function isSecondary(pack: Pack, resource: string): boolean {
  return resourceType(pack, resource).kind === 'secondary';
}

/** What a warlord lacks, for a refusal: "a working Garage in an active province", or "the Scavvies trait". */
export function whatGives(pack: Pack, wanted: (effect: Effect) => boolean): string {
  const giving = (table: Record<string, { effects: Effect[] }>): string[] =>
    Object.keys(table).filter((name) => table[name]?.effects.some(wanted));
  const buildings = giving(pack.buildings).filter((name) => !pack.buildings[name]?.tier?.candidate);
  const sources = [
    ...(buildings.length > 0 ? [`a working ${joinWords(buildings, 'or')} in an active province`] : []),
    ...giving(pack.traits).map((trait) => `the ${trait} trait`),
  ];
  // Tiers are not named, since a player may not know those ahead of them.
  return joinWords(sources, 'or') || 'knowledge that your faction has yet to reach';
}

function freeConverters(pack: Pack, warlord: Warlord, order: OrderOf<'convert'>): Converter[] {
  const owned = ownedConverters(pack, warlord, order);
  const free: Converter[] = [];
  for (const converter of owned) {
    const taken = free.filter((other) => sourceLabel(other) === sourceLabel(converter)).length;
    const alike = owned.filter((other) => sourceLabel(other) === sourceLabel(converter)).length;
    const idle = !converter.effect.whenIdle || idleBuildings(pack, warlord, converter.source) > free.length;
    if (idle && taken + busy(warlord, converter) < alike) free.push(converter);
  }
  if (free.length >= order.count) return free.slice(0, order.count);

  const equipping = owned.find(({ effect, source }) => effect.whenIdle && isEquipping(pack, warlord, source));
  const why = equipping ? `A ${equipping.source} is busy equipping units` : 'Each converts one at a time';
  const sources = joinWords([...new Set(owned.map(sourceLabel))]);
  return refuse(`${sources} can do that ${counted(free.length, 'more time')} this turn. ${why}.`);
}

function ownedConverters(pack: Pack, warlord: Warlord, { verb, into, place }: OrderOf<'convert'>): Converter[] {
  const fits = (effect: Effect): boolean =>
    effect.type === 'conversion' && effect.verb === verb && effect.into.includes(into);
  const site = place === undefined ? undefined : ownProvince(warlord, place);
  const owned = realmEffects(pack, warlord, 'conversion').filter(
    ({ effect, province }) => fits(effect) && (!site || !province || province === site),
  );
  const [first] = owned;
  if (!first) refuse(`It needs ${whatGives(pack, fits)}${site ? `, and ${site.id} has none` : ''}.`);

  const served = owned.filter(
    ({ effect: { beside }, province }) => !beside || (province && workingIn(province, beside).length > 0),
  );
  if (served.length === 0) refuse(`The ${first.source} needs a working ${first.effect.beside} in its own province.`);
  return served;
}

function busy(warlord: Warlord, converter: Converter): number {
  const source = sourceLabel(converter);
  return timesUsed(warlord, source) + warlord.arrivals.filter((arrival) => arrival.source === source).length;
}

/** One building equips any number of units, and each further one is idle. */
function idleBuildings(pack: Pack, warlord: Warlord, building: string): number {
  const equipping = isEquipping(pack, warlord, building) ? 1 : 0;
  return working(warlord, building).length - equipping - timesUsed(warlord, `${building} idle`);
}
