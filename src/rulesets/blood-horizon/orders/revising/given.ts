import { sortedJson } from '../../basics/amendments.ts';
import { type Order, type ProvinceId, takenBackSchema } from '../../order.ts';
import type { Clause } from '../prose/clauses.ts';
import { doubted, type Guess, isMeant, type Statement } from '../prose/guess.ts';

/** A sentence of the post, or an order from a post that was filed before it. */
export interface Said extends Statement {
  isFiled?: boolean;
  /** It is outside the post's Orders section. */
  isAside?: boolean;
  /** An order of its was taken back or changed. */
  isWithdrawn?: boolean;
}

/** One sentence of a post, as the sentences after it have left it. */
export interface PostSentence extends Said {
  line: number;
  text: string;
  paragraph: number;
  /** It is neither quoted nor struck out. */
  isOwn: boolean;
  /** It only adds to the treaty or the condition in a sentence above. */
  isContinuation?: boolean;
}

/** The sentence that has just been read, and those before it. */
export interface Revision {
  post: Said[];
  latest: Said;
}

export interface Given {
  said: Said;
  guess: Guess;
}

/** The orders given before a point in the latest sentence, the last first. */
export function givenBefore({ post, latest }: Revision, at: number = 0): Given[] {
  const own = latest.guesses.filter((guess) => (guess.at ?? 0) < at).map((guess) => ({ said: latest, guess }));
  const earlier = post.flatMap((said) => said.guesses.map((guess) => ({ said, guess })));
  return [...earlier, ...own].filter(({ guess }) => isMeant(guess) && guess.order.type !== 'cancel').reverse();
}

export function drop({ said, guess }: Given): void {
  said.guesses = said.guesses.filter((other) => other !== guess);
  said.isPuzzling = false;
}

/** An order in another post is beyond the reader's reach, so an order to cancel it is given in its place. */
export function withdraw({ latest }: Revision, given: Given): void {
  drop(given);
  given.said.isWithdrawn = true;
  const order = given.said.isFiled ? takenBackSchema.safeParse(given.guess.order).data : undefined;
  if (order) latest.guesses.unshift({ order: { type: 'cancel', order }, confidence: 'sure', isExact: true });
}

export function putInDoubt({ said, guess }: Given, doubt: string): void {
  if (!said.isFiled) Object.assign(guess, doubted(guess, doubt));
}

/** What an order is about, whatever its count or its place. */
export function subjectOf(order: Order): string {
  if ('order' in order) return order.order ? subjectOf(order.order) : '';
  if ('treaty' in order || 'condition' in order) return sortedJson(order);
  if ('partner' in order) return order.partner;
  if ('into' in order) return order.into;
  if ('unit' in order) return order.unit;
  if ('policy' in order) return order.policy;
  return 'building' in order ? (order.building ?? '') : '';
}

export function isAlike(a: Order, b: Order): boolean {
  const typeOf = (order: Order): string => (order.type === 'every turn' ? order.order.type : order.type);
  return typeOf(a) === typeOf(b) && subjectOf(a) === subjectOf(b);
}

export function placeIn({ order, hint }: Guess): ProvinceId | undefined {
  if (order.type === 'train') return hint;
  if ('province' in order) return order.province;
  if ('target' in order) return order.target;
  return 'place' in order ? order.place : undefined;
}

export function mayBeOnePlace(a: ProvinceId | undefined, b: ProvinceId | undefined): boolean {
  return (a ?? b) === (b ?? a);
}

export function isFrom(clause: Clause, { at }: Guess): boolean {
  return clause.words.some(({ start }) => start === at);
}

export function textOf({ clauses }: Statement): string {
  return clauses.map(({ text }) => text).join(' , ');
}
