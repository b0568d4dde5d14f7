import type { SeatId } from '../../../../engine/people.ts';
import { isOneOf, slips, wordsOf } from '../../../../language/tokens.ts';
import { wordsIn } from '../prose/mentions.ts';
import type { Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import type { PostSentence } from '../revising/given.ts';
import type { Scope } from '../scope.ts';
import { type Remark, remarksIn } from './stance.ts';

/** Neighbouring sentences that deal with one rival. One may name the rival, the next the terms, and a third the answer. */
export interface Stretch {
  parts: { sentence: PostSentence; remarks: Remark[] }[];
  /** The sentences as one text, in which each word has its place. */
  typed: string;
  remarks: Remark[];
  paragraph: number;
  scope: Scope;
  /** The rival that it names, or that its label does. */
  named: SeatId | undefined;
}

const MAX_LENGTH = 1000;
const MAX_SENTENCES = 4;
/** Where a sentence has no other reading of them, words one letter from these are taken for them. */
const KEYWORDS = `accept alliance treaty propose proposal renounce guarantee embargo vassal surrender tribute aggression
  ceasefire armistice decline`.split(/\s+/);

export function stretchesOf(reader: Reader, post: PostSentence[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const sentence of post.filter(isProse)) {
    const typed = sentence.text
      .replaceAll('"', ' ')
      .replace(/(?<!\S)\d\)/g, ' ;')
      .replace(/(?<=\p{Ll}{2}|\d)[.!](?= +\p{Lu}| *$)/gu, ';')
      .replace(/(?<![;?!] *)$/, ';');
    const words = wordsIn(reader.names(), typed).map(respelt).map(asRealm);
    const named = partnerIn(words);
    if (!goesOn(stretches.at(-1), sentence, named)) {
      const { paragraph, scope } = sentence;
      stretches.push({ parts: [], typed: '', remarks: [], paragraph, scope, named: undefined });
    }
    const stretch = stretches.at(-1) as Stretch;
    const offset = stretch.typed.length;
    const remarks = remarksIn(words.map((word) => ({ ...word, start: word.start + offset, end: word.end + offset })));
    stretch.parts.push({ sentence, remarks });
    stretch.remarks.push(...remarks);
    stretch.typed += `${typed} `;
    stretch.named ??= named ?? sentence.scope.rival;
  }
  return stretches;
}

function isProse({ isOwn, guesses, text, scope }: PostSentence): boolean {
  return isOwn && scope.mood === 'plain' && text.length <= MAX_LENGTH && !guesses.some(({ isExact }) => isExact);
}

/** A sentence that gives some other order stands alone. */
function goesOn(stretch: Stretch | undefined, sentence: PostSentence, named: SeatId | undefined): boolean {
  const last = stretch?.parts.at(-1)?.sentence;
  if (!stretch || last?.line !== sentence.line || stretch.parts.length >= MAX_SENTENCES) return false;
  const isOrdering = [last, sentence].some(({ guesses }) => guesses.some(({ confidence }) => confidence !== 'faint'));
  return !isOrdering && (named ?? stretch.named) === (stretch.named ?? named);
}

function respelt(word: Word): Word {
  const isSlip = (keyword: string): boolean => !word.word.startsWith(keyword) && slips(word.word, keyword) === 1;
  const meant =
    word.kind === 'word' &&
    word.word.length > 4 &&
    !/^(?:treats?|accent|purpose|recline)$/.test(word.word) &&
    KEYWORDS.find(isSlip);
  return meant ? { ...word, word: meant } : word;
}

/** In "Rustwell offers peace", the province speaks for the realm, and is not on offer. */
function asRealm(word: Word, index: number, words: Word[]): Word {
  const next = words[index + 1];
  const isActing =
    /^(?:\w+s|will|shall|hereby)$/.test(next?.word ?? '') && !isOneOf(next, 'is goes becomes passes plus as');
  const isSubject = word.kind === 'place' && (words[index - 1]?.kind ?? 'mark') === 'mark';
  return isSubject && isActing ? { ...word, kind: 'self', word: '<self>' } : word;
}

/** The first rival who is not what the treaty is against. One who is spoken to comes before any other. */
export function partnerIn(words: Word[]): SeatId | undefined {
  const isFoe = (index: number): boolean =>
    /(?:against|embargo\w*(?: on| of)?|boycott\w*|blockad\w+|trad\w+ with|sell\w* to|from|if|cut|starve|freeze)$/.test(
      wordsOf(words.slice(Math.max(0, index - 2), index)),
    );
  const rivals = words.flatMap((word, index) => (word.kind === 'rival' ? [index] : []));
  const isCalled = (index: number): boolean =>
    isOneOf(words[index - 1], ',') && isOneOf(words[index + 1], '; ? ! :') && !isOneOf(words[index - 2], '<rival>');
  const at =
    rivals.find(isCalled) ??
    rivals.find((index) => !isFoe(index)) ??
    rivals.find((index) => isOneOf(words[index - 1], 'from'));
  return at === undefined ? undefined : words[at]?.name;
}
