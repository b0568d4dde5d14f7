import type { Mood } from '../../../language/moods.ts';
import { hasOneOf } from '../../../language/tokens.ts';
import { isCouncilOrder, isPlanOrder, type Order, type ProvinceId } from '../order.ts';
import type { Clause } from './prose/clauses.ts';
import { doubted, type Guess, isMeant, type Statement } from './prose/guess.ts';
import { standing } from './prose/guessing.ts';
import { isThing } from './prose/words.ts';
import type { Reader } from './reader.ts';

const HOSTILE: Order['type'][] = ['declare war', 'raid', 'pillage', 'join'];

/** What the headings say overrides the sentence's own words. An order with a condition becomes a request. */
export function inScope(reader: Reader, read: Statement): Statement {
  const { scope } = read;
  const statement = { ...read, guesses: read.guesses.map((guess) => guessInScope(reader, read, guess)) };
  const isHeldBack = scope.mood !== 'plain' && !scope.isMisdated;
  const isOfAnotherTurn = scope.mood === 'later' || scope.mood === 'earlier';
  const isToReferee = read.isRequest === true && read.clauses.some(({ words }) => hasOneOf(words, 'gm ref referee'));
  const isRequest =
    isToReferee || (!isOfAnotherTurn && (hasCondition(statement) || (read.isRequest === true && !isHeldBack)));
  return { ...statement, isRequest, fault: isHeldBack || isRequest ? undefined : read.fault };
}

function guessInScope(reader: Reader, statement: Statement, guess: Guess): Guess {
  const { scope } = statement;
  const placed = scope.place && guess.isExact ? placedIn(reader, guess.order, scope.place) : guess.order;
  const scoped = { ...guess, order: scope.isStanding ? standing(placed) : placed, mood: moodOf(statement, guess) };
  if (scope.isMisdated && scoped.mood === 'hedged') {
    return doubted(scoped, `It is headed "${scope.proviso}", and this is turn ${reader.world.turn}.`);
  }
  return scoped.mood === 'hedged' || scope.isSpeech ? doubted(scoped) : scoped;
}

function moodOf({ scope, clauses }: Statement, guess: Guess): Mood {
  if (scope.mood === 'plain' || (scope.mood !== 'conditional' && clauses.some(({ isNow }) => isNow)))
    return guess.mood ?? 'plain';
  return scope.isMisdated && isMeant(guess) ? 'hedged' : scope.mood;
}

/** "If you touch Mercy I will attack" is a threat, and no business of the referee's. */
function hasCondition({ scope, clauses, guesses }: Statement): boolean {
  if (scope.mood === 'conditional') return clauses.length + guesses.length > 0;
  const isToRival = clauses.some(({ joint, words }) => joint.endsWith('if') && hasOneOf(words, 'you u anyone anybody'));
  if (isToRival && guesses.every(({ order }) => HOSTILE.includes(order.type))) return false;
  const isPlan = ({ mood, words, subject, joint }: Clause): boolean =>
    mood === 'conditional' &&
    subject !== 'rival' &&
    (!joint.endsWith('if') || clauses.length === 1) &&
    (words.some(isThing) || hasOneOf(words, '<resource> withdraw retreat fall pull recall recalled defend pay join'));
  const isForecast = clauses[0]?.subject === 'rival' && !clauses[0].joint.endsWith('if');
  return (
    guesses.some(({ mood, confidence }) => mood === 'conditional' && (confidence !== 'faint' || scope.isAction)) ||
    (!isForecast && clauses.some(isPlan))
  );
}

/** A province that the order itself names wins. */
function placedIn(reader: Reader, order: Order, place: ProvinceId): Order {
  const { world, writer } = reader;
  switch (order.type) {
    case 'build':
    case 'repair':
    case 'raze':
    case 'drain':
    case 'choose':
    case 'policy':
    case 'stop policy':
      return { ...order, place: order.place ?? place };
    case 'train':
      return world.pack.settings.strategicMap ? { ...order, place: order.place ?? place } : order;
    case 'every turn':
      return standing(placedIn(reader, order.order, place));
    case 'pillage':
      return order;
    default: {
      // A plan under the heading of a quiet home province is for the war that is being fought elsewhere.
      const isElsewhere = world.conflicts.length > 0 && !world.conflicts.some(({ target }) => target === place);
      const isQuiet = isElsewhere && writer.provinces.some(({ id }) => id === place);
      return (isCouncilOrder(order) || isPlanOrder(order)) && !isQuiet ? { ...order, at: order.at ?? place } : order;
    }
  }
}
