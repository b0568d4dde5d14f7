import { refuse } from '../../../../engine/refusal.ts';
import { readCounted } from '../../../../language/amounts.ts';
import type { Pack } from '../../content/schema.ts';
import type { Order, ProvinceId } from '../../order.ts';
import { isNothing, itemsOf, type Lot, refuseUnknown, SLOTS } from '../slots.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { type OrderPhrasing, orderPhrasings } from './phrasing.ts';

const phrasing = orderPhrasings({ ...SLOTS, dependants: readDependants, count: readBareCount });

export const REALM_PHRASINGS: OrderPhrasing[] = [
  phrasing('policy|adopt|enact {policy} [for|: {track}] [in|at {province}]', ({ policy, track, province }) => ({
    type: 'policy',
    policy,
    track,
    place: province,
  })),
  phrasing('adopt|enact|set|start [the] policy [of|to|:] {policy} [for|: {track}] [in|at {province}]', (slots) => ({
    type: 'policy',
    policy: slots.policy,
    track: slots.track,
    place: slots.province,
  })),
  phrasing('stop|end|cancel [the|my|our] policy [in|at {province}]', ({ province }) => ({
    type: 'stop policy',
    place: province,
  })),
  phrasing('stop|end|cancel [policy] {policy} [in|at {province}]', ({ policy, province }, vocabulary) =>
    stopPolicy(vocabulary, policy, province),
  ),
  phrasing('send|launch|dispatch [out] [{count}] expedition|expeditions', ({ count }) => ({
    type: 'expedition',
    count: count ?? 1,
  })),
  phrasing('found|proclaim [a|the|my|our] kingdom [of|called|named|:] {name}', ({ name }) => ({
    type: 'found kingdom',
    name,
  })),
  phrasing('hold|conduct [a|the] census', () => ({ type: 'census' })),
  phrasing('train|recruit|raise|hire|enlist|muster|buy|purchase|build {recruits}', ({ recruits }) =>
    each('train', recruits),
  ),
  // Without the strategic map, units belong to no province and the place adds nothing.
  phrasing('train|recruit|raise|hire|enlist|muster {recruits} in|at {province}', ({ recruits, province }, { world }) =>
    each('train', recruits).map((order) => (world.pack.settings.strategicMap ? { ...order, place: province } : order)),
  ),
  phrasing('train|recruit|raise|hire|enlist|muster|buy {recruits} for {price:resources}', ({ recruits, price }) => ({
    orders: each('train', recruits),
    price,
  })),
  phrasing('spend|pay {price:resources} on|for {recruits}', ({ recruits, price }) => ({
    orders: each('train', recruits),
    price,
  })),
  phrasing('spend|pay {price:resources} to train|recruit|raise|hire {recruits}', ({ recruits, price }) => ({
    orders: each('train', recruits),
    price,
  })),
  phrasing('disband|dismiss {recruits}', ({ recruits }) => each('disband', recruits)),
  phrasing('pay upkeep with|in {resource} [first]', ({ resource }) => ({ type: 'pay first', resource })),
  phrasing('keep {dependants} first', ({ dependants }) => ({ type: 'keep first', names: dependants })),
  phrasing('pass|skip [this|my|the] [turn]', () => ({ type: 'pass' })),
  phrasing('no orders [this] [turn]', () => ({ type: 'pass' })),
  phrasing('do nothing [this] [turn]', () => ({ type: 'pass' })),
  phrasing('replace [all] [my|our] [previous|earlier] orders', () => ({ type: 'replace orders' })),
  phrasing('stop every|each turn', () => ({ type: 'stop every turn' })),
  phrasing('stop|cancel|clear [all] [my|our] standing orders', () => ({ type: 'stop every turn' })),
];

/** Only in a game that has them. Elsewhere these words are a request to the referee. */
export const SPY_PHRASINGS: OrderPhrasing[] = [
  phrasing('spy on|upon {warlord}', ({ warlord }) => ({ type: 'spy', rival: warlord })),
];

export const INCITE_PHRASINGS: OrderPhrasing[] = [
  phrasing('incite {province}', ({ province }) => ({ type: 'incite', target: province })),
  phrasing('incite [a|an] revolt|rebellion|uprising|unrest in|at {province}', ({ province }) => ({
    type: 'incite',
    target: province,
  })),
];

/** Policies are named as commands, such as "Organize Explorers", so a name is an order by itself. */
export function policyVerbs(pack: Pack): string[] {
  const names = Object.keys(pack.policies).filter((name) => name.includes(' '));
  const verbs = names.map((name) => name.slice(0, name.indexOf(' ')).toLowerCase());
  return [...new Set(verbs.flatMap((verb) => [verb, verb.replace(/ize$/, 'ise')]))];
}

export function policyForm(verb: string): OrderPhrasing {
  const named = orderPhrasings({
    ...SLOTS,
    policy: (text: string, { policies }: Vocabulary) => policies.read(`${verb} ${text}`),
  });
  return named(`${verb as 'verb'} {policy} [for|: {track}] [in|at {province}]`, ({ policy, track, province }) => ({
    type: 'policy',
    policy,
    track,
    place: province,
  }));
}

function stopPolicy({ writer }: Vocabulary, policy: string, named: ProvinceId | undefined): Order {
  const running = (writer?.provinces ?? []).filter(
    ({ id, policy: own }) => own?.name === policy && id === (named ?? id),
  );
  if (running.length === 0) refuse(`${policy} is not your policy${named ? ` in ${named}` : ' anywhere'}.`);
  return { type: 'stop policy', place: running.length === 1 ? running[0]?.id : undefined };
}

function each(type: 'train' | 'disband', lots: Lot[]): Order[] {
  return lots.map(({ name, count }) => ({ type, unit: name, count }));
}

/** Units, and buildings that have upkeep. */
function readDependants(text: string, { units, buildings }: Vocabulary): string[] {
  return (isNothing(text) ? [] : itemsOf(text)).map(
    (item) => units.find(item) ?? buildings.find(item) ?? refuseUnknown('unit or building', item, [units, buildings]),
  );
}

function readBareCount(text: string): number {
  const { count, name } = readCounted(`${text} expedition`);
  return count !== null && name === 'expedition' ? count : refuse(`"${text}" is not a number of expeditions.`);
}
