import type { SeatId } from '../../../../engine/people.ts';
import { withoutBlanks } from '../../../../language/grammar.ts';
import { cue, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { warsBetween } from '../../diplomacy/soundness.ts';
import type { TreatyTerm } from '../../order.ts';
import { findHolding } from '../../realm/provinces.ts';
import type { World } from '../../state.ts';
import { DEMANDING } from '../prose/deals.ts';
import { FIRST_PERSON, THIRD_PERSON, type Word } from '../prose/words.ts';
import { HUSH } from './drafting.ts';
import { mentionsIn, type Timing, type Topic } from './mentions.ts';

// The terms of a treaty, from a sentence in the writer's own words.

export interface Bargain {
  world: World;
  writer: SeatId;
  partner: SeatId;
  /** What earlier sentences have put on the table. */
  terms: TreatyTerm[];
}

/** One topic, with the words of its clause on either side, and when it applies. */
interface Point {
  topic: Topic;
  before: Word[];
  after: Word[];
  times: Partial<Timing>;
  /** The sentence opens with the writer's demand. */
  isDemanded: boolean;
}

const GIVING =
  cue(`pay\\w*|paid|giv\\w+|gave|send\\w*|sent|lend\\w*|lent|loan(?:s|ed|ing)?(?! of)|offer\\w*|hand\\w*|deliver\\w*|ship\\w*|
  repa\\w+|returns?|owes?|throw\\w*|front\\w*|advanc\\w+|spot|suppl(?:y|ies)|provid\\w+|ced\\w+|cough\\w*|render\\w*|add\\w*|sweeten\\w*|tender\\w*|float`);
const TAKING = cue(
  'gets?|getting|receiv\\w+|wants?|demand\\w*|ask\\w*|tak\\w+|borrow\\w*|expect\\w*|needs?|collect\\w*|requir\\w+|have|request\\w*|costs?|price',
);
const CEDING = cue(
  'ced\\w+|cession|hand\\w*|giv\\w+|gets?|yield\\w*|surrender\\w*|transfer\\w*|return\\w*|yours|mine|have|takes?|sell\\w*|offer\\w*|demand\\w*|exchange|sign\\w* over|goes',
);
const SWAPPING = cue('<(?:place|abroad)> for (?:\\S+ )?<(?:place|abroad|number)>');
const IN_RETURN = cue('back|repa\\w+|return\\w*|due|exchange|for|against');
const PROMISING = cue(
  '(?:i|we|you|he|she|they|ill|youll|<rival>|<self>|both|neither) .*(?:promis\\w+|swears?|agrees? (?:not )?to|stops?|never|not|wont|dont|keeps?|stays?|shares?|must|apologi\\w+)',
);

/** The terms that this sentence adds. `typed` is its text, from which a promise is quoted. */
export function looseTerms(bargain: Bargain, words: Word[], typed: string): TreatyTerm[] {
  const { topics, timings } = mentionsIn(words, bargain.world.turn);
  const terms: TreatyTerm[] = [];
  for (const [index, topic] of topics.entries()) {
    const point: Point = {
      topic,
      isDemanded: DEMANDING.test(wordsOf(words)),
      before: wordsBetween(words, topics[index - 1], topic, 'last'),
      after: wordsBetween(words, topic, topics[index + 1], 'first'),
      times: Object.assign({}, ...timings.filter((timing) => ownerOf(timing, topics, words) === topic)),
    };
    const term = termOf({ ...bargain, terms: [...bargain.terms, ...terms] }, point, words);
    if (term) terms.push(withoutBlanks(term));
  }
  const promises = promisesIn(words, topics, typed);
  return [...terms, ...(promises.length > 0 || terms.length === 0 ? promises : provisoIn(words, topics, typed))];
}

/** A length that stands alone, as in "Five turns." */
export function looseSpan({ turn }: World, words: Word[]): Pick<Timing, 'turns' | 'until'> | undefined {
  const span = mentionsIn(words, turn).timings.find(({ turns, until }) => turns ?? until);
  return span && withoutBlanks({ turns: span.turns, until: span.until });
}

const BREAKS = ', ; ? ! and but plus then while if provided';

/** The words between two topics belong to the first as far as a break, and to the second from the last break on. */
function wordsBetween(words: Word[], from: Topic | undefined, to: Topic | undefined, part: 'first' | 'last'): Word[] {
  const between = words.slice(from?.end ?? 0, to?.start ?? words.length);
  const isBreak = (word: Word): boolean => isOneOf(word, BREAKS);
  if (part === 'last') return between.slice(between.findLastIndex(isBreak) + 1);
  return between.some(isBreak) ? between.slice(0, between.findIndex(isBreak)) : between;
}

/** "Five turns of peace" looks ahead. Otherwise a time is its clause's, and failing that the last thing's. */
function ownerOf(timing: Timing, topics: Topic[], words: Word[]): Topic | undefined {
  const isDate = timing.on !== undefined || timing.from !== undefined || timing.isRecurring;
  const able = topics.filter(({ kind }) =>
    isDate ? kind === 'goods' : !['land', 'end of war', 'surrender'].includes(kind),
  );
  const [last, next] = [able.findLast(({ end }) => end <= timing.start), able.find(({ start }) => start >= timing.end)];
  const gap = wordsOf(words.slice(timing.end, next?.start));
  if (next && next.kind !== 'goods' && /^(?:of|secret|public|mutual|military|(?:pact|treaty) of|of \w+)?$/.test(gap))
    return next;
  return [last, next].find((topic) => topic?.clause === timing.clause) ?? last ?? next;
}

function termOf(bargain: Bargain, point: Point, words: Word[]): TreatyTerm | undefined {
  const { world, writer, partner } = bargain;
  const { topic, before, after, times } = point;
  const span = times.until ? { until: times.until } : { turns: times.turns };
  const isAtWar = warsBetween(world, writer, partner).length > 0;
  switch (topic.kind) {
    case 'peace':
    case 'alliance':
      return { kind: topic.kind, ...span };
    case 'end of war':
      return isAtWar ? { kind: topic.kind } : { kind: 'peace' };
    case 'surrender':
      return isAtWar ? { kind: topic.kind, by: doerOf(bargain, point, words) } : undefined;
    case 'guarantee':
      // "The price of my protection" only speaks again of the vassalage.
      if (isOneOf(before.at(-1), 'my our your') && bargain.terms.some(({ kind }) => kind === 'vassalage'))
        return undefined;
      return { kind: topic.kind, by: guarantorOf(bargain, point, words), ...span };
    case 'vassalage':
      return { kind: topic.kind, by: vassalOf(bargain, point, words), ...span };
    case 'embargo': {
      const isThird = ({ kind, name }: Word): boolean => kind === 'rival' && name !== partner;
      const target = words.slice(topic.start).find(isThird) ?? words.find(isThird);
      return target && { kind: topic.kind, target: target.name, ...span };
    }
    case 'land': {
      const by = findHolding(world, topic.province)?.owner.seat;
      const isSetting = /\b(?:at|in|on|over|of|near|from|war for|attack\w*)$/.test(
        wordsOf(before).replace(/cession of|(?:hand\w*|sign\w*) over/, 'cede'),
      );
      const isCeded = !isSetting && (CEDING.test(wordsOf([...before, ...after])) || SWAPPING.test(wordsOf(words)));
      return isCeded && (by === writer || by === partner)
        ? { kind: 'cession', by, province: topic.province }
        : undefined;
    }
    case 'goods':
      return paymentOf(bargain, point, topic);
  }
}

function paymentOf(bargain: Bargain, point: Point, topic: Extract<Topic, { kind: 'goods' }>): TreatyTerm | undefined {
  const last = bargain.terms.findLast((term) => 'goods' in term);
  const [resource] = Object.keys(last?.goods ?? {});
  const goods = topic.goods ?? (topic.count && resource ? { [resource]: topic.count } : last?.goods);
  const { on, from, turns, until, isRecurring } = point.times;
  const isRepayment = !topic.goods && !topic.count;
  if (!goods || (isRepayment && (on ?? turns ?? until) === undefined)) return undefined;
  const by = isRepayment && last ? opposite(bargain, last.by) : payerOf(bargain, point);
  if (isRecurring) return { kind: 'tribute', by, goods, from: from ?? on, ...(until ? { until } : { turns }) };
  const due = on ?? (isRepayment ? (until ?? bargain.world.turn + (turns ?? 0)) : undefined);
  return { kind: 'payment', by, goods, on: due === bargain.world.turn ? undefined : due };
}

function partyIn({ writer, partner }: Bargain, word: Word | undefined): SeatId | undefined {
  if (word?.kind === 'self' || isOneOf(word, FIRST_PERSON, 'my our mine')) return writer;
  const isOther =
    word?.name === partner || isOneOf(word, THIRD_PERSON, 'you u youll youd youre your yours him her his them their');
  return isOther ? partner : undefined;
}

function opposite({ writer, partner }: Bargain, seat: SeatId): SeatId {
  return seat === writer ? partner : writer;
}

/** By "to" or "from", else by the verb and who does it, else as the other half of the term before. */
function payerOf(bargain: Bargain, { before, after, isDemanded }: Point): SeatId {
  const { world, writer, partner, terms } = bargain;
  for (const [index, word] of after.slice(0, 6).entries()) {
    const party = isOneOf(word, 'to from') ? partyIn(bargain, after[index + 1]) : undefined;
    if (party) return word.word === 'from' ? party : opposite(bargain, party);
  }
  const last = terms.findLast((term) => 'by' in term)?.by;
  const isPrice = /\b(?:for|exchange|against)(?: a tribute of| a payment of)?$/.test(wordsOf(before));
  const verb = before.findLastIndex((_, index) => isVerbAt(before, index, GIVING) || isVerbAt(before, index, TAKING));
  if (verb >= 0 && !(isPrice && terms.length > 0)) {
    const isGiving = isVerbAt(before, verb, GIVING);
    const object = isOneOf(before[verb + 1], 'me us you u him her them <rival>')
      ? partyIn(bargain, before[verb + 1])
      : undefined;
    if (object)
      return isGiving || isOneOf(before[verb], 'cost costs') ? (isGiving ? opposite(bargain, object) : object) : object;
    const subject = before
      .slice(0, verb)
      .flatMap((word) => partyIn(bargain, word) ?? [])
      .at(-1);
    if (subject) return isGiving ? subject : opposite(bargain, subject);
    if (!isGiving) return partner;
    // "Ash asks for a guarantee, and will pay" goes on with its subject, where a bare "pay" is a demand.
    if (isOneOf(before[verb - 1], 'will')) return writer;
  }
  const isProtected = terms.some(({ kind }) => kind === 'vassalage');
  if (last && !isProtected && IN_RETURN.test(wordsOf([...before, ...after.slice(0, 2)])))
    return opposite(bargain, last);
  // The weaker party pays for its protection.
  for (const term of terms.toReversed()) {
    if (term.kind === 'vassalage') return term.by;
    if (term.kind === 'guarantee') return opposite(bargain, term.by);
  }
  const isBeset = warsBetween(world, writer, partner).some(({ defender }) => defender.leader === writer);
  return last ?? (isDemanded || (isPrice && !isBeset) ? partner : writer);
}

function isVerbAt(words: Word[], index: number, verbs: RegExp): boolean {
  return verbs.exec(wordsOf(words.slice(index, index + 2)))?.index === 0;
}

/** Who does the deed. "I demand that you surrender" and "your surrender" are the partner's. */
function doerOf(bargain: Bargain, { topic, before, after }: Point, words: Word[]): SeatId {
  if (isOneOf(words[topic.start], FIRST_PERSON)) return bargain.writer;
  // "Surrender to Brand" is an order to the referee, and "Surrender, Brand" is one to Brand.
  if (before.every(({ kind }) => kind === 'mark') && !isOneOf(after[0], 'to') && !isOneOf(after[0], '<rival>'))
    return bargain.partner;
  const named = before.flatMap((word) => partyIn(bargain, word) ?? []).at(-1);
  const text = wordsOf(before);
  if (/\boffer\w* (?:<rival>|you|him|her)(?: an?)?(?: \w+)?$/.test(text) && !/ (?:to|your|his|her)$/.test(text))
    return bargain.writer;
  return /\b(?:demand|ask|want|request)\w*(?! .*\b(?:my|i|to)\b)/.test(text)
    ? bargain.partner
    : (named ?? bargain.writer);
}

function guarantorOf(bargain: Bargain, point: Point, words: Word[]): SeatId {
  const { topic, before, after } = point;
  const inner = words.slice(topic.start + 1, topic.end);
  const asked = /\b(?:ask|want|request|beg|invit)\w* (?:<rival>|you|him|her) to$/.test(wordsOf(before));
  if (asked) return bargain.partner;
  const isOwned = isOneOf(before.at(-1), 'my our your his her their');
  const ward = [...inner, ...after.slice(0, 1)].flatMap((word) => partyIn(bargain, word) ?? [])[0];
  if (ward && !isOwned) return opposite(bargain, ward);
  const last = bargain.terms.findLast((term) => 'by' in term)?.by;
  return last && !isOwned && isOneOf(before.at(-1), 'for') ? opposite(bargain, last) : doerOf(bargain, point, words);
}

/** "My vassal" and "your overlord" are the other party. Whoever kneels or swears is the vassal. */
function vassalOf(bargain: Bargain, point: Point, words: Word[]): SeatId {
  const noun = words[point.topic.start]?.word ?? '';
  const owner = point.before
    .slice(-2)
    .findLast((word) => isOneOf(word, 'my our your his her their') || /'s$/.test(word.text));
  const party = partyIn(bargain, owner);
  if (party && /^vassals?$/.test(noun)) return opposite(bargain, party);
  if (party) return party;
  const lord = isOneOf(point.after[0], 'to of before under') ? partyIn(bargain, point.after[1]) : undefined;
  if (lord) return opposite(bargain, lord);
  const doer = doerOf(bargain, point, words);
  return /overlord|liege|suzerain/.test(noun) ? opposite(bargain, doer) : doer;
}

/** A clause after the first term, in which a party binds themselves to something that the rules cannot keep. */
function promisesIn(words: Word[], topics: Topic[], typed: string): TreatyTerm[] {
  const promises: TreatyTerm[] = [];
  let start = 0;
  for (let end = 0; end <= words.length; end += 1) {
    if (end < words.length && !isOneOf(words[end], BREAKS, ':')) continue;
    const clause = words.slice(start, end);
    const from = start;
    const isSpare = topics.every((topic) => topic.kind === 'land' || topic.end <= from || topic.start >= end);
    const text = wordsOf(clause);
    if (isSpare && start > (topics[0]?.start ?? Infinity) && PROMISING.test(text) && !HUSH.test(text)) {
      promises.push({ kind: 'promise', text: typed.slice(clause[0]?.start, clause.at(-1)?.end).replaceAll('"', '') });
    }
    start = end + 1;
  }
  return promises;
}

const PROVISO = /^(?:if|provided|providing|unless|(?:as|so) long as|on (?:the )?condition)\b/;
const COURTESY =
  /^\w+ (?:\S+ ){1,3}(?:like|likes|want|wants|wish|wishes|agrees?|accepts?|signs?|willing|interested|game|keen|please|ok|okay|suits|works|have (?:it|me|us))\b/;

/** A condition that no term covers, as in "an alliance if she breaks with Brand", is kept for the referee to judge. */
function provisoIn(words: Word[], topics: Topic[], typed: string): TreatyTerm[] {
  const after = topics.at(-1)?.end ?? 0;
  const start = words.findIndex((_, at) => at >= after && PROVISO.test(wordsOf(words.slice(at, at + 3))));
  if (start < 0 || COURTESY.test(wordsOf(words.slice(start)))) return [];
  const end = words.slice(start).find((word) => isOneOf(word, '; ? !'))?.start;
  const text = typed.slice(words[start]?.start, end).trim();
  return [{ kind: 'promise', text }];
}
