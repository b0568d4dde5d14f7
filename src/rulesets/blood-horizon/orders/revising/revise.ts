import { dequal } from 'dequal';
import { cue } from '../../../../language/tokens.ts';
import { type Guess, isMeant, least, rankOf } from '../prose/guess.ts';
import { named } from '../prose/words.ts';
import { adjust, correct, doubtTheRest } from './correcting.ts';
import {
  drop,
  type Given,
  givenBefore,
  isAlike,
  mayBeOnePlace,
  placeIn,
  putInDoubt,
  type Revision,
  textOf,
} from './given.ts';
import { cancelExactly, TAKING_BACK, takeBack } from './taking-back.ts';

const SECOND_THOUGHT =
  cue(`actually|^well ,|^(?:well|oh|no|hmm+|hang on|hold on|er|or)$|wait|oops|whoops|sorry|correction|
  second thoughts?|chang\\w+ (?:my|our) mind|change of plans?|make (?:that|it)|i meant?|instead|typo|on reflection|
  change (?:that|it)`);
const ONLY_A_COUNT = /^(?:\w+ )?<number> (?:more )?(?:units?|of (?:them|those|em))$/;
const ONLY_A_CONDITION = /^(?:(?:this|that|is|thats|do|,) )*(?:only (?:, )?if|unless|provided|assuming|as long as)\b/;

/** What a sentence does to those before it: it takes their orders back, corrects them, repeats them or completes them. */
export function revise(revision: Revision): void {
  const { latest } = revision;
  const isCorrecting =
    latest.scope.isEdit === true ||
    latest.clauses.some(({ text }) => SECOND_THOUGHT.test(text) || TAKING_BACK.test(text));
  const hasOwnOrder = latest.guesses.some((guess) => isMeant(guess) && guess.confidence !== 'faint' && !guess.isHeld);
  for (const guess of latest.guesses) cancelExactly(revision, guess);
  if (isCorrecting && !hasOwnOrder && adjust(revision)) return;

  const hasTakenBack = latest.clauses.map((clause) => takeBack(revision, clause, isCorrecting)).includes(true);
  for (const guess of latest.guesses.filter(isMeant)) {
    if (isCorrecting) correct(revision, guess, hasTakenBack);
    else mergeRepeat(revision, guess);
  }
  if (isCorrecting) doubtTheRest(revision);
  if (latest.guesses.length === 0) complete(revision);
}

/** A story often tells an order twice, and a summary tells it again. The better telling is kept. */
function mergeRepeat(revision: Revision, guess: Guess): void {
  const own = { said: revision.latest, guess };
  const given = givenBefore(revision, guess.at).find((earlier) => isRepeat(earlier, own));
  if (!given || joinForces(given.guess, own)) return;
  if (guess.order.type === 'build' && guess.isExtra && !given.guess.isExtra && dequal(guess.order, given.guess.order)) {
    putInDoubt(own, 'It may be a second one, or the same one told again.');
    return;
  }
  // "War on Brand. Objective: P2" is sure only when both are read.
  if (given.guess.order.type === 'declare war' && given.guess.alternatives?.length && !guess.alternatives?.length) {
    guess.confidence = 'sure';
  }
  // "Walls! Two Debris Walls."
  const isCounted =
    given.guess.isBare && countIn(given.guess) === 1 && countIn(guess) > 1 && rankOf(guess) >= rankOf(given.guess);
  const [winner, loser] = isCounted || weightOf(own) > weightOf(given) ? [own, given] : [given, own];
  const differs = countIn(guess) !== countIn(given.guess);
  if (
    differs &&
    !isCounted &&
    guess.confidence === 'sure' &&
    Math.floor(weightOf(own)) === Math.floor(weightOf(given))
  ) {
    putInDoubt(loser, 'The post gives two counts for this.');
    return;
  }
  if (winner.guess.order.type === 'build') winner.guess.order.place ??= placeIn(loser.guess);
  const isConfirmed =
    !differs && !winner.guess.doubt && winner.guess.mood === 'plain' && rankOf(loser.guess) > rankOf(winner.guess);
  if (isConfirmed) winner.guess.confidence = loser.guess.confidence;
  drop(loser);
}

/** A table sends one kind of unit in each row. Together they are one force. */
function joinForces(first: Guess, second: Given): boolean {
  const [a, b] = [first.order, second.guess.order];
  if (a.type !== 'assign' || b.type !== 'assign' || a.at !== b.at) return false;

  if (Object.keys(b.units).some((unit) => Object.hasOwn(a.units, unit))) return false;
  a.units = { ...a.units, ...b.units };
  first.confidence = least(first.confidence, second.guess.confidence);
  drop(second);
  return true;
}

function countIn({ order }: Guess): number {
  return 'count' in order ? order.count : 1;
}

function isRepeat(first: Given, second: Given): boolean {
  const [a, b] = [first.guess, second.guess];
  if (first.said.isFiled || !isAlike(a.order, b.order) || b.order.type === 'ask' || (a.isHeld && b.isExtra))
    return false;
  const isOnePlace = mayBeOnePlace(placeIn(a), placeIn(b));
  const isSummary = second.said.scope.isSummary && !first.said.scope.isSummary;
  if (isSummary || first.said.isAside !== second.said.isAside)
    return isOnePlace || !a.isExact || b.order.type === 'train';
  // The order language repeats itself on purpose: "make Fuel" twice uses two Garages.
  if (a.isExact && b.isExact) return false;
  if (a.order.type === 'declare war' && a.alternatives?.length) return true;
  const areSure = a.confidence === 'sure' && b.confidence === 'sure';
  return areSure && (b.isExtra || b.order.type === 'trade') ? isOnePlace && dequal(a.order, b.order) : isOnePlace;
}

/** The Orders section counts before a summary, a summary before confidence, and the order language breaks a tie. */
function weightOf({ said, guess }: Given): number {
  return (said.isAside ? 0 : 8) + (said.scope.isSummary ? 4 : 0) + rankOf(guess) + (guess.isExact ? 0.5 : 0);
}

/** "Train Fanatics. Two units." and "Train 2 Militia. But only if Brand attacks." */
function complete({ post, latest }: Revision): void {
  const previous = post.at(-1);
  const order = previous?.guesses.findLast(isMeant)?.order;
  const text = textOf(latest);
  if (!previous || previous.isFiled || !order) return;
  const count = Number(named(latest.clauses[0]?.words ?? [], 'number'));
  if (order.type === 'train' && ONLY_A_COUNT.test(text) && Number.isInteger(count) && count > 0) order.count = count;
  if (!ONLY_A_CONDITION.test(text) || latest.clauses.length > 2) return;
  for (const guess of previous.guesses) guess.mood = 'conditional';
  previous.isRequest = true;
  latest.isRequest = true;
}
