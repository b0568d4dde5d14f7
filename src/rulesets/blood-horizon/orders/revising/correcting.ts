import { cue } from '../../../../language/tokens.ts';
import type { Order } from '../../order.ts';
import { type Guess, isMeant, rankOf } from '../prose/guess.ts';
import { amountsIn } from '../prose/phrases.ts';
import { isThing, named, type Word } from '../prose/words.ts';
import { drop, givenBefore, isAlike, isFrom, putInDoubt, type Revision, subjectOf, textOf, withdraw } from './given.ts';

const ADDING = cue('also|too|as well|add\\w*|forgot to');
const REPLACING = cue('instead|make (?:that|it)|i meant?|change (?:that|it)');
const CONFIRMING = cue('stands?|still|stays?|keep\\w*|unchanged|remains?|fine');
const EXPLAINING = cue('also|too|for the|need');
const PLAINLY_CHANGING = cue('make (?:that|it)|should|meant?|instead|typo|change');
const MAYBE_CHANGING = cue('only|just|move|put|goes|go|not|then|^(?:well|actually|no) , <number>');
const CANCELLING = cue('cancel|scratch|forget|never ?mind|drop\\w*');

/** "EDIT: make that 2 Raiders" takes the place of the Raiders above. */
export function correct(revision: Revision, guess: Guess, hasTakenBack: boolean): void {
  const { post, latest } = revision;
  const text = textOf(latest);
  if (guess.order.type === 'cancel' || guess.isExtra || ADDING.test(text)) return;
  const given = givenBefore(revision, guess.at);
  const isReplacing = REPLACING.test(text);
  const alike = given.find(
    ({ said, guess: old }) => isAlike(old.order, guess.order) && (!said.isFiled || isReplacing || !guess.isExact),
  );
  if (!alike) {
    const isOpen = isReplacing && !hasTakenBack && !post.slice(-2).some(({ isWithdrawn }) => isWithdrawn);
    const replaced = isOpen && given.find(({ guess: old }) => old.order.type === guess.order.type);
    if (replaced && /\bi meant?\b/.test(text)) withdraw(revision, replaced);
    else if (replaced) putInDoubt(replaced, 'A later sentence may replace it.');
  } else if (latest.clauses.some((clause) => isFrom(clause, guess) && CONFIRMING.test(clause.text))) {
    drop({ said: latest, guess });
  } else {
    withdraw(revision, alike);
    if ('place' in guess.order && 'place' in alike.guess.order) guess.order.place ??= alike.guess.order.place;
    const isFirm = !guess.doubt && (guess.mood === 'plain' || /\bshould (?:go|be)\b/.test(text));
    if (isFirm && rankOf(guess) < rankOf(alike.guess)) guess.confidence = alike.guess.confidence;
    guess.isHeld = false;
  }
}

/** "Make that 3" and "P12, not P6" change an order without giving it again. Returns whether one was changed. */
export function adjust(revision: Revision): boolean {
  const { latest } = revision;
  const text = textOf(latest);
  const words = affirmedWords(revision);
  const isPlain = PLAINLY_CHANGING.test(text);
  if (!(isPlain || MAYBE_CHANGING.test(text)) || (CANCELLING.test(text) && words.some(isThing))) return false;
  for (const given of givenBefore(revision)) {
    const order = adjusted(given.guess.order, words, /\bmeant?\b/.test(text));
    if (!order) continue;
    const confidence = isPlain || latest.scope.isEdit ? given.guess.confidence : 'likely';
    latest.fault = undefined;
    latest.guesses = [{ order, confidence }];
    withdraw(revision, given);
    return true;
  }
  return false;
}

/** The words of a correction without those that it denies: "P12" of "P12, not P6". */
function affirmedWords({ latest }: Revision): Word[] {
  return latest.clauses.flatMap(({ words, mood, joint, text }) => {
    const not = words.findIndex(({ word }) => word === 'not');
    if (mood === 'later' || joint === 'because') return [];
    if (mood !== 'denied' || /\bmeant?\b/.test(text)) return not < 0 ? words : words.slice(0, not);
    return words.slice(0, Math.max(0, not)).filter((word) => !isThing(word));
  });
}

function adjusted(order: Order, words: Word[], isMistake: boolean): Order | undefined {
  const thing = words.find(isThing);
  if (thing && subjectOf(order) !== thing.name)
    return isMistake && thing.kind in order ? { ...order, [thing.kind]: thing.name } : undefined;
  const [amount] = amountsIn(words);
  const typed = Number(
    words.find(({ kind }, index) => kind === 'number' && words[index + 1]?.kind !== 'resource')?.name,
  );
  const count = Number.isInteger(typed) && typed > 0 ? typed : undefined;
  const place = named(words, 'place');
  if (order.type === 'build' && place) return { ...order, place };
  if (order.type !== 'trade') return count && 'count' in order ? { ...order, count } : undefined;

  const partner = named(words, 'rival');
  if (partner && partner !== order.partner) return { ...order, partner };
  const [only, second] = Object.keys(order.give.resources);
  const change = amount
    ? { name: amount.name, count: Number(amount.count) }
    : { name: second ? '' : (only ?? ''), count };
  if (!change.count || !(change.name in order.give.resources)) return undefined;
  return { ...order, give: { ...order.give, resources: { ...order.give.resources, [change.name]: change.count } } };
}

/** A correction that names an order above, and has changed nothing, was not understood. So that order is in doubt. */
export function doubtTheRest(revision: Revision): void {
  for (const clause of revision.latest.clauses) {
    const { text, words } = clause;
    const isRead = revision.latest.guesses.some(
      (guess) => isMeant(guess) && guess.confidence === 'sure' && isFrom(clause, guess),
    );
    if (isRead || CONFIRMING.test(text) || EXPLAINING.test(text)) continue;
    const names = words.map(({ name }) => name).filter((name) => name !== '');
    const isOfGoods = !/<(?:number|unit|building)>/.test(text);
    for (const given of givenBefore(revision, words[0]?.start)) {
      const { order } = given.guess;
      const goods = order.type === 'trade' && isOfGoods ? Object.keys(order.give.resources) : [];
      if ([subjectOf(order), ...goods].some((name) => names.includes(name)))
        putInDoubt(given, 'A later sentence may change it.');
    }
  }
}
