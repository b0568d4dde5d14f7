import { attempt, Refusal } from '../../../engine/refusal.ts';
import { type Masked, maskerFor, slice, withoutClosing, withoutOpening } from '../../../language/sentences.ts';
import { joinWords } from '../../../language/text.ts';
import { cue, wordsOf } from '../../../language/tokens.ts';
import { isCouncilOrder, isPlanOrder, type Order, type ProvinceId, standingOrderSchema } from '../order.ts';
import { realmEffects } from '../realm/effects.ts';
import { type Reading, readExactly, Unclear } from './exact.ts';
import { type Clause, clausesOf, isDeed, isThing, paddingOf } from './prose/clauses.ts';
import { dealsIn } from './prose/deals.ts';
import { type Guess, least, type Setting } from './prose/guess.ts';
import { holdingsIn } from './prose/holdings.ts';
import { looseEndsIn } from './prose/loose-ends.ts';
import { means, type Word, wordsIn } from './prose/mentions.ts';
import { realmOrdersIn } from './prose/realm.ts';
import { isQuestionToAsk, isRequest, saysNothing } from './prose/requests.ts';
import { warfareIn } from './prose/warfare.ts';
import { type Reader, rememberOrders, rememberWords } from './reader.ts';
import { type Scope, within } from './scope.ts';

/** What one sentence was taken to say, before the rest of the post has had its word. */
export interface Statement {
  scope: Scope;
  clauses: Clause[];
  guesses: Guess[];
  /** Why none of it can run. Its guesses are then the correction. */
  fault?: string | undefined;
  isRequest?: boolean;
  /** It has the makings of an order, and none could be made of them. */
  isPuzzling?: boolean;
  /** Why the order language could not read it, where it opens as an order. */
  misreading?: string | undefined;
}

const REFEREE = '(?:(?:to|for) )?(?:the )?(?:referee|ref|gm)';
const ASKING = new RegExp(`^(?:(?:ask|request|question)(?: ${REFEREE})?|${REFEREE}) ?: ?(?=\\S)`, 'i');
const LABEL =
  /^[[(]*(.{1,70}?)(?: ?:(?: |$|(?=\D))| [-–—] |[–—]|\] |(?<=^\([^()]*)\) )|^((?:in|at|for) [^,]{1,60}), |^[[(]*(ooc|tl;?dr|edit|eta|ps)\b[,.]? /i;
const BULLET =
  /^(?:\d\ufe0f?\u20e3|[^\p{L}\p{N}"'([+-]|[+-](?!\d)|[[(][x✓✔•][\])]|\d{1,3}[.)](?!\d)|\(?(?:[a-h]|[ivx]{1,4}|\d)[.)] )*/iu;
const EVERY_TURN = cue('(?:every|each|per|a) turn|/ turn|recurring|standing order');
const SAME_AGAIN = cue(`same (?:\\w+ )?(?:as|again)|repeat\\w*|ditto|as (?:i|we) did`);
const FAVOUR =
  cue(`(?:can|could|would|will) (?:you|u|ya)|(?:can|could|may) (?:i|we) (?:\\w+ )?(?:get|have|do|just)|please|pls|
  (?:ok|okay|alright|fine|mind) if|i (?:think|guess|suppose)|like to|maybe`);
const PASSING =
  cue(`^(?:i |we |ill |im |just |gonna )*(?:pass|passing|skip|skipping|do nothing|doing nothing|nothing from (?:me|us)|
  no (?:orders|actions))(?: for)? (?:this turn|<turn>)$`);

/** Far longer than any real order. It bounds the work that one sentence can ask for. */
const MAX_SENTENCE = 1000;

/** The words of a request that is marked as one. It runs to the end of its line, questions and all. */
export function markedRequest(line: Masked): string | undefined {
  const text = withoutOpening(line).text.replace(/^(?:ooc|edit|p\.?s\.?) ?: ?/i, '');
  return ASKING.test(text) ? text.replace(ASKING, '') : undefined;
}

/** Takes off labels one by one, until what is left is in the order language or must be read as prose. */
export function readStatement(reader: Reader, sentence: Masked, outer: Scope): Statement {
  const meant = reader.translate(sentence.text);
  let [scope, rest] = [outer, meant === sentence.text ? sentence : maskerFor([])(meant)];
  let refusal: Refusal | undefined;
  const isQuestion = /\?[.!)\]]*$/.test(sentence.mask.slice(-20));
  for (let labels = 0; labels < 4; labels += 1) {
    rest = slice(rest, BULLET.exec(rest.text)?.[0].length ?? 0);
    const exact = isQuestion ? [] : attempt(() => readExactly(reader, withoutClosing(withoutOpening(rest))));
    if (exact instanceof Unclear)
      return inScope(reader, readProse(reader, rest.text.slice(0, MAX_SENTENCE), scope, false, exact));
    if (exact instanceof Refusal) refusal = exact;
    else if (exact.length > 0 && !isChoiceOfIncome(reader, exact, rest.text)) {
      const guesses = exact.map(
        (reading): Guess => ({
          ...reading,
          confidence: 'sure',
          isExact: true,
          isDeclared: /declare war/i.test(rest.text),
        }),
      );
      return inScope(reader, { scope, clauses: [], guesses });
    }
    const [lead = '', , phrase] = LABEL.exec(rest.mask) ?? [];
    const typed = rest.text.slice(0, lead.length);
    const words = lead === '' ? [] : wordsIn(reader.names(), typed);
    if (phrase !== undefined && !/^\w+ (?:the )?<(?:place|abroad)> ,$/.test(wordsOf(words))) break;
    const inner = isLabel(words, rest.text.slice(lead.length)) ? within(scope, words, typed.trim()) : undefined;
    if (!inner) break;
    [scope, rest] = [inner, slice(rest, lead.length)];
  }
  if (rest.text.length > MAX_SENTENCE) {
    const isTelling = wordsIn(reader.names(), rest.text.slice(0, MAX_SENTENCE * 4)).some(isThing);
    const fault = `A sentence with orders in it may be at most ${MAX_SENTENCE} characters long.`;
    return { scope, clauses: [], guesses: [], fault: isTelling || refusal ? fault : undefined };
  }
  return inScope(reader, readProse(reader, rest.text, scope, isQuestion, refusal));
}

/** "Produce Scrap" is a conversion only for a warlord who has one. */
function isChoiceOfIncome({ vocabulary: { world, writer } }: Reader, [first]: Reading[], text: string): boolean {
  const order = first?.order;
  if (order?.type !== 'convert' || !writer || !/^produce/i.test(text)) return false;
  return !realmEffects(world.pack, writer, 'conversion').some(({ effect }) => effect.verb === order.verb);
}

/** "Wells: 2 Supplies" and "I build: Wells" are sentences. "Garage: make Fuel" and "Marketplace output:" are labelled. */
function isLabel(words: Word[], rest: string): boolean {
  const text = wordsOf(words);
  if (!words.some(({ kind }) => kind !== 'mark') || text.includes('<speech>')) return false;
  if (words.some(({ kind }) => kind === 'resource')) return false;
  const things = words.filter(isThing);
  if (things.length === 0)
    return (
      !(
        words.some(({ kind }) => kind === 'rival' || kind === 'abroad') &&
        words.some(isDeed) &&
        !/^(?:if|unless|when|should)\b/.test(text)
      ) || /^(?:trade|gift|give|send|tribute|offer|message|letter)/.test(text)
    );
  if (/^(?:if|unless|when|once|should)\b/.test(text)) return true;
  const isBareName =
    things.length === 1 &&
    !words.some((word) => isDeed(word) && means(word, 'stop')) &&
    !words.some(({ kind }) => kind === 'number') &&
    !words.some((word) => means(word, 'acquire', 'upgrade', 'get', 'remove') && word.verb?.form !== 'noun');
  const isAboutIt =
    things[0]?.kind === 'policy' ||
    words.some((word) => means(word, 'choose')) ||
    /^(?:train|recruit|make|produc|convert|sell|switch|set|choos|tak)/i.test(rest);
  return isBareName && isAboutIt;
}

function readProse(reader: Reader, text: string, scope: Scope, isQuestion: boolean, refusal?: Refusal): Statement {
  const { world, writer, memory } = reader;
  const words = wordsIn(reader.names(), text);
  const clauses = clausesOf(words, memory.person);
  const statement: Statement = { scope, clauses, guesses: [], misreading: refusal?.message };
  if (saysNothing(wordsOf(words))) return statement;
  const asked = /\b(?:questions?|q|query)\b/.test(scope.label)
    ? 0
    : isQuestion
      ? questionFrom(clauses)
      : clauses.length;

  for (const [index, clause] of clauses.entries()) {
    const setting: Setting = { world, writer, scope, memory, clause, clauses };
    const isFavour = index >= asked && isQuestion && FAVOUR.test(wordsOf(words));
    const found =
      index < asked
        ? attempt(() => withPronouns(setting, text))
        : isFavour
          ? attempt(() => asFavour(setting, text))
          : [];
    if (found instanceof Refusal) {
      if (clause.mood === 'plain') statement.fault = found.message;
      continue;
    }
    const last = statement.guesses.at(-1);
    const isListed =
      /^(?:,|and)$/.test(clause.joint) &&
      !clause.words.some(isDeed) &&
      !/<place>|<resource>/.test(clause.text) &&
      !scope.isAction;
    const lead = last
      ? last.isBare && !last.isHeld
        ? last.confidence
        : 'sure'
      : clauses
            .slice(0, index)
            .some(({ padding, words: own }) => padding > 1 && own.some(({ kind }) => kind !== 'word'))
        ? 'likely'
        : 'sure';
    statement.guesses.push(
      ...found.map((guess) =>
        guess.isBare && isListed ? { ...guess, confidence: least(guess.confidence, lead) } : guess,
      ),
    );
    const isAsking = isRequest(
      clause,
      scope,
      found.length > 0 || (clause.carried !== undefined && statement.guesses.length > 0),
    );
    statement.isRequest ||= (index < asked || !isQuestion) && isAsking;
    rememberWords(reader, clause);
    rememberOrders(reader, found);
  }
  if (!words.some(isThing) && paddingOf(words) > 12) memory.thing = undefined;
  if (isQuestion)
    statement.isRequest ||=
      !statement.guesses.some(({ at = 0 }) => at >= (clauses[asked]?.words[0]?.start ?? 0)) &&
      isQuestionToAsk(clauses.slice(asked), scope);
  else statement.fault ??= faultIn(statement, words, refusal);
  statement.isPuzzling = !isQuestion && clauses.some((clause) => isPuzzling(clause, statement));
  return statement;
}

/** "I build Wells, can I sell Water?" asks only from its comma on. */
function questionFrom(clauses: Clause[]): number {
  const opening =
    /^(?:(?:gm|<rival>|also|btw|oh|ok|hey) (?:, )?)*(?:can|could|may|do|does|is|are|will|would|shall|should|how|what|when|who|why|any\w*|right|ok|okay)\b/;
  const start = clauses.findIndex(({ text }) => opening.test(text));
  return clauses
    .slice(0, Math.max(0, start))
    .some(({ words }) => words.some((word) => word.verb?.form !== undefined && isDeed(word))) &&
    !/\bquestion\b/.test(clauses[0]?.text ?? '')
    ? start
    : 0;
}

/** "Could you put me down for a Workshop?" */
function asFavour(setting: Setting, text: string): Guess[] {
  const clause: Clause = {
    ...setting.clause,
    subject: 'self',
    mood: setting.clause.mood === 'unreal' ? 'plain' : setting.clause.mood,
  };
  const clauses = setting.clauses.map((each) => (each === setting.clause ? clause : each));
  const guesses = withPronouns({ ...setting, clause, clauses }, text);
  return guesses
    .filter(({ confidence }) => confidence !== 'faint')
    .map((guess) => ({ ...guess, confidence: 'likely' }));
}

/** "I am tired of feeding the Militia, so I dismiss them." What a pronoun stands for is never sure. */
function withPronouns(setting: Setting, text: string): Guess[] {
  const { clause, memory } = setting;
  const guesses = guessesIn(setting, text);
  const { thing } = memory;
  const isOrdering = clause.words.some(
    (word) => isDeed(word) && means(word, 'acquire', 'remove', 'stop', 'upgrade', 'repair', 'get'),
  );
  if (guesses.some(({ mood }) => mood !== 'unreal')) return guesses;
  const isElliptic =
    /^(?:<number>|another)(?: more)?(?: (?:in|at|on) <place>)?$/.test(clause.text) && clause.text !== '<number>';
  if (!thing || !(isOrdering || isElliptic) || clause.words.some(isThing) || clause.padding > 7)
    return [...guesses, ...looseEndsIn(setting)];
  const isCount = ({ kind, word }: Word, index: number): boolean =>
    (kind === 'number' || word === 'another') &&
    (isElliptic || means(clause.words[index - 1], 'acquire', 'get')) &&
    /^(?:|more|in|at|on|to|of|,|now|too|this)$/.test(clause.words[index + 1]?.word ?? '');
  const counted = clause.words.findIndex(isCount);
  const at =
    counted >= 0
      ? counted + 1
      : clause.words.findIndex(({ word }) => /^(?:it|them|they|theyre|those|em|be)$/.test(word));
  const pronoun = clause.words[counted >= 0 ? counted : at];
  if (!pronoun) return looseEndsIn(setting);
  const stand = { ...thing, start: pronoun.start, end: pronoun.end };
  const words = clause.words.toSpliced(at, pronoun.word === 'be' || counted >= 0 ? 0 : 1, stand);
  const meant: Clause = { ...clause, words, text: wordsOf(words) };
  const isWeak =
    !words.some((word) => means(word, 'acquire', 'remove', 'stop', 'upgrade', 'repair')) &&
    !/<place>|\b(?:on|each)\b/.test(meant.text);
  const found = isWeak
    ? []
    : guessesIn(
        { ...setting, clause: meant, clauses: setting.clauses.map((each) => (each === clause ? meant : each)) },
        text,
      );
  return found.map((guess) => ({
    ...guess,
    confidence: least(guess.confidence, 'likely'),
    isExtra: false,
    isHeld: false,
  }));
}

function guessesIn(setting: Setting, text: string): Guess[] {
  const { clause, scope, writer } = setting;
  const isAboutRival = clause.subject === 'rival' || (scope.rival !== undefined && clause.subject !== 'self');
  const own = isAboutRival ? [] : [...holdingsIn(setting), ...realmOrdersIn(setting, text)];
  const dealing = dealsIn(setting).filter(({ order }) => !isAboutRival || order.type === 'trade');
  const fighting = clause.subject === 'rival' ? [] : warfareIn(setting);
  const guesses = [...own, ...dealing, ...fighting].toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0));

  if (
    guesses.length === 0 &&
    clause.subject !== 'rival' &&
    SAME_AGAIN.test(clause.text) &&
    /last turn|before|again|previous/.test(clause.text) &&
    clause.mood !== 'denied'
  ) {
    const isWhole = !clause.words.some(isThing) && clause.padding <= 6;
    const isChanged = setting.clauses.some(({ joint }) => /^(?:but|except)$/.test(joint));
    const confidence = isChanged || clause.mood === 'hedged' ? 'likely' : 'sure';
    const mood = clause.mood === 'conditional' || clause.mood === 'later' ? clause.mood : 'plain';
    return isWhole
      ? (writer.lastOrders ?? []).map((order) => ({ order, confidence, mood, at: clause.words[0]?.start }))
      : [];
  }
  if (PASSING.test(clause.text) && clause.mood !== 'later') return [{ order: { type: 'pass' }, confidence: 'sure' }];
  const isRecurring = EVERY_TURN.test(clause.text);
  return guesses.map((guess) => {
    const canRecur = guess.order.type === 'trade' || guess.order.type === 'convert' || guess.order.type === 'sell';
    const isUnclear = isRecurring && guess.order.type === 'train' && !clause.text.includes('<resource>');
    const order = isRecurring && (canRecur || isUnclear) ? standing(guess.order) : guess.order;
    return {
      mood: clause.mood,
      ...guess,
      order,
      confidence: least(guess.confidence, isUnclear || clause.subject === 'staff' ? 'likely' : 'sure'),
    };
  });
}

function meaningsOf({ kind, name, word, others = [], spelt }: Word): string[] {
  return kind === 'word' ? [word] : [spelt ?? name, ...others];
}

/** A slip of the pen voids its sentence. So does a plain command of which nothing, or only a part, could be made. */
function faultIn(
  { guesses, clauses, scope }: Statement,
  words: Word[],
  refusal: Refusal | undefined,
): string | undefined {
  const meant = guesses.filter(
    ({ mood, confidence }) => (mood === 'plain' || mood === 'hedged') && confidence !== 'faint',
  );
  const slip = words.find(({ isMisspelt }) => isMisspelt);
  if (slip && meant.length > 0)
    return `"${slip.text}" is not a word that Muster knows. Did you mean ${joinWords(meaningsOf(slip), 'or')}?`;
  if (refusal instanceof Unclear) return refusal.message;
  const [first] = clauses;
  if (!refusal || !first || clauses.some(({ mood }) => mood === 'conditional') || first.mood !== 'plain')
    return undefined;
  const isStray = ({ joint, carried, words: own, text }: Clause): boolean =>
    joint === 'and' &&
    means(carried, 'acquire') &&
    /^(?:an?|<number>) \w+(?: \w+)?(?: in <place>)?$/.test(text) &&
    !own.some(isThing);
  if (meant.length > 0) return clauses.some(isStray) ? refusal.message : undefined;
  if (guesses.length > 0 || scope.isStatus) return undefined;
  const verb = words.find(({ verb }) => verb) ?? scope.verb;
  const isNaming = words.some(({ kind }) => !/^(?:word|mark|number|speech|self|rival|turn)$/.test(kind));
  const isCommand =
    /^(?:build|construct|erect|train|recruit|upgrade|raze|demolish|disband|repair|declare|raid|attack|invade|pillage|assign|sell|buy)$/.test(
      verb?.word ?? '',
    );
  const isBrief = paddingOf(words) <= (first.subject === 'none' ? 5 : 3);
  return (isBrief && (isCommand || (isNaming && first.subject === 'none'))) ||
    /^(?:stance|policy|every turn)/.test(first.text) ||
    (paddingOf(words) <= 3 && refusal.message.includes('Did you mean'))
    ? refusal.message
    : undefined;
}

function isPuzzling(clause: Clause, { scope, guesses, clauses }: Statement): boolean {
  const { words, text, mood, subject, padding } = clause;
  if (mood !== 'plain' || subject === 'rival' || scope.isStatus || scope.mood !== 'plain') return false;
  if (
    guesses.some(({ at = -1 }) => at >= (words[0]?.start ?? 0) && at <= (words.at(-1)?.start ?? 0)) ||
    (guesses.length > 0 && !words.some(isDeed) && !text.includes('<place>'))
  )
    return false;
  const deed = words.find((word) => isDeed(word) && word.verb?.form !== 'past');
  const isOwn = subject === 'self' || subject === 'none';
  if (isOwn && means(deed, 'give', 'trade', 'sell', 'convert') && /<number> (?:of |\w+ of )?<resource>/.test(text))
    return guesses.length === 0;
  if (isOwn && means(deed, 'acquire') && /<place>|<number> \w/.test(text) && !words.some(isThing) && padding <= 5)
    return true;
  return (
    clauses.length < 5 &&
    padding === 1 &&
    !deed &&
    /^(?:<number> )?\w+ (?:<number> )?(?:@ |in |at )?<place>(?: ,|$)/.test(text) &&
    !/^(?:dear|to|for|from|of|the|my)\b/.test(text)
  );
}

/** What the headings say overrides the sentence's own words. A conditional order becomes a request. */
function inScope(reader: Reader, statement: Statement): Statement {
  const { scope } = statement;
  const moodOf = ({ mood = 'plain' }: Guess): Guess['mood'] => {
    if (scope.mood === 'plain' || statement.clauses.some(({ isNow }) => isNow)) return mood;
    return scope.isMisdated && (mood === 'plain' || mood === 'hedged') ? 'hedged' : scope.mood;
  };
  const guesses = statement.guesses.map((guess): Guess => {
    const placed = scope.place && guess.isExact ? placedIn(reader, guess.order, scope.place) : guess.order;
    const mood = moodOf(guess);
    const doubt = scope.isMisdated
      ? `It is headed "${scope.proviso}", and this is turn ${reader.vocabulary.world.turn}.`
      : guess.doubt;
    const confidence = least(guess.confidence, mood === 'hedged' || scope.isSpeech ? 'likely' : 'sure');
    return { ...guess, order: scope.isStanding ? standing(placed) : placed, mood, doubt, confidence };
  });
  const isWarning =
    statement.clauses.some(({ joint, text }) => joint.endsWith('if') && /\b(?:you|u|anyone|anybody)\b/.test(text)) &&
    guesses.every(({ order }) => /^(?:declare war|raid|pillage|join)$/.test(order.type));
  const isConditional =
    guesses.some(({ mood, confidence }) => mood === 'conditional' && (confidence !== 'faint' || scope.isAction)) &&
    !isWarning;
  const isPlan =
    statement.clauses.some(
      ({ mood, words, subject, joint }) =>
        mood === 'conditional' &&
        subject !== 'rival' &&
        statement.clauses[0]?.subject !== 'rival' &&
        (!joint.endsWith('if') || statement.clauses.length === 1) &&
        words.some((word) => isThing(word) || /^(?:withdraw|retreat|fall|pull)$/.test(word.word)),
    ) && !isWarning;
  const isHeldBack = scope.mood !== 'plain' && !scope.isMisdated;
  const isRequest =
    isConditional ||
    isPlan ||
    (scope.mood === 'conditional' && statement.clauses.length > 0) ||
    (statement.isRequest === true && !isHeldBack);
  const isMooted = scope.mood === 'later' || scope.mood === 'earlier';
  return {
    ...statement,
    guesses,
    isRequest: isRequest && !isMooted,
    fault: isHeldBack || isRequest ? undefined : statement.fault,
  };
}

function standing(order: Order): Order {
  const { data } = standingOrderSchema.safeParse(order);
  return data ? { type: 'every turn', order: data } : order;
}

/** A province that the order itself names wins. */
function placedIn(reader: Reader, order: Order, place: ProvinceId): Order {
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
      return reader.vocabulary.world.pack.settings.strategicMap ? { ...order, place: order.place ?? place } : order;
    case 'every turn':
      return standing(placedIn(reader, order.order, place));
    case 'pillage':
      return order;
    default: {
      const { world, writer } = reader.vocabulary;
      const isQuiet =
        writer?.provinces.some(({ id }) => id === place) &&
        world.conflicts.length > 0 &&
        !world.conflicts.some(({ target }) => target === place);
      return (isCouncilOrder(order) || isPlanOrder(order)) && !isQuiet ? { ...order, at: order.at ?? place } : order;
    }
  }
}
