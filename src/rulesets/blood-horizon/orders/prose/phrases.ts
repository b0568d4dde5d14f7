import { readNumber } from '../../../../language/amounts.ts';
import { wordSet } from '../../../../language/tokens.ts';
import { ARTICLES, POSSESSIVES, PREPOSITIONS } from '../../../../language/verbs.ts';
import type { Amounts } from '../../content/values.ts';
import { type Clause, isThing } from './clauses.ts';
import { means, type Word } from './mentions.ts';

/** A building or a unit with the words that lead up to it: "train two more units of Militia". */
export interface Phrase {
  /** As typed, so that a faulty one is refused only if it turns out to be part of an order. */
  count: string | undefined;
  /** `new` is "a", "another" or a number. `known` is "the", and `owned` is "my" or "his". */
  article: 'new' | 'known' | 'owned' | 'none';
  isExtra: boolean;
  /** It says "some" or "a few". */
  isVague: boolean;
  /** The verb that it is the object of. */
  verb: Word | undefined;
  /** The preposition that it follows, as in "beside the Forge". */
  link: string | undefined;
  /** A price leads to it, as in "2 Supplies on Wells". */
  isPriced: boolean;
  /** How many other words stand between it and its verb. */
  gap: number;
}

/** So much of one resource, and where it stands in its clause. */
export interface Amount {
  name: string;
  count: string;
  index: number;
  sign: string;
}

const EXTRA = wordSet('new more another extra additional fresh second 2nd third 3rd further');
const VAGUE = wordSet('some few several many lots bunch handful');
const OWNED = wordSet('existing current remaining every');
const MEASURES = wordSet(`unit units squad squads company companies band bands battalion battalions batch pack packs
  group groups platoon platoons regiment regiments crew crews set of me us myself up out together down the`);
/** "Start work on a Forge" builds one, and "put Wells on the Forge" does not. */
const REACHING = wordSet(
  'work working construction ground focus focusing invest investing go going down pay paying foundation foundations start opt call calls order orders time plans plan started',
);
const MAX_GAP = 5;

export function phraseAt({ words, carried }: Clause, index: number): Phrase {
  const phrase: Phrase = {
    count: countAfter(words, index),
    article: 'none',
    isExtra: false,
    isVague: false,
    verb: undefined,
    link: undefined,
    isPriced: false,
    gap: 0,
  };
  const settle = (article: Phrase['article']): void => {
    if (!phrase.isPriced && (phrase.article === 'none' || (article === 'owned' && !phrase.isExtra)))
      phrase.article = article;
  };
  if (phrase.count !== undefined) settle('new');
  if (words.slice(index + 1, index + 3).some(({ word }) => word === 'new' || word === 'more')) phrase.isExtra = true;
  for (let at = index - 1; at >= 0; at -= 1) {
    const [before, word, after] = [words[at - 1], words[at] as Word, words[at + 1]];
    const isAdjective =
      word.verb?.form === 'past' &&
      at > 0 &&
      (before?.kind === 'number' || /ly$|^(?:well|new|fresh)$/.test(before?.word ?? '')) &&
      at === index - 1;
    if (
      word.verb &&
      !isAdjective &&
      (word.verb.form !== 'noun' || /^(?:of|on|to|,)$/.test(after?.word ?? '') || at === 0)
    ) {
      if (!MEASURES.has(word.word) || at === 0) return { ...phrase, verb: word };
    } else if (word.kind === 'number') {
      if (after?.kind === 'resource' || after?.kind === 'track' || phrase.isPriced) continue;
      if (after?.kind === 'mark' && after.text !== ')' && after.word !== '-') {
        phrase.isPriced = after.text === '(';
        continue;
      }
      const isNegative =
        before?.word === '-' &&
        before.end === word.start &&
        (words[at - 2]?.verb !== undefined || carried !== undefined);
      phrase.count ??= (isNegative ? '-' : '') + word.name;
      if (word.text.toLowerCase() === 'both') settle('owned');
      if (before?.word === '+') phrase.isExtra = true;
      settle('new');
    } else if (word.kind === 'resource' || word.kind === 'track') {
      if (before?.kind === 'number') phrase.isPriced = true;
    } else if (isThing(word)) {
      if (phrase.count === undefined && after?.kind !== 'mark' && !ARTICLES.has(after?.word ?? ''))
        return { ...phrase, link: 'of' };
      const { verb, link } = phraseAt({ words, carried } as Clause, at);
      return { ...phrase, verb, link: link && after?.kind === 'number' ? link : undefined };
    } else if (PREPOSITIONS.has(word.word)) {
      const followsPrice =
        before?.kind === 'resource' || (before?.kind === 'number' && /^(?:on|for|→)$/.test(word.word));
      const isFronted = words.slice(at + 1, index).some(({ kind }) => kind === 'place' || kind === 'self');
      if (followsPrice) phrase.isPriced = true;
      else if (
        !isFronted &&
        !REACHING.has(before?.word ?? '') &&
        !(means(before, 'get') && word.word === 'in') &&
        !(before?.kind === 'place' && word.word === '→')
      )
        return { ...phrase, link: word.word };
    } else if (word.kind === 'word') {
      if (EXTRA.has(word.word)) phrase.isExtra = true;
      if (VAGUE.has(word.word)) phrase.isVague = true;
      if (ARTICLES.has(word.word) || EXTRA.has(word.word) || VAGUE.has(word.word)) settle('new');
      else if (phrase.gap < 3 && (POSSESSIVES.has(word.word) || OWNED.has(word.word))) settle('owned');
      else if (/^(?:the|that|those|these|this)$/.test(word.word)) settle('known');
      else if (!MEASURES.has(word.word)) phrase.gap += 1;
      if (phrase.gap > MAX_GAP) return phrase;
    } else if (/'s?$/.test(word.text) && at >= index - 2) settle('owned');
  }
  return { ...phrase, verb: carried };
}

/** "Militia x2", "Militia (2)" and "Militia: 2". */
function countAfter(words: Word[], index: number): string | undefined {
  const times = words
    .slice(index + 1, index + 6)
    .find((word) => isThing(word) || word.kind === 'resource' || /^[x×] ?\d/i.test(word.text));
  if (
    times?.kind === 'number' &&
    !words
      .slice(words.indexOf(times) + 1, words.indexOf(times) + 2)
      .some((word) => isThing(word) || word.kind === 'resource')
  )
    return times.name;
  const at = words[index + 1]?.kind === 'mark' && words[index + 1]?.word !== '-' ? index + 2 : index + 1;
  const [number, next] = [
    words[at]?.word === '+' ? words[at + 1] : words[at],
    words[at + (words[at]?.word === '+' ? 2 : 1)],
  ];
  if (
    number?.kind !== 'number' ||
    /^(?:both|single)$/i.test(number.text) ||
    /^[)=]$/.test(words[index + 1]?.text ?? '')
  )
    return undefined;
  if (!/\d/.test(number.text) && next && !/^(?:units?|of|more|companies|squads?|,)$/.test(next.word)) return undefined;
  if (next?.word === 'of' && !/^(?:them|those|em)$/.test(words[at + 2]?.word ?? '')) return undefined;
  if (/[x×]/i.test(number.text) && /\d/.test(number.text) && !(next && isThing(next))) return number.name;
  const endsThere =
    !next || next.kind === 'mark' || /^(?:units?|squads?|companies|of|more|in|at|@|<place>)$/.test(next.word);
  const isCountedBefore = words.slice(Math.max(0, index - 2), index).some(({ kind }) => kind === 'number');
  return endsThere && !isCountedBefore ? number.name : undefined;
}

export function countOf({ count }: Pick<Phrase, 'count'>): number {
  return count === undefined ? 1 : readNumber(count, 1);
}

/** "3 Scrap", "two crates of Luxuries", "a Water" and "Scrap x3". */
export function amountsIn(words: readonly Word[]): Amount[] {
  return words.flatMap(({ kind, name }, index): Amount[] => {
    if (kind !== 'resource') return [];
    for (let at = index - 1; at >= Math.max(0, index - 5); at -= 1) {
      const word = words[at] as Word;
      const sign = /^[-+]$/.test(words[at - 1]?.word ?? '') ? (words[at - 1]?.word ?? '') : '';
      if (word.kind === 'number' && !/^[x×]/.test(word.text)) return [{ name, count: word.name, index, sign }];
      if (ARTICLES.has(word.word) && (at === index - 1 || words[index - 1]?.word === 'of'))
        return [{ name, count: '1', index, sign }];
      if (word.kind === 'mark' ? words[at - 1]?.kind !== 'number' : word.kind !== 'word' || PREPOSITIONS.has(word.word))
        break;
    }
    const count = countAfter([...words], index);
    return count === undefined ? [] : [{ name, count, index, sign: '' }];
  });
}

export function totalOf(amounts: readonly Amount[]): Amounts {
  const total: Amounts = {};
  for (const amount of amounts) total[amount.name] = (total[amount.name] ?? 0) + countOf(amount);
  return total;
}
