import { attempt, Refusal } from '../../../engine/refusal.ts';
import { type Masked, maskerFor, slice, withoutClosing, withoutOpening } from '../../../language/sentences.ts';
import { hasOneOf, isOneOf, wordsOf } from '../../../language/tokens.ts';
import { realmEffects } from '../realm/effects.ts';
import { Inseparable, type Reading, readExactly, Unclear } from './exact.ts';
import { inScope } from './in-scope.ts';
import type { Guess, Statement } from './prose/guess.ts';
import { wordsIn } from './prose/mentions.ts';
import { readProse } from './prose/sentence.ts';
import { isDeed, isThing, means, type Word } from './prose/words.ts';
import type { Reader } from './reader.ts';
import { type Scope, within } from './scope.ts';

const REFEREE = '(?:(?:to|for) )?(?:the )?(?:referee|ref|gm)';
const ASKING = new RegExp(`^(?:(?:ask|request|question)(?: ${REFEREE})?|${REFEREE}) ?: ?(?=\\S)`, 'i');
const BULLET =
  /^(?:#\d{1,2} |\d\ufe0f?\u20e3|[^\p{L}\p{N}"'([+-]|[+-](?!\d)|[[(][x✓✔•][\])]|\d{1,3}[.)](?!\d)|\(?(?:[a-h]|[ivx]{1,4}|\d)[.)] )*/iu;
/** "Economy:", "Step 3—", "[Army]" and "(OOC)". */
const LABEL =
  /^[[(]*.{1,70}?(?: ?:(?: |$|(?=\D))| [-–—] |[–—]|\] |(?<=^\([^()]*)\) )|^[[(]*(?:ooc|tl;?dr|edit|eta|ps)\b[,.]? /i;
const PLACE_FIRST = /^(?:in|at|for) [^,:]{1,60}, /i;
const ABOUT_ITS_WORK = /^(?:train|recruit|make|produc|convert|sell|switch|set|choos|tak)/i;
const MAX_LABELS = 4;
/** Far longer than any real order. It bounds the work that one sentence can ask for. */
const MAX_SENTENCE = 1000;

const maskedWithoutNames = maskerFor([]);

/** "OOC:" and "P.S." say nothing to the referee who reads the request. */
export function withoutTag(text: string): string {
  return text.replace(/^(?:ooc|edit|p\.?s\.?) ?: ?(?=\S)/i, '');
}

/** The words of a request that is marked as one. It runs to the end of its line, questions and all. */
export function markedRequest(line: Masked): string | undefined {
  const text = withoutTag(withoutOpening(line).text);
  return ASKING.test(text) ? text.replace(ASKING, '') : undefined;
}

/** Takes off labels one by one, until what is left is in the order language or must be read as prose. */
export function readStatement(reader: Reader, sentence: Masked, outer: Scope): Statement {
  const meant = reader.translate(sentence.text);
  const isQuestion = /\?[.!)\]]*$/.test(sentence.mask.slice(-20));
  let [scope, rest] = [outer, meant === sentence.text ? sentence : maskedWithoutNames(meant)];
  let refusal: Refusal | undefined;
  for (let labels = 0; labels < MAX_LABELS && !(refusal instanceof Unclear); labels += 1) {
    rest = slice(rest, BULLET.exec(rest.text)?.[0].length ?? 0);
    const guesses = isQuestion ? [] : attempt(() => exactGuesses(reader, rest));
    if (guesses instanceof Refusal) refusal = guesses;
    else if (guesses.length > 0) return inScope(reader, { scope, clauses: [], guesses });
    const label = refusal instanceof Unclear ? undefined : labelOf(reader, rest, scope);
    if (!label) break;
    [scope, rest] = [label.scope, slice(rest, label.length)];
  }
  if (refusal instanceof Inseparable)
    return inScope(reader, { scope, clauses: [], guesses: [], fault: refusal.message });
  if (rest.text.length <= MAX_SENTENCE)
    return inScope(reader, readProse(reader, { text: rest.text, isQuestion, refusal }, scope));
  const mayOrder = refusal !== undefined || wordsIn(reader.names(), rest.text.slice(0, MAX_SENTENCE)).some(isThing);
  const fault = `A sentence with orders in it may be at most ${MAX_SENTENCE} characters long.`;
  return { scope, clauses: [], guesses: [], fault: mayOrder ? fault : undefined };
}

function exactGuesses(reader: Reader, sentence: Masked): Guess[] {
  const readings = readExactly(reader, withoutClosing(withoutOpening(sentence)));
  if (/^produce/i.test(sentence.text) && readings.some((reading) => isForeignConversion(reader, reading))) return [];
  // A sheet's "Commander: Ash" only says whose it is.
  const order = readings[0]?.order;
  if (order?.type === 'commander' && order.commander === reader.writer.seat && sentence.text.includes(':')) return [];
  const isDeclared = /declare war/i.test(sentence.text);
  return readings.map((reading) => ({ ...reading, confidence: 'sure', isExact: true, isDeclared }));
}

/** For a warlord who has no such conversion, "produce Scrap" is a choice of income. */
function isForeignConversion({ world, writer }: Reader, { order }: Reading): boolean {
  return (
    order.type === 'convert' &&
    !realmEffects(world.pack, writer, 'conversion').some(({ effect }) => effect.verb === order.verb)
  );
}

function labelOf(reader: Reader, { text, mask }: Masked, outer: Scope): { scope: Scope; length: number } | undefined {
  const [placeFirst, label] = [PLACE_FIRST, LABEL].map((pattern) => text.slice(0, pattern.exec(mask)?.[0].length ?? 0));
  const isPlaceFirst =
    placeFirst && /^\w+ (?:the )?<(?:place|abroad)> ,$/.test(wordsOf(wordsIn(reader.names(), placeFirst)));
  const typed = isPlaceFirst ? placeFirst : label;
  if (!typed) return undefined;
  const words = wordsIn(reader.names(), typed);
  const scope = isLabel(words, text.slice(typed.length)) ? within(outer, words, typed.trim()) : undefined;
  return scope && { scope, length: typed.length };
}

/** "Wells: 2 Supplies" and "I attack Brand: he knows why" are sentences. "Garage: make Fuel" has a label. */
function isLabel(typed: Word[], rest: string): boolean {
  const words = typed.filter(({ kind }) => kind !== 'mark');
  if (words.length === 0 || hasOneOf(words, '<speech> <resource>')) return false;
  if (isOneOf(words[0], 'if unless when once should')) return true;
  const [thing, second] = words.filter(isThing);
  if (!thing) {
    const isAddress = /^(?:trade|gift|give|send|tribute|offer|message|letter)/.test(words[0]?.word ?? '');
    return isAddress || !(hasOneOf(words, '<rival> <abroad>') && words.some(isDeed));
  }
  const isOrdered = words.some((word) => isDeed(word) && means(word, 'acquire', 'upgrade', 'get', 'remove', 'stop'));
  if (second || isOrdered || hasOneOf(words, '<number>')) return false;
  return thing.kind === 'policy' || words.some((word) => means(word, 'choose')) || ABOUT_ITS_WORK.test(rest);
}
