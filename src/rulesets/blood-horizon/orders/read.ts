import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import { withoutBlanks } from '../../../language/grammar.ts';
import { readPost } from '../../../language/post.ts';
import {
  firstSentence,
  isQuestion,
  type Masked,
  maskerFor,
  piecesOf,
  slice,
  withoutClosing,
  withoutOpeners,
} from '../../../language/sentences.ts';
import { joinWords } from '../../../language/text.ts';
import { warlordAt } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { type Order, type ProvinceId, type Sentence, sentenceSchema, standingOrderSchema } from '../order.ts';
import type { World } from '../state.ts';
import { buriedOrders } from './buried.ts';
import { type Reader, type Reading, readClauses, verbOf } from './clauses.ts';
import { moveGrammar } from './forms/map.ts';
import { orderGrammar } from './grammar.ts';
import { headingsOf, STANDING_HEADING } from './headings.ts';
import { placed, withoutLeadIn } from './lead-in.ts';
import { givenNames, type Vocabulary, vocabularyOf } from './vocabulary.ts';

/** Where a sentence stands: its line, and what a heading or a lead-in has said of it. */
interface Spot {
  line: number;
  place: ProvinceId | undefined;
  isStanding: boolean | undefined;
}

const REFEREE = '(?:(?:to|for) )?(?:the )?(?:referee|ref|gm)';
const REQUEST = new RegExp(`^(?:(?:ask|request|question)(?: ${REFEREE})?|${REFEREE}) ?: ?(?=\\S)`, 'i');
const STANDING_BEFORE = /^(stop |cancel )?(?:(?:every|each) turn|standing order)(?: ?[:,] ?| - | (?=\S))/i;
const STANDING_AFTER = /,? (?:every|each) turn$/i;
const COUNT_BEFORE_VERB = /^(\d+ ?[x×]|[x×] ?\d+) (\p{L}+) /iu;

/** These begin orders, but far more often begin story. A sentence that they begin is story unless it reads wholly. */
const PROSE_VERBS = ['no', 'do'];

/** Far longer than any real order. It bounds the work that one sentence can ask for. */
const LONGEST_ORDER = 1000;

/** Reads a post, sentence by sentence. It uses only the game's public names and the writer's own realm. */
export function readOrders(world: World, seat: SeatId, text: string): Sentence[] {
  const reader = {
    grammar: orderGrammar(world.pack),
    vocabulary: vocabularyOf(world, warlordAt(world, seat)),
    reread: 0,
  };
  const masked = maskerFor(givenNames(world));
  const passages = readPost(text);
  const headings = headingsOf(reader.vocabulary, passages, masked);
  return passages.flatMap(({ line, text, live, unsaid }, index): Sentence[] => {
    if (unsaid || STANDING_HEADING.test(text)) return [{ kind: 'story', line, text }];
    const { place, isStanding, proviso } = headings[index] ?? {};
    const sentences = readEitherWay(reader, masked(text), { line, place, isStanding });
    const where = live ? proviso && `under "${proviso}"` : "outside the post's Orders section";
    return where ? [heldBack(reader, { line, text }, sentences, where)] : sentences;
  });
}

function heldBack(
  { vocabulary }: Reader,
  typed: { line: number; text: string },
  read: Sentence[],
  where: string,
): Sentence {
  const orders = read.flatMap((sentence) => (sentence.kind === 'order' ? [sentence.order] : []));
  if (orders.length === 0) return { kind: 'story', ...typed };
  return { kind: 'story', ...typed, warning: `This is ${where}, so ${quoted(vocabulary, orders)} will not run.` };
}

const maskedWithoutNames = maskerFor([]);

/** Otherwise a rival could spoil "Build Wells. Pass." by calling a province "Wells.", full stop and all. */
function readEitherWay(reader: Reader, withNames: Masked, spot: Spot): Sentence[] {
  const sentences = readLine(reader, withNames, spot);
  const plain = maskedWithoutNames(withNames.text);
  if (plain.mask === withNames.mask) return sentences;
  const again = readLine(reader, plain, spot);
  const count = (read: Sentence[], kind: Sentence['kind']): number => read.filter((each) => each.kind === kind).length;
  return count(again, 'unreadable') === 0 && count(again, 'order') > count(sentences, 'order') ? again : sentences;
}

function readLine(reader: Reader, whole: Masked, start: Spot): Sentence[] {
  const sentences: Sentence[] = [];
  const spot = { ...start };
  for (let left = whole; left.text !== ''; ) {
    // A request runs to the end of its line, questions and all.
    const opened = withoutLeadIn(reader.vocabulary, left).words.text;
    if (REQUEST.test(opened)) {
      const order: Order = { type: 'ask', text: opened.replace(REQUEST, '') };
      return [...sentences, { kind: 'order', line: spot.line, text: left.text, order }];
    }
    const { sentence, rest } = firstSentence(left);
    left = rest;
    if (isQuestion(sentence)) {
      const warning = /^ask /i.test(opened) ? { warning: 'To put this to the referee, start it with "ask:".' } : {};
      sentences.push({ kind: 'story', line: spot.line, text: sentence.text, ...warning });
      continue;
    }
    for (const part of piecesOf(sentence, / ?; ?/g).map(({ start, end }) => slice(sentence, start, end))) {
      const { words, place } = withoutLeadIn(reader.vocabulary, part);
      spot.place = place ?? spot.place;
      if (/\p{L}/u.test(part.text)) sentences.push(...readSentence(reader, part, withoutClosing(words), spot));
    }
  }
  return sentences;
}

function readSentence(reader: Reader, part: Masked, words: Masked, { line, place, isStanding }: Spot): Sentence[] {
  const { vocabulary } = reader;
  const typed = { line, text: part.text };
  const here = (order: Order): Order => (place ? placed(vocabulary, order, place) : order);
  const read = attempt(() =>
    readWords(reader, words)
      .map((reading) => (isStanding && isRepeatable(reading.order) ? standing(reader, 'every turn', reading) : reading))
      .map((reading) => checked({ kind: 'order', ...typed, ...reading, order: here(reading.order) })),
  );
  if (read instanceof Refusal) return [{ kind: 'unreadable', ...typed, reason: read.message }];
  if (read.length > 0) return read;

  const buried = buriedOrders(reader, withCount(part, words)).map(({ order }) => here(order));
  if (buried.length === 0) return [{ kind: 'story', ...typed }];
  return [{ kind: 'proposed', ...typed, reason: 'This may be an order.', proposed: withoutBlanks(buried) }];
}

/** The number in a bare "2 Militia" was taken for a list's, and is put back. */
function withCount(part: Masked, words: Masked): Masked {
  const count = /(?<![\p{L}\d])\d+ $/u.exec(part.text.slice(0, part.text.lastIndexOf(words.text)))?.[0] ?? '';
  return { text: count + words.text, mask: count + words.mask };
}

function quoted({ world }: Vocabulary, orders: Order[]): string {
  return joinWords(orders.map((order) => `"${writeOrder(world, order)}"`));
}

/** Returns no readings for story. */
function readWords(reader: Reader, words: Masked): Reading[] {
  const before = STANDING_BEFORE.exec(words.text);
  if (before) {
    const rest = withoutOpeners(slice(words, before[0].length));
    const readings = before[0].includes(':') ? readOrder(reader, rest) : readIfOrder(reader, rest);
    return readings.map((reading) => standing(reader, before[1] ? 'stop every turn' : 'every turn', reading));
  }
  const after = STANDING_AFTER.exec(words.mask);
  if (!after || /^stop \w+ turn$/i.test(words.text)) return readIfOrder(reader, words);
  const readings = readIfOrder(reader, slice(words, 0, after.index));
  if (readings.length > 1)
    refuse('Is that all of these every turn, or the last? Put "every turn:" before those that are.');
  return readings.map((reading) => standing(reader, 'every turn', reading));
}

function readIfOrder(reader: Reader, typed: Masked): Reading[] {
  const words = withVerbFirst(reader, typed);
  const verb = verbOf(words.text).toLowerCase();
  if (verb === 'cancel') return readCancelling(reader, words);
  if (reader.grammar.isVerb(verb)) return (PROSE_VERBS.includes(verb) ? readIfWhole : readOrder)(reader, words);
  if (moveGrammar.isVerb(verb)) return readIfWhole({ ...reader, grammar: moveGrammar }, words);
  return refuseMisspelling(reader, words, verb);
}

/** "2x train Militia" becomes "train 2x Militia". */
function withVerbFirst({ grammar }: Reader, words: Masked): Masked {
  const verb = COUNT_BEFORE_VERB.exec(words.mask)?.[2];
  if (!verb || !grammar.isVerb(verb)) return words;
  const swapped = (each: string): string => each.replace(COUNT_BEFORE_VERB, '$2 $1 ');
  return { text: swapped(words.text), mask: swapped(words.mask) };
}

/** Policies, plans and standing orders can be cancelled. A filed order cannot, and the grammar would not say why. */
function readCancelling(reader: Reader, words: Masked): Reading[] {
  const readings = attempt(() => readOrder(reader, words));
  if (!(readings instanceof Refusal)) return readings;
  if (readIfWhole(reader, slice(words, 'cancel '.length)).length === 0) throw readings;
  return refuse('To take an order back, write "replace orders" and then the orders that you still want.');
}

function readIfWhole(reader: Reader, words: Masked): Reading[] {
  const readings = attempt(() => readOrder(reader, words));
  return readings instanceof Refusal ? [] : readings;
}

function readOrder(reader: Reader, words: Masked): Reading[] {
  if (words.text.length > LONGEST_ORDER) refuse(`An order may be at most ${LONGEST_ORDER} characters long.`);
  if (words.text.split('"').length % 2 === 0) refuse('A quotation mark is opened and never closed.');
  const readings = readClauses(reader, words);
  return readings.length > 0 ? readings : refuse('There is no order here.');
}

/** Many words are a letter or two from a verb, so it counts as a slip only if the rest of the sentence fits that verb. */
function refuseMisspelling(reader: Reader, words: Masked, typed: string): [] {
  const rest = slice(words, typed.length);
  const stems = new Set([typed, typed.replace(/(?<=...)ing$/, '')]);
  const meant = [...new Set([...stems].flatMap((stem) => reader.grammar.suggestVerbs(stem)))].filter((verb) => {
    const readings = attempt(() => readOrder(reader, { text: verb + rest.text, mask: verb + rest.mask }));
    return (
      !(readings instanceof Refusal) || (rest.text.split(' ').length <= 5 && readings.message.includes('Did you mean'))
    );
  });
  return meant.length === 0
    ? []
    : refuse(`"${verbOf(words.text)}" is not an order. Did you mean ${joinWords(meant, 'or')}?`);
}

function isRepeatable(order: Order): boolean {
  return standingOrderSchema.safeParse(order).success;
}

function standing({ vocabulary }: Reader, type: 'every turn' | 'stop every turn', { order }: Reading): Reading {
  const { data } = standingOrderSchema.safeParse(order);
  if (data) return { order: { type, order: data } };
  const reading = writeOrder(vocabulary.world, order);
  return refuse(`"${reading}" cannot be a standing order. A battle plan that names no province stands by itself.`);
}

/** A filing is stored whole, so an order too large to store must fail alone, here. */
function checked(sentence: Sentence): Sentence {
  return (
    sentenceSchema.safeParse(withoutBlanks(sentence)).data ??
    refuse('That order has too many items, or too large a number.')
  );
}
