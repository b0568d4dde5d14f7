import type { SeatId } from '../../../engine/people.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { withoutBlanks } from '../../../language/grammar.ts';
import { type Passage, readPost } from '../../../language/post.ts';
import { takeSpeeches } from '../../../language/speeches.ts';
import { warlordAt } from '../basics/warlords.ts';
import { type Order, type Sentence, sentenceSchema } from '../order.ts';
import type { Warlord, World } from '../state.ts';
import { readPassages } from './passages.ts';
import { doubted, type Guess, isMeant } from './prose/guess.ts';
import { Rehearsal } from './rehearsal.ts';
import type { PostSentence } from './revising/given.ts';
import { SPEECHES, speechSentences } from './speeches.ts';
import { withoutTag } from './statement.ts';
import { weigh } from './weigh.ts';

type Settle = Rehearsal['settle'];

const SET_APART = /^(?:>(?![>?])|.{0,4}\[ ?\]|☐)/u;
const TICKED = /\[[x✓✔]\]|[☑✅]/iu;

/**
 * Reads a post. Each sentence runs, is proposed, goes to the referee or is story. `filed` are the orders of the writer's
 * earlier posts, which this one may correct. It uses only the game's public names and the writer's own realm.
 */
export function readOrders(world: World, seat: SeatId, text: string, filed: Order[] = []): Sentence[] {
  return read(world, seat, text, filed, false);
}

/** For text that names an order, as a veto does. An order in the order language is left just as it is written. */
export function readNamedOrders(world: World, seat: SeatId, text: string): Sentence[] {
  return read(world, seat, text, [], true);
}

function read(given: World, seat: SeatId, text: string, filed: Order[], isNaming: boolean): Sentence[] {
  // What is worked out once for this reading is kept under this object, and so cannot outlast a change to the game.
  const world = { ...given };
  const writer = warlordAt(world, seat);
  const { speeches, rest: passages } = takeSpeeches(text, readPost(text), SPEECHES);
  const plain = readPassages(world, writer, passages, filed);
  const post = hasOnlyQuotedOrders(plain, passages, text) ? readQuoted(world, writer, passages, filed) : plain;
  const rehearsal = new Rehearsal(world, writer, filed);
  const settle: Settle = (guess) => (isNaming && guess.isExact ? guess : rehearsal.settle(guess));
  const sentences = weigh(post).flatMap((sentence) => verdictsOn(sentence, settle).map(checked));
  if (speeches.length === 0) return sentences;
  const written = speechSentences(world, seat, speeches, (lines) => exactOrdersIn(world, writer, lines)).map(checked);
  return [...sentences, ...written].sort((a, b) => a.line - b.line);
}

function exactOrdersIn(world: World, writer: Warlord, text: string): Order[] {
  const guesses = readPassages(world, writer, readPost(text), []).flatMap((sentence) => sentence.guesses);
  return guesses.filter(({ isExact }) => isExact).map(({ order }) => order);
}

function isSetApart({ role, text }: Passage): boolean {
  return role === 'unsaid' && SET_APART.test(text);
}

/** Some players write their own orders after ">", or beside empty boxes. A reply that opens with a quotation does not. */
function hasOnlyQuotedOrders(post: PostSentence[], passages: Passage[], text: string): boolean {
  const [first] = passages;
  if (!first || !passages.some(isSetApart) || TICKED.test(text)) return false;
  if (isSetApart(first) && passages.some(({ role }) => role === 'said')) return false;
  const isOrder = (guess: Guess): boolean => isMeant(guess) && !guess.isHeld && guess.confidence !== 'faint';
  return !post.some(({ guesses, isRequest }) => isRequest || guesses.some(isOrder));
}

function readQuoted(world: World, writer: Warlord, passages: Passage[], filed: Order[]): PostSentence[] {
  const spoken = passages.map((passage): Passage => (isSetApart(passage) ? { ...passage, role: 'said' } : passage));
  return readPassages(world, writer, spoken, filed).map((sentence) => ({
    ...sentence,
    guesses: sentence.guesses.map((guess) => doubted(guess, 'It is written as a quotation, or is not ticked.')),
    isRequest: false,
    isPuzzling: false,
    fault: undefined,
  }));
}

function verdictsOn(sentence: PostSentence, settle: Settle): Sentence[] {
  const { line, text, fault, scope } = sentence;
  const refusals: string[] = [];
  const guesses = sentence.guesses.flatMap((guess) => {
    const settled = settle(fault ? doubted(guess) : guess);
    if (!(settled instanceof Refusal)) return settled ?? [];
    // What the rules would refuse is never proposed. Its writer is told why, unless it was likely only story.
    const wasOrdered =
      fault !== undefined ||
      sentence.misreading !== undefined ||
      guess.confidence === 'sure' ||
      guess.mood === 'hedged' ||
      scope.isAction;
    if (wasOrdered && guess.confidence !== 'faint') refusals.push(settled.message);
    return [];
  });
  if (fault)
    return [{ kind: 'unreadable', line, text, reason: [fault, ...refusals].join(' '), ...correction(guesses) }];

  const verdicts = guesses.map(({ order, confidence, price, doubt, alternatives = [] }): Sentence => {
    if (confidence === 'sure') return { kind: 'order', line, text, order, price };
    const reason = doubt ?? 'This may be an order.';
    return {
      kind: 'proposed',
      line,
      text,
      reason,
      proposed: [order],
      alternatives: alternatives.map((each) => [each]),
    };
  });
  const reason = (guesses.length === 0 && sentence.clauses.length === 1 && sentence.misreading) || refusals.join(' ');
  if (refusals.length > 0) verdicts.push({ kind: 'unreadable', line, text, reason });
  if (sentence.isRequest) verdicts.push({ kind: 'order', line, text, order: requestIn(sentence) });
  if (verdicts.length > 0) return verdicts;
  if (sentence.isPuzzling) {
    return [{ kind: 'unreadable', line, text, reason: 'This looks like an order, but Muster cannot tell which.' }];
  }
  if (sentence.isContinuation) return [{ kind: 'story', line, text, reason: 'It is part of the order above.' }];
  return [{ kind: 'story', line, text, ...(sentence.isWithdrawn && { reason: 'It is taken back further down.' }) }];
}

/** The whole sentence as it was probably meant, and as it would be with each other meaning of a name in it. */
function correction(guesses: Guess[]): { proposed?: Order[]; alternatives?: Order[][] } {
  const proposed = guesses.map(({ order }) => order);
  const alternatives = guesses.flatMap((guess, index) =>
    (guess.alternatives ?? []).map((other) => proposed.with(index, other)),
  );
  return proposed.length > 0 ? { proposed, alternatives } : {};
}

/** The referee needs the condition too, where it stands in a heading. */
function requestIn({ text, scope: { mood, proviso } }: PostSentence): Order {
  const isHeaded = mood === 'conditional' && proviso !== undefined && !text.includes(proviso);
  return { type: 'ask', text: isHeaded ? `${proviso} ${text}` : withoutTag(text) };
}

/** A filing is stored whole, so an order too large to store must fail alone, here. */
function checked(sentence: Sentence): Sentence {
  if (sentence.kind === 'story') return sentence;
  const { line, text } = sentence;
  const reason = 'That order has too many items, or too large a number.';
  return sentenceSchema.safeParse(withoutBlanks(sentence)).data ?? { kind: 'unreadable', line, text, reason };
}
