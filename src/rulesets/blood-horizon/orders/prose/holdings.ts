import { cue, isCapitalised, wordSet } from '../../../../language/tokens.ts';
import { ancestry, buildingType, unitType } from '../../content/lookup.ts';
import type { Order, ProvinceId } from '../../order.ts';
import type { Warlord } from '../../state.ts';
import { isDeed, isThing } from './clauses.ts';
import { type Confidence, type Guess, least, named, placeOf, type Setting, trustIn } from './guess.ts';
import { means, type Word } from './mentions.ts';
import { amountsIn, countOf, type Phrase, phraseAt, totalOf } from './phrases.ts';

// What a clause does with the buildings and units that it names.

/** In "Militia upkeep", the name only describes the next word. */
const DESCRIBED = wordSet(`upkeep income slot slots bonus discount province output production yield workers square gate
  gates door doors floor roof yard owner boys lads captain commander leader ability trait side stall stalls`);
const PASSIVE = cue(`is|are|be|being|gets?|getting|was|were|been|will|shall|to|now|,`);
/** A story may count heads where the rules count units. */
const MAX_UNITS_IN_STORY = 9;

export function holdingsIn(setting: Setting): Guess[] {
  const { words } = setting.clause;
  const guesses = words.flatMap((word, index) => {
    if ((word.kind !== 'building' && word.kind !== 'unit') || DESCRIBED.has(words[index + 1]?.word ?? '')) return [];
    const guess = word.kind === 'building' ? buildingGuess(setting, word, index) : unitGuess(setting, word, index);
    return guess ? inEachPlace(setting, { ...guess, at: word.start, ...withOthers(guess, word) }, index) : [];
  });
  const [only, second] = guesses;
  const amounts = amountsIn(words).filter(({ sign }) => sign !== '+');
  const isPrice = amounts.length > 0 && amounts.every(({ count }) => /^[1-9]\d?$/.test(count));
  const isTotal =
    setting.clauses.filter((clause) => clause.words.some(isThing)).length > 1 ||
    /\b(?:left|total|leaves?|each|remaining|per)\b/.test(setting.clause.text);
  if (only && !second && isPrice && !isTotal && new Set(amounts.map(({ name }) => name)).size === amounts.length)
    only.price = totalOf(amounts);
  return guesses;
}

/** "Wells in both provinces", and "Wells in Mercy and the Cistern". */
function inEachPlace({ clause, writer }: Setting, guess: Guess, index: number): Guess[] {
  const { order } = guess;
  if (order.type !== 'build') return [guess];
  const rest = clause.words.slice(index + 1);
  const isEverywhere = /\b(?:in|at) (?:each|every|all|<number>) (?:of )?(?:my |our )?(?:<number> )?prov/.test(
    clause.text,
  );
  const listed = rest.filter(
    ({ kind }, at) =>
      kind === 'place' &&
      (rest.findIndex((word) => word.kind === 'place') === at ||
        rest.slice(Math.max(0, at - 4), at).some(({ text }) => /^(?:and|&)$/.test(text))),
  );
  const places = [...new Set(isEverywhere ? writer.provinces.map(({ id }) => id) : listed.map(({ name }) => name))];
  if (places.length < 2 || rest.some(isThing)) return [guess];
  const count = order.count === places.length ? 1 : order.count;
  return places.map((place) => ({ ...guess, order: { ...order, count, place }, isExtra: true }));
}

function withOthers({ order }: Guess, { others = [], kind }: Word): Pick<Guess, 'alternatives'> {
  return others.length > 0 ? { alternatives: others.map((name) => ({ ...order, [kind]: name })) } : {};
}

function buildingGuess(setting: Setting, word: Word, index: number): Guess | undefined {
  const { world, writer, clause } = setting;
  const { words } = clause;
  const phrase = phraseAt(clause, index);
  const verb = verbOf(setting, phrase, index);
  const { place, hint } = placeOf(setting, index);
  const isUpgradeOf = (upgrade: Word, base: Word): boolean =>
    upgrade.kind === 'building' &&
    base.kind === 'building' &&
    ancestry(world.pack, upgrade.name).slice(0, -1).includes(base.name);
  if (words.some((other) => isUpgradeOf(other, word))) return undefined;
  const abroad = /^(?:in|at|@)$/.test(words[index + 1]?.word ?? '')
    ? named(words.slice(index + 2, index + 4), 'abroad')
    : undefined;
  if (abroad && !means(verb, 'acquire')) return undefined;

  const sites = sitesOf(writer, word.name);
  const base = words.find((other) => isUpgradeOf(word, other));
  const parent = buildingType(world.pack, word.name).upgrades?.from;
  const upgrading = words.find((other) => means(other, 'upgrade')) ?? (means(verb, 'upgrade') ? verb : undefined);
  const isArrowed = phrase.link === '→' || phrase.link === 'into' || (phrase.link === 'to' && clause.padding === 0);
  const build = (building: string, at: ProvinceId | undefined, confidence: Confidence): Guess => ({
    order: { type: 'build', building, count: countOf(phrase), place: abroad ?? at },
    confidence,
    hint,
    isExtra: phrase.isExtra,
  });
  const parents = parent ? sitesOf(writer, parent) : [];
  const onParent =
    parent &&
    (place && (parents.includes(place) || clause.text.includes('<place>') || !onlyOf(parents))
      ? place
      : onlyOf(parents));
  if (parent && sites.length === 0 && (upgrading || isArrowed || (base && phrase.link === 'to'))) {
    const isClear = upgrading || base || phrase.link === '→' || words.some(({ kind }) => kind === 'place');
    return {
      ...build(word.name, onParent, isClear ? trustIn(setting, upgrading ?? words.find(isDeed)) : 'likely'),
      isExtra: false,
    };
  }
  if (means(verb, 'remove', 'repair') && !phrase.link) {
    if (sites.length === 0 && phrase.article !== 'owned')
      return verb === clause.carried ? build(word.name, place, 'likely') : undefined;
    const order: Order = {
      type: means(verb, 'repair') ? 'repair' : 'raze',
      building: word.name,
      place: place ?? onlyOf(sites),
    };
    const isPlain = /^(?:raz|demol|dismant|destroy|tear|tor|knock|pull|repair|bulldoz|scrap|remov)/.test(
      verb?.word ?? '',
    );
    return {
      order,
      hint,
      confidence: least(
        trustIn(setting, verb),
        isPlain && phrase.gap < 2 && !/<(?:rival|abroad)>/.test(clause.text) ? 'sure' : 'likely',
      ),
    };
  }
  const upgrades = Object.keys(world.pack.buildings).filter(
    (name) => world.pack.buildings[name]?.upgrades?.from === word.name,
  );
  const isUpgraded =
    (means(verb, 'upgrade') && !phrase.link && !/^(?:turn|conver|becom|becam|gr[eo]w)/.test(verb?.word ?? '')) ||
    words[index + 1]?.word === 'upgrade';
  if (isUpgraded) {
    const [upgrade, ...others] = upgrades;
    if (!upgrade || sites.length === 0) return undefined;
    const guess = build(
      upgrade,
      place ?? onlyOf(sites),
      others.length > 0 || !/^(?:up|improv)/.test((upgrading ?? verb)?.word ?? '') ? 'likely' : trustIn(setting, verb),
    );
    return { ...guess, alternatives: others.map((building) => ({ ...guess.order, building })) };
  }

  const isHeld =
    !phrase.isExtra &&
    writer.provinces.some(
      ({ id, buildings }) =>
        id === (place ?? id) && buildings.some(({ type, builtOn }) => [type, ...builtOn].includes(word.name)),
    );
  const confidence = acquiring(setting, phrase, verb, isHeld);
  if (!confidence || (isHeld && !verb && place && !setting.scope.isAction)) return undefined;
  const unknown = words
    .slice(index + 1)
    .find(
      (each, at, rest) => each.kind === 'word' && isCapitalised(each) && /^(?:in|at)$/.test(rest[at - 1]?.word ?? ''),
    );
  const doubt = unknown && !place && each(unknown.text) ? `You have no province called "${unknown.text}".` : undefined;
  const guess = build(word.name, place ?? (onParent || undefined), doubt ? least(confidence, 'likely') : confidence);
  if (guess.order.type === 'build' && guess.order.count > (verb ? 3 : 2))
    guess.confidence = least(confidence, 'likely');
  return { ...guess, doubt, isBare: !verb, isHeld: isHeld && !verb };
}

function each(text: string): boolean {
  return text !== text.toUpperCase();
}

function unitGuess(setting: Setting, word: Word, index: number): Guess | undefined {
  const { world, writer, clause } = setting;
  const phrase = phraseAt(clause, index);
  const verb = verbOf(setting, phrase, index);
  const owned = writer.units.filter(({ type }) => type === word.name).length;
  const rest = clause.words.slice(index + 1);
  if (means(verb, 'remove') && !phrase.link) {
    if (owned === 0 || /<(?:rival|abroad)>|\byour\b/.test(clause.text)) return undefined;
    const count = phrase.count === undefined && phrase.article !== 'new' ? owned : countOf(phrase);
    const isPlain = /^(?:dis|demob|decom|stand|stood|retir|scrap|cut|cull)/.test(verb?.word ?? '');
    return {
      order: { type: 'disband', unit: word.name, count },
      confidence: least(trustIn(setting, verb), isPlain ? 'sure' : 'likely'),
    };
  }
  const isFielded =
    !means(verb, 'acquire') &&
    !phrase.isExtra &&
    owned > 0 &&
    (means(verb, 'commit', 'attack', 'raid') ||
      /<abroad>|<rival>|<unit> to <place>/.test(clause.text) ||
      (!verb && rest.some((other) => isDeed(other) && !means(other, 'acquire'))));
  if (isFielded && !/^(?:go|going|goes)$/.test(verb?.word ?? '')) return undefined;
  const isBecoming =
    /^(?:into|as)$/.test(phrase.link ?? '') &&
    phrase.article === 'new' &&
    clause.words.some((other) => means(other, 'acquire', 'upgrade'));
  const paid = amountsIn(clause.words).map(({ name }) => name);
  const { cost, upkeep } = unitType(world.pack, word.name);
  const isKept =
    owned > 0 &&
    !phrase.isExtra &&
    paid.length > 0 &&
    upkeep.some((way) => paid.every((name) => name in way)) &&
    (phrase.count === undefined || !paid.every((name) => name in cost));
  if ((/\bupkeep\b/.test(clause.text) || isKept) && !verb) return undefined;
  const isHeld = !phrase.isExtra && owned > 0 && (phrase.count === undefined || Number(phrase.count) === owned);
  const confidence = isBecoming
    ? least('sure', trustIn(setting, clause.words.find(isDeed)))
    : acquiring(setting, phrase, verb, isHeld);
  if (!confidence || (phrase.article === 'owned' && owned > 0 && !phrase.isExtra)) return undefined;

  const typed = !verb && !/^\d+$/.test(phrase.count ?? '1') ? 0 : phrase.count === '0' && !verb ? 0 : countOf(phrase);
  if (typed === 0) return undefined;
  const isTotal =
    /\b(?:make it|total of|up to|bring\w* .{0,20}to) <number>|\b(?:in )?total\b.*<unit>/.test(clause.text) && owned > 0;
  const isHeadcount =
    isTotal ||
    (typed > MAX_UNITS_IN_STORY && clause.padding > 1) ||
    (typed > 1 && /\b(?:men|women|souls|volunteers|recruits)\b/.test(clause.text) && phrase.gap > 0);
  const isUncounted =
    phrase.count === undefined &&
    (phrase.isVague ||
      (clause.padding > 2 && !/\ban?\b|another/.test(clause.text)) ||
      (phrase.article === 'new' && /s$/i.test(word.text) && !/\ban?\b|another/.test(clause.text)));
  const isStray =
    phrase.count === undefined &&
    setting.clauses.some(
      ({ words }) =>
        !words.some((other) => other !== word && isThing(other)) &&
        words.some(
          (other, at) =>
            other.kind === 'number' &&
            /^(?:|,|of|units?)$/.test(words[at + 1]?.word ?? '') &&
            !/^[-+=]$/.test(words[at - 1]?.text ?? ''),
        ),
    );
  const place = world.pack.settings.strategicMap ? placeOf(setting, index).place : undefined;
  return {
    order: { type: 'train', unit: word.name, count: isHeadcount && typed > MAX_UNITS_IN_STORY ? 1 : typed, place },
    confidence: isHeadcount || isUncounted || isStray ? least(confidence, 'likely') : confidence,
    doubt: isHeadcount || isUncounted ? 'It does not say how many units.' : undefined,
    hint: named(clause.words, 'place') ?? setting.scope.place,
    isBare: !verb,
    isHeld: isHeld && !verb,
    isExtra: phrase.isExtra,
  };
}

/** Its own verb, or one after it as in "Wells are to be dug", or its heading's. */
function verbOf({ clause, scope }: Setting, phrase: Phrase, index: number): Word | undefined {
  if (phrase.link) return undefined;
  if (means(phrase.verb, 'acquire', 'remove', 'upgrade', 'repair') && phrase.verb !== clause.carried)
    return phrase.verb;
  const rest = clause.words.slice(index + 1);
  const at = rest.findIndex(
    (word) =>
      (word.verb && !/^(?:going|ordered|set|get|gets|getting)$/.test(word.word)) ||
      (word.word === 'going' && /^(?:up|in)$/.test(rest[rest.indexOf(word) + 1]?.word ?? '')),
  );
  const after = rest[at];
  const hasObject = rest
    .slice(at + 1)
    .some(
      (word, place, own) =>
        (isThing(word) || word.kind === 'resource') &&
        !own
          .slice(0, place)
          .some((each) => each.kind === 'mark' || /^(?:in|at|for|beside|with|from|to|by|near)$/.test(each.word)),
    );
  const isPassive =
    after?.verb?.form === 'past' || after?.verb?.form === 'noun' || (after?.verb?.form === 'gerund' && at < 3);
  const isOwn =
    after &&
    !hasObject &&
    at < 12 &&
    ((isPassive && means(after, 'acquire', 'remove', 'upgrade', 'repair', 'get')) ||
      (means(after, 'appear') &&
        phrase.article !== 'owned' &&
        rest
          .slice(at + 1, at + 4)
          .some(({ word, kind }) => /^(?:up|in|into)$/.test(word) || kind === 'place' || /^r/.test(after.word))));
  const orderedAt = rest.findIndex(({ word }) => word === 'ordered');
  if (isOwn && (at < 6 || PASSIVE.test(rest[at - 1]?.word ?? ''))) return after;
  const isForThings = means(scope.verb, 'acquire', 'get', 'remove', 'upgrade', 'repair', 'commit', 'pillage', 'attack');
  if (orderedAt >= 0 && orderedAt < 5 && !phrase.verb) return rest[orderedAt];
  return phrase.verb ?? (clause.words.some(isDeed) || clause.padding > 3 || !isForThings ? undefined : scope.verb);
}

/** How likely it is that the thing is wanted this turn. Undefined where it is only spoken of. */
function acquiring(setting: Setting, phrase: Phrase, verb: Word | undefined, isHeld: boolean): Confidence | undefined {
  const { clause, scope } = setting;
  const isNew = phrase.article === 'new';
  const isPlaced = clause.text.includes('<place>') || scope.place !== undefined;
  const isUnheld = !isHeld && phrase.article !== 'owned' && (!scope.isStatus || (!verb && !phrase.link));
  if (phrase.link)
    return (isNew ||
      (isUnheld &&
        !/^(?:behind|inside|against|than|like|about|without|of|from)$/.test(phrase.link) &&
        /^<building>$/.test(clause.words.find(isThing)?.word ?? ''))) &&
      !isHeld &&
      !clause.words.slice(0, -1).some((word) => isThing(word) && word.kind === 'policy') &&
      clause.words.filter(isThing).length === 1
      ? 'faint'
      : undefined;
  if (verb) {
    const trust = verb === scope.verb ? 'sure' : trustIn(setting, verb);
    const isPast = trust !== 'sure';
    if (isHeld && (isPast ? !isNew : verb.verb?.form === 'past' && verb !== scope.verb && !means(verb, 'acquire')))
      return undefined;
    const isClose = phrase.gap <= 2;
    if (means(verb, 'acquire')) {
      if (isPast)
        return trust === 'faint' || isHeld ? 'faint' : isClose && isNew && !scope.isStatus ? 'sure' : 'likely';
      if (scope.isStatus && verb !== scope.verb && verb.verb?.form !== 'base') return 'likely';
      return (isClose || isNew) &&
        !(isHeld && phrase.article !== 'new' && phrase.article !== 'none' && clause.subject === 'someone')
        ? 'sure'
        : 'likely';
    }
    if (scope.isStatus) return undefined;
    if (means(verb, 'get', 'appear')) {
      if (!isNew && isHeld) return undefined;
      if (phrase.article === 'owned') return 'faint';
      const isPlain =
        isClose && (isNew || isPlaced || phrase.isPriced || phrase.article === 'none') && verb.word !== 'use';
      return isPlain && !isPast && (clause.subject !== 'someone' || isPlaced || phrase.count !== undefined)
        ? 'sure'
        : isHeld
          ? 'faint'
          : 'likely';
    }
    if (means(verb, 'want'))
      return isHeld && !isNew
        ? undefined
        : verb.word !== 'need' && clause.subject === 'self' && (isPlaced || phrase.count !== undefined)
          ? 'sure'
          : 'likely';
    if (means(verb, 'own') && !phrase.isExtra)
      return !isHeld && isNew && /\b(?:will|shall|ill|to) have\b/.test(clause.text)
        ? 'likely'
        : isUnheld &&
            verb !== scope.verb &&
            !/^(?:keep|kept|stay|remain)/.test(verb.word) &&
            clause.words.some(({ kind }) => kind === 'building')
          ? 'faint'
          : undefined;
    return (isNew || phrase.article === 'none') && isUnheld ? 'faint' : undefined;
  }
  if (scope.isStatus && !phrase.isExtra)
    return isUnheld && clause.padding === 0 && isPlaced && !/\+/.test(clause.text) ? 'faint' : undefined;
  if (phrase.article === 'owned') return undefined;
  const isPriced = phrase.isPriced || amountsIn(clause.words).some(({ sign }) => sign !== '+');
  if (/\+ <number> <resource>/.test(clause.text) && !isPriced && !phrase.isExtra) return undefined;
  const isTerse =
    clause.padding <=
    (isPriced || scope.isAction || phrase.isExtra || (isPlaced && !isHeld) ? 2 : phrase.count === undefined ? 0 : 1);
  if (isTerse && !clause.words.some(isDeed) && !/\b(?:is|are|was|were)\b/.test(clause.text)) {
    const isSpecific = isPlaced || isPriced || scope.isAction || phrase.count !== undefined || phrase.isExtra;
    if (phrase.article === 'known' && (isHeld || (clause.padding > 0 && !isSpecific))) return undefined;
    const isClean = phrase.gap === 0 || isPriced || (phrase.isExtra && phrase.gap === 1);
    return (isSpecific || (isNew && clause.padding === 0)) &&
      isClean &&
      !scope.isEither &&
      !scope.isStatus &&
      (clause.joint !== '(' || isPriced)
      ? 'sure'
      : 'likely';
  }
  if (isHeld && !(isNew && phrase.count === undefined)) return undefined;
  return phrase.isExtra || (isNew && isPlaced)
    ? 'likely'
    : isNew || (isUnheld && (isPlaced || phrase.article === 'none') && clause.text.includes('<building>'))
      ? 'faint'
      : undefined;
}

function sitesOf({ provinces }: Warlord, building: string): ProvinceId[] {
  return provinces.filter(({ buildings }) => buildings.some(({ type }) => type === building)).map(({ id }) => id);
}

function onlyOf(places: ProvinceId[]): ProvinceId | undefined {
  return places.length === 1 ? places[0] : undefined;
}
