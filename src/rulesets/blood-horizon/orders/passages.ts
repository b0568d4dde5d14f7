import type { Passage } from '../../../language/post.ts';
import { firstSentence, type Masked, maskerFor, piecesOf, slice } from '../../../language/sentences.ts';
import type { Order } from '../order.ts';
import type { Warlord, World } from '../state.ts';
import { findConditions } from './diplomacy/loose-conditions.ts';
import { findTreaties } from './diplomacy/loose-treaties.ts';
import { Outline } from './outline.ts';
import { isMeant, type Statement } from './prose/guess.ts';
import { wordsIn } from './prose/mentions.ts';
import { isThing, named } from './prose/words.ts';
import { newReader, type Reader, rememberOrders } from './reader.ts';
import type { PostSentence } from './revising/given.ts';
import { revise } from './revising/revise.ts';
import { OPEN_SCOPE, type Scope } from './scope.ts';
import { markedRequest, readStatement } from './statement.ts';
import { type Column, cellsOf, columnsOf, sentenceOf } from './tables.ts';
import { givenNames } from './vocabulary.ts';

interface Typed {
  statement: Statement;
  text: string;
}

/** How many sentences back a correction or a repeat is looked for. It keeps a long post's cost in line with its length. */
const MAX_LOOK_BACK = 40;
/** A short request is no heading, as "Diplomacy" alone is. */
const REQUESTING = /\p{L} \S+ \S/u;
const MAX_HEADING = 200;

export function readPassages(world: World, writer: Warlord, passages: Passage[], filed: Order[]): PostSentence[] {
  const reader = newReader(world, writer);
  const masked = maskerFor(givenNames(world));
  const outline = new Outline();
  const earlier = filed.slice(-MAX_LOOK_BACK).map((order) => ({ ...exactly(order, OPEN_SCOPE), isFiled: true }));
  const post: PostSentence[] = [];
  let columns: Column[] | undefined;

  for (const passage of passages) {
    const { line, text, role } = passage;
    const add = ({ statement, text }: Typed): void => {
      const sentence = {
        ...statement,
        line,
        text,
        paragraph: outline.paragraph,
        isAside: role === 'aside',
        isOwn: role !== 'unsaid',
      };
      if (role !== 'unsaid') revise({ post: [...earlier, ...post.slice(-MAX_LOOK_BACK)], latest: sentence });
      post.push(sentence);
    };
    const story = (): Typed => ({ statement: { scope: outline.scope, clauses: [], guesses: [] }, text });
    outline.moveTo(line);

    if (role === 'closes') outline.closeSpoiler();
    else if (role === 'heading' || role === 'opens') enter(reader, outline, passage);
    else if (role === 'unsaid') {
      rememberQuotation(reader, text);
      add(story());
    } else {
      const cells = cellsOf(text);
      const headings = cells && !columns ? columnsOf(reader.names(), cells) : undefined;
      columns = cells && (columns ?? headings);
      const read = headings
        ? []
        : cells
          ? readRow(reader, masked, text, sentenceOf(reader.names(), cells, columns), outline.scope)
          : readLine(reader, masked, text, outline.scope);
      const isHeading = !cells && !givesOrders(read, text) && enter(reader, outline, passage);
      if (!isHeading) outline.cover(line, read[0]?.statement.scope);
      for (const sentence of isHeading || read.length === 0 ? [story()] : read) add(sentence);
    }
  }
  findTreaties(reader, post);
  findConditions(reader, post);
  return post;
}

function exactly(order: Order, scope: Scope): Statement {
  return { scope, clauses: [], guesses: [{ order, confidence: 'sure', isExact: true }] };
}

function givesOrders(read: Typed[], text: string): boolean {
  const guesses = read.flatMap(({ statement }) => statement.guesses);
  const isMarked = text.endsWith(':');
  return (
    (!isMarked && read.some(({ statement }) => statement.fault || (statement.isRequest && REQUESTING.test(text)))) ||
    guesses.some(
      (guess) => guess.isExact || (isMeant(guess) && !guess.isHeld && !(isMarked && guess.confidence !== 'sure')),
    )
  );
}

function enter(reader: Reader, outline: Outline, passage: Passage): boolean {
  const isHeading = outline.enter(passage, wordsIn(reader.names(), passage.text.slice(0, MAX_HEADING)));
  if (isHeading) reader.memory.rival = outline.scope.rival ?? reader.memory.rival;
  return isHeading;
}

/** A reply may say "I'll do one too" of what it quotes. */
function rememberQuotation({ memory, names }: Reader, text: string): void {
  if (!text.startsWith('>')) return;
  const words = wordsIn(names(), text.slice(0, MAX_HEADING));
  memory.thing = words.findLast(isThing);
  memory.place = named(words, 'place') ?? memory.place;
  memory.rival = named(words, 'rival') ?? memory.rival;
}

type Masker = (text: string) => Masked;

/** A row is shown as it was typed, and read as the sentence that it stands for. */
function readRow(reader: Reader, masked: Masker, text: string, sentence: string, scope: Scope): Typed[] {
  return readLine(reader, masked, sentence, scope).map(({ statement }) => ({ statement, text }));
}

const maskedWithoutNames = maskerFor([]);

/**
 * A name may hold a full stop or an "and", so names are masked. But a rival could then spoil "Build Wells. Pass." by
 * calling a province "Wells.", so the line is read both ways.
 */
function readLine(reader: Reader, masked: Masker, text: string, scope: Scope): Typed[] {
  const [withNames, plain] = [masked(text), maskedWithoutNames(text)];
  const read = readSentences(reader, withNames, scope);
  if (plain.mask === withNames.mask) return read;
  const again = readSentences(reader, plain, scope);
  const exact = (typed: Typed[]): number =>
    typed.flatMap(({ statement }) => statement.guesses).filter(({ isExact }) => isExact).length;
  return exact(again) > exact(read) && !again.some(({ statement }) => statement.fault) ? again : read;
}

function readSentences(reader: Reader, line: Masked, heading: Scope): Typed[] {
  const read: Typed[] = [];
  let scope = heading;
  for (let left = line; left.text !== ''; ) {
    const request = markedRequest(left);
    if (request !== undefined)
      return [...read, { statement: exactly({ type: 'ask', text: request }, scope), text: left.text }];
    const { sentence, rest } = firstSentence(left);
    left = rest;
    for (const part of partsOf(sentence)) {
      const statement = readStatement(reader, part, scope);
      rememberOrders(reader, statement.guesses);
      read.push({ statement, text: part.text });
      scope = forRestOfLine(statement.scope, heading);
    }
  }
  return read;
}

/** A semicolon divides a sentence, unless a question or a condition may reach across it. */
function partsOf(sentence: Masked): Masked[] {
  const isWhole =
    /\?\W{0,9}$|\b(?:if|unless|tl;)|; ?(?:otherwise|else|failing that)\b|\b(?:propose|counter|treaty|proposal) [^:;]{1,200}:/i.test(
      sentence.mask,
    );
  const parts = isWhole
    ? [sentence]
    : piecesOf(sentence, / ?; ?/g).map(({ start, end }) => slice(sentence, start, end));
  return parts.filter(({ text }) => /\p{L}/u.test(text));
}

/** A label's place and time hold for its line. Its verb holds only for its own sentence. */
function forRestOfLine(labelled: Scope, heading: Scope): Scope {
  const isLasting = labelled.isStatus || labelled.label.includes('question');
  const verb = labelled.label === heading.label ? labelled.verb : undefined;
  return { ...labelled, label: isLasting ? labelled.label : heading.label, isOwnLabel: false, things: [], verb };
}
