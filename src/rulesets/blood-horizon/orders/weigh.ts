import { needsConsent } from '../realm/trades.ts';
import { doubted, type Guess, isMeant } from './prose/guess.ts';
import type { PostSentence } from './revising/given.ts';

// What the post as a whole says of each guess in it.

const PAYING_BACK =
  /<resource>.* from <rival>|<rival> (?:\w+ )?(?:sends?|sending|gives?|giving|pays?|paying) (?:me |us )?<number>/;
const AGREEING = /^(?:(?:its )?(?:a )?deal|agreed|accepted|sold)$/;
/** These list upkeep too. */
const EXPENSES = /\b(?:expen|out(?! of)|debit|cost)/;
/** It heads a sheet's army as often as a post's recruits. */
const MILITARY = /^military$/;
/** In a post this short, a unit among orders is an order even if the warlord has just so many. */
const MAX_SHORT_POST = 6;

interface Survey {
  /** By paragraph, how many bare names are just what the realm has. Several make a status list. */
  held: Map<number, number>;
  /** The rivals from whom the post expects something. */
  payers: Set<string>;
  /** The post agrees to terms that it may not repeat. */
  isAgreeing: boolean;
  /** The kinds of unit that the post sends to a battle. */
  fielded: Set<string>;
  hasStatus: boolean;
  hasSummary: boolean;
  /** Some order that is sure is headed with no other turn. */
  hasCurrent: boolean;
  hasOrders: boolean;
  isShortList: boolean;
}

export function weigh(post: PostSentence[]): PostSentence[] {
  const survey = surveyOf(post);
  return post.map((sentence) => {
    const { scope, isAside } = sentence;
    const isStory = isAside || (survey.hasSummary && !scope.isSummary && !scope.isAction && !scope.isEdit);
    const guesses = sentence.guesses.filter(isMeant).flatMap((guess) => weighGuess(guess, sentence, survey) ?? []);
    return {
      ...sentence,
      guesses: isStory ? guesses.flatMap((guess) => inStory(guess, sentence) ?? []) : guesses,
      fault: isAside ? undefined : sentence.fault,
      isPuzzling: sentence.isPuzzling && !isStory,
    };
  });
}

function surveyOf(post: PostSentence[]): Survey {
  const isSure = (guess: Guess): boolean => isMeant(guess) && guess.confidence === 'sure' && guess.order.type !== 'ask';
  const guesses = post.flatMap((sentence) => sentence.guesses);
  const held = new Map<number, number>();
  for (const { guesses: own, paragraph } of post) {
    held.set(paragraph, (held.get(paragraph) ?? 0) + own.filter(({ isHeld, isBare }) => isHeld && isBare).length);
  }
  const paying = post.flatMap(({ clauses }) => clauses).filter(({ text }) => PAYING_BACK.test(text));
  return {
    held,
    payers: new Set(paying.flatMap(({ words }) => words.map(({ name }) => name))),
    isAgreeing: post.some(({ clauses }) => AGREEING.test(clauses[0]?.text ?? '')),
    fielded: new Set(guesses.flatMap(({ order }) => (order.type === 'assign' ? Object.keys(order.units) : []))),
    hasStatus: post.some(({ scope }) => scope.isStatus),
    hasSummary: post.some(({ scope, guesses: own }) => scope.isSummary && own.some(isSure)),
    hasCurrent: post.some(({ scope, guesses: own }) => !scope.isMisdated && own.some(isSure)),
    hasOrders: guesses.some((guess) => isMeant(guess) && guess.order.type !== 'pass' && guess.confidence !== 'faint'),
    isShortList: post.length <= MAX_SHORT_POST && guesses.some((guess) => isSure(guess) && !guess.isHeld),
  };
}

function weighGuess(guess: Guess, sentence: PostSentence, survey: Survey): Guess | undefined {
  const { order } = guess;
  if (sentence.scope.isMisdated && survey.hasCurrent) return undefined;
  if (order.type === 'policy' && sentence.scope.isStatus) return doubted(guess, 'It is listed as running already.');
  if (guess.isExact) return guess;
  const isSpent = EXPENSES.test(sentence.scope.label) && /^\W*[-−]\d+ (?:new )?\p{L}/u.test(sentence.text);
  if (order.type === 'build' && order.count > 1 && isSpent) {
    return doubted({ ...guess, order: { ...order, count: 1 }, alternatives: [order] }, 'The number may be its price.');
  }
  if (order.type === 'pass') return survey.hasOrders ? undefined : guess;
  if (order.type === 'trade' && !needsConsent(order) && (survey.isAgreeing || survey.payers.has(order.partner))) {
    return doubted(guess, 'It may be half of a trade.');
  }
  return guess.isHeld ? weighHeld(guess, sentence, survey) : guess;
}

/** "2 Militia", from a warlord who has two, is a status line or an order. Its company and its label tell which. */
function weighHeld(guess: Guess, sentence: PostSentence, survey: Survey): Guess | undefined {
  const { scope, paragraph } = sentence;
  if (!guess.isBare || (guess.order.type === 'train' && survey.fielded.has(guess.order.unit) && !guess.price))
    return undefined;
  const isAlone = survey.held.get(paragraph) === 1;

  const isCounted = sentence.clauses.some(({ text }) => /<number> (?:\w+ )?<unit>|<unit> <number>/.test(text));
  const isTraining = guess.order.type === 'train' && isCounted && !EXPENSES.test(scope.label);
  if ((!isAlone || survey.hasStatus) && MILITARY.test(scope.label) && !guess.price) return undefined;
  const isAmongOrders = isTraining && isAlone && survey.isShortList && !scope.isEither;
  if (isAmongOrders || (isTraining && scope.isActionLabel) || (guess.price && scope.isAction)) return guess;
  if ((!isAlone && !(isTraining && guess.price)) || scope.isEither) return undefined;
  return { ...guess, confidence: guess.price ? 'likely' : 'faint' };
}

/** Where a post has a summary or an Orders section, what only its story tells is at most proposed. */
function inStory(guess: Guess, { isAside }: PostSentence): Guess | undefined {
  const { order, confidence, isExact } = guess;
  if ((isExact && !isAside) || order.type === 'cancel' || order.type === 'ask') return guess;
  if (confidence === 'faint') return undefined;
  const doubt = isAside ? "It is outside the post's Orders section." : 'The summary leaves it out.';
  return { ...guess, confidence: confidence === 'sure' ? 'likely' : 'faint', doubt };
}
