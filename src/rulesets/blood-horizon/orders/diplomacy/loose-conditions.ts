import { attempt, Refusal } from '../../../../engine/refusal.ts';
import { maskerFor } from '../../../../language/sentences.ts';
import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { sortedJson } from '../../basics/amendments.ts';
import { type Condition, isOverture, type Order, type OrderOf, type ProvinceId } from '../../order.ts';
import { findHolding } from '../../realm/provinces.ts';
import { conditional, type Test } from '../phrasings/conditions.ts';
import { doubted, type Guess, isMeant } from '../prose/guess.ts';
import { standing } from '../prose/guessing.ts';
import { wordsIn } from '../prose/mentions.ts';
import { isDeed, isThing, named, type Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import { isAlike, type PostSentence } from '../revising/given.ts';
import { OPEN_SCOPE } from '../scope.ts';
import { readStatement } from '../statement.ts';
import { takeRetreat } from './loose-retreat.ts';

// Conditions in the writer's own words. One outside the set, or with an order that cannot be read, stays the referee's.

const OPENER =
  /\b(?:when and if|if and when|only if|if|unless|as soon as|the (?:moment|minute|instant)|on (?:the )?condition(?: that)?|(?:contingent|conditional) (?:up)?on|supposing|providing|in case|in the event(?: that| of)?|provided(?: that)?|(?:as|so) long as|assuming|should(?! (?:be|have|go|i|we)\b)|should(?= (?:i|we) (?:be|lose))|when|whenever|once)\b/i;
const OTHERWISE =
  /(?:^|[,;.(–—-] ?| )(?:and |but |or )?(?:otherwise|else|if not|failing that|if (?:\w+ ){1,2}(?:doesn't|does not|don't|can't|cannot|isn't|won't))(?:[,:]| (?!afford|attack|go|sign)|$) ?/i;
const ATTACKING =
  cue(`attack\\w*|invad\\w+|invasion|declar\\w+|assault\\w*|raid\\w*|hits?|strikes?|besieg\\w+|assail\\w*|
  (?:go|goes|come|comes|move|moves|march|marches) (?:for|after|on|against|at)|war (?:comes|breaks)|makes? (?:a move|war)|jumps?|touch\\w*`);
const SUCCEEDING =
  cue(`(?:go|goes|going|went|come|comes|fall|falls|fell) through|accept\\w*|agree\\w*|sign\\w*|ratif\\w+|succe\\w+|happens?|works?|clears?|
  fails?|reject\\w*|refus\\w+|declin\\w+|says (?:yes|no)|takes|completes?|arrives?|deliver\\w*|turns? (?:\\w+ )?down|backs? out|lands`);
const FAILING = cue(
  '(?:fall|falls|fell) through|fails?|reject\\w*|refus\\w+|declin\\w+|says no|turns? (?:\\w+ )?down|backs? out',
);
const DENYING = cue('not|no|never|nobody|doesnt|dont|isnt|arent|wont|cant|cannot|alone');
const PURSE = 'funds|budget|stocks?|stockpiles?|stores|resources|money|coffers|treasury|purse';
const AFFORDING =
  cue(`afford\\w*|enough|(?:have|got|has) the (?:<resource>|resources|money|funds|means|cash)|can pay|stretch\\w*|
  (?:${PURSE}|<resource>) (?:\\w+ ){0,2}(?:allow|permit|hold|last|cover|suffic|bear|run|there)\\w*|left over|to spare|sufficient|swing it`);
const HELPING = cue(
  'join\\w*|help\\w*|aid|assist\\w*|defend\\w*|defen[cs]e|support\\w*|sid(?:e|ing)|jump in|stand\\w* (?:with|by)|back (?:him|her|them|<rival>)|rescue|reinforc\\w+|(?:be|along)side|declar\\w+ for|(?:fight|rid|march)\\w* (?:with|for|to)|(?:his|her|their|<rival>) back|answers? to (?:me|us)|(?:im|are) in|(?:step|pil|wad)\\w* in',
);
const MAX_LENGTH = 1000;
const STANDING = /\b(?:standing order|from now on|ever|always|whenever)\b/i;
const DOUBT = 'This may be an order with a condition.';

const UNCLEAR = 'If this is an order with a condition, write it as "if Brand attacks me: ORDER; otherwise: ORDER".';
const LATE = /^(?:but |and |(?:do )?that(?:'s| is)? )+/i;

const masked = maskerFor([]);

/** Goes through a post that has been read, and gives conditions to the orders that its prose or its headings qualify. */
export function findConditions(reader: Reader, post: PostSentence[]): void {
  let last: { guess: Guess; test: Test | undefined } | undefined;
  for (const [index, sentence] of post.entries()) {
    const { text, scope, clauses, guesses } = sentence;
    const exact = guesses.find(({ order }) => order.type === 'if');
    if (exact) last = { guess: exact, test: undefined };
    const isSaid =
      sentence.isOwn && (clauses.length > 0 || guesses.length > 0 || !text.endsWith(':')) && text.length <= MAX_LENGTH;
    const isSettled = ({ order }: Guess): boolean =>
      isOverture(order) || ('order' in order && order.order?.type === 'if');
    const isTaken = exact !== undefined || sentence.isContinuation || guesses.some(isSettled);
    if (isTaken || !isSaid || !['plain', 'conditional'].includes(scope.mood)) continue;

    const heading = scope.mood === 'conditional' && !text.includes(scope.proviso ?? '') ? scope.proviso : undefined;
    const previous = post[index - 1]?.line === sentence.line ? post[index - 1] : undefined;
    const earlier = post.slice(Math.max(0, index - 10), index);
    const own = withNeighbour(reader, text.replace(/^\W*(?:\d+[.)] )?/, ''), previous);
    const whole = heading ? `${heading.replace(/:?\W*$/, ':')} ${own}` : own;
    const otherwise = OTHERWISE.exec(whole);
    if (otherwise?.index === 0) {
      if (last && addOtherwise(reader, last, whole.slice(otherwise[0].length))) settle(sentence, [], true);
      continue;
    }
    const { rest, retreat } = takeRetreat(reader, spelledOut(whole), scope.place);
    const found = conditionalIn(reader, rest, earlier, retreat);
    const qualified = !found && previous && isOnlyCondition(reader, rest) ? previous : undefined;
    const late = qualified && conditionalIn(reader, `${qualified.text.replace(/\W+$/, '')} ${rest.replace(LATE, '')}`, earlier);
    if (qualified && late) {
      last = { guess: { order: late.order, confidence: 'likely', doubt: DOUBT }, test: late.test };
      settle(qualified, [...qualified.guesses.filter((guess) => isMeant(guess) && !late.covers(guess.order)), last.guess]);
      settle(sentence, [], true);
    } else if (found) {
      const isSure = heading !== undefined && guesses.length > 0 && guesses.every(({ isExact }) => isExact);
      const order = scope.isStanding || STANDING.test(text) ? standing(found.order) : found.order;
      last = { guess: { order, confidence: isSure ? 'sure' : 'likely', doubt: DOUBT }, test: found.test };
      settle(sentence, [...guesses.filter((guess) => isMeant(guess) && !found.covers(guess.order)), last.guess]);
    } else if (retreat && !OPENER.test(rest) && !guesses.some(({ isExact }) => isExact)) {
      const others = guessesOf(reader, rest).map((guess) => doubted(guess));
      settle(sentence, [...others, { order: retreat, confidence: 'likely' }]);
      // The attack that it qualifies must not be lost with it.
      sentence.isRequest = others.length === 0 && named(wordsIn(reader.names(), rest), 'abroad') !== undefined;
    } else {
      if (guesses.length > 0 || sentence.isRequest) last = undefined;
      if (!guesses.some(isMeant) && !sentence.isRequest && isAttempt(reader, rest, earlier)) sentence.fault ??= UNCLEAR;
    }
  }
}

/** "Brand attacks? Then I join Cinder." */
function withNeighbour(reader: Reader, text: string, previous: PostSentence | undefined): string {
  if (!previous?.text.endsWith('?') || previous.guesses.length > 0 || OPENER.test(text)) return text;
  const condition = `if ${previous.text.slice(0, -1).replace(/^(?:and |what )?if /i, '')}`;
  return testIn(reader, wordsIn(reader.names(), condition), []) ? `${condition}, ${text}` : text;
}

/** "Only if I can afford it." qualifies the sentence before it. */
function isOnlyCondition(reader: Reader, text: string): boolean {
  const condition = text.replace(LATE, '');
  if (OPENER.exec(condition)?.index !== 0) return false;
  const words = wordsIn(reader.names(), condition);
  return words.slice(lengthOfCondition(words)).every((word) => word.kind === 'mark' || isOneOf(word, 'though that is of course'));
}

/** The condition is one that Muster can test, and the writer says that they will act on it. */
function isAttempt(reader: Reader, text: string, earlier: PostSentence[]): boolean {
  const opener = OPENER.exec(masked(text).mask);
  if (!opener || text.includes('?')) return false;
  const words = wordsIn(reader.names(), text.slice(opener.index));
  const length = lengthOfCondition(words);
  const deed = [...wordsIn(reader.names(), text.slice(0, opener.index)), ...words.slice(length)];
  const isActing = deed.some((word) => isDeed(word) || isThing(word)) || HELPING.test(wordsOf(deed));
  const isIdle = hasOneOf(deed, 'you would could might was were had');
  return isActing && !isIdle && testIn(reader, words.slice(0, length), earlier) !== undefined;
}

/** Shorthand that has no "if". */
function spelledOut(text: string): string {
  return text
    .replace(/^(?:contingency|conditional|condition|trigger|standing order)\w* ?[:-] ?/i, '')
    .replace(/^(?:any(?:one|body) (?:who|that)|whoever) (.{1,60}?) (?=will |shall |gets |answers |faces )/i, 'if anyone $1, ')
    .replace(/^(?!if |unless )([^=>→,:]{0,60}\b(?:attack|invad|hit|sign|accept|reject|through)[^=>→,:]{0,60}?) ?(?:[-=]*>|=|→) ?/i, 'if $1, ')
    .replace(/\b\w+(?<!weather|time) (?:permitting|allowing)(?= ?[,.;)]|$)/i, 'if I can afford it');
}

function settle(sentence: PostSentence, guesses: Guess[], isContinuation: boolean = false): void {
  const cleared = { isRequest: false, isPuzzling: false, fault: undefined, misreading: undefined };
  Object.assign(sentence, cleared, { guesses, isContinuation });
}

/** An "otherwise" that is only guessed at puts the whole order in doubt. */
function addOtherwise(reader: Reader, last: { guess: Guess; test: Test | undefined }, text: string): boolean {
  const { guess, test } = last;
  const { order } = guess;
  const given = guessesOf(reader, text);
  if (order.type !== 'if' || given.length === 0) return false;
  const isTurned = test ? !test.holds : order.orders.length === 0;
  const more = given.map((each) => each.order);
  const [orders, otherwise] = isTurned
    ? [[...order.orders, ...more], order.otherwise]
    : [order.orders, [...order.otherwise, ...more]];
  const joined = attempt(() =>
    conditional(reader.vocabulary, { condition: order.condition, holds: true }, orders, otherwise),
  );
  if (joined instanceof Refusal) return false;
  guess.order = joined;
  if (!given.every(({ isExact }) => isExact)) Object.assign(guess, { confidence: 'likely', doubt: DOUBT });
  return true;
}

interface Found {
  order: Order;
  test: Test;
  /** Whether an order that was read without the condition is one of those under it. */
  covers(order: Order): boolean;
}

function conditionalIn(
  reader: Reader,
  text: string,
  earlier: PostSentence[],
  retreat?: OrderOf<'withdraw after losses'>,
): Found | undefined {
  const opener = OPENER.exec(masked(text).mask);
  if (!opener || /\?\W*$/.test(text)) return undefined;
  const cut = OTHERWISE.exec(text.slice(opener.index + 1));
  const main = cut ? text.slice(0, opener.index + 1 + cut.index) : text;
  const words = wordsIn(reader.names(), main.slice(opener.index));
  const friend = named(wordsIn(reader.names(), main.slice(0, opener.index)), 'rival');
  const length = lengthOfCondition(words);
  const test = testIn(
    reader,
    words.slice(0, length).map((word) => asFriend(word, friend)),
    earlier,
  );
  if (!test) return undefined;

  const after = main.slice(opener.index + (words[length]?.start ?? main.length)).replace(/^\W*(?:then )?/i, '');
  const before = main.slice(0, opener.index).replace(/[\s,(]*(?:but|and)?[\s,(]*$/i, '');
  const [following, leading] = [after, before].map((part) =>
    /\p{L}/u.test(part) ? ordersUnder(reader, test, part) : [],
  );
  const orders = following?.length ? following : (leading ?? []).slice(test.condition.kind === 'affordable' ? -1 : 0);
  const otherwise = cut ? ordersInstead(reader, text.slice(main.length + cut[0].length), main, orders) : [];
  const isIdle =
    cut !== null && /\b(?:nothing|save|keep|stay|sit|wait|hold|bank|pass|skip|don't)\b/i.test(text.slice(main.length));
  if (orders.length === 0 || (cut && otherwise.length === 0 && !isIdle)) return undefined;
  const retreats = retreat ? [{ ...retreat, at: undefined }] : [];
  const order = attempt(() => conditional(reader.vocabulary, test, [...orders, ...retreats], otherwise));
  const covers = (other: Order): boolean => [...orders, ...otherwise].some((each) => isAlike(each, other));
  return order instanceof Refusal ? undefined : { order, test, covers };
}

/** "If not, just 2" is the same order for fewer. */
function ordersInstead(reader: Reader, text: string, main: string, [first]: Order[]): Order[] {
  const there = named(wordsIn(reader.names(), main).toReversed(), 'place');
  const orders = guessesOf(reader, text, there).map(({ order }) => order);
  const count = Number(named(wordsIn(reader.names(), text), 'number'));
  return orders.length === 0 && count > 0 && first?.type === 'train' ? [{ ...first, count }] : orders;
}

/** "Back Brand if the Baron attacks him". */
function asFriend(word: Word, friend: string | undefined): Word {
  return friend && isOneOf(word, 'him her them') ? { ...word, kind: 'rival', word: '<rival>', name: friend } : word;
}

/** Up to a comma or a "then". Failing that, up to where the writer starts on what they will do. */
function lengthOfCondition(words: Word[]): number {
  const isComplete = (end: number): boolean =>
    [ATTACKING, SUCCEEDING, AFFORDING].some((said) => said.test(wordsOf(words.slice(0, end))));
  const end = words.findIndex((word, index) => {
    if (isOneOf(word, ', : ; then → - )')) return index > 1;
    const isOrdering =
      isOneOf(word, 'i ill we im') ||
      (isDeed(word) && word.verb?.form === 'base' && !isOneOf(words[index - 1], 'to can'));
    return isOrdering && isComplete(index);
  });
  return end < 0 ? words.length : end;
}

function testIn(reader: Reader, words: Word[], earlier: PostSentence[]): Test | undefined {
  const text = wordsOf(words).replace(/^(?:when and if|if and when)/, 'if');
  // "If you touch Mercy I will attack" is a threat, and two conditions at once are beyond the set.
  if (/\b(?:you|u|and|or|more than|with <number>|next turn)\b/.test(text)) return undefined;
  const condition = conditionIn(reader, words, earlier);
  if (/^(?:when|once) (?!.*\b(?:attacks|invades|attacked|invaded)\b)/.test(text) && condition?.kind !== 'trade' && condition?.kind !== 'treaty') return undefined;
  const turns = [text.startsWith('unless'), DENYING.test(text), FAILING.test(text)].filter(Boolean).length;
  return condition && { condition, holds: turns % 2 === 0 };
}

function conditionIn({ writer }: Reader, words: Word[], earlier: PostSentence[]): Condition | undefined {
  const text = wordsOf(words);
  if (AFFORDING.test(text) && !hasOneOf(words, '<rival> room slots')) return { kind: 'affordable' };
  const verb = words.findIndex((_, index) => ATTACKING.exec(wordsOf(words.slice(index, index + 2)))?.index === 0);
  if (verb >= 0) return attackIn(writer.seat, words.slice(1, verb), words.slice(verb));
  if (!SUCCEEDING.test(text)) return undefined;
  const partner = named(words, 'rival');
  const orders = earlier.flatMap(({ guesses }) => guesses.map(({ order }) => order));
  // "If she takes it" goes on from the condition before.
  const [before] = orders.flatMap((order) => (order.type === 'if' ? order.condition : [])).slice(-1);
  if (!partner && before && 'partner' in before && hasOneOf(words, 'he she they it')) return before;
  const deal = orders.findLast(
      (order) =>
        ['trade', 'propose', 'sign'].includes(order.type) &&
        'partner' in order &&
        order.partner === (partner ?? order.partner),
    );
  const isTreaty = /\b(?:treaty|pact|alliance|truce|peace|loan|nap|sign\w*|ratif\w+|terms|proposal)\b/.test(text);
  const isTrade = /\b(?:trade|swap|sale|exchange)\b|<resource>/.test(text);
  const kind = isTrade
    ? 'trade'
    : isTreaty || (deal && deal.type !== 'trade')
      ? 'treaty'
      : deal || /\bdeal\b/.test(text)
        ? 'trade'
        : undefined;
  return kind && { kind, partner: partner ?? (deal && 'partner' in deal ? deal.partner : undefined) };
}

function attackIn(writer: string, subject: Word[], predicate: Word[]): Condition | undefined {
  const isPassive =
    hasOneOf(subject, 'am is are im be get gets isnt arent under') && !predicate[0]?.word.endsWith('ing');
  const [attacker, victim] = isPassive ? [predicate, subject] : [subject, predicate];
  if (!isPassive && hasOneOf(subject, 'i we he she they <self>') && !hasOneOf(subject, '<rival>')) return undefined;
  const [by, on] = [named(attacker, 'rival'), named(victim, 'rival')];
  const at = named(victim, 'place') ?? named(victim, 'abroad');
  // Nobody may know who raids.
  if (by && predicate[0]?.word.startsWith('raid')) return undefined;
  if (at) return { kind: 'attack', by, at };
  if (on && on !== writer) return { kind: 'attack', by, on };
  return hasOneOf(victim, 'anyone anybody someone') ? { kind: 'attack', by } : { kind: 'attacked', by };
}

/** "I come to her aid" joins whoever the condition says is attacked. */
function ordersUnder(reader: Reader, { condition }: Test, text: string): Order[] {
  const orders = guessesOf(reader, text)
    .map(({ order }) => order)
    .filter((order, index, all) => order.type !== 'assign' || all.findIndex((each) => sortedJson(each) === sortedJson(order)) === index);
  if (condition.kind !== 'attack' || orders.some(({ type }) => type === 'join')) return orders;
  const words = wordsIn(reader.names(), text);
  const victim = condition.on ?? (condition.at && findHolding(reader.world, condition.at)?.owner.seat);
  const isHelping = HELPING.test(wordsOf(words)) && !DENYING.test(wordsOf(words)) && !words.some(isThing);
  const friend = words.find((word, at) => word.kind === 'rival' && !isOneOf(words[at - 1], 'against on'));
  const leader = friend?.name ?? victim;
  return isHelping && leader && leader !== reader.writer.seat ? [{ type: 'join', leader }] : orders;
}

/** The words of a branch, read as if they stood alone among the turn's orders. */
function guessesOf(reader: Reader, text: string, place?: ProvinceId): Guess[] {
  const alone: Reader = { ...reader, memory: { person: 'self', place } };
  const { guesses, fault } = readStatement(alone, masked(text.replace(/\b(?:instead|also|too)\b ?/gi, '').trim()), {
    ...OPEN_SCOPE,
    isAction: true,
  });
  return fault ? [] : guesses.filter((guess) => isMeant(guess) && guess.confidence !== 'faint');
}
