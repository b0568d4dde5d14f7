import { cue } from '../../../../language/tokens.ts';
import { currencyOf, resourceType } from '../../content/lookup.ts';
import type { Bundle, Order } from '../../order.ts';
import { realmEffects } from '../../realm/effects.ts';
import { choicesIn } from '../../realm/income.ts';
import { type Clause, isDeed, isThing } from './clauses.ts';
import { type Confidence, type Guess, least, named, placeOf, type Setting, trustIn } from './guess.ts';
import { means, type Word } from './mentions.ts';
import { type Amount, amountsIn, countOf, phraseAt, totalOf } from './phrases.ts';

// What a clause does with the resources that it names: gifts, trades, sales, conversions and choices of income.

const PIVOT = /^(?:for|→|exchange|return|get|gets|getting|receive|receives|receiving|against|vs|<->)$/;
const IN_RETURN = cue(`get|gets|getting|receive|receives|receiving|in return|in exchange|back|(?:me|us) <number>`);
const EVERY = cue('(?:every|each|per) turn');
const RECIPIENT = cue('him|her|them|you|u|ya');
const FOR_SOMETHING = cue('in (?:exchange|return)|for (?:his|her|their|your|some) <resource>|for <resource>');

export function dealsIn(setting: Setting): Guess[] {
  const { words } = setting.clause;
  const at = words.find(({ kind }) => kind === 'resource')?.start ?? words[0]?.start;
  const guess = upkeep(setting) ?? deal(setting) ?? sale(setting) ?? conversion(setting) ?? choice(setting);
  return guess ? [{ at, ...guess }] : [];
}

/** The clause's own verb with one of these senses, or the one that it carries on from, or its heading's. */
export function verbMeaning({ clause, scope }: Setting, ...senses: Parameters<typeof means>[1][]): Word | undefined {
  const own = clause.words.find((word) => means(word, ...senses));
  if (own || clause.words.some(isDeed)) return own;
  return [clause.carried, scope.verb].find((word) => means(word, ...senses));
}

function upkeep({ clause, scope }: Setting): Guess | undefined {
  const resource = named(clause.words, 'resource');
  const isUpkeep =
    /\b(?:upkeep|wages)\b/.test(`${scope.label} ${clause.text}`) ||
    /\b(?:pay|paid|paying|feed|fed)\b.*(?:<unit>|troops|army|units|men)|(?:<unit>|troops|army|units|men).*\b(?:paid|fed|maintained)\b/.test(
      clause.text,
    );
  if (!resource || !isUpkeep || !/\b(?:in|with|from|using|on|to) <resource>|<resource> first/.test(clause.text))
    return undefined;
  return {
    order: { type: 'pay first', resource },
    confidence: /\bfirst|from now|pay|switch/.test(clause.text) ? 'sure' : 'likely',
  };
}

function deal(setting: Setting): Guess | undefined {
  const { clause, clauses, scope, memory } = setting;
  const next = clauses[clauses.indexOf(clause) + 1];
  const isAnswered = next && IN_RETURN.test(next.text) && amountsIn(next.words).length > 0;
  const words = isAnswered
    ? [
        ...clause.words,
        { ...(next.words[0] as Word), word: 'for', kind: 'word' as const, verb: undefined },
        ...next.words,
      ]
    : clause.words;
  const before = clauses[clauses.indexOf(clause) - 1];
  if (
    before &&
    IN_RETURN.test(clause.text) &&
    amountsIn(before.words).length > 0 &&
    !/<resource>.* for <number>/.test(clause.text)
  )
    return undefined;

  const verb = verbMeaning(setting, 'give', 'trade', 'sell', 'buy', 'offer');
  const sentence = clauses.flatMap((each) => each.words);
  const isSentOn =
    clause.words.some((word) => word.kind === 'resource') &&
    !clause.text.includes('<rival>') &&
    next?.joint === 'and' &&
    next.words.some((word) => means(word, 'give')) &&
    /to <rival>/.test(next.text) &&
    !next.text.includes('<resource>');
  if (isSentOn && next)
    return deal({
      ...setting,
      clause: { ...clause, words: [...clause.words, ...next.words], text: `${clause.text} ${next.text}` },
      clauses: [],
    });
  const isDealing =
    verb !== undefined &&
    (RECIPIENT.test(clause.text) || means(verb, 'trade') || /\b(?:his|their|your)\b/.test(clause.text));
  const isHandedOver =
    (means(verb, 'give') &&
      !/^(?:pay|paid|throw|supply|provid|push)/.test(verb?.word ?? '') &&
      !clause.words.some(isThing)) ||
    /^(?:here (?:is|are)|heres|please accept|take these) /.test(clause.text);
  const isUnaddressed = !isDealing && !/<rival>|<abroad>/.test(clause.text) && !scope.rival;
  const partner =
    named(words, 'rival') ??
    ownerOf(setting, words) ??
    (verb || /\bfor\b|→/.test(clause.text) ? scope.rival : undefined) ??
    (isDealing || isHandedOver ? (named(sentence, 'rival') ?? memory.rival) : undefined);
  const goods = goodsIn(clause, words, verb);
  if (!partner || goods.length === 0) return undefined;

  const pivot = words.findIndex(
    ({ word }, index) =>
      PIVOT.test(word) && goods.some((each) => each.index < index) && goods.some((each) => each.index > index),
  );
  const signed = goods.some(({ sign }) => sign === '+') && goods.some(({ sign }) => sign === '-');
  const isFirst = (each: Amount): boolean => (signed ? each.sign !== '+' : pivot < 0 || each.index < pivot);
  const [first, second] = [goods.filter(isFirst), goods.filter((each) => !isFirst(each))].map((side) =>
    bundleOf(words, side),
  ) as [Bundle, Bundle];
  const isGranted =
    /^(?:here (?:is|are)|heres|please accept|take these) /.test(clause.text) ||
    (isUnaddressed && isHandedOver) ||
    /^(?:\w+ )?<rival> (?:can have|gets?|receives?|(?:shall|will) (?:get|have|receive)) /.test(clause.text);
  if (isGranted && pivot < 0)
    return {
      order: { type: 'trade', partner, give: first, get: second },
      confidence: 'likely',
      mood: clause.mood === 'unreal' ? 'plain' : clause.mood,
    };
  const isTheirs =
    (clause.subject === 'rival' && !/\bmy <number> <resource>.* for\b/.test(clause.text)) ||
    /^(?:hes|shes) /.test(clause.text) ||
    /^(?:\w+ )*(?:his|her|their|your|<rival>) (?:offer of )?<number> <resource>.* for (?:my|our)/.test(clause.text);
  const isTaking =
    !signed &&
    (isTheirs ||
      (means(verb, 'buy') &&
        !/\b(?:i|we) (?:send|give)/.test(clause.text) &&
        !/<number> <resource> to (?:the )?<rival>/.test(clause.text)) ||
      /^(?:(?!<resource>).)*<resource> from (?:the )?<rival>/.test(clause.text));
  const trade = (give: Bundle, get: Bundle): Order => ({ type: 'trade', partner, give, get });
  const isExchange = pivot >= 0 || signed;
  const isOffer = words.some((word) => means(word, 'offer')) && !/\baccept/.test(clause.text);
  const trust = least(trustIn(setting, verb), isOffer && !isExchange ? 'likely' : 'sure');
  if (isExchange) {
    const isUnclear =
      /\b(?:accept\w*|tak\w+|agree\w*)\b/.test(clause.text) && !/\b(?:my|our|to|from|his|her|your)\b/.test(clause.text);
    const [order, reverse] = isTaking
      ? [trade(second, first), trade(first, second)]
      : [trade(first, second), trade(second, first)];
    if (isTheirs && !/\b(?:me|us|my|our)\b/.test(clause.text)) return undefined;
    return {
      order,
      confidence: isUnclear || isTheirs ? 'likely' : trust,
      ...(isUnclear && { alternatives: [reverse] }),
    };
  }
  if (isTaking)
    return Object.keys(first.units).length > 0 && means(verb, 'buy')
      ? { order: trade(second, first), confidence: trust }
      : undefined;
  if (
    (means(verb, 'sell') && !/^dump/.test(verb?.word ?? '')) ||
    clause.words.some(
      (word) => word.kind === 'building' && means(phraseAt(clause, clause.words.indexOf(word)).verb, 'acquire'),
    )
  )
    return undefined;
  const isAddressed = /\b(?:to|for|unto) (?:the |\w+ )?<(?:rival|abroad)>|→ <rival>/.test(clause.text);
  if (!verb && !isAddressed)
    return !clause.text.includes('<rival>') || scope.isStatus || clause.words.some(isThing)
      ? undefined
      : { order: trade(first, second), confidence: 'faint' };
  const isHaggled =
    means(verb, 'trade', 'sell') ||
    clauses.some(
      (other) =>
        /\b(?:terms|truce|peace|deal|return|exchange|pays?|paying)\b/.test(other.text) &&
        other !== clause &&
        !EVERY.test(clause.text),
    );
  const isPlain = isHaggled
    ? false
    : verb
      ? !/^(?:lend|lent|loan|slip|share)/.test(verb.word) || isAddressed
      : clause.padding <= 1;
  const isBargain =
    FOR_SOMETHING.test(clause.text) ||
    (new Set(goods.map(({ name }) => name)).size < goods.length && goods.some(({ sign }) => sign === ''));
  const hasUnits = Object.keys(first.units).length > 0;
  return {
    order: trade(first, second),
    confidence: least(trust, isPlain && !isBargain && !hasUnits ? 'sure' : 'likely'),
  };
}

/** Goods sent to a rival's province are sent to the rival. */
function ownerOf({ world }: Setting, words: Word[]): string | undefined {
  const id = words.find(
    ({ kind }, index) =>
      kind === 'abroad' &&
      words.slice(Math.max(0, index - 2), index).some(({ word }) => word === 'to' || word === 'for'),
  )?.name;
  return id && world.warlords.find(({ provinces }) => provinces.some((province) => province.id === id))?.seat;
}

/** Units change hands only by a verb that cannot mean sending them to fight. */
function goodsIn(clause: Clause, words: Word[], verb: Word | undefined): Amount[] {
  const amounts = amountsIn(words);
  const plain = amounts.filter(({ sign }) => sign === '');
  const isHanded = /^(?:giv|gave|gift|transfer|trad|sell|sold|buy|accept|donat|hand)/.test(verb?.word ?? '');
  const units = clause.words.flatMap((word, index): Amount[] => {
    if (word.kind !== 'unit' || !isHanded) return [];
    const { count = '1', link, verb: own } = phraseAt(clause, index);
    const isListed = own === verb && (own !== clause.carried || /<rival>/.test(clause.text));
    return isListed || (link === 'for' && means(verb, 'trade', 'sell'))
      ? [{ name: word.name, count, index, sign: '' }]
      : [];
  });
  // A ledger repeats a gift as its price: "3 Scrap to Brand (-3 Scrap)".
  return [...(plain.length > 0 ? plain : amounts), ...units].toSorted((a, b) => a.index - b.index);
}

function bundleOf(words: Word[], goods: Amount[]): Bundle {
  const ofKind = (kind: Word['kind']): Amount[] => goods.filter(({ index }) => words[index]?.kind === kind);
  return { resources: totalOf(ofKind('resource')), units: totalOf(ofKind('unit')), provinces: [] };
}

function sale(setting: Setting): Guess | undefined {
  const { world, clause, scope } = setting;
  const { pack } = world;
  const markets = realmEffects(pack, setting.writer, 'market').map(({ source }) => source);
  const atMarket = clause.words.some(({ kind, name }) => kind === 'building' && markets.includes(name));
  const verb = verbMeaning(setting, 'sell');
  const amounts = amountsIn(clause.words);
  const first = amounts.filter(
    ({ name }, index) =>
      resourceType(pack, name).kind === 'good' &&
      amounts.findIndex((other) => other.name === name) === index &&
      amounts[index]?.sign !== '+',
  );
  const isExchanged =
    amounts.length > 1 &&
    amounts.at(-1)?.name === currencyOf(pack) &&
    (atMarket || verbMeaning(setting, 'trade', 'convert') !== undefined) &&
    markets.length > 0;
  if (first.length === 0 || !(verb || isExchanged) || /<rival>|\banyone\b|\bwho/.test(clause.text) || scope.rival)
    return undefined;
  const confidence = least(trustIn(setting, verb), markets.length > 0 && (verb || atMarket) ? 'sure' : 'likely');
  return { order: { type: 'sell', goods: totalOf(first) }, confidence };
}

function conversion(setting: Setting): Guess | undefined {
  const { world, writer, clause, scope } = setting;
  const { words, text } = clause;
  if (text.includes('<rival>')) return undefined;
  const verb = verbMeaning(setting, 'convert', 'trade');
  const amounts = amountsIn(words);
  const resources = words.filter(({ kind }) => kind === 'resource');
  const mentioned = [...words, ...scope.things];
  for (const { effect, source } of realmEffects(world.pack, writer, 'conversion')) {
    const isNamed = mentioned.some(({ name }) => name === source);
    const hasOwnVerb = [...words, scope.verb].some((word) => word?.word.startsWith(effect.verb.replace(/e$/, '')));
    const product = resources.findLast(
      ({ name }, index) =>
        effect.into.includes(name) &&
        !(name in effect.spend) &&
        (index > 0 || resources.length === 1 || isNamed || hasOwnVerb || /\bfrom|\bwith|\bfor\b/.test(text)),
    );
    const spent = amounts.find(({ name }) => name in effect.spend);
    const isRun =
      isNamed &&
      /\b(?:run|runs|running|fire up|use|uses|using|operate\w*)\b/.test(text) &&
      effect.into.length === 1 &&
      !words.some((word) => isThing(word) && word.name !== source);
    const into = product?.name ?? (isRun ? effect.into[0] : undefined);
    if (
      !into ||
      words.some(
        (word) =>
          means(word, 'acquire') &&
          word.verb?.form !== 'noun' &&
          words.some(isThing) &&
          !/^b[uo]y|^bought/.test(word.word),
      )
    )
      continue;
    const batches = spent && Number(spent.count) / (effect.spend[spent.name] ?? 1);
    const isExchange =
      spent !== undefined &&
      product !== undefined &&
      Number.isInteger(batches) &&
      !words.some((word) => isThing(word) && word.name !== source);
    const isWorded = /\b(?:into|to|for|from|get)\b|→|\+/.test(text);
    if (
      !(
        (isExchange && (verb || isNamed || isWorded)) ||
        (verb &&
          (isDeed(verb) || verb === scope.verb || spent || amounts.length > 0) &&
          (isNamed || hasOwnVerb || /^conver/.test(verb.word))) ||
        isRun
      )
    )
      continue;
    const made = amounts.find(({ name }) => name === into);
    const count = made ? countOf(made) : batches && isExchange ? batches : 1;
    const isAgreed = batches === undefined || batches === count;
    // "Fort Diesel makes Fuel" may be about the land's own income.
    const isLand = !isNamed && !spent && text.includes('<place>');
    if (
      isLand ||
      /^net\b/.test(scope.label) ||
      /\b(?:off|idle|stop\w*|shut)\b/.test(text) ||
      (scope.isStatus && !verb && !spent)
    )
      continue;
    const confidence: Confidence =
      isAgreed && !scope.isStatus && (verb || isRun || text.includes('→') || scope.isAction)
        ? trustIn(setting, verb)
        : 'likely';
    return { order: { type: 'convert', verb: effect.verb, into, count }, confidence };
  }
  return undefined;
}

function choice(setting: Setting): Guess | undefined {
  const { world, writer, clause, scope } = setting;
  const { words, text } = clause;
  const verb = verbMeaning(setting, 'choose');
  const wanted = words.filter(
    ({ kind }, index) =>
      kind === 'resource' &&
      !/(?:from|instead of|not|than)$/.test(
        words
          .slice(Math.max(0, index - 2), index)
          .map(({ word }) => word)
          .join(' '),
      ),
  );
  const resource = wanted.at(-1);
  const isArrowed =
    /(?:(?:<place>|<building>) (?:→ |on |to |, )?|^)<resource>(?: this turn| please| pls)?$/.test(text) &&
    !scope.isStatus &&
    !scope.verb &&
    (clause.joint === '' || text.includes('<place>'));
  if (!resource || !(verb || isArrowed) || text.includes('<rival>')) return undefined;
  const amounts = amountsIn(words);
  const isSwitch = /\b(?:switch|chos|choos|choice|pick|select|set|chang|instead|now|this turn|henceforth|direct)/.test(
    `${scope.label} ${text}`,
  );
  if (amounts.some(({ count }) => count !== '1') || ((amounts.length > 0 || scope.isStatus) && !isSwitch))
    return undefined;

  const index = words.indexOf(resource);
  const { place } = placeOf(setting, index);
  const building = named([...words, ...scope.things], 'building');
  const bonus = named([...words, ...scope.things], 'trait');
  const streams = writer.provinces
    .filter(({ id }) => id === (place ?? id))
    .flatMap((province) => choicesIn(world.pack, writer, province))
    .filter(
      (stream) =>
        stream.options.includes(resource.name) &&
        (building ?? stream.building) === stream.building &&
        (bonus ?? stream.bonus) === stream.bonus,
    );
  const land = streams.filter((stream) => stream.building === null);
  const [stream, ...others] = land.length > 0 ? land : streams;
  if (!stream) return undefined;
  const orderFor = (each: typeof stream): Order => ({
    type: 'choose',
    resource: resource.name,
    building: each.building ?? undefined,
    place: each.province?.id,
  });
  const isLocated = place !== undefined || building !== undefined || bonus !== undefined;
  if (!isLocated && !isSwitch && !scope.isAction && clause.padding > 1) return undefined;
  const isClear = others.length === 0 && (isLocated || isSwitch) && (clause.padding <= 4 || isSwitch);
  return {
    order: orderFor(stream),
    confidence: isClear ? trustIn(setting, verb) : 'likely',
    alternatives: others.map(orderFor),
    isHeld: stream.resource === resource.name && !isClear,
  };
}
