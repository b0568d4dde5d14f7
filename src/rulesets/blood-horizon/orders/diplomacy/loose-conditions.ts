import { attempt, Refusal } from '../../../../engine/refusal.ts';
import { maskerFor } from '../../../../language/sentences.ts';
import { hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { isOverture, type Order, type OrderOf } from '../../order.ts';
import { conditional, type Test } from '../phrasings/conditions.ts';
import { doubted, type Guess, isMeant } from '../prose/guess.ts';
import { standing } from '../prose/guessing.ts';
import { wordsIn } from '../prose/mentions.ts';
import { isDeed, isThing, named, type Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import { isAlike, type PostSentence } from '../revising/given.ts';
import { guessesOf, HELPING, ordersInstead, ordersUnder } from './loose-branches.ts';
import { takeRetreat } from './loose-retreat.ts';
import { ATTACKING, lengthOfCondition, SUCCEEDING, testIn } from './loose-tests.ts';

// Conditions in the writer's own words. One outside the set, or with an order that cannot be read, stays the referee's.

const OPENER =
  /\b(?:when and if|if and when|if and only if|only if|if|unless|as soon as|the (?:moment|minute|instant)|on (?:the )?condition(?: that)?|(?:contingent|conditional) (?:up)?on|supposing|providing|in case|in the event(?: that| of)?|provided(?: that)?|(?:as|so) long as|assuming|should(?! (?:be|have|go|i|we)\b)|should(?= (?:i|we) (?:be|lose))|when|whenever|once)\b/i;
const OTHERWISE =
  /(?:^|[,;.(–—-] ?| )(?:and |but |or )?(?:otherwise|else|if not|failing that|(?<=^)no (?:peace|treaty|deal|trade|pact|loan|attack|war) ?(?:[-=]*>|=|→)|if (?:\w+ ){1,2}(?:doesn't|does not|don't|can't|cannot|isn't|won't))(?:[,:]| (?!afford|attack|go|sign)|$) ?/i;
const MAX_LENGTH = 1000;
const LABEL = /^(?:contingency|conditional|condition|trigger|standing order)\w* ?[:-] ?/i;
const SUPPOSED_ATTACK = /^(?=(?:we|i) (?:come under attack|get (?:attacked|invaded|hit)))/i;
const AWAITING =
  /^(?:(?:up)?on|pending|subject to) (?=[^,:]{0,40}\b(?:accept|agree|approv|sign|ratif|refus|reject|complet|succe|being attack))/i;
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
      else sentence.guesses = guesses.map((guess) => doubted(guess, DOUBT));
      continue;
    }
    const plain = whole.replace(LABEL, '');
    const { rest, retreat } = takeRetreat(reader, spelledOut(plain, plain !== whole), scope.place);
    const [found, ...also] = eitherOf(reader, rest).flatMap(
      (each) => conditionalIn(reader, each, earlier, retreat) ?? [],
    );
    const qualified = !found && previous && isOnlyCondition(reader, rest) ? previous : undefined;
    const late =
      qualified && conditionalIn(reader, `${qualified.text.replace(/\W+$/, '')} ${rest.replace(LATE, '')}`, earlier);
    if (qualified && late) {
      last = { guess: { order: late.order, confidence: 'likely', doubt: DOUBT }, test: late.test };
      settle(qualified, [
        ...qualified.guesses.filter((guess) => isMeant(guess) && !late.covers(guess.order)),
        last.guess,
      ]);
      settle(sentence, [], true);
    } else if (found) {
      const isSure = heading !== undefined && guesses.length > 0 && guesses.every(({ isExact }) => isExact);
      const order = scope.isStanding || STANDING.test(text) ? standing(found.order) : found.order;
      const others = also.map((each): Guess => ({ order: each.order, confidence: 'likely', doubt: DOUBT }));
      last = { guess: { order, confidence: isSure ? 'sure' : 'likely', doubt: DOUBT }, test: found.test };
      settle(sentence, [
        ...guesses.filter((guess) => isMeant(guess) && !found.covers(guess.order)),
        last.guess,
        ...others,
      ]);
    } else if (retreat && !OPENER.test(rest) && !guesses.some(({ isExact }) => isExact)) {
      const others = guessesOf(reader, rest).map((guess) => doubted(guess));
      settle(sentence, [...others, { order: retreat, confidence: 'likely' }]);
      // The attack that it qualifies must not be lost with it.
      sentence.isRequest = others.length === 0 && named(wordsIn(reader.names(), rest), 'abroad') !== undefined;
    } else {
      if (guesses.length > 0 || sentence.isRequest) last = undefined;
      // The sentence was read before its shorthand was known for a condition.
      if (rest.startsWith('if ') && !OPENER.test(plain) && testsSomething(reader, rest))
        sentence.guesses = guesses.map((guess) => doubted(guess, DOUBT));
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

/** "If Brand or Cinder attacks" is a condition for each. With an "otherwise" it is not, and stays as it is. */
function eitherOf(reader: Reader, text: string): string[] {
  if (!/ or /i.test(text) || !OPENER.test(text) || OTHERWISE.test(text) || /\b(?:unless|not|neither)\b/i.test(text))
    return [text];
  const words = wordsIn(reader.names(), text);
  const at = words.findIndex((_, index) => wordsOf(words.slice(index, index + 3)) === '<rival> or <rival>');
  const [first, , second] = at < 0 ? [] : words.slice(at);
  if (!first || !second) return [text];
  return [first, second].map((rival) => text.slice(0, first.start) + rival.text + text.slice(second.end));
}

/** "Only if I can afford it." qualifies the sentence before it. */
function isOnlyCondition(reader: Reader, text: string): boolean {
  const condition = text.replace(LATE, '');
  if (OPENER.exec(condition)?.index !== 0) return false;
  const words = wordsIn(reader.names(), condition);
  return words
    .slice(lengthOfCondition(words))
    .every((word) => word.kind === 'mark' || isOneOf(word, 'though that is of course'));
}

/** The condition is about an attack, a deal or a price, and the writer says that they will act on it. */
function isAttempt(reader: Reader, text: string, earlier: PostSentence[]): boolean {
  const opener = OPENER.exec(masked(text).mask);
  if (!opener || text.includes('?')) return false;
  const words = wordsIn(reader.names(), text.slice(opener.index));
  const length = lengthOfCondition(words);
  const deed = [...wordsIn(reader.names(), text.slice(0, opener.index)), ...words.slice(length)];
  const isActing =
    deed.some((word) => isDeed(word) || isThing(word) || isOneOf(word, 'i ill we im')) || HELPING.test(wordsOf(deed));
  const isIdle = hasOneOf(deed, 'you would could might was were had');
  const condition = words.slice(0, length);
  const isOfGame =
    [ATTACKING, SUCCEEDING].some((said) => said.test(wordsOf(condition))) && hasOneOf(condition, '<rival>');
  const isTestable = testIn(reader, condition, earlier) !== undefined;
  return (
    isActing && !isIdle && (isTestable || (isOfGame && hasOneOf(deed, 'i ill we im') && !hasOneOf(condition, 'you u')))
  );
}

/** "Attack = Brand's farm" only labels an order. */
function testsSomething(reader: Reader, text: string): boolean {
  return lengthOfCondition(wordsIn(reader.names(), text)) > 2;
}

/** Shorthand that has no "if". "We are attacked, so we arm" is a plain fact, unless a label says that it is a rule. */
function spelledOut(text: string, isLabelled: boolean): string {
  const supposed = isLabelled ? /^(?=[^,:]{1,30}\b(?:attack|invad|hit)[^,:]{0,30},)/i : SUPPOSED_ATTACK;
  return (OPENER.test(text) ? text : text.replace(supposed, 'if '))
    .replace(AWAITING, 'if ')
    .replace(/^were (?!not )(.{1,30}?) to /i, 'if $1 ')
    .replace(
      /^(?:any(?:one|body) (?:who|that)|whoever) (.{1,60}?) (?=will |shall |gets |answers |faces )/i,
      'if anyone $1, ',
    )
    .replace(
      /^(?!if |unless )([^=>→,:]{0,60}\b(?:attack|invad|hit|sign|accept|reject|through)[^=>→,:]{0,60}?) ?(?:[-=]*>|=|→) ?/i,
      'if $1, ',
    )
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

/** "Back Brand if the Baron attacks him". */
function asFriend(word: Word, friend: string | undefined): Word {
  return friend && isOneOf(word, 'him her them') ? { ...word, kind: 'rival', word: '<rival>', name: friend } : word;
}
