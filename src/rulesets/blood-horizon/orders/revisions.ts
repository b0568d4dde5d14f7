import { dequal } from 'dequal';
import { cue } from '../../../language/tokens.ts';
import { type Order, takenBackSchema } from '../order.ts';
import { type Clause, isThing } from './prose/clauses.ts';
import { type Guess, least, named, rankOf } from './prose/guess.ts';
import { amountsIn } from './prose/phrases.ts';
import type { Statement } from './statement.ts';

// What a post's later sentences do to its earlier ones: they repeat them, correct them, or take them back.

/** A sentence of the post, or an order from a post that was filed before it. */
export interface Said extends Statement {
  isFiled?: boolean;
  /** It is outside the post's Orders section. */
  isAside?: boolean;
  /** Its orders were taken back, or are given again further down. */
  isVoided?: boolean;
  /** It only changes an order above. */
  isCorrected?: boolean;
}

const TAKING_BACK = cue(`cancel\\w*|scratch\\w*|never ?mind|nvm|forget|ignore|disregard|retract\\w*|belay|undo|rescind\\w*|
  (?:take|taking) (?:\\w+ )?back|(?:scrap|strike|delete) (?:that|this|it)(?! turn)|remove order|(?:wait|actually) (?:, )?no|no (?:, )?(?:wait|actually)`);
const CORRECTING = cue(`actually|^well ,|^(?:well|oh|no|hmm+|hang on|hold on|er|or)$|wait|oops|whoops|sorry|correction|second thoughts?|chang\\w+ (?:my|our) mind|change of plans?|
  make (?:that|it)|i meant?|instead|typo|on reflection|change (?:that|it)`);
const DROPPING = cue(`drop\\w*|remov\\w+|scrap\\w*|skip\\w*|swap\\w*|replac\\w+|switch\\w*|chang\\w+|ditch\\w*|strike|delete|
  (?:stay|keep|pull|back)\\w* out|call\\w* off|cut`);
const EVERYTHING = cue('all|everything|above|post|whole|orders|this');
const WAR_ORDERS = ['join', 'declare war', 'raid', 'assign'];

/** Applies the last sentence to those before it, and to its own earlier clauses. */
export function revise(post: Said[], latest: Said): void {
  const isCorrection = latest.scope.isEdit === true || latest.clauses.some(({ text }) => CORRECTING.test(text) || TAKING_BACK.test(text));
  for (const guess of latest.guesses.filter(({ order }) => order.type === 'cancel')) cancelExactly(post, latest, guess);
  if (isCorrection && !latest.guesses.some((guess) => isMeant(guess) && guess.confidence !== 'faint' && !guess.isHeld) && adjust(post, latest)) return;
  let hasTakenBack = false;
  for (const clause of latest.clauses) hasTakenBack = takeBack(post, latest, clause, isCorrection) || hasTakenBack;
  for (const guess of latest.guesses.filter(isMeant)) {
    if (isCorrection) correct(post, latest, guess, hasTakenBack);
    else mergeRepeat(post, latest, guess);
  }
  if (isCorrection) doubtTheRest(post, latest);
  addCount(post, latest);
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
  said.isPuzzling = false;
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
  const isKept = isCorrection && /\b(?:keep|stay)/.test(text) && givenBefore(post, latest, start).some(({ guess }) => /^(?:raze|disband|stop policy)$/.test(guess.order.type) && (words.some(({ name }) => name === subjectOf(guess.order) && name !== '') || (guess.order.type === 'stop policy' && /<policy>|explor/.test(text))) && (withdraw({ said: [...post, latest].find((said) => said.guesses.includes(guess)) as Said, guess }, latest), true));
  if (isKept) return true;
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
  const isVague = isPlain && latest.scope.things.length === 0 && !latest.guesses.some(({ at }) => at === start) && names.length === 0 && aimed.length === 0 && clause.padding <= 5 && !/\b(?:the|my|his|her|their|your) (?!above|post|last|orders|previous)/.test(text);
  if (!isPlain && !isCorrection) {
    for (const { said, guess } of aimed) if (!said.isFiled && !guess.isExact && !/\b(?:more|other|else|second|another)\b/.test(text)) Object.assign(guess, { confidence: 'likely', doubt: 'A later sentence seems to say otherwise.' });
    return false;
  }
  const previous = given.filter(({ said }) => said === given[0]?.said);
  const targets = !isVague ? aimed : EVERYTHING.test(text) ? given.filter(({ said }) => !said.isFiled || /\b(?:all|everything|orders|post)\b/.test(text)) : previous.slice(0, 1);
  const isOwnPlan = latest.guesses.some((guess) => !isMeant(guess) && (guess.at ?? 0) < start);
  if (isVague && isOwnPlan) return false;
  const isRemote = isVague && given[0]?.said !== latest && !latest.scope.isEdit && latest.clauses.slice(0, latest.clauses.indexOf(clause)).some(({ words: own }) => own.some(({ kind }) => kind !== 'word' && kind !== 'mark'));
  if (isRemote) return false;
  for (const target of targets) withdraw(target, latest);
  if (isVague && !EVERYTHING.test(text)) for (const { said, guess } of previous.slice(1)) if (!said.isFiled && said !== latest) Object.assign(guess, { confidence: 'likely', doubt: 'It may have been taken back.' });
  // "Cancel the Wells" gives no order of its own, but "cancel the explorers" may.
  const isOwn = (guess: Guess): boolean => words.some((word) => word.start === guess.at) && names.includes(subjectOf(guess.order)) && guess.order.type !== 'cancel';
  if (isPlain || /^(?:\w+ ){0,2}(?:drop|ditch|skip|cut)\w* (?:the|my)/.test(text) && targets.length === 0) latest.guesses = latest.guesses.filter((guess) => !isOwn(guess));
  if (targets.length > 0) latest.guesses = latest.guesses.filter((guess) => !isOwn(guess) || (!isPlain && !targets.some((target) => isAlike(target.guess.order, guess.order))));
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
    if (rankOf(guess) < rankOf(alike.guess) && !guess.doubt && (guess.mood === 'plain' || /\bshould (?:go|be)\b/.test(text))) guess.confidence = alike.guess.confidence;
    guess.isHeld = false;
  } else if (isReplacing && !hasTakenBack && !post.slice(-2).some(({ isVoided }) => isVoided)) {
    const replaced = given.find((other) => other.guess.order.type === guess.order.type && !other.said.isFiled);
    if (replaced) Object.assign(replaced.guess, { confidence: 'likely', doubt: 'A later sentence may replace it.' });
  }
}

/** "Make that 3" and "the Workshop should go in Mercy" change an order without giving it again. */
function adjust(post: Said[], latest: Said): boolean {
  const clauses = latest.clauses.filter(({ mood, joint }) => mood !== 'denied' && mood !== 'later' && joint !== 'because');
  const words = clauses.flatMap(({ words: own }) => own.slice(0, own.findIndex(({ word }) => word === 'not') >>> 0));
  const denied = latest.clauses.flatMap(({ words: own, mood }) => (mood === 'denied' ? own.slice(0, Math.max(0, own.findIndex(({ word }) => word === 'not'))) : []));
  const opening = latest.clauses.filter(({ mood, text: own }) => mood === 'denied' && /\bmeant?\b/.test(own)).flatMap((clause) => clause.words);
  const said = [...words, ...opening, ...denied.filter(({ kind }) => kind !== 'building' && kind !== 'unit')];
  const text = latest.clauses.map((clause) => clause.text).join(' , ');
  const isChanging = /\b(?:make (?:that|it)|should|meant?|instead|only|just|change|move|put|goes|go|typo|not|then)\b|^(?:well|actually|no) , <number>/.test(text);
  if (!isChanging || /\b(?:cancel|scratch|forget|never ?mind|drop\w*)\b/.test(text) && said.some(isThing)) return false;
  const thing = said.find(isThing);
  const [place, partner] = [named(said, 'place'), named(said, 'rival')];
  const [amount] = amountsIn(said);
  const count = Number(said.find(({ kind }, index) => kind === 'number' && said[index + 1]?.kind !== 'resource')?.name);
  const changed = (order: Order): Order | undefined => {
    if (thing && subjectOf(order) !== thing.name) {
      const isMistaken = /\bmeant?\b/.test(text) && thing.kind in order;
      return isMistaken ? { ...order, [thing.kind]: thing.name } : undefined;
    }
    if (order.type === 'trade' && (partner ?? order.partner) !== order.partner) return { ...order, partner: partner ?? order.partner };
    if (order.type === 'trade' && amount && amount.name in order.give.resources) return { ...order, give: { ...order.give, resources: { ...order.give.resources, [amount.name]: Number(amount.count) } } };
    const [goods, more] = order.type === 'trade' ? Object.keys(order.give.resources) : [];
    if (order.type === 'trade' && goods && !more && Number.isInteger(count) && count > 0) return { ...order, give: { ...order.give, resources: { [goods]: count } } };
    if (order.type === 'build' && place) return { ...order, place };
    return 'count' in order && Number.isInteger(count) && count > 0 ? { ...order, count } : undefined;
  };
  const given = givenBefore(post, latest).find(({ guess }) => changed(guess.order));
  const order = given && changed(given.guess.order);
  if (!given || !order) return false;
  const isPlain = /\b(?:make (?:that|it)|should|meant?|instead|typo|change)\b/.test(text) || latest.scope.isEdit;
  latest.guesses = [{ ...given.guess, order, confidence: isPlain ? given.guess.confidence : 'likely', price: undefined, isExact: false, isHeld: false }];
  latest.fault = undefined;
  latest.isCorrected = true;
  withdraw(given, latest);
  return true;
}

/** A story often tells an order twice, and a summary tells it again. Only the order language repeats on purpose. */
function mergeRepeat(post: Said[], latest: Said, guess: Guess): void {
  const isRepeat = ({ said, guess: other }: Given): boolean => {
    if (said.isFiled || (other.isHeld && guess.isExtra) || !isAlike(other.order, guess.order) || guess.order.type === 'ask') return false;
    const isSummed = (latest.scope.isSummary === true && !said.scope.isSummary) || Boolean(said.isAside) !== Boolean(latest.isAside);
    if (isSummed) return mayShareAPlace(other, guess) || !other.isExact || guess.order.type === 'train';
    if (other.isExact && guess.isExact) return said.isCorrected === true && dequal(other.order, guess.order);
    if (other.order.type === 'declare war' && other.alternatives?.length) return true;
    const isSure = other.confidence === 'sure' && guess.confidence === 'sure';
    if (guess.order.type === 'trade' && isSure) return dequal(other.order, guess.order);
    return mayShareAPlace(other, guess) && !(guess.isExtra && isSure && !dequal(other.order, guess.order));
  };
  const given = givenBefore(post, latest, guess.at).find(isRepeat);
  if (!given) return;
  if (given.guess.order.type === 'declare war' && given.guess.alternatives?.length && !guess.alternatives?.length) guess.confidence = 'sure';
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
  loser.said.isPuzzling = false;
  loser.said.guesses = loser.said.guesses.filter((other) => other !== loser.guess);
}

/** A correction that names an order above, and has changed nothing, was not understood. So that order is in doubt. */
function doubtTheRest(post: Said[], latest: Said): void {
  for (const clause of latest.clauses) {
    if (/\b(?:stands?|still|stays?|keep\w*|unchanged|remains?|fine|also|too|for the|need)\b/.test(clause.text)) continue;
    if (latest.guesses.some((guess) => isMeant(guess) && clause.words.some(({ start }) => start === guess.at) && guess.confidence === 'sure')) continue;
    const names = clause.words.filter((word) => isThing(word) || word.kind === 'rival' || word.kind === 'resource').map(({ name }) => name);
    for (const { said, guess } of givenBefore(post, latest, clause.words[0]?.start)) {
      const isNamed = names.includes(subjectOf(guess.order)) || (guess.order.type === 'trade' && names.some((name) => guess.order.type === 'trade' && name in guess.order.give.resources) && !/<number>|<unit>|<building>/.test(clause.text));
      if (isNamed && !said.isFiled) Object.assign(guess, { confidence: least(guess.confidence, 'likely'), doubt: 'A later sentence may change it.' });
    }
  }
}

/** "Train Fanatics. Two units." */
function addCount(post: Said[], latest: Said): void {
  const [clause, second] = latest.clauses;
  const order = post.at(-1)?.guesses.at(-1)?.order;
  if (!clause || second || order?.type !== 'train' || !/^<number> (?:more )?(?:units?|of (?:them|those|em))$/.test(clause.text)) return;
  order.count = Math.max(1, Math.trunc(Number(named(clause.words, 'number'))) || 1);
}

/** "Train 2 Militia. But only if Brand attacks." */
function addCondition(post: Said[], latest: Said): void {
  const previous = post.at(-1);
  const text = latest.clauses.map((clause) => clause.text).join(' ');
  const isBare = /^(?:(?:this|that|is|thats|do|,) )*(?:only if|unless|provided|assuming|as long as)\b/.test(text) && latest.clauses.length <= 2 && !/\b(?:i|we|im|ill)\b.*\b(?:i|we|im|ill)\b/.test(text);
  if (!isBare || !previous || previous.isFiled || latest.guesses.length > 0 || !previous.guesses.some(isMeant)) return;
  for (const guess of previous.guesses) guess.mood = 'conditional';
  previous.isRequest = true;
  latest.isRequest = true;
}
