import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import { endsAYear } from '../basics/calendar.ts';
import type { Done } from '../basics/order-sheet.ts';
import type { EffectOf, Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import type { OrderOf } from '../order.ts';
import type { Building, Province, Warlord, World } from '../state.ts';
import {
  ownEffects,
  provinceEffects,
  realmEffects,
  SECRET_SOURCE,
  type Sourced,
  sourceLabel,
  workingAsAny,
} from './effects.ts';
import { enter } from './ledger.ts';
import { addPoints } from './progress.ts';
import { placeFor } from './provinces.ts';

type Every = EffectOf<'points'>['every'];

/** One line of income. */
export interface Stream {
  /** "Marketplace", or "Buzzards Outpost". A choice is kept under this name. */
  source: string;
  province: Province | null;
  building: string | null;
  /** The trait, tier or other building that pays this for `building`. */
  bonus: string | null;
  options: string[];
  resource: string;
  amount: number;
  every: Every;
}

/** Everything is reckoned before any points are added, so a new tier's income starts next turn. Returns what it paid. */
export function collectIncome(world: World, warlord: Warlord): Stream[] {
  const streams = incomeStreams(world.pack, warlord).filter(({ every }) => isDue(world, every));
  const gains = realmEffects(world.pack, warlord, 'points').filter(({ effect }) => isDue(world, effect.every));
  for (const stream of streams) enter(warlord, stream.resource, stream.amount, streamLabel(stream));
  for (const gain of gains) addPoints(world, warlord, gain.effect.track, gain.effect.amount, sourceLabel(gain));
  return streams;
}

export function earnings(streams: Stream[]): Amounts {
  const earned: Amounts = {};
  for (const { resource, amount } of streams) earned[resource] = (earned[resource] ?? 0) + amount;
  return earned;
}

export function incomeStreams(pack: Pack, warlord: Warlord): Stream[] {
  const own = ownEffects(pack, warlord, 'income');
  const streams: Stream[] = [];
  for (const province of warlord.provinces) if (province.active) addStreamsIn(streams, pack, own, province);
  for (const income of own) if (!income.effect.per) addStream(streams, income, income.effect.of, null, null);
  return streams;
}

/** The incomes in a province, active or not, whose resource its owner chooses. */
export function choicesIn(pack: Pack, warlord: Warlord, province: Province): Stream[] {
  const streams: Stream[] = [];
  addStreamsIn(streams, pack, ownEffects(pack, warlord, 'income'), province);
  return streams.filter(({ options }) => options.length > 1);
}

export function choose({ pack }: World, warlord: Warlord, order: OrderOf<'choose'>): Done {
  const province = placeFor(warlord, order.place, (place) => chosenStream(pack, warlord, place, order));
  const { source } = chosenStream(pack, warlord, province, order);
  province.choices[source] = order.resource;
  return { result: `${source} will yield ${order.resource} from next turn.`, place: province.id };
}

export function streamLabel({ bonus, building, source, province }: Stream): string {
  if (bonus === SECRET_SOURCE) return bonus;
  return sourceLabel({ source: bonus === null ? source : `${bonus}: ${building}`, province });
}

/** The land is meant before a building, and a building's own yield before a bonus on it. */
function chosenStream(pack: Pack, warlord: Warlord, province: Province, order: OrderOf<'choose'>): Stream {
  const named = choicesIn(pack, warlord, province).filter(
    ({ building, bonus }) => (order.building ?? building) === building && (order.bonus ?? bonus) === bonus,
  );
  const offering = named.filter(({ options }) => options.includes(order.resource));
  const own = offering.filter(({ bonus }) => bonus === null);
  const land = own.filter(({ building }) => building === null);
  const [stream, ...others] = [land, own].find((streams) => streams.length > 0) ?? offering;
  if (!stream) {
    const offers = named.map(({ source, options }) => `${source} offers ${joinWords(options, 'or')}`);
    const what = order.building ? `No ${order.building}` : 'Nothing';
    refuse(
      `${what} in ${province.id} offers a choice of ${order.resource}${offers.length > 0 ? `: ${offers.join('; ')}` : ''}.`,
    );
  }
  const sources = [...new Set([stream, ...others].map(({ source }) => `for ${source}`))];
  if (sources.length > 1) refuse(`Say which in ${province.id}: ${joinWords(sources, 'or')}.`);
  return stream;
}

function addStreamsIn(streams: Stream[], pack: Pack, own: Sourced<'income'>[], province: Province): void {
  const incomes = provinceEffects(pack, province, 'income');
  for (const income of own) if (income.effect.per) incomes.push(income);
  for (const income of incomes) {
    const { of, local, per } = income.effect;
    for (const building of per ? workingAsAny(province, per) : [income.building]) {
      const options = local ? producedOf(of, pack, province, incomes, building) : of;
      addStream(streams, income, options, province, building);
    }
  }
}

function addStream(
  streams: Stream[],
  income: Sourced<'income'>,
  options: string[],
  province: Province | null,
  building: Building | null,
): void {
  const { amount, every, per } = income.effect;
  const bonus = per ? income.source : null;
  const source = per ? `${income.source} ${building?.type}` : income.source;
  const chosen = options.length > 1 ? province?.choices[source] : undefined;
  const resource = chosen !== undefined && options.includes(chosen) ? chosen : options[0];
  if (resource === undefined) return;
  streams.push({ source, province, building: building?.type ?? null, bonus, options, resource, amount, every });
}

/** Those of the goods that the land offers, or that another building here yields. Bonuses do not count. */
function producedOf(
  goods: string[],
  pack: Pack,
  province: Province,
  incomes: Sourced<'income'>[],
  asking: Building | null,
): string[] {
  const yields = incomes.filter(({ effect, building }) => building !== asking && !effect.local && !effect.per);
  const conversions = provinceEffects(pack, province, 'conversion');
  return goods.filter(
    (good) =>
      yields.some(({ effect }) => effect.of.includes(good)) ||
      conversions.some(({ effect }) => effect.into.includes(good)),
  );
}

function isDue(world: World, every: Every): boolean {
  switch (every) {
    case 'once':
      return world.pack.settings.foundingPointsRepeat;
    case 'turn':
      return true;
    case 'second turn':
      return world.turn % 2 === 0;
    case 'year':
      return endsAYear(world);
  }
}
