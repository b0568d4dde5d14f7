import { signed } from '../../../engine/total.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { writeResources } from '../basics/amounts.ts';
import { currencyOf } from '../content/lookup.ts';
import type { Effect, EffectOf, Pack } from '../content/schema.ts';
import { added } from './marks.ts';

const LIMITS: Record<EffectOf<'limit'>['of'], string> = {
  provinces: 'to the hand limit',
  army: 'to the army limit',
  'war length': 'to the turns by which you may extend a war',
};

const ACTIONS: Record<EffectOf<'allows'>['action'], string> = {
  kingdom: 'You may found a kingdom.',
  census: 'You may hold a census.',
  drain: 'You may drain land.',
};

export function describeEffects(pack: Pack, effects: Effect[]): string {
  return effects.map((effect) => describeEffect(pack, effect)).join(' ');
}

export function describeEffect(pack: Pack, effect: Effect): string {
  switch (effect.type) {
    case 'income':
      return describeIncome(pack, effect);
    case 'points':
      return `+${effect.amount} ${effect.track} ${howOften(pack, effect.every)}.`;
    case 'limit':
      return `+${effect.amount} ${LIMITS[effect.of]}${effect.notForOwnKind ? ', but not for another of its kind' : ''}.`;
    case 'slots':
      return `+${counted(effect.amount, 'slot')}${effect.terrain ? ` in each ${effect.terrain}` : ''}.`;
    case 'discount':
      return `${writeResources(pack, effect.off)} off each ${joinWords(effect.buildings ?? ['building'])}.`;
    case 'defence':
      return `Defenders here have ${describeBonus(effect)}.`;
    case 'fortress':
      return 'An army can hold here, and nothing in the province can be pillaged.';
    case 'road':
      return pack.settings.strategicMap
        ? `A unit that passes through moves ${counted(effect.extra, 'more province')}, once a turn.`
        : 'Speeds units only in a game with the strategic map.';
    case 'garrison':
      return `Has a garrison of 1 ${effect.unit}.`;
    case 'levy':
      return `Raises 1 ${effect.unit} when the province is attacked.`;
    case 'free upkeep':
      return describeWaiver(effect);
    case 'half upkeep':
      return `${joinWords(effect.units)} pay upkeep only on even turns.`;
    case 'general':
      return `Units under your command have +${effect.strength} Strength, and you may redeploy or change the site.`;
    case 'market':
      return describeMarket(pack);
    case 'conversion':
      return describeConversion(pack, effect);
    case 'policies':
      return `Can run ${joinWords(effect.policies, 'or')}.`;
    case 'exploring':
      return `Exploring from here finds a province after ${counted(effect.turns, 'paid turn')}.`;
    case 'expeditions':
      return `An expedition costs ${writeResources(pack, effect.cost)} and finds a province in ${counted(effect.turns, 'turn')}.`;
    case 'allows':
      return ACTIONS[effect.action];
    case 'unrest':
      return added(describeUnrest(effect));
    case 'prowess':
      return added(
        `Your ${joinWords(effect.units ?? ['units'])} have ${describeBonus(effect)} in battle, but not on a raid.`,
      );
    case 'intrigue':
      return added(describeIntrigue(effect));
  }
}

export function timesATurn(times: number | null): string {
  if (times === null) return 'as often as you like';
  return times === 1 ? 'once a turn' : `${times} times a turn`;
}

function howOften({ settings }: Pack, every: EffectOf<'points'>['every']): string {
  const words = {
    once: settings.foundingPointsRepeat ? 'each turn' : 'when built',
    turn: 'each turn',
    'second turn': 'on even turns',
    year: `every ${counted(settings.turnsPerYear, 'turn')}`,
  };
  return words[every];
}

function describeIncome(pack: Pack, { of, amount, every, per, local }: EffectOf<'income'>): string {
  const source = per ? ` for each ${joinWords(per, 'or')}` : '';
  const condition = local ? ', if the province already produces it' : '';
  return `+${amount} ${joinWords(of, 'or')} ${howOften(pack, every)}${source}${condition}.`;
}

function describeWaiver({ units, except, payableIn }: EffectOf<'free upkeep'>): string {
  const payable = payableIn ? ` that could pay in ${payableIn}` : '';
  const exceptions = except.length > 0 ? `, but never ${joinWords(except, 'or')}` : '';
  return `No upkeep for ${counted(units, 'unit')}${payable}${exceptions}.`;
}

function describeMarket(pack: Pack): string {
  const { goodsPerSale, salesPerMarket } = pack.settings;
  return `Buys any ${counted(goodsPerSale, 'good')} for 1 ${currencyOf(pack)}, ${timesATurn(salesPerMarket)}.`;
}

function describeBonus({ strength, hp }: EffectOf<'defence' | 'prowess'>): string {
  const bonuses = [...(strength ? [`+${strength} Strength`] : []), ...(hp ? [`+${hp} HP`] : [])];
  return joinWords(bonuses) || 'no bonus';
}

function describeUnrest({ amount, per, everywhere }: EffectOf<'unrest'>): string {
  const where = per ? ` in a province, for each ${joinWords(per, 'or')} there` : everywhere ? ' in every province' : '';
  return `${signed(amount)} unrest each turn${where}.`;
}

function describeIntrigue({ cover, watch }: EffectOf<'intrigue'>): string {
  const own = cover > 0 ? [`The risk that your agents are named falls by ${cover} in 100.`] : [];
  const rivals = watch > 0 ? [`The risk for rivals' agents in your realm rises by ${watch} in 100.`] : [];
  return [...own, ...rivals].join(' ');
}

function describeConversion(pack: Pack, effect: EffectOf<'conversion'>): string {
  const { verb, spend, into, turns, beside, whenIdle } = effect;
  const products = into.map((resource) => writeResources(pack, { [resource]: 1 }));
  const conditions = [
    turns > 0 ? `over ${counted(turns, 'turn')}` : 'once a turn',
    ...(beside ? [`with a ${beside} in the province`] : []),
    ...(whenIdle ? ['if it is equipping no unit'] : []),
  ];
  return `Turns ${writeResources(pack, spend)} into ${joinWords(products, 'or')}, ${conditions.join(', ')} ("${verb} ${into[0]}").`;
}
