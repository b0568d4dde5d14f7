import { cue, hasOneOf, wordsOf } from '../../../../language/tokens.ts';
import { currencyOf } from '../../content/lookup.ts';
import type { Order } from '../../order.ts';
import { isSaleable } from '../../realm/conversions.ts';
import { realmEffects, type Sourced } from '../../realm/effects.ts';
import { choicesIn, type Stream } from '../../realm/income.ts';
import { type Guess, labelled, type Setting, sureIf, verbMeaning } from './guess.ts';
import { amountsIn, countOf, totalOf } from './phrases.ts';
import { placeOf } from './places.ts';
import { isDeed, isThing, means, named, type Word } from './words.ts';

// What a warlord does with their own resources.

const ARMY = '(?:<unit>|troops|army|units|men)';
const UPKEEP = cue(`upkeep|wages|(?:pay|paid|paying|feed|fed) .*${ARMY}|${ARMY} .*(?:paid|fed|maintained)`);
const PAID_IN = cue('(?:in|with|from|using|on|to) <resource>|<resource> first');
const RUNNING = cue('run|runs|(?<!(?:is|are|still) )running|fire up|use|uses|using|operate\\w*');
const IDLING = cue('off|idle|stop\\w*|shut');
const SWITCHING = /\b(?:switch|chos|choos|choice|pick|select|elect|set|chang|instead|now|this turn|henceforth|direct)/;
const ONLY_A_CHOICE = /(?:(?:<place>|<building>) (?:→ |on |to |, )?|^)<resource>(?: this turn| please| pls)?$/;

export function upkeepIn(setting: Setting): Guess | undefined {
  const { words, text } = setting.clause;
  const resource = named(words, 'resource');
  if (!resource || !UPKEEP.test(labelled(setting)) || !PAID_IN.test(text)) return undefined;
  return {
    order: { type: 'pay first', resource },
    confidence: /\bfirst|from now|pay|switch/.test(text) ? 'sure' : 'likely',
  };
}

export function saleIn(setting: Setting): Guess | undefined {
  const { world, writer, clause, scope } = setting;
  const amounts = amountsIn(clause.words);
  const isSold = ({ name, sign }: (typeof amounts)[number], index: number): boolean =>
    isSaleable(world.pack, name) && sign !== '+' && amounts.findIndex((other) => other.name === name) === index;
  const goods = amounts.filter(isSold);
  if (goods.length === 0 || scope.rival || hasOneOf(clause.words, '<rival> anyone who whoever')) return undefined;

  const markets = realmEffects(world.pack, writer, 'market').map(({ source }) => source);
  const isAtMarket = clause.words.some(({ name }) => markets.includes(name));
  const verb = verbMeaning(setting, 'sell');
  const isForMoney = markets.length > 0 && amounts.at(-1)?.name === currencyOf(world.pack);
  if (!verb && !(isForMoney && (isAtMarket || verbMeaning(setting, 'trade', 'convert')))) return undefined;
  const isClear = markets.length > 0 && (verb !== undefined || isAtMarket);
  return { order: { type: 'sell', goods: totalOf(goods) }, confidence: sureIf(isClear, setting, verb) };
}

export function conversionIn(setting: Setting): Guess | undefined {
  const { world, writer, clause, scope } = setting;
  const { words, text } = clause;
  const isBuilding =
    words.some(isThing) && words.some((word) => isDeed(word) && means(word, 'acquire') && !means(word, 'buy'));
  if (text.includes('<rival>') || IDLING.test(text) || isBuilding || scope.label.startsWith('net')) return undefined;
  if (!hasOneOf([...words, ...scope.things], '<resource> <building>')) return undefined;
  return realmEffects(world.pack, writer, 'conversion')
    .map((converter) => conversionBy(setting, converter))
    .find(Boolean);
}

/** It is meant if the clause names what goes in and what comes out, or names the building or trait with a verb. */
function conversionBy(setting: Setting, { effect, source }: Sourced<'conversion'>): Guess | undefined {
  const { clause, scope } = setting;
  const { words, text } = clause;
  const verb = verbMeaning(setting, 'convert', 'trade');
  const amounts = amountsIn(words);
  const isNamed = [...words, ...scope.things].some(({ name }) => name === source);
  const isAlone = !words.some((word) => isThing(word) && word.name !== source);
  const product = words.findLast(
    ({ kind, name }) => kind === 'resource' && effect.into.includes(name) && !(name in effect.spend),
  );
  const isRun = isNamed && isAlone && effect.into.length === 1 && RUNNING.test(text);
  const into = product?.name ?? (isRun ? effect.into[0] : undefined);
  const spent = amounts.find(({ name }) => name in effect.spend);
  // "Fort Diesel makes Fuel" is about the land's own income.
  if (!into || (!isNamed && !spent && text.includes('<place>')) || (scope.isStatus && !verb && !spent))
    return undefined;

  const batches = spent && Number(spent.count) / (effect.spend[spent.name] ?? 1);
  const isInOrder =
    product !== undefined &&
    spent !== undefined &&
    (isNamed || spent.index < words.indexOf(product) || hasOneOf(words, 'from with for'));
  const isExchange =
    isInOrder &&
    isAlone &&
    Number.isInteger(batches) &&
    (verb !== undefined || isNamed || hasOneOf(words, 'into to for from get → +'));
  const isOwnVerb = [...words, scope.verb].some(
    (word) => word?.word.startsWith(effect.verb.replace(/e$/, '')) || word?.word.startsWith('conver'),
  );
  const isTold =
    verb !== undefined && (isDeed(verb) || verb === scope.verb || amounts.length > 0) && (isNamed || isOwnVerb);
  if (!isExchange && !isTold && !isRun) return undefined;

  const made = amounts.find(({ name }) => name === into);
  const count = made ? countOf(made) : (isExchange && batches) || 1;
  const isOrdered = verb !== undefined || isRun || text.includes('→') || scope.isAction === true;
  const confidence = sureIf(isOrdered && (batches ?? count) === count && !scope.isStatus, setting, verb);
  return { order: { type: 'convert', verb: effect.verb, into, count }, confidence };
}

export function choiceIn(setting: Setting): Guess | undefined {
  const { clause, scope } = setting;
  const { words, text } = clause;
  const isGivenUp = (index: number): boolean =>
    /(?:from|instead of|not|than)$/.test(wordsOf(words.slice(Math.max(0, index - 2), index)));
  const resource = words.findLast(({ kind }, index) => kind === 'resource' && !isGivenUp(index));
  const verb = verbMeaning(setting, 'choose');
  const isNote =
    ONLY_A_CHOICE.test(text) && !scope.isStatus && !scope.verb && (clause.joint === '' || text.includes('<place>'));
  if (!resource || !(verb || isNote) || text.includes('<rival>')) return undefined;
  const amounts = amountsIn(words);
  const isSwitch = SWITCHING.test(labelled(setting));
  if (amounts.some(({ count }) => count !== '1') || ((amounts.length > 0 || scope.isStatus) && !isSwitch))
    return undefined;

  const { streams, isLocated } = streamsOffering(setting, resource);
  const [stream, ...others] = streams;
  if (!stream || (!isLocated && !isSwitch && !scope.isAction && clause.padding > 1)) return undefined;
  const orderFor = ({ building, province }: Stream): Order => ({
    type: 'choose',
    resource: resource.name,
    building: building ?? undefined,
    place: province?.id,
  });
  const isClear = others.length === 0 && (isSwitch || (isLocated && clause.padding <= 4));
  return {
    order: orderFor(stream),
    confidence: sureIf(isClear, setting, verb),
    alternatives: others.map(orderFor),
    isHeld: stream.resource === resource.name && !isClear,
  };
}

/** The land is meant before a building, unless one is named. */
function streamsOffering(setting: Setting, resource: Word): { streams: Stream[]; isLocated: boolean } {
  const { world, writer, clause, scope } = setting;
  const { place } = placeOf(setting, clause.words.indexOf(resource));
  const mentioned = [...clause.words, ...scope.things];
  const [building, bonus] = [named(mentioned, 'building'), named(mentioned, 'trait')];
  const streams = writer.provinces
    .filter(({ id }) => id === (place ?? id))
    .flatMap((province) => choicesIn(world.pack, writer, province))
    .filter(
      (each) =>
        each.options.includes(resource.name) &&
        (building ?? each.building) === each.building &&
        (bonus ?? each.bonus) === each.bonus,
    );
  const land = streams.filter((each) => each.building === null);
  return { streams: land.length > 0 ? land : streams, isLocated: (place ?? building ?? bonus) !== undefined };
}
