import { dequal } from 'dequal';
import { cue } from '../../../language/tokens.ts';
import { type Order, takenBackSchema } from '../order.ts';
import { type Clause, isThing } from './prose/clauses.ts';
import { type Guess, named, rankOf } from './prose/guess.ts';
import type { Statement } from './statement.ts';

// What a post's later sentences do to its earlier ones: they repeat them, correct them, or take them back.

/** A sentence of the post, or an order from a post that was filed before it. */
export interface Said extends Statement {
  isFiled?: boolean;
  /** It is outside the post's Orders section. */
  isAside?: boolean;
  /** Its orders were taken back, or are given again further down. */
  isVoided?: boolean;
}

const TAKING_BACK = cue(`cancel\\w*|scratch\\w*|never ?mind|nvm|forget|ignore|disregard|retract\\w*|belay|undo|rescind\\w*|
  (?:take|taking) (?:\\w+ )?back|(?:scrap|strike|delete) (?:that|this|it)|remove order|wait (?:, )?no|no (?:, )?wait`);
const CORRECTING = cue(`actually|wait|oops|whoops|sorry|correction|second thoughts?|chang\\w+ (?:my|our) mind|change of plans?|
  make (?:that|it)|i meant?|instead|on reflection|change (?:that|it)`);
const DROPPING = cue(`drop\\w*|remov\\w+|scrap\\w*|skip\\w*|swap\\w*|replac\\w+|switch\\w*|chang\\w+|ditch\\w*|strike|delete|
  (?:stay|keep|pull|back)\\w* out|call\\w* off|cut`);
const EVERYTHING = cue('all|everything|above|post|whole|orders|this');
const WAR_ORDERS = ['join', 'declare war', 'raid', 'assign'];

/** Applies the last sentence to those before it, and to its own earlier clauses. */
export function revise(post: Said[], latest: Said): void {
  const isCorrection = latest.scope.isEdit === true || latest.clauses.some(({ text }) => CORRECTING.test(text) || TAKING_BACK.test(text));
  for (const guess of latest.guesses.filter(({ order }) => order.type === 'cancel')) cancelExactly(post, latest, guess);
  let hasTakenBack = false;
  for (const clause of latest.clauses) hasTakenBack = takeBack(post, latest, clause, isCorrection) || hasTakenBack;
  for (const guess of latest.guesses.filter(isMeant)) {
    if (isCorrection) correct(post, latest, guess, hasTakenBack);
    else mergeRepeat(post, latest, guess);
  }
  if (isCorrection && !hasTakenBack && !latest.guesses.some(isMeant)) adjust(post, latest);
  addCondition(post, latest);
}

export function isMeant({ mood = 'plain' }: Guess): boolean {
  return mood === 'plain' || mood === 'hedged';
}

interface Given {
  said: Said;
  guess: Guess;
}

/** The orders given before a point in the last sentence, the latest first. */
function givenBefore(post: Said[], latest: Said, at: number = 0): Given[] {
  const own = latest.guesses.filter((guess) => (guess.at ?? 0) < at).map((guess) => ({ said: latest, guess }));
  const earlier = post.flatMap((said) => said.guesses.map((guess) => ({ said, guess })));
  return [...earlier, ...own].filter(({ guess }) => isMeant(guess) && guess.order.type !== 'cancel').reverse();
}

/** An order in another post is beyond the reader's reach, so an order to cancel it is given in its place. */
function withdraw({ said, guess }: Given, latest: Said): void {
  said.guesses = said.guesses.filter((other) => other !== guess);
  said.isVoided = true;
  const { data: order } = takenBackSchema.safeParse(guess.order);
  if (said.isFiled && order) latest.guesses.unshift({ order: { type: 'cancel', order }, confidence: 'sure', isExact: true });
}

/** What an order is about, whatever its count or its place. */
function subjectOf(order: Order): string {
  if ('order' in order) return order.order ? subjectOf(order.order) : '';
  if (order.type === 'trade') return order.partner;
  if (order.type === 'convert') return order.into;
  return 'building' in order ? (order.building ?? '') : 'unit' in order ? order.unit : 'policy' in order ? order.policy : '';
}

function isAlike(a: Order, b: Order): boolean {
  const inner = (order: Order): Order => (order.type === 'every turn' ? order.order : order);
  return inner(a).type === inner(b).type && subjectOf(a) === subjectOf(b);
}

function placeIn({ order, hint }: Guess): string | undefined {
  if (order.type === 'train') return hint;
  return 'place' in order ? order.place : 'province' in order ? order.province : 'target' in order ? order.target : undefined;
}

function mayShareAPlace(a: Guess, b: Guess): boolean {
  return (placeIn(a) ?? placeIn(b)) === (placeIn(b) ?? placeIn(a));
}

function cancelExactly(post: Said[], latest: Said, cancelling: Guess): void {
  if (cancelling.order.type !== 'cancel') return;
  const wanted = { ...cancelling, order: cancelling.order.order };
  const given = givenBefore(post, latest).find(({ guess }) => isAlike(guess.order, wanted.order) && mayShareAPlace(guess, wanted));
  if (!given) return;
  latest.guesses = latest.guesses.filter((guess) => guess !== cancelling);
  withdraw(given, latest);
}

function takeBack(post: Said[], latest: Said, clause: Clause, isCorrection: boolean): boolean {
  const { text, words, mood } = clause;
  const start = words[0]?.start ?? 0;
  const before = latest.clauses[latest.clauses.indexOf(clause) - 1];
  const isListed = before !== undefined && clause.joint === 'and' && clause.subject === before.subject && !words.some(({ verb }) => verb) && TAKING_BACK.test(before.text);
  const isPlain = (TAKING_BACK.test(text) || isListed || /^(?:wait|no)$/.test(text) && /^(?:no|wait)\b/.test(latest.clauses[latest.clauses.indexOf(clause) + 1]?.text ?? '')) && !/\b(?:not|dont|never|wont) (?:\w+ )?(?:forget|ignore|cancel)/.test(text) && mood !== 'conditional' && clause.subject !== 'rival';
  const isDenied = mood === 'denied' && (isCorrection || latest.guesses.some((guess) => guess.mood === 'denied' && !guess.isBare));
  if (!isPlain && !isDenied && !(isCorrection && (mood === 'later' || DROPPING.test(text)))) return false;

  const given = givenBefore(post, latest, start);
  const kept = /\b(?:for|to|with|into|→)\b/.test(text) && /swap|replac|switch|chang/.test(text) ? 1 : Infinity;
  const names = words.filter((word) => isThing(word) || word.kind === 'rival').slice(0, kept).map(({ name }) => name);
  const place = kept === 1 ? undefined : named(words, 'place');
  const isAimed = ({ guess }: Given): boolean =>
    (names.includes(subjectOf(guess.order)) && (place ?? placeIn(guess)) === (placeIn(guess) ?? place) && (guess.order.type !== 'trade' || !/\b(?:war|attack|join\w*|side)\b/.test(text))) ||
    (WAR_ORDERS.includes(guess.order.type) && /\b(?:war|attack\w*|raid\w*|join\w*|fight\w*|invasion)\b/.test(text)) ||
    (guess.order.type === 'trade' && /\b(?:trade|gift|deal|tribute)\b/.test(text)) ||
    (guess.order.type === 'sell' && /\b(?:sale|sell\w*)\b/.test(text)) ||
    (guess.order.type === 'expedition' && /\bexpedition|<policy>/.test(text)) ||
    (guess.order.type === 'build' && /\bupgrade\b/.test(text) && names.length === 0 && given.filter((each) => each.guess.order.type === 'build').length === 1);
  const aimed = given.filter(isAimed);
  const isVague = isPlain && names.length === 0 && aimed.length === 0 && clause.padding <= 5 && !/\b(?:the|my|his|her|their|your) (?!above|post|last|orders|previous)/.test(text);
  if (!isPlain && !isCorrection) {
    for (const { said, guess } of aimed) if (!said.isFiled && !guess.isExact && !/\b(?:more|other|else|second|another)\b/.test(text)) Object.assign(guess, { confidence: 'likely', doubt: 'A later sentence seems to say otherwise.' });
    return false;
  }
  const previous = given.filter(({ said }) => said === given[0]?.said);
  const targets = !isVague ? aimed : EVERYTHING.test(text) ? given.filter(({ said }) => !said.isFiled || /\b(?:all|everything|orders|post)\b/.test(text)) : previous.slice(0, 1);
  for (const target of targets) withdraw(target, latest);
  if (isVague && !EVERYTHING.test(text)) for (const { said, guess } of previous.slice(1)) if (!said.isFiled && said !== latest) Object.assign(guess, { confidence: 'likely', doubt: 'It may have been taken back.' });
  // "Cancel the Wells" gives no order of its own, but "cancel the explorers" may.
  const isOwn = (guess: Guess): boolean => words.some((word) => word.start === guess.at) && names.includes(subjectOf(guess.order)) && guess.order.type !== 'cancel';
  if (isPlain || targets.length > 0) latest.guesses = latest.guesses.filter((guess) => !isOwn(guess) || (!isPlain && !targets.some((target) => isAlike(target.guess.order, guess.order))));
  if (isPlain || targets.length > 0) latest.fault = undefined;
  return targets.length > 0;
}

/** "EDIT: make that 2 Raiders" takes the place of the Raiders above. */
function correct(post: Said[], latest: Said, guess: Guess, hasTakenBack: boolean): void {
  const text = latest.clauses.map((clause) => clause.text).join(' , ');
  if (guess.order.type === 'cancel' || guess.isExtra || /\b(?:also|too|as well|add\w*|forgot to)\b/.test(text)) return;
  const given = givenBefore(post, latest, guess.at);
  const isReplacing = /\b(?:instead|make (?:that|it)|i meant?|change (?:that|it))\b/.test(text);
  const alike = given.find((other) => isAlike(other.guess.order, guess.order) && (!other.said.isFiled || isReplacing || !guess.isExact));
  if (alike && /\b(?:stands?|still|stays?|keep\w*)\b/.test(latest.clauses.find(({ words }) => words.some(({ start }) => start === guess.at))?.text ?? '')) {
    latest.guesses = latest.guesses.filter((other) => other !== guess);
  } else if (alike) {
    withdraw(alike, latest);
    if ('place' in guess.order && 'place' in alike.guess.order) guess.order.place ??= alike.guess.order.place;
    if (rankOf(guess) < rankOf(alike.guess) && guess.mood === 'plain' && !guess.doubt) guess.confidence = alike.guess.confidence;
    guess.isHeld = false;
  } else if (isReplacing && !hasTakenBack && !post.slice(-2).some(({ isVoided }) => isVoided)) {
    const replaced = given.find((other) => other.guess.order.type === guess.order.type && !other.said.isFiled);
    if (replaced) Object.assign(replaced.guess, { confidence: 'likely', doubt: 'A later sentence may replace it.' });
  }
}

/** "Make that 3" and "the Workshop should go in Mercy" change an order without giving it again. */
function adjust(post: Said[], latest: Said): void {
  const words = latest.clauses.filter(({ mood }) => mood !== 'denied').flatMap((clause) => clause.words);
  const name = words.find(isThing)?.name;
  const place = named(words, 'place');
  const count = Number(words.find(({ kind }, index) => kind === 'number' && words[index + 1]?.kind !== 'resource')?.name);
  const isChanging = latest.clauses.some(({ text }) => /\b(?:make (?:that|it)|should|i meant?|instead|only|just|change|move|put)\b/.test(text));
  const given = givenBefore(post, latest, Infinity).find(({ guess: { order } }) => (name ? subjectOf(order) === name : place ? order.type === 'build' : 'count' in order));
  if (!given || !isChanging) return;
  const { order } = given.guess;
  const changed = order.type === 'build' && place ? { ...order, place } : 'count' in order && Number.isInteger(count) && count > 0 ? { ...order, count } : undefined;
  if (!changed) return;
  withdraw(given, latest);
  latest.guesses.push({ ...given.guess, order: changed, price: undefined, isExact: false });
}

/** A story often tells an order twice, and a summary tells it again. Only the order language repeats on purpose. */
function mergeRepeat(post: Said[], latest: Said, guess: Guess): void {
  const isRepeat = ({ said, guess: other }: Given): boolean => {
    if (said.isFiled || !isAlike(other.order, guess.order) || guess.order.type === 'ask') return false;
    const isSummed = (latest.scope.isSummary === true && !said.scope.isSummary) || Boolean(said.isAside) !== Boolean(latest.isAside);
    if (isSummed) return mayShareAPlace(other, guess) || !other.isExact || guess.order.type === 'train';
    if (other.isExact && guess.isExact) return false;
    const isSure = other.confidence === 'sure' && guess.confidence === 'sure';
    if (guess.order.type === 'trade' && isSure) return dequal(other.order, guess.order);
    return mayShareAPlace(other, guess) && !(guess.isExtra && isSure && !dequal(other.order, guess.order));
  };
  const given = givenBefore(post, latest, guess.at).find(isRepeat);
  if (!given) return;
  const weight = ({ said, guess: each }: Given): number => rankOf(each) + (said.isAside ? -8 : 0) + (said.scope.isSummary ? 4 : 0) + (each.isExact ? 0.5 : 0);
  const own = { said: latest, guess };
  const [winner, loser] = weight(own) > weight(given) ? [own, given] : [given, own];
  const differs = 'count' in guess.order && 'count' in given.guess.order && guess.order.count !== given.guess.order.count;
  if (differs && Math.floor(weight(own)) === Math.floor(weight(given)) && guess.confidence === 'sure') {
    Object.assign(loser.guess, { confidence: 'likely', doubt: 'The post gives two counts for this.' });
    return;
  }
  if (winner.guess.order.type === 'build') winner.guess.order.place ??= placeIn(loser.guess);
  if (rankOf(loser.guess) > rankOf(winner.guess) && !differs && !winner.guess.doubt && winner.guess.mood === 'plain') winner.guess.confidence = loser.guess.confidence;
  loser.said.guesses = loser.said.guesses.filter((other) => other !== loser.guess);
}

/** "Train 2 Militia. But only if Brand attacks." */
function addCondition(post: Said[], latest: Said): void {
  const previous = post.at(-1);
  const text = latest.clauses.map((clause) => clause.text).join(' ');
  const isBare = /^(?:(?:but|this|that|is|thats|only|,) )*(?:if|unless|provided|assuming|as long as)\b/.test(text) && latest.clauses.filter(({ joint }) => joint !== '').length <= 1;
  if (!isBare || !previous || previous.isFiled || latest.guesses.length > 0 || !previous.guesses.some(isMeant)) return;
  for (const guess of previous.guesses) guess.mood = 'conditional';
  previous.isRequest = true;
  latest.isRequest = true;
}
