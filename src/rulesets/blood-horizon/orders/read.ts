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
  withoutOpening,
} from '../../../language/sentences.ts';
import { joinWords } from '../../../language/text.ts';
import { moveGrammar } from '../map/forms.ts';
import { warlordAt } from '../rules/warlords.ts';
import type { World } from '../state.ts';
import { type Reader, type Reading, readClauses, verbOf } from './clauses.ts';
import { orderGrammar } from './grammar.ts';
import { type Sentence, sentenceSchema, standingOrderSchema } from './order.ts';
import { givenNames, vocabularyOf } from './vocabulary.ts';
import { writeOrder } from './write.ts';

const REQUEST = /^(?:ask|request)(?: (?:the )?(?:referee|ref|gm))? ?: ?(?=\S)/i;
const STANDING_BEFORE = /^(stop |cancel )?(?:(?:every|each) turn|standing order)(?: ?[:,] ?| - | (?=\S))/i;
const STANDING_AFTER = /,? (?:every|each) turn$/i;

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
  return readPost(text).flatMap(({ line, text, live }): Sentence[] =>
    live ? readEitherWay(reader, masked(text), line) : [{ kind: 'story', line, text }],
  );
}

const maskedWithoutNames = maskerFor([]);

/** Otherwise a rival could spoil "Build Wells. Pass." by calling a province "Wells.", full stop and all. */
function readEitherWay(reader: Reader, withNames: Masked, line: number): Sentence[] {
  const sentences = readLine(reader, withNames, line);
  const plain = maskedWithoutNames(withNames.text);
  if (plain.mask === withNames.mask) return sentences;
  const again = readLine(reader, plain, line);
  const count = (read: Sentence[], kind: Sentence['kind']): number => read.filter((each) => each.kind === kind).length;
  return count(again, 'unreadable') === 0 && count(again, 'order') > count(sentences, 'order') ? again : sentences;
}

function readLine(reader: Reader, whole: Masked, line: number): Sentence[] {
  const sentences: Sentence[] = [];
  for (let left = whole; left.text !== ''; ) {
    // A request runs to the end of its line, questions and all.
    const opened = withoutOpening(left).text;
    if (REQUEST.test(opened)) {
      return [
        ...sentences,
        { kind: 'order', line, text: left.text, order: { type: 'ask', text: opened.replace(REQUEST, '') } },
      ];
    }
    const { sentence, rest } = firstSentence(left);
    const parts = isQuestion(sentence)
      ? []
      : piecesOf(sentence, / ?; ?/g).map(({ start, end }) => slice(sentence, start, end));
    if (isQuestion(sentence)) sentences.push({ kind: 'story', line, text: sentence.text });
    for (const part of parts) if (/\p{L}/u.test(part.text)) sentences.push(...readSentence(reader, part, line));
    left = rest;
  }
  return sentences;
}

function readSentence(reader: Reader, sentence: Masked, line: number): Sentence[] {
  const typed = { line, text: sentence.text };
  const read = attempt(() =>
    readWords(reader, withoutClosing(withoutOpening(sentence))).map((reading) =>
      checked({ kind: 'order', ...typed, ...reading }),
    ),
  );
  if (read instanceof Refusal) return [{ kind: 'unreadable', ...typed, reason: read.message }];
  return read.length > 0 ? read : [{ kind: 'story', ...typed }];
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
  return readIfOrder(reader, slice(words, 0, after.index)).map((reading) => standing(reader, 'every turn', reading));
}

function readIfOrder(reader: Reader, words: Masked): Reading[] {
  const verb = verbOf(words.text).toLowerCase();
  if (reader.grammar.isVerb(verb)) return (PROSE_VERBS.includes(verb) ? readIfWhole : readOrder)(reader, words);
  if (moveGrammar.isVerb(verb)) return readIfWhole({ ...reader, grammar: moveGrammar }, words);
  return refuseMisspelling(reader, words, verb);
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
