import { attempt, Refusal } from '../../../../engine/refusal.ts';
import { cue, hasOneOf, wordsOf } from '../../../../language/tokens.ts';
import { type Reader, rememberOrders, rememberWords } from '../reader.ts';
import type { Scope } from '../scope.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { faultIn, isPuzzling } from './faults.ts';
import {
  type Confidence,
  clausesBefore,
  doubted,
  type Guess,
  least,
  reworded,
  type Setting,
  type Statement,
} from './guess.ts';
import { guessesIn } from './guessing.ts';
import { isIntrigue, moreSpying } from './intrigue.ts';
import { wordsIn } from './mentions.ts';
import { isQuestionToAsk, isRequest } from './requests.ts';
import { isDeed, isThing, paddingOf, type Word } from './words.ts';

const NOTHING = /^(?:none|nothing|no|n ?\/ ?a|na|nil|nope|neutral|tbd|-)?(?: (?:this turn|yet|for now|new))?$/;
const OPENS_QUESTION = cue(`^(?:(?:gm|<rival>|also|btw|oh|ok|hey) (?:, )?)*
  (?:can|could|may|do|does|is|are|will|would|shall|should|how|what|when|who|why|any\\w*|right|ok|okay)`);
/** An order that is only put politely: "Could you put me down for a Workshop?" */
const FAVOUR =
  cue(`(?:can|could|would|will) (?:you|u|ya)|(?:can|could|may) (?:i|we) (?:\\w+ )?(?:get|have|do|just)|please|pls|
  (?:ok|okay|alright|fine|mind) if|i (?:think|guess|suppose)|like to|maybe`);
/** After so much else, "it" no longer means the last thing named. */
const MAX_DIGRESSION = 12;

export interface Prose {
  text: string;
  isQuestion: boolean;
  /** Why the order language could not read it, where it opens as an order. */
  refusal: Refusal | undefined;
}

/** Reads a sentence that is not in the order language, clause by clause. */
export function readProse(reader: Reader, { text, isQuestion, refusal }: Prose, scope: Scope): Statement {
  const { world, writer, memory } = reader;
  const words = wordsIn(reader.names(), text);
  const clauses = clausesOf(words, memory.person);
  const statement: Statement = { scope, clauses, guesses: [], misreading: refusal?.message };
  if (NOTHING.test(wordsOf(words))) return statement;
  const askedFrom = /\b(?:questions?|q|query)\b/.test(scope.label)
    ? 0
    : isQuestion
      ? questionFrom(clauses)
      : clauses.length;
  const isFavour = isQuestion && FAVOUR.test(wordsOf(words));
  let isAnswered = false;

  for (const [index, clause] of clauses.entries()) {
    const setting: Setting = { world, writer, scope, memory, clause, clauses, typed: text };
    const isAsked = index >= askedFrom;
    const found = attempt(() => (!isAsked ? guessesIn(setting) : isFavour ? asFavour(setting) : []));
    if (found instanceof Refusal) {
      if (clause.mood === 'plain') statement.fault = found.message;
      continue;
    }
    if (found.length === 0) found.push(...moreSpying(setting, statement.guesses.at(-1)));
    const lead = confidenceOfList(setting, statement.guesses.at(-1));
    statement.guesses.push(
      ...found.map((guess) => (guess.isBare ? { ...guess, confidence: least(guess.confidence, lead) } : guess)),
    );
    const isOrdering = found.length > 0 || (clause.carried !== undefined && statement.guesses.length > 0);
    statement.isRequest ||= !(isAsked && isQuestion) && !found.some(isIntrigue) && isRequest(clause, scope, isOrdering);
    isAnswered ||= isAsked && found.length > 0;
    rememberWords(reader, clause);
    rememberOrders(reader, found);
  }
  statement.guesses.push(...spokenOrders(reader, words, scope));
  if (!words.some(isThing) && paddingOf(words) > MAX_DIGRESSION) memory.thing = undefined;
  if (isQuestion) {
    return {
      ...statement,
      isRequest: statement.isRequest || (!isAnswered && isQuestionToAsk(clauses.slice(askedFrom), scope)),
    };
  }
  return {
    ...statement,
    fault: statement.fault ?? faultIn(statement, words, refusal),
    isPuzzling: isPuzzling(statement),
  };
}

/** A story about the warlord may give its orders in their own mouth. Speech never runs, so these are only proposed. */
function spokenOrders(reader: Reader, words: Word[], scope: Scope): Guess[] {
  const { memory } = reader;
  if (!memory.isOnStage || memory.person === 'rival' || hasOneOf(words, '<rival>')) return [];
  const sentences = words.flatMap(({ kind, name }) => (kind === 'speech' ? name.split(/(?<=[.!?]) /) : []));
  const spoken = sentences
    .filter((text) => !/[?"]/.test(text))
    .map((text) => readProse(reader, { text, isQuestion: false, refusal: undefined }, scope));
  const isOrder = ({ order, confidence, mood, isBare }: Guess): boolean =>
    (order.type === 'build' || order.type === 'train') && confidence !== 'faint' && mood === 'plain' && !isBare;
  return spoken
    .flatMap(({ guesses }) => guesses.filter(isOrder))
    .map((guess) => doubted({ ...guess, at: 0 }, 'It is said in the story, and not given as an order.'));
}

/** "I build Wells, can I sell Water?" asks only from its comma on. */
function questionFrom(clauses: Clause[]): number {
  const start = Math.max(
    0,
    clauses.findIndex(({ text }) => OPENS_QUESTION.test(text)),
  );
  const told = clauses.slice(0, start).flatMap(({ words }) => words);
  return told.some(isDeed) && !hasOneOf(told, 'question doubt') ? start : 0;
}

function asFavour(setting: Setting): Guess[] {
  const { mood } = setting.clause;
  const guesses = guessesIn(reworded(setting, { subject: 'self', mood: mood === 'unreal' ? 'plain' : mood }));
  return guesses.filter(({ confidence }) => confidence !== 'faint').map((guess) => doubted(guess));
}

/** In "hostiles inbound, two Raiders, one Militia", the Militia are no surer than what they follow. */
function confidenceOfList(setting: Setting, last: Guess | undefined): Confidence {
  const { clause, scope } = setting;
  const isListed = (clause.joint === ',' || clause.joint === 'and') && !hasOneOf(clause.words, '<place> <resource>');
  if (!isListed || scope.isAction) return 'sure';
  if (last) return last.isBare && !last.isHeld ? last.confidence : 'sure';
  const followsStory = clausesBefore(setting).some(
    ({ padding, words }) => padding > 1 && words.some(({ kind }) => kind !== 'word'),
  );
  return followsStory ? 'likely' : 'sure';
}
