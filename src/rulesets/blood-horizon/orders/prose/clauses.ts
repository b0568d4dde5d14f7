import {
  callsOff,
  certaintyOf,
  denies,
  MILD_CONDITION,
  type Mood,
  OPENS_CONDITION,
  timeOf,
} from '../../../../language/moods.ts';
import { cue, wordSet, wordsOf } from '../../../../language/tokens.ts';
import { DETERMINERS, PREPOSITIONS } from '../../../../language/verbs.ts';
import { means, type Word } from './mentions.ts';

/** `someone` may be the writer's people, as in "the engineers", or anyone. `none` is a command or a note. */
export type Subject = 'self' | 'rival' | 'someone' | 'staff' | 'none';

/** The words of one deed, with who does it and when. */
export interface Clause {
  words: Word[];
  /** For testing with cues. */
  text: string;
  /** The word or mark that joins it to the clause before, if there is one. */
  joint: string;
  subject: Subject;
  mood: Mood;
  /** It says "this turn" or "now". */
  isNow: boolean;
  /** The verb of the clause before, where this one only goes on with its list. */
  carried: Word | undefined;
  /** How many words it has, with any list that it continues, that are not those of a terse note. */
  padding: number;
}

const LISTING = wordSet(', and n & + plus or nor /');
const TURNING = wordSet(
  '; but then so while whilst meanwhile yet though although however except before after ... comma period',
);
const BREAKS = wordSet('( ) [ ] - | = : ! ?');
/** What follows these explains, and orders nothing. */
const EXPLAINING = wordSet('because since cause cuz coz bc which who whose until till whether why lest');
const AWAITING =
  /^(?:when|whenever|once(?! (?:more|again|per|a|,|$))|as soon as|after (?:the|this) (?:war|battle|siege|fight\w*))(?: |$)/;
const PAST = cue('was|were|had|came|rose|fell|broke|saw|\\w+ed');
const FUTURE = cue('will|ill|shall|going to|gonna|would|id');
const SELF = wordSet('i we im ill id ive weve lets me us imma');
const THIRD = wordSet('he she they hes shes theyre hed theyll hell');
const YOU = wordSet('you u youre youll youd youve your ur yall anyone anybody someone somebody whoever only');
const AUXILIARIES = wordSet('is are am was were be been will shall would could should can may might must has had');
const TERSE =
  wordSet(`a an the some new more another extra additional second 2nd 3rd of in at on to for @ with and n plus
  also then just please pls plz thx thanks ty ok okay k this turn now too first next unit units squad squads company
  companies band bands batch my our x cost costs costing total each free slot both here there it its again as well lol
  ugh uh um yeah yep so oh gimme upgrade upgraded discount after paid less debit spent price minus less qty from via`);
const TERSE_OR_LINKING = cue('in (?:exchange|return)|as agreed|in total');

export function isThing({ kind }: Word): boolean {
  return kind === 'building' || kind === 'unit' || kind === 'policy';
}

export function isDeed({ verb }: Word): boolean {
  return verb !== undefined && verb.form !== 'noun';
}

/** `pronoun` is whom "he", "she" and "they" stand for as the sentence opens. */
export function clausesOf(sentence: Word[], pronoun: 'self' | 'rival'): Clause[] {
  const clauses: Clause[] = [];
  let person = pronoun;
  for (const { joint, words } of gathered(divided(sentence))) {
    const clause = readClause(words, joint, clauses.at(-1), person);
    if (words.some(({ kind }) => kind === clause.subject)) person = clause.subject === 'rival' ? 'rival' : 'self';
    else if (words.some(({ word }) => /^(?:i|im|ill)$/.test(word)) && sentence.some(({ kind }) => kind === 'rival'))
      person = 'rival';
    clauses.push(clause);
  }
  return withConditions(withWaiting(clauses));
}

interface Piece {
  joint: string;
  words: Word[];
}

function divided(words: Word[]): Piece[] {
  const pieces: Piece[] = [{ joint: '', words: [] }];
  for (const [index, word] of words.entries()) {
    const piece = pieces.at(-1) as Piece;
    const next = words[index + 1];
    const isSign = /^[-+]$/.test(word.word) && next?.kind === 'number' && next.start === word.end;
    if (word.word === '(' && next?.kind === 'number' && words[index - 1]?.name === next.name) continue;
    if (word.word === ')' && words[index - 3]?.kind === 'number' && words[index - 3]?.name === words[index - 1]?.name)
      continue;
    const isJoint = LISTING.has(word.word) || TURNING.has(word.word) || BREAKS.has(word.word);
    const opensCondition = OPENS_CONDITION.exec(wordsOf(words.slice(Math.max(0, index - 1), index + 4)));
    const isConditional =
      opensCondition?.index === (index === 0 ? 0 : (words[index - 1]?.word.length ?? 0) + 1) ||
      (word.word === 'should' && piece.words.length === 0 && !/^(?:i|we|be|have|cost|leave)$/.test(next?.word ?? ''));
    if (opensTime(words, index)) pieces.push({ joint: 'when', words: [word] });
    else if (isConditional && /^(?:as|so)$/.test(word.word) && piece.words.at(-1)?.word === 'for')
      pieces.push({ joint: 'because', words: [word] });
    else if (isConditional)
      pieces.push({
        joint: /^(?:and|but|;)$/.test(piece.joint) && piece.words.length === 0 ? 'and if' : 'if',
        words: [word],
      });
    else if (isJoint && !isSign) {
      if (piece.words.length > 0) pieces.push({ joint: word.word, words: [] });
      else if (!/^(?:because|if)$/.test(piece.joint) && (word.kind !== 'mark' || piece.joint === ''))
        piece.joint = word.word;
    } else if ((EXPLAINING.has(word.word) && next?.word !== 'now') || opensPurpose(piece.words, word, next))
      pieces.push({ joint: 'because', words: [word] });
    else if (opensContrast(piece.words, word, next)) pieces.push({ joint: ';', words: [word] });
    else if (opensDeed(piece.words, word, next)) pieces.push({ joint: 'then', words: [word] });
    else piece.words.push(word);
  }
  return pieces.filter((piece) => piece.words.length > 0);
}

function opensTime(words: Word[], index: number): boolean {
  return AWAITING.test(wordsOf(words.slice(index, index + 4))) && words[index - 1]?.word !== 'at';
}

/** "Build a Barracks to train Warriors" trains none. */
function opensPurpose(before: Word[], word: Word, next: Word | undefined): boolean {
  if (word.word === 'in' && next?.word === 'case') return true;
  if (word.word === 'as' && next && (SELF.has(next.word) || THIRD.has(next.word))) return before.length > 0;
  if (word.word !== 'to' || next?.kind !== 'word' || DETERMINERS.has(next.word) || /^(?:be|go|rise)$/.test(next.word))
    return false;
  const deed = before.findIndex((each) => means(each, 'acquire') && isDeed(each));
  return deed >= 0 && before.slice(deed).some(isThing);
}

/** "Wells instead of a Shrine" denies only the Shrine. */
function opensContrast(before: Word[], { word }: Word, next: Word | undefined): boolean {
  const isAgainst = /^(?:instead of|rather than)$/.test(`${word} ${next?.word}`);
  const last = before.at(-1);
  return last !== undefined && (isAgainst || (word === 'not' && last.kind !== 'word' && before.some(isDeed)));
}

/** People leave out the comma: "build wells in mercy train 2 fanatics". */
function opensDeed(before: Word[], word: Word, next: Word | undefined): boolean {
  const last = before.at(-1);
  if (last && /^(?:you|u)$/.test(word.word) && means(next, 'acquire', 'upgrade', 'sell') && !AUXILIARIES.has(last.word))
    return true;
  if (
    last &&
    word.word === 'just' &&
    next?.verb?.form === 'base' &&
    before.length > 2 &&
    !SELF.has(last.word) &&
    !AUXILIARIES.has(last.word) &&
    last.word !== 'to' &&
    last.word !== 'gonna'
  )
    return true;
  if (!last || !before.some((each) => isThing(each) || each.kind === 'resource')) return false;
  if (/^(?:he|she|hes|shes)$/.test(word.word)) return true;
  if (/^(?:i|we|im|ill)$/.test(word.word)) return !/^(?:that|what|everything|all)$/.test(last.word);
  const hasObject = next !== undefined && (next.kind !== 'word' || DETERMINERS.has(next.word));
  const isCommand = word.verb?.form === 'base' && means(word, 'acquire', 'upgrade', 'sell', 'give', 'remove');
  return (
    isCommand &&
    hasObject &&
    last.kind !== 'word' &&
    (before.some(isDeed) || before.some(({ kind }) => kind === 'number')) &&
    next.kind !== 'abroad'
  );
}

/** A price, a count or a place that stands apart belongs to the deed beside it. */
function gathered(pieces: Piece[]): Piece[] {
  const kept: Piece[] = [];
  for (const piece of pieces) {
    const last = kept.at(-1);
    const isPlain = !/^(?:because|when|if|and if|;|but)$/.test(piece.joint);
    const mark: Word = { kind: 'mark', word: ',', text: piece.joint, name: '', start: -1, end: -1 };
    const leadsIn =
      last &&
      !/^(?:because|when|if|and if)$/.test(last.joint) &&
      (isLeadIn(last) || isFirstSubject(last, piece, kept.at(-2)));
    if (last && isPlain && (leadsIn || isDetail(piece, last, pieces))) last.words.push(mark, ...piece.words);
    else kept.push(piece);
  }
  return kept;
}

function hasSubstance({ words }: Piece): boolean {
  return words.some((word) => isThing(word) || word.verb || SELF.has(word.word) || AUXILIARIES.has(word.word));
}

function isLeadIn(piece: Piece): boolean {
  const text = wordsOf(piece.words);
  const isDeal = text.includes('<rival>') && text.includes('<resource>');
  const isAboutRival = /^(?:the )?<rival> \w/.test(text);
  return (
    !hasSubstance(piece) &&
    !isDeal &&
    !/<place> (?:to|→|on) <resource>$/.test(text) &&
    !isAboutRival &&
    !denies(text) &&
    paddingOf(piece.words) <= 2 &&
    piece.words.length < 30
  );
}

/** "Outriders and both Raiders attack": the first is part of the subject. */
function isFirstSubject(last: Piece, piece: Piece, earlier: Piece | undefined): boolean {
  const deed = piece.words.findIndex((word) => isDeed(word) || AUXILIARIES.has(word.word));
  const isNamed =
    deed > 0 && piece.words.slice(0, deed).some(isThing) && !piece.words.some(({ word }) => SELF.has(word));
  const isAlone = last.words.some(isThing) && !last.words.some(isDeed) && paddingOf(last.words) <= 1;
  return isNamed && isAlone && piece.joint === 'and' && !(earlier?.words.some(isDeed) && LISTING.has(last.joint));
}

function isDetail(piece: Piece, last: Piece, pieces: Piece[]): boolean {
  const text = wordsOf(piece.words);
  const isMore =
    LISTING.has(piece.joint) &&
    /^(?:<number>|an?) (?:of )?<resource>/.test(text) &&
    /<resource>$/.test(wordsOf(last.words)) &&
    !last.words.some(isThing) &&
    !(text.includes('<rival>') && last.words.some(({ kind }) => kind === 'rival'));
  if (isMore && !piece.words.some(isThing)) return true;
  const isLinked = TERSE_OR_LINKING.test(text) && !piece.words.some(isThing);
  if ((hasSubstance(piece) && !isLinked) || denies(text) || last.words.length > 60) return false;
  const [before, deal] = [wordsOf(last.words), /<rival>.*<resource>|<resource>.*<rival>/];
  if (/<place> (?:to|→|on) <resource>$/.test(text) && /<place>.*<resource>/.test(before)) return false;
  if (deal.test(text) && (before.includes('<rival>') || last.words.some(isThing))) return false;
  const hasName = /<(?:place|abroad|resource|rival|number|track)>/.test(text);
  const isTime = timeOf(text, turnsIn(piece.words)) !== undefined;
  const isAfterthought = piece.joint === ',' && piece.words.length <= 2 && piece === pieces.at(-1);
  return isTime
    ? piece.words.length <= 3 && (!LISTING.has(piece.joint) || isAfterthought)
    : hasName || paddingOf(piece.words) === 0;
}

function readClause(words: Word[], joint: string, before: Clause | undefined, person: 'self' | 'rival'): Clause {
  const text = wordsOf(words);
  const deed = words.findIndex(isDeed);
  const own = subjectOf(words, person);
  const isListed = before !== undefined && (LISTING.has(joint) || joint === 'then');
  const continues = isListed && own === 'none';
  const isItem = continues && deed < 0 && !words.some(({ word }) => AUXILIARIES.has(word));
  const lastDeed = isItem
    ? (before.words.findLast(
        (word) =>
          word.verb?.form !== undefined &&
          word.verb.form !== 'noun' &&
          word.start < (before.words.find(isThing)?.start ?? Infinity),
      ) ?? before.carried)
    : undefined;

  const object =
    deed < 0 ? -1 : words.findIndex((word, index) => index > deed && word.kind !== 'word' && word.kind !== 'mark');
  const lead = object < 0 || words.slice(0, deed).some(isThing) ? text : wordsOf(words.slice(0, object));
  const turns = turnsIn(words);
  const isOrdered =
    (deed >= 0 && lead !== text && !/\b(?:sav|plan|wait)/.test(lead)) || /<building> (?:\w+ )?<place>/.test(text);
  const timed = isOrdered
    ? text.replace(/(?<=<(?:building|unit|resource)>.*) (?:for|as|ahead of|towards?) .*/, '')
    : text;
  const time = timeOf(timed, timed.includes('<turn>') ? turns : []);
  const isDenied = denies(lead) || callsOff(text) || /(?:no|not|zero) (?:\w+ )?<(?:building|unit)>/.test(lead);
  const certainty = joint === 'or' && before?.mood === 'plain' ? 'hedged' : certaintyOf(lead);
  let mood: Mood = isDenied ? 'denied' : time === 'later' || time === 'earlier' ? time : certainty;
  if (joint === 'or' && before?.mood === 'plain' && words.some(isThing)) before.mood = 'hedged';
  if (joint === 'because' && !isDenied) mood = 'unreal';
  else if (before && (mood === 'plain' || mood === 'hedged') && time !== 'now')
    mood = inherited(before, joint, continues, isItem) ?? mood;
  if (
    isItem &&
    mood === 'later' &&
    joint === 'and' &&
    before.mood === 'plain' &&
    !before.isNow &&
    !before.words.some(isDeed)
  )
    before.mood = 'hedged';

  const padding = paddingOf(words) + (isItem && joint === 'and' ? before.padding : 0);
  // In "if Brand attacks, train Militia" and "Brand is near, train Militia", it is not Brand who trains.
  const isCommand =
    before?.subject === 'rival' &&
    joint === ',' &&
    (words[deed]?.verb?.form === 'base' || /^(?:if|and if|when)$/.test(before.joint)) &&
    !/\b(?:you|u)\b/.test(before.text);
  const subject = continues && !isCommand ? before.subject : own;
  return { words, text, joint, subject, mood, isNow: time === 'now', carried: lastDeed, padding };
}

/** What was said of one deed holds for those listed after it. */
function inherited(before: Clause, joint: string, continues: boolean, isItem: boolean): Mood | undefined {
  if (before.mood === 'plain' || (before.joint === 'because' && joint !== 'or' && !(isItem && joint === 'and')))
    return undefined;
  const opening = before.words.slice(
    0,
    Math.max(
      2,
      before.words.findIndex((word) => isDeed(word) || isThing(word)),
    ),
  );
  const isOpening = timeOf(wordsOf(opening), turnsIn(opening)) === before.mood;
  if (before.mood === 'later' || before.mood === 'earlier') {
    const wasPassedOn = timeOf(before.text, turnsIn(before.words)) === undefined;
    if (isOpening || wasPassedOn) return /^(?:but|;|so)$/.test(joint) ? undefined : before.mood;
    return continues && joint !== ',' ? before.mood : undefined;
  }
  if (!continues) return undefined;
  if (before.mood !== 'denied' || joint === 'or' || joint === 'nor') return before.mood;
  if (joint === 'and') return isItem && before.words.some(isDeed) ? 'denied' : 'hedged';
  return isItem && before.words.some(isDeed) ? 'hedged' : undefined;
}

function subjectOf(words: Word[], person: 'self' | 'rival'): Subject {
  if (/^(?:\w+ )?(?:can|could|would) (?:you|u) (?!send me|give me <number> <resource>|spare|lend)/.test(wordsOf(words)))
    return 'staff';
  const end = words.findIndex((word) => isDeed(word) || AUXILIARIES.has(word.word) || isThing(word));
  const opening = end < 0 ? words : words.slice(0, end);
  const doers = opening.filter(
    (word, index) =>
      !(word.kind === 'rival' && /'s?$/.test(word.text) && opening.some((each) => SELF.has(each.word))) &&
      !PREPOSITIONS.has(opening[index - 1]?.word ?? '') &&
      !(opening[index - 1]?.word === 'the' && PREPOSITIONS.has(opening[index - 2]?.word ?? '')),
  );
  const doer = doers.findLast(
    ({ kind, word }, index) =>
      doers[index + 1]?.word !== 'know' &&
      !(word === 'you' && doers[index - 1]?.word === 'thank') &&
      (kind === 'self' || kind === 'rival' || SELF.has(word) || THIRD.has(word) || YOU.has(word)),
  );
  const first = words.findIndex(isDeed);
  if (words[first - 1]?.word === 'me' && !means(words[first - 2], 'give')) return 'self';
  const isCounting = doer?.word === 'only' && (end < 0 || !isDeed(words[end] as Word) || opening.at(-1) === doer);
  if (doer && !isCounting) {
    if (THIRD.has(doer.word)) return person;
    if (
      /^(?:you|u)$/.test(doer.word) &&
      /^(?:(?:\w+ )*(?:can|could|would|will) (?:you|u)|you (?:will|shall|are to))\b/.test(wordsOf(words)) &&
      !/\b(?:me|us) <number> <resource>/.test(wordsOf(words))
    )
      return 'staff';
    return doer.kind === 'self' || SELF.has(doer.word) ? 'self' : 'rival';
  }
  if (
    doers.some(({ word }) => SELF.has(word) || word === 'my' || word === 'our') &&
    end >= 0 &&
    !isThing(words[end] as Word)
  )
    return 'self';
  const deed = words.findIndex((word) => isDeed(word) || AUXILIARIES.has(word.word));
  if (deed < 0) return 'none';
  const isNamed = words
    .slice(0, deed)
    .some((word) => isThing(word) || (word.kind === 'word' && !TERSE.has(word.word) && !/ly$/.test(word.word)));
  return isNamed ? 'someone' : 'none';
}

/** "We will build when the rains come" is a plan, "build when the rains come" a condition, and "when they came" a story. */
function withWaiting(clauses: Clause[]): Clause[] {
  const index = clauses.findIndex(({ joint }) => joint === 'when');
  const waiting = clauses[index];
  if (!waiting) return clauses;
  const isOpening = !clauses.slice(0, index).some(({ words }) => words.some((word) => word.verb || isThing(word)));
  const deed = clauses.findLastIndex(({ carried }, place) => place < index && !carried);
  const covered = isOpening ? clauses.slice(index) : clauses.slice(Math.max(0, deed), index + 1);
  const text = covered.map((clause) => clause.text).join(' ');
  const mood = FUTURE.test(text)
    ? 'later'
    : PAST.test(waiting.text) || covered.some(({ subject }) => subject === 'someone' && isOpening)
      ? 'hedged'
      : 'conditional';
  for (const clause of covered) if (clause.mood === 'plain') clause.mood = mood;
  if (waiting.mood !== 'hedged') waiting.mood = 'unreal';
  return clauses;
}

/** A condition that opens a sentence covers the rest of it. One that follows a deed covers that deed. */
function withConditions(clauses: Clause[]): Clause[] {
  const index = clauses.findIndex(({ joint }) => joint === 'if' || joint === 'and if');
  const condition = clauses[index];
  if (!condition) return clauses;
  const isMild = MILD_CONDITION.test(condition.text) && !denies(condition.text);
  const cover = (clause: Clause, mood: Mood): void => {
    if (clause.mood === 'plain' || clause.mood === 'hedged') clause.mood = mood;
  };
  const earlier = clauses.slice(0, index).filter(({ words }) => words.some((word) => word.verb || isThing(word)));
  const looksBack = condition.joint === 'if' && earlier.length > 0 && !/^(?:otherwise|else)/.test(condition.text);
  for (const clause of clauses.slice(index)) cover(clause, isMild ? 'hedged' : 'conditional');
  if (!looksBack) return clauses;
  const deed = earlier.findLastIndex(({ carried }) => !carried);
  for (const [place, clause] of earlier.entries()) cover(clause, isMild || place < deed ? 'hedged' : 'conditional');
  return clauses;
}

export function turnsIn(words: Word[]): number[] {
  const isTime = (index: number): boolean =>
    !/^(?:ready|until|till|by|since|arrives?|done)$/.test(words[index - 1]?.word ?? '');
  return words.flatMap(({ kind, name }, index) => (kind === 'turn' && isTime(index) ? Number(name) : []));
}

export function paddingOf(words: Word[]): number {
  return words.filter(({ kind, word }) => (kind === 'word' || kind === 'speech') && !TERSE.has(word)).length;
}
