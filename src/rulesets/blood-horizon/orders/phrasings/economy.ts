import { refuse } from '../../../../engine/refusal.ts';
import { joinWords } from '../../../../language/text.ts';
import { sameAmounts, times, worth, writeResources } from '../../basics/amounts.ts';
import { nameAt } from '../../basics/warlords.ts';
import { currencyOf } from '../../content/lookup.ts';
import type { Effect, EffectOf, Pack } from '../../content/schema.ts';
import type { Amounts } from '../../content/values.ts';
import type { Bundle, Order, OrderOf, ProvinceId } from '../../order.ts';
import { realmEffects } from '../../realm/effects.ts';
import { type Lot, refuseUnknown, SLOTS } from '../slots.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { type OrderPhrasing, orderPhrasings } from './phrasing.ts';

type Conversion = EffectOf<'conversion'>;
type Source = Pick<OrderOf<'choose'>, 'building' | 'bonus'>;

const LOOSE_VERBS = ['make', 'convert'];

const phrasing = orderPhrasings({ ...SLOTS, source: readSource });

export const ECONOMY_PHRASINGS: OrderPhrasing[] = [
  phrasing(
    'choose|pick|select {resource} [for|from {source}] [in|at {province}]',
    ({ resource, source, province }) => ({
      type: 'choose',
      resource,
      ...source,
      place: province,
    }),
  ),
  phrasing('choose|pick|select {resource} for|from {province}', ({ resource, province }) => ({
    type: 'choose',
    resource,
    place: province,
  })),
  phrasing('sell {resources}', ({ resources }) => ({ type: 'sell', goods: resources })),
  phrasing('sell {resources} at|to|in|on [the] market|marketplace', ({ resources }) => ({
    type: 'sell',
    goods: resources,
  })),
  phrasing('sell {resources} for {takings:resources}', ({ resources, takings }, { world }) =>
    sale(world.pack, resources, takings),
  ),
  phrasing('sell {goods} to {warlord}', ({ warlord }, { world }) =>
    refuse(`Say what ${nameAt(world, warlord)} pays, after "for". Or write "give".`),
  ),
  phrasing('produce|make {product} [in|at {province}]', ({ product, province }, vocabulary) =>
    convert(vocabulary, 'make', product, province),
  ),
  phrasing('convert {resources} to|into {product} [in|at {province}]', ({ resources, product, province }, vocabulary) =>
    convert(vocabulary, 'convert', product, province, resources),
  ),
  phrasing(
    'trade|swap|exchange|sell|give|offer|send {goods} to|with {warlord} [in exchange] for {return:goods}',
    (slots) => trade(slots.warlord, slots.goods, slots.return),
  ),
  phrasing('trade|swap|exchange {goods} for {return:goods} with|from|to {warlord}', (slots) =>
    trade(slots.warlord, slots.goods, slots.return),
  ),
  phrasing('trade with {warlord} [:|,] {goods} for {return:goods}', (slots) =>
    trade(slots.warlord, slots.goods, slots.return),
  ),
  phrasing('trade|sell|give|offer|send {warlord} {goods} for {return:goods}', (slots) =>
    trade(slots.warlord, slots.goods, slots.return),
  ),
  phrasing('give|gift|send|pay {goods} to {warlord}', ({ goods, warlord }) => trade(warlord, goods, nothing())),
  phrasing('give|gift|send|pay {warlord} {goods}', ({ goods, warlord }) => trade(warlord, goods, nothing())),
  phrasing('accept|receive {goods} from {warlord}', ({ goods, warlord }) => trade(warlord, nothing(), goods)),
  phrasing('buy {goods} from {warlord}', () => refuse('Say what you pay, after "for".')),
  phrasing('buy|accept|receive {goods} from {warlord} for {payment:goods}', ({ goods, warlord, payment }) =>
    trade(warlord, payment, goods),
  ),
];

/** Each conversion in the tables brings its own verb, such as "forge". */
export function conversionVerbs(pack: Pack): string[] {
  return [...new Set(conversions(pack).map(({ verb }) => verb))];
}

export function conversionPhrasings(verb: string): OrderPhrasing[] {
  return [
    phrasing(`${verb as 'verb'} {product} [in|at {province}]`, ({ product, province }, vocabulary) =>
      convert(vocabulary, verb, product, province),
    ),
    phrasing(
      `${verb as 'verb'} {spent:product} to|into {product} [in|at {province}]`,
      ({ spent, product, province }, vocabulary) =>
        convert(vocabulary, verb, product, province, { [spent.name]: spent.count }),
    ),
  ];
}

export function conversions(pack: Pack): Conversion[] {
  const tables = [pack.buildings, pack.traits, pack.policies, pack.terrains].map(Object.values<{ effects: Effect[] }>);
  const found: Conversion[] = [];
  for (const entries of [...tables, ...Object.values(pack.tracks).map(({ tiers }) => tiers)]) {
    for (const { effects } of entries) found.push(...effects.filter((effect) => effect.type === 'conversion'));
  }
  return found;
}

/** A loose verb stands for whichever conversion makes the product. Any other means its own, or nothing. */
function convert(vocabulary: Vocabulary, typed: string, product: Lot, place?: ProvinceId, spent?: Amounts): Order {
  const { world, writer } = vocabulary;
  const isLoose = LOOSE_VERBS.includes(typed);
  const meant = conversions(world.pack).filter(({ verb }) => isLoose || verb === typed);
  const able = meant.filter(({ into }) => into.includes(product.name));
  if (able.length === 0 && !isLoose) refuse(explainVerb(world.pack, typed, meant));
  if (able.length === 0) refuse(`Nothing converts into ${product.name}.`);
  const cost = ({ spend }: Conversion): Amounts => times(spend, product.count);
  const priced = able.filter((conversion) => !spent || sameAmounts(cost(conversion), spent));
  const owned = writer ? realmEffects(world.pack, writer, 'conversion').map(({ effect }) => effect.verb) : [];
  const chosen =
    priced.find(({ verb }) => verb === typed) ?? priced.find(({ verb }) => owned.includes(verb)) ?? priced[0];
  if (chosen) return { type: 'convert', verb: chosen.verb, into: product.name, count: product.count, place };
  const prices = able.map((conversion) => writeResources(world.pack, cost(conversion)));
  return refuse(`${product.count} ${product.name} takes ${joinWords(prices, 'or')}.`);
}

function explainVerb(pack: Pack, verb: string, meant: Conversion[]): string {
  const spent = new Set(meant.map(({ spend }) => writeResources(pack, spend)));
  const orders = new Set(meant.flatMap(({ into }) => into.map((product) => `"${verb} ${product}"`)));
  return `"${verb}" spends ${joinWords([...spent], 'or')}. Name what it makes: ${joinWords([...orders], 'or')}.`;
}

/** Terms that no market gives are more likely a trade that has lost its partner. */
function sale(pack: Pack, goods: Amounts, takings: Amounts): Order {
  const { goodsPerSale } = pack.settings;
  const currency = currencyOf(pack);
  if (sameAmounts(takings, { [currency]: worth(goods) / goodsPerSale })) return { type: 'sell', goods };
  return refuse(`A market gives 1 ${currency} for ${goodsPerSale} goods. To sell to a warlord, say "to" whom.`);
}

/** "Marketplace", "Buzzards Outpost" or "Buzzards". The land itself needs no naming. */
function readSource(text: string, { buildings, traits, terrains }: Vocabulary): Source {
  const building = buildings.find(text);
  if (building) return { building };
  if (terrains.find(text)) return {};
  const words = text.split(' ');
  for (let length = words.length; length > 0; length -= 1) {
    const bonus = traits.find(words.slice(0, length).join(' '));
    if (bonus)
      return length === words.length ? { bonus } : { bonus, building: buildings.read(words.slice(length).join(' ')) };
  }
  return refuseUnknown('building or trait', text, [buildings, traits]);
}

function trade(partner: string, give: Bundle, get: Bundle): Order {
  return { type: 'trade', partner, give, get };
}

function nothing(): Bundle {
  return { resources: {}, units: {}, provinces: [] };
}
