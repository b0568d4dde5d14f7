import type { SeatId } from '../../../../engine/people.ts';
import { cue, hasOneOf, isOneOf } from '../../../../language/tokens.ts';
import type { Bundle, Order } from '../../order.ts';
import { findHolding } from '../../realm/provinces.ts';
import { clausesAfter, clausesBefore, type Guess, reworded, type Setting, sureIf, verbMeaning } from './guess.ts';
import { type Amount, amountsIn, phraseAt, totalOf } from './phrases.ts';
import { isThing, means, named, type Word } from './words.ts';

/** The goods that a clause names, on either side of its "for". */
interface Terms {
  partner: SeatId;
  verb: Word | undefined;
  first: Bundle;
  second: Bundle;
  isExchange: boolean;
}

const PIVOTS = 'for → exchange return get gets getting receive receives receiving against vs';
const IN_RETURN = cue('get|gets|getting|receive|receives|receiving|in return|in exchange|back|(?:me|us) <number>');
const ENCLOSING = cue('^(?:here (?:is|are)|heres|please accept|take these|take <number>)');
const GRANTING = cue(
  '^(?:\\w+ ){0,2}(?:<rival>|he|she|they) (?:can have|gets?|receives?|(?:shall|will|to) (?:get|have|receive))',
);
const ADDRESSED = cue('(?:to|for|unto) (?:\\w+ )?<(?:rival|abroad)>|→ <rival>');
const THEIRS_FIRST = cue(
  '^(?:hes|shes)|^(?:\\w+ )*(?:his|her|their|your|<rival>) (?:offer of )?<number> <resource>.* for (?:my|our)',
);
const MINE_FIRST = cue('my <number> <resource>.* for|(?:i|we) (?:send|give)|<resource> to (?:the )?<rival>');
const FROM_THEM = /^(?:(?!<resource>).)*<resource> from (?:the )?<rival>/;
export const DEMANDING = cue(
  `^(?:(?:i|we|ill|<self>) )?(?:(?:now|hereby|also|will) )?(?:demand|exact|extort|lev(?:y|ies))s?|
  ^(?:\\w+ ){0,3}(?:tribute|tithe|payment) from`,
);
const FOR_SOMETHING = cue('in (?:exchange|return)|for (?:(?:his|her|their|your|some) )?<resource>');
const HAGGLING = 'terms truce peace deal return exchange pay pays paying';
/** Units change hands only by a verb that cannot mean sending them to fight. */
const HANDING_OVER = /^(?:giv|gave|gift|transfer|trad|sell|sold|buy|accept|donat|hand|offer)/;

/** A gift or a trade. */
export function dealIn(outer: Setting): Guess | undefined {
  const setting = withOtherHalf(outer);
  const terms = setting && termsIn(setting);
  if (!setting || !terms) return undefined;
  return terms.isExchange ? exchange(setting, terms) : gift(setting, terms);
}

/** "I send 3 Scrap, and get 2 Water back" is one deal, which is read at its first clause. */
function withOtherHalf(setting: Setting): Setting | undefined {
  const { words, text } = setting.clause;
  const [before, next] = [clausesBefore(setting).at(-1), clausesAfter(setting)[0]];
  const isSecondHalf =
    before && amountsIn(before.words).length > 0 && IN_RETURN.test(text) && !/<resource>.* for <number>/.test(text);
  if (isSecondHalf) return undefined;
  if (!next || !text.includes('<resource>')) return setting;
  if (IN_RETURN.test(next.text) && amountsIn(next.words).length > 0) {
    const pivot: Word = { kind: 'word', word: 'for', text: '', name: '', start: -1, end: -1 };
    return reworded(setting, { words: [...words, pivot, ...next.words] });
  }
  // "She has two Luxuries crated and sent to Brand."
  const isSentOn =
    !text.includes('<rival>') &&
    next.joint === 'and' &&
    /to <rival>/.test(next.text) &&
    !next.text.includes('<resource>');
  return isSentOn && next.words.some((word) => means(word, 'give'))
    ? reworded(setting, { words: [...words, ...next.words] })
    : setting;
}

function termsIn(setting: Setting): Terms | undefined {
  const { words } = setting.clause;
  const verb = verbMeaning(setting, 'give', 'trade', 'sell', 'buy', 'offer');
  const goods = goodsIn(setting, verb);
  const partner = goods.length > 0 ? partnerOf(setting, verb) : undefined;
  if (!partner) return undefined;
  const [firstAt = 0, lastAt = 0] = [goods[0]?.index, goods.at(-1)?.index];
  const pivot = words.findIndex((word, index) => isOneOf(word, PIVOTS) && index > firstAt && index < lastAt);
  const isSigned = ['+', '-'].every((sign) => goods.some((each) => each.sign === sign));
  const isFirst = ({ sign, index }: Amount): boolean => (isSigned ? sign !== '+' : pivot < 0 || index < pivot);
  const bundle = (side: Amount[]): Bundle => {
    const total = (kind: Word['kind']): Bundle['units'] =>
      totalOf(side.filter(({ index }) => words[index]?.kind === kind));
    return { resources: total('resource'), units: total('unit'), provinces: [] };
  };
  const [first, second] = [bundle(goods.filter(isFirst)), bundle(goods.filter((each) => !isFirst(each)))];
  return { partner, verb, first, second, isExchange: isSigned || pivot >= 0 };
}

function goodsIn({ clause }: Setting, verb: Word | undefined): Amount[] {
  const amounts = amountsIn(clause.words);
  // A ledger repeats a gift as its price: "3 Scrap to Brand (-3 Scrap)".
  const unsigned = amounts.filter(({ sign }) => sign === '');
  const units = clause.words.flatMap(({ kind, name }, index): Amount[] => {
    if (kind !== 'unit' || !HANDING_OVER.test(verb?.word ?? '')) return [];
    const { count = '1', link, verb: own } = phraseAt(clause, index);
    const isListed = own === verb && (own !== clause.carried || clause.text.includes('<rival>'));
    return isListed || (link === 'for' && means(verb, 'trade', 'sell', 'offer'))
      ? [{ name, count, index, sign: '' }]
      : [];
  });
  return [...(unsigned.length > 0 ? unsigned : amounts), ...units].toSorted((a, b) => a.index - b.index);
}

/** The rival who is named, or whose province is, or whom the post is speaking to or of. */
function partnerOf(setting: Setting, verb: Word | undefined): SeatId | undefined {
  const { world, clause, clauses, scope, memory } = setting;
  const { words, text } = clause;
  const abroad = ADDRESSED.test(text) ? named(words, 'abroad') : undefined;
  const own = named(words, 'rival') ?? (abroad && findHolding(world, abroad)?.owner.seat);
  const headed = verb || hasOneOf(words, 'for →') ? scope.rival : undefined;
  const isHandedOver =
    means(verb, 'give') && !/^(?:pay|paid|throw|supply|provid|push)/.test(verb?.word ?? '') && !words.some(isThing);
  const isImplied =
    isHandedOver ||
    ENCLOSING.test(text) ||
    /^s?he can have/.test(text) ||
    means(verb, 'trade') ||
    (verb && pointsAtSomeone(words));
  return (
    own ??
    headed ??
    (isImplied
      ? (named(
          clauses.flatMap((each) => each.words),
          'rival',
        ) ?? memory.rival)
      : undefined)
  );
}

function pointsAtSomeone(words: Word[]): boolean {
  return hasOneOf(words, 'him her them you u ya his their your');
}

/** The goods that are named first are the rival's. */
function isTheirs({ clause: { subject, text } }: Setting): boolean {
  return (subject === 'rival' && !MINE_FIRST.test(text)) || THEIRS_FIRST.test(text);
}

function isTaking(setting: Setting, verb: Word | undefined): boolean {
  const { text } = setting.clause;
  return isTheirs(setting) || FROM_THEM.test(text) || (means(verb, 'buy') && !MINE_FIRST.test(text));
}

function exchange(setting: Setting, { partner, verb, first, second }: Terms): Guess | undefined {
  const { words, text } = setting.clause;
  if (isTheirs(setting) && !hasOneOf(words, 'me us my our')) return undefined;
  const giving: Order = { type: 'trade', partner, give: first, get: second };
  const taking: Order = { type: 'trade', partner, give: second, get: first };
  const [order, reverse] = isTaking(setting, verb) && !/\+ <number>/.test(text) ? [taking, giving] : [giving, taking];
  // "I accept Brand's 3 Scrap for 2 Water" may be told from either side.
  const isUnclear = /\b(?:accept|tak|agree)/.test(text) && !hasOneOf(words, 'my our to from his her your');
  return {
    order,
    confidence: sureIf(!isUnclear && !isTheirs(setting), setting, verb),
    alternatives: isUnclear ? [reverse] : [],
  };
}

function gift(setting: Setting, { partner, verb, first, second }: Terms): Guess | undefined {
  const { clause, scope } = setting;
  const { words, text, mood } = clause;
  const order: Order = { type: 'trade', partner, give: first, get: second };
  const hasUnits = Object.keys(first.units).length > 0;
  if (ENCLOSING.test(text) || GRANTING.test(text))
    return { order, confidence: 'likely', mood: mood === 'unreal' ? 'plain' : mood };
  if (isTaking(setting, verb)) {
    const accepting: Order = { ...order, give: second, get: first };
    return hasUnits && means(verb, 'buy') ? { order: accepting, confidence: sureIf(true, setting, verb) } : undefined;
  }
  if (isDemanded(setting)) return undefined;
  const isPrice = words.some(
    (word, index) => word.kind === 'building' && means(phraseAt(clause, index).verb, 'acquire'),
  );
  if (isPrice || (means(verb, 'sell') && !means(verb, 'give'))) return undefined;
  if (!verb && !ADDRESSED.test(text)) return undefined;
  const isAddressed = hasOneOf(words, '<rival> <abroad>') || pointsAtSomeone(words) || scope.rival !== undefined;
  return { order, confidence: sureIf(isAddressed && !hasUnits && isFreelyGiven(setting, verb), setting, verb) };
}

/** "I demand tribute from Brand: 3 Fuel" names a gift and a rival, and the goods go the other way. */
function isDemanded(setting: Setting): boolean {
  const { text } = setting.clause;
  const isOwnGift = /\b(?:i|we|ill) (?:\w+ )?(?:send|give|pay)|<resource> to /.test(text);
  const leads = [setting.scope.label, ...clausesBefore(setting).map((clause) => clause.text), text];
  return !isOwnGift && leads.some((lead) => DEMANDING.test(lead));
}

/** A gift cannot be taken back, so any sign of a bargain makes it a proposal. */
function isFreelyGiven({ clause, clauses }: Setting, verb: Word | undefined): boolean {
  const { words, text, padding } = clause;
  const isTribute = /(?:every|each|per) turn/.test(text);
  const isHaggled = !isTribute && clauses.some((other) => other !== clause && hasOneOf(other.words, HAGGLING));
  const names = amountsIn(words)
    .filter(({ sign }) => sign === '')
    .map(({ name }) => name);
  if (isHaggled || FOR_SOMETHING.test(text) || new Set(names).size < names.length) return false;
  if (words.some((word) => means(word, 'offer')) || means(verb, 'trade', 'sell')) return false;
  return verb ? !/^(?:lend|lent|loan|slip|share)/.test(verb.word) || ADDRESSED.test(text) : padding <= 1;
}
