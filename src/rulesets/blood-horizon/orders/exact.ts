import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import { NoPatternFits } from '../../../language/grammar.ts';
import { type Span, spansOf } from '../../../language/markup.ts';
import { type Masked, piecesOf, slice, withoutOpeners } from '../../../language/sentences.ts';
import { squeeze } from '../../../language/text.ts';
import { sameAmounts } from '../basics/amounts.ts';
import { writeOrder } from '../basics/write-order.ts';
import type { Amounts } from '../content/values.ts';
import { isRealmOrder, type Order, standingOrderSchema, takenBackSchema } from '../order.ts';
import { needsConsent } from '../realm/trades.ts';
import type { OrderGrammar } from './grammar.ts';
import { conditional, readTest } from './phrasings/conditions.ts';
import { moveGrammar } from './phrasings/map.ts';
import { treatyGrammar } from './phrasings/treaties.ts';
import { findPrice } from './slots.ts';
import type { Vocabulary } from './vocabulary.ts';

// The order language itself, in which a sentence opens with a verb and must be understood to its last word.

export interface ExactReader {
  grammar: OrderGrammar;
  vocabulary: Vocabulary;
  /** Characters of this post read again so far, in search of where a list divides. */
  reread: number;
}

/** An order, and what the player said that it costs. */
export interface Reading {
  order: Order;
  price?: Amounts;
}

/** The words can be read in two ways, or not at all. No guess at them may run. */
export class Unclear extends Refusal {}

/** It is plainly a treaty or a condition, so no part of it may be taken for an order that stands alone. */
export class Inseparable extends Unclear {}

const JOINT = /(?:,(?!\d)|(?<!\d),| and | & | (?=then ))(?![^()[\]]{0,80}[)\]]) ?/gi;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
const DASH = / -+ | -(?=\d)| ?[–—] ?| = |: /g;

/** These bound the search for where one order in a list ends and the next begins, in a sentence and in a post. */
const MAX_ITEMS = 12;
const MAX_REREAD = 50_000;

const STANDING_BEFORE = /^(stop |cancel )?(?:(?:every|each) turn|standing order)(?: ?[:,] ?| - | (?=\S))/i;
const STANDING_AFTER = /,? (?:every|each) turn$/i;
const CANCELLING = /^(?:cancel|remove order|cancel order):? /i;
const COUNT_BEFORE_VERB = /^(\d+ ?[x×]|[x×] ?\d+) (\p{L}+) /iu;
const MAX_LENGTH = 1000;

/** These open no story, so what is wrong with the rest is worth saying. */
const HAS_TERMS =
  /^(?:propose (?:to|in)|counter|(?:sign|reject|renounce) treaty with|withdraw proposal to) [^:]{1,200}:/i;
const ABOUT_A_TREATY = /^(?:sign|reject|renounce) treaty with /i;
/** Enough for a treaty with all the terms that it may have, each a promise. */
const MAX_TREATY_LENGTH = 7000;
const CONDITION = /^(?:if|unless) [^:,]{1,200}?(?:[:,] ?(?:then )?| then )/i;
const OTHERWISE = /[,;]? (?:otherwise|else)[:,]? /i;

/** Returns no readings if the sentence does not open as an order. Refuses one that does, and then strays. */
export function readExactly(reader: ExactReader, words: Masked): Reading[] {
  const before = STANDING_BEFORE.exec(words.text);
  if (before) {
    const readings = readCommand(reader, withoutOpeners(slice(words, before[0].length)));
    return readings.map((reading) => standing(reader, before[1] ? 'stop every turn' : 'every turn', reading));
  }
  const after = STANDING_AFTER.exec(words.mask);
  if (!after || HAS_TERMS.test(words.mask) || /^stop \w+ turn$/i.test(words.text)) return readCommand(reader, words);
  const readings = readCommand(reader, slice(words, 0, after.index));
  if (readings.length > 1) {
    throw new Unclear('Is that all of these every turn, or the last? Put "every turn:" before those that are.');
  }
  return readings.map((reading) => standing(reader, 'every turn', reading));
}

function readCommand(reader: ExactReader, typed: Masked): Reading[] {
  const words = withVerbFirst(reader, typed);
  const verb = verbOf(words.text);
  const cancelled = readCancelled(reader, words);
  if (cancelled.length > 0) return cancelled;
  if (CONDITION.test(words.mask)) return readConditional(reader, words);
  const diplomacy = treatyGrammar.isVerb(verb) ? readDiplomacy(reader, words) : [];
  if (diplomacy.length > 0) return diplomacy;
  if (!reader.grammar.isVerb(verb)) {
    const moves = moveGrammar.isVerb(verb) && attempt(() => readCommand({ ...reader, grammar: moveGrammar }, words));
    return Array.isArray(moves) ? moves : [];
  }
  if (words.text.length > MAX_LENGTH) refuse(`An order may be at most ${MAX_LENGTH} characters long.`);
  if (words.text.split('"').length % 2 === 0) throw new Unclear('A quotation mark is opened and never closed.');
  const readings = attempt(() => readClauses(reader, words));
  if (readings instanceof NoPatternFits)
    refuse(`This starts like an order to ${verb.toLowerCase()}, but Muster cannot tell the rest.`);
  if (readings instanceof Refusal) throw readings;
  return readings;
}

/** Terms run to the end of the sentence. Without them it may go on: "renounce treaty with Ash and attack P1". */
function readDiplomacy(reader: ExactReader, words: Masked): Reading[] {
  const read = (text: string): Reading[] =>
    ([treatyGrammar.read(text, reader.vocabulary)].flat() as Order[]).map((order) => ({ order }));
  if (words.text.length > MAX_TREATY_LENGTH) refuse(`An order may be at most ${MAX_TREATY_LENGTH} characters long.`);
  const whole = attempt(() => read(words.text));
  if (!(whole instanceof Refusal)) return whole;
  const isAddressed = HAS_TERMS.test(words.mask) && !/^counter[- ]?(?:offer|proposal|attack)?:/i.test(words.text);
  if (isAddressed && !(whole instanceof NoPatternFits)) throw new Inseparable(whole.message);

  const [first, second] = piecesOf(words, JOINT);
  const head = second && words.text.length <= MAX_LENGTH && attempt(() => read(words.text.slice(0, first?.end)));
  if (Array.isArray(head)) {
    const rest = readCommand(reader, withoutOpeners(slice(words, second?.start ?? 0)));
    if (rest.length > 0) return [...head, ...rest];
  }
  if (ABOUT_A_TREATY.test(words.mask) && !second) throw new Inseparable(whole.message);
  return [];
}

/** "if Brand attacks Cinder: join Cinder; stance Flank; otherwise: build Wells". Anything less plain is left to prose. */
function readConditional(reader: ExactReader, words: Masked): Reading[] {
  const { length } = CONDITION.exec(words.mask)?.[0] ?? '';
  const opening = words.text.slice(0, length);
  const test = readTest(opening.replace(/[:,]? ?(?:then )?$/i, ''), reader.vocabulary);
  const rest = slice(words, length);
  // "If Brand attacks me, I will burn P2" may be only a threat.
  const isSpoken = !opening.includes(':') && withoutOpeners(rest).text !== rest.text;
  if (!test || isSpoken || rest.text.length > MAX_LENGTH || /\b(?:if|unless) /i.test(rest.mask)) return [];
  const [given, otherwise = []] = piecesOf(rest, new RegExp(OTHERWISE, 'gi')).map(({ start, end }, index) => {
    const branch = slice(rest, start, end);
    const parts = piecesOf(branch, / ?; ?/g).map((part) => withoutOpeners(slice(branch, part.start, part.end)));
    const readings = parts.map((part) => attempt(() => readCommand(reader, part)));
    const isRead = index < 2 && readings.every((each) => Array.isArray(each) && each.length > 0);
    return isRead ? (readings as Reading[][]).flat().map(({ order }) => order) : null;
  });
  if (!given || !otherwise) return [];
  const order = attempt(() => conditional(reader.vocabulary, test, given, otherwise));
  if (order instanceof Refusal && opening.includes(':')) throw new Inseparable(order.message);
  return order instanceof Refusal ? [] : [{ order }];
}

/** "cancel build Wells". Policies and plans are cancelled by phrasings of their own. */
function readCancelled(reader: ExactReader, words: Masked): Reading[] {
  const length = CANCELLING.exec(words.text)?.[0].length;
  if (length === undefined || CANCELLING.test(words.text.slice(length))) return [];
  if (!(attempt(() => readClauses(reader, words)) instanceof Refusal)) return [];
  const readings = attempt(() => readCommand(reader, slice(words, length)));
  return (readings instanceof Refusal ? [] : readings).flatMap((reading): Reading[] => {
    const { data: order } = takenBackSchema.safeParse(reading.order);
    return order ? [{ order: { type: 'cancel', order } }] : [];
  });
}

/** "2x train Militia" becomes "train 2x Militia". */
function withVerbFirst({ grammar }: ExactReader, words: Masked): Masked {
  const verb = COUNT_BEFORE_VERB.exec(words.mask)?.[2];
  if (!verb || !grammar.isVerb(verb)) return words;
  if (/^\d/.test(words.text.replace(COUNT_BEFORE_VERB, ''))) throw new Unclear('This gives two counts. Write one.');
  const swapped = (each: string): string => each.replace(COUNT_BEFORE_VERB, '$2 $1 ');
  return { text: swapped(words.text), mask: swapped(words.mask) };
}

function standing({ vocabulary }: ExactReader, type: 'every turn' | 'stop every turn', { order }: Reading): Reading {
  const { data } = standingOrderSchema.safeParse(order);
  if (data) return { order: { type, order: data } };
  const reading = writeOrder(vocabulary.world, order);
  throw new Unclear(`"${reading}" cannot be a standing order. A battle plan that names no province stands by itself.`);
}

/** Reads the whole of a sentence that starts with a verb, as one order or several, or refuses all of it. */
function readClauses(reader: ExactReader, sentence: Masked): Reading[] {
  const pieces = piecesOf(sentence, JOINT);
  const clauses: Span[][] = [];
  for (const piece of pieces) {
    const clause = clauses.at(-1);
    if (clause && !startsOrder(reader, slice(sentence, piece.start, piece.end))) clause.push(piece);
    else clauses.push([piece]);
  }
  return clauses.flatMap((clause) => readList(reader, sentence, clause, ''));
}

export function verbOf(text: string): string {
  return /^[^\s,:]*/.exec(text)?.[0] ?? '';
}

/** In "build Barracks and Forge" and "name P5 Rock and Storm", the last word is a name although it could be a verb. */
function startsOrder({ grammar, vocabulary }: ExactReader, piece: Masked): boolean {
  const { text } = withoutOpeners(piece);
  const verb = verbOf(text);
  if (!grammar.isVerb(verb)) return /^then /i.test(piece.text);
  return text.length < piece.text.length || !(vocabulary.buildings.find(verb) || /^\p{Lu}\p{Ll}+$/u.test(text));
}

/** Takes as many items as read as one order. The rest may borrow its verb: "build Wells in P1 and a Shrine in P5". */
function readList(reader: ExactReader, sentence: Masked, items: Span[], borrowed: string): Reading[] {
  const upTo = (count: number): Masked => withoutOpeners(slice(sentence, items[0]?.start ?? 0, items[count - 1]?.end));
  const whole = attempt(() => readBorrowing(reader, upTo(items.length), borrowed));
  if (!(whole instanceof Refusal)) return whole;

  for (let count = items.length > MAX_ITEMS ? 0 : items.length - 1; count > 0; count -= 1) {
    reader.reread += upTo(count).text.length;
    if (reader.reread > MAX_REREAD)
      throw new Unclear('This post has too many lists to work out. Put one order in each sentence.');
    const head = attempt(() => readBorrowing(reader, upTo(count), borrowed));
    if (head instanceof Refusal) continue;
    const verb = head.every(lendsVerb) ? borrowed || verbOf(upTo(count).text) : '';
    const rest = items.slice(count);
    if (verb === '' && !reader.grammar.isVerb(verbOf(sentence.text.slice(rest[0]?.start)))) break;
    return [...head, ...readList(reader, sentence, rest, verb)];
  }
  throw whole;
}

function lendsVerb({ order }: Reading): boolean {
  return isRealmOrder(order) || ['trade', 'move', 'assign', 'pillage'].includes(order.type);
}

function readBorrowing(reader: ExactReader, clause: Masked, verb: string): Reading[] {
  if (verb === '') return readClause(reader, clause);
  const borrowing = attempt(() =>
    readClause(reader, { text: `${verb} ${clause.text}`, mask: `${verb} ${clause.mask}` }),
  );
  if (!(borrowing instanceof Refusal)) return borrowing;
  if (reader.grammar.isVerb(verbOf(clause.text))) return readClause(reader, clause);
  throw borrowing;
}

function readClause({ grammar, vocabulary }: ExactReader, clause: Masked): Reading[] {
  const { text, price: stated } = takePrice(vocabulary, clause);
  const meaning = grammar.read(text.replace(/^(\p{L}+):/u, '$1 '), vocabulary);
  const { orders, price } = 'price' in meaning ? meaning : { orders: [meaning].flat(), price: stated };
  if (price && orders.some((order) => isGiftAtAPrice(order, price))) {
    throw new Unclear('A gift has no price. For a trade, write "for" and what you get, with no brackets.');
  }
  // One price for several orders cannot be shared out among them, so it goes unchecked.
  return orders.map((order) => (price && orders.length === 1 ? { order, price } : { order }));
}

/** "give 2 Scrap to Brand (for 3 Supplies)" must not give the Scrap away. */
function isGiftAtAPrice(order: Order, price: Amounts): boolean {
  return order.type === 'trade' && !needsConsent(order) && !sameAmounts(price, order.give.resources);
}

/** A price stands in brackets, or at the end after a dash or a colon. */
function takePrice(vocabulary: Vocabulary, { text, mask }: Masked): { text: string; price?: Amounts } {
  const dash = spansOf(mask, DASH).find(
    ({ start }) => start > verbOf(text).length && !/[([]/.test(mask.slice(0, start)),
  );
  const places = [
    ...spansOf(mask, BRACKETS).map((span) => ({ ...span, words: text.slice(span.start + 1, span.end - 1) })),
    ...(dash ? [{ start: dash.start, end: text.length, words: text.slice(dash.end) }] : []),
  ];
  const [first, second] = places.flatMap(({ start, end, words }) => {
    const price = findPrice(words.trim(), vocabulary);
    return price ? [{ text: squeeze(`${text.slice(0, start)} ${text.slice(end)}`), price }] : [];
  });
  if (second) refuse('An order has only one price.');
  return first ?? { text };
}
