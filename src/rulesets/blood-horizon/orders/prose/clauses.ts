import { callsOff, certaintyOf, denies, MILD_CONDITION, type Mood, timeOf } from '../../../../language/moods.ts';
import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { isListing, type Piece, piecesOf } from './pieces.ts';
import { type Person, type Subject, subjectOf } from './subjects.ts';
import { AUXILIARIES, isDeed, isName, isThing, paddingOf, turnsIn, type Word } from './words.ts';

/** The words of one deed, with who does it and when. */
export interface Clause extends Piece {
  /** For testing with cues. */
  text: string;
  subject: Subject;
  mood: Mood;
  /** It says "this turn" or "now". */
  isNow: boolean;
  /** The verb of the clause before, where this one only goes on with its list. */
  carried: Word | undefined;
  /** Its own padding, and that of any list that it continues. */
  padding: number;
}

/** `alone`: it has a subject of its own. `deed`: it shares the last clause's. `item`: it shares the verb too. */
type Tie = 'alone' | 'deed' | 'item';

const JUDGING = 'is was would could might will seems sounds looks feels makes means gives takes';
const PAST = cue('was|were|had|came|rose|fell|broke|saw|\\w+ed');
const FUTURE = cue('will|ill|shall|going to|gonna|would|id');
/** In "build a Workshop for a later Fortress", the time is the Fortress's. */
const WHAT_IT_IS_FOR = /(?<=<(?:building|unit|resource)>.*) (?:for|as|ahead of|towards?) .*/;

/** `person` is whom "he", "she" and "they" stand for as the sentence opens. */
export function clausesOf(sentence: Word[], opening: Person): Clause[] {
  const clauses: Clause[] = [];
  let person = opening;
  for (const piece of piecesOf(sentence)) {
    const clause = readClause(piece, clauses.at(-1), person);
    if (piece.words.some(({ kind }) => kind === clause.subject)) person = clause.subject === 'rival' ? 'rival' : 'self';
    else if (hasOneOf(piece.words, 'i im ill') && hasOneOf(sentence, '<rival>')) person = 'rival';
    clauses.push(clause);
  }
  applyWaiting(clauses);
  applyCondition(clauses);
  return clauses;
}

function readClause({ joint, words }: Piece, before: Clause | undefined, person: Person): Clause {
  const own = subjectOf(words, person);
  const isShared = before !== undefined && own === 'none' && (isListing(joint) || joint === 'then');
  const tie: Tie = !isShared ? 'alone' : words.some(isDeed) || hasOneOf(words, AUXILIARIES) ? 'deed' : 'item';
  const clause: Clause = {
    joint,
    words,
    text: wordsOf(words),
    subject: isShared && !isNewCommand(before, joint, words) ? before.subject : own,
    ...ownMood(words),
    carried: before && tie === 'item' ? (verbBeforeObject(before) ?? before.carried) : undefined,
    padding: paddingOf(words) + (before && tie === 'item' && joint === 'and' ? before.padding : 0),
  };
  if (joint === 'because' && clause.mood !== 'denied') clause.mood = 'unreal';
  else if (before) relate(clause, before, tie);
  return clause;
}

/** In "if Brand attacks, train Militia" and "Brand is near, train Militia", it is not Brand who trains. */
function isNewCommand(before: Clause, joint: string, words: Word[]): boolean {
  const isCommand = words.find(isDeed)?.verb?.form === 'base' || /if$|^when$/.test(before.joint);
  return before.subject === 'rival' && joint === ',' && isCommand && !hasOneOf(before.words, 'you u');
}

function verbBeforeObject({ words }: Clause): Word | undefined {
  const object = words.findIndex(isThing);
  return (object < 0 ? words : words.slice(0, object)).findLast(isDeed);
}

/** A denial or a doubt counts only before the verb's object: "build Wells at no cost" denies nothing. */
function ownMood(words: Word[]): Pick<Clause, 'mood' | 'isNow'> {
  const text = wordsOf(words);
  const deed = words.findIndex(isDeed);
  const object =
    deed < 0 || words.slice(0, deed).some(isThing) ? -1 : words.findIndex((word, at) => at > deed && isName(word));
  const lead = object < 0 ? text : wordsOf(words.slice(0, object));
  const isOrdered = (object >= 0 && !/\b(?:sav|plan|wait)/.test(lead)) || /<building> (?:\w+ )?<place>/.test(text);
  const timed = isOrdered ? text.replace(WHAT_IT_IS_FOR, '') : text;
  const time = timeOf(timed, timed.includes('<turn>') ? turnsIn(words) : []);
  const isNow = time === 'now';
  if (denies(lead) || callsOff(text)) return { mood: 'denied', isNow };
  if (time && time !== 'now') return { mood: time, isNow };
  // "Building a Fortress would be a waste" speaks of the deed, and does not do it.
  const isNoun = (deed === 0 && words[0]?.verb?.form === 'gerund') || /^(?:an?|the|my|our) \w+ to /.test(text);
  const isSpokenOf = isNoun && object >= 0 && hasOneOf(words.slice(object), JUDGING);
  return { mood: !isSpokenOf ? certaintyOf(lead) : hasOneOf(words, 'would could was') ? 'unreal' : 'hedged', isNow };
}

/** What is said of one deed in a list may hold for its neighbours. Where it only may, they are hedged. */
function relate(clause: Clause, before: Clause, tie: Tie): void {
  const { joint, words } = clause;
  if (joint === 'or' && before.mood === 'plain') {
    if (clause.mood === 'plain') clause.mood = 'hedged';
    if (words.some(isThing)) before.mood = 'hedged';
  }
  if ((clause.mood === 'plain' || clause.mood === 'hedged') && !clause.isNow) {
    clause.mood = inheritedMood(before, joint, tie) ?? clause.mood;
  }
  // "A Fortress and a Palace next turn".
  const isBareList = tie === 'item' && joint === 'and' && !before.words.some(isDeed);
  if (isBareList && clause.mood === 'later' && before.mood === 'plain' && !before.isNow) before.mood = 'hedged';
}

function inheritedMood(before: Clause, joint: string, tie: Tie): Mood | undefined {
  const { mood, words } = before;
  const staysInReason = joint === 'or' || (tie === 'item' && joint === 'and');
  if (mood === 'plain' || (before.joint === 'because' && !staysInReason)) return undefined;
  if (mood === 'later' || mood === 'earlier') {
    if (opensWithTime(before)) return ['but', ';', 'so'].includes(joint) ? undefined : mood;
    return tie !== 'alone' && joint !== ',' ? mood : undefined;
  }
  // "Do not, under any circumstances, build Wells."
  const isUnfinished =
    mood === 'denied' &&
    (/^(?:do not|dont|never)$/.test(before.text) ||
      (!saysSomething(before) && !denies(before.text) && !callsOff(before.text)));
  if (tie === 'alone' && !isUnfinished) return undefined;
  if (mood !== 'denied' || joint === 'or' || joint === 'nor' || isUnfinished) return mood;
  const sharesVerb = tie === 'item' && words.some(isDeed);
  if (joint === 'and') return sharesVerb ? 'denied' : 'hedged';
  return sharesVerb ? 'hedged' : undefined;
}

/** "Next turn I will…" sets the time of the whole sentence, and so does a clause that took its time from one. */
function opensWithTime({ words, text, mood }: Clause): boolean {
  const opening = words.slice(
    0,
    Math.max(
      2,
      words.findIndex((word) => isDeed(word) || isThing(word)),
    ),
  );
  return timeOf(wordsOf(opening), turnsIn(opening)) === mood || timeOf(text, turnsIn(words)) === undefined;
}

function saysSomething({ words }: Clause): boolean {
  return words.some((word) => word.verb || isThing(word));
}

/** "We will build when the rains come" is a plan, "build when they come" a condition, and "when they came" a story. */
function applyWaiting(clauses: Clause[]): void {
  const index = clauses.findIndex(({ joint }) => joint === 'when');
  const waiting = clauses[index];
  if (!waiting) return;
  const isOpening = !clauses.slice(0, index).some(saysSomething);
  const deed = clauses.findLastIndex(({ carried }, place) => place < index && !carried);
  const covered = isOpening ? clauses.slice(index) : clauses.slice(Math.max(0, deed), index + 1);
  const isStory = PAST.test(waiting.text) || (isOpening && covered.some(({ subject }) => subject === 'someone'));
  const mood = covered.some(({ text }) => FUTURE.test(text)) ? 'later' : isStory ? 'hedged' : 'conditional';
  for (const clause of covered) if (clause.mood === 'plain') clause.mood = mood;
  if (waiting.mood !== 'hedged') waiting.mood = 'unreal';
}

/** A condition covers the rest of its sentence, and the deed that it follows. It may cover deeds before that one. */
function applyCondition(clauses: Clause[]): void {
  const index = clauses.findIndex(({ joint }) => joint.endsWith('if'));
  const condition = clauses[index];
  if (!condition) return;
  const mood = MILD_CONDITION.test(condition.text) && !denies(condition.text) ? 'hedged' : 'conditional';
  const cover = (clause: Clause, covering: Mood): void => {
    if (clause.mood === 'plain' || clause.mood === 'hedged') clause.mood = covering;
  };
  for (const clause of clauses.slice(index)) cover(clause, mood);
  if (condition.joint !== 'if' || isOneOf(condition.words[0], 'otherwise else')) return;
  const earlier = clauses.slice(0, index).filter(saysSomething);
  const deed = earlier.findLastIndex(({ carried }) => !carried);
  for (const [place, clause] of earlier.entries()) cover(clause, place < deed ? 'hedged' : mood);
}
