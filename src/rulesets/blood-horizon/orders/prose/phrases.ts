import { readNumber } from '../../../../language/amounts.ts';
import { hasOneOf, isOneOf } from '../../../../language/tokens.ts';
import { ARTICLES, POSSESSIVES, PREPOSITIONS } from '../../../../language/verbs.ts';
import type { Amounts } from '../../content/values.ts';
import type { Clause } from './clauses.ts';
import { isThing, means, type Word } from './words.ts';

/** A building or a unit with the words that lead up to it: "train two more units of Militia". */
export interface Phrase {
  /** As typed, so that a faulty one is refused only if it turns out to be part of an order. */
  count?: string | undefined;
  /** `new` is "a", "another" or a number. `known` is "the", and `owned` is "my" or "his". */
  article: 'new' | 'known' | 'owned' | 'none';
  /** It says "more" or "another". */
  isExtra: boolean;
  /** It says "some" or "a few". */
  isVague?: boolean;
  /** The verb that it is the object of. */
  verb?: Word | undefined;
  /** The preposition that it follows, as in "beside the Forge". */
  link?: string | undefined;
  /** A price leads to it, as in "2 Supplies on Wells". */
  isPriced?: boolean;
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

const EXTRA = 'new more another extra additional fresh second 2nd third 3rd further';
const VAGUE = 'some few several many lots bunch handful';
const GROUPS = 'unit units squad squads company companies';
const MEASURES = `${GROUPS} band bands battalion battalions batch pack packs group groups platoon platoons regiment
  regiments crew crews set of me us myself up out together down`;
/** "Start work on a Forge" builds one, and "put Wells on the Forge" does not. */
const REACHING = `work working construction ground focus focusing invest investing go going down pay paying foundation
  foundations start started opt call calls order orders time plan plans`;
const MAX_GAP = 5;

/** Reads leftwards from the name, as far as a verb or a preposition. */
export function phraseAt(clause: Pick<Clause, 'words' | 'carried'>, index: number): Phrase {
  const { words, carried } = clause;
  const count = countAfter(words, index);
  const isExtra =
    hasOneOf(words.slice(index + 1, index + 3), 'new more') ||
    hasOneOf(words.slice(index + 1, index + 5), 'now second');
  const phrase: Phrase = { count, article: count === undefined ? 'none' : 'new', isExtra, gap: 0 };
  for (let at = index - 1; at >= 0 && phrase.gap <= MAX_GAP; at -= 1) {
    const [before, word, after] = [words[at - 1], words[at] as Word, words[at + 1]];
    if (governs(words, at, index)) return { ...phrase, verb: word };
    if (isThing(word)) return afterAnother(clause, at, phrase);
    if (isOneOf(word, PREPOSITIONS)) {
      const followsPrice = before?.kind === 'resource' || (before?.kind === 'number' && isOneOf(word, 'on for →'));
      if (followsPrice) phrase.isPriced = true;
      else if (!reachesOver(words, at, index)) return { ...phrase, link: word.word };
    } else if (word.kind === 'number')
      noteNumber(phrase, [before, word, after], (words[at - 2]?.verb ?? carried) !== undefined);
    else if (word.kind === 'word') noteWord(phrase, word, words[at + 1]);
    else if (isOneOf(word, '<resource> <track>')) phrase.isPriced ||= before?.kind === 'number';
    else if (/'s?$/.test(word.text) && at >= index - 2) noteArticle(phrase, 'owned');
  }
  return phrase.gap > MAX_GAP ? phrase : { ...phrase, verb: carried };
}

/** Not the "trained" of "two newly trained Militia", nor the "order" of "an order Militia obey". */
function governs(words: Word[], at: number, index: number): boolean {
  const [before, word, after] = [words[at - 1], words[at], words[at + 1]];
  if (!word?.verb) return false;
  if (at === 0) return true;
  const isDescribing = isOneOf(before, '<number> well new fresh') || before?.word.endsWith('ly');
  if ((word.verb.form === 'past' && at === index - 1 && isDescribing) || isOneOf(word, MEASURES)) return false;
  return word.verb.form !== 'noun' || isOneOf(after, 'of on to ,');
}

/** "2 Militia 1 Raider" is a list, and "Forge workers' Barracks" is not. */
function afterAnother(clause: Pick<Clause, 'words' | 'carried'>, at: number, phrase: Phrase): Phrase {
  const after = clause.words[at + 1];
  if (phrase.count === undefined && after?.kind !== 'mark' && !isOneOf(after, ARTICLES))
    return { ...phrase, link: 'of' };
  const { verb, link } = phraseAt(clause, at);
  return { ...phrase, verb, link: after?.kind === 'number' ? link : undefined };
}

/** The preposition does not come between the name and its verb: "build in Mercy a Forge", "put in a Forge". */
function reachesOver(words: Word[], at: number, index: number): boolean {
  const [before, word] = [words[at - 1], words[at]];
  if (hasOneOf(words.slice(at + 1, index), '<place> <self>') || isOneOf(before, REACHING)) return true;
  return word?.word === 'in' ? means(before, 'get') : word?.word === '→' && before?.kind === 'place';
}

function noteNumber(
  phrase: Phrase,
  [before, word, after]: [Word | undefined, Word, Word | undefined],
  isOrdered: boolean,
): void {
  if (isOneOf(after, '<resource> <track>') || phrase.isPriced) return;
  // A ledger's "22 - 2 (Wells)" gives a price.
  if (after?.kind === 'mark' && after.text !== ')' && after.word !== '-') {
    phrase.isPriced = after.text === '(';
    return;
  }
  const isNegative = isOrdered && before?.word === '-' && before.end === word.start;
  phrase.count ??= (isNegative ? '-' : '') + word.name;
  phrase.isExtra ||= before?.word === '+';
  noteArticle(phrase, word.text.toLowerCase() === 'both' ? 'owned' : 'new');
}

function noteWord(phrase: Phrase, word: Word, next: Word | undefined): void {
  if (next?.kind === 'place' && isOneOf(word, POSSESSIVES, 'the')) return;
  phrase.isExtra ||= isOneOf(word, EXTRA);
  phrase.isVague ||= isOneOf(word, VAGUE);
  if (isOneOf(word, ARTICLES, EXTRA, VAGUE)) noteArticle(phrase, 'new');
  else if (phrase.gap < 3 && isOneOf(word, POSSESSIVES, 'existing current remaining every'))
    noteArticle(phrase, 'owned');
  else if (isOneOf(word, 'the that those these this')) noteArticle(phrase, 'known');
  else if (!isOneOf(word, MEASURES)) phrase.gap += 1;
}

/** The nearest counts, except that "my two Raiders" are owned. "My two new Raiders" are not yet. */
function noteArticle(phrase: Phrase, article: Phrase['article']): void {
  if (!phrase.isPriced && (phrase.article === 'none' || (article === 'owned' && !phrase.isExtra)))
    phrase.article = article;
}

/** "Militia x2", "Wall on P5 x2", "Militia (2)" and "Militia, four of them". */
function countAfter(words: readonly Word[], index: number): string | undefined {
  const isCountable = (word: Word | undefined): boolean =>
    word !== undefined && (isThing(word) || word.kind === 'resource');
  const rest = words.slice(index + 1, index + 7);
  const times = rest.findIndex(
    (word) => isCountable(word) || (word.kind === 'number' && /^[x×] ?\d|\d ?[x×]$/i.test(word.text)),
  );
  const isTimes = rest[times]?.kind === 'number' && (times < 2 || /^[x×]/i.test(rest[times]?.text ?? ''));
  if (isTimes && !isCountable(rest[times + 1])) return rest[times]?.name;

  const [mark] = rest;
  if (mark?.kind === 'mark' && /^[-)=]$/.test(mark.text)) return undefined;
  const [number, next, after] = rest.slice(
    Math.max(
      0,
      rest.findIndex(({ kind }) => kind !== 'mark'),
    ),
  );
  const isCountedBefore = hasOneOf(words.slice(Math.max(0, index - 2), index), '<number>');
  if (number?.kind !== 'number' || /^(?:both|single)$/i.test(number.text) || isCountedBefore) return undefined;
  if (!next || isOneOf(next, GROUPS, 'more ,') || (next.word === 'of' && isOneOf(after, 'them those em')))
    return number.name;
  return /\d/.test(number.text) && (next.kind === 'mark' || isOneOf(next, 'in at <place>')) ? number.name : undefined;
}

export function countOf({ count }: Pick<Phrase, 'count'>): number {
  return count === undefined ? 1 : readNumber(count, 1);
}

/** "3 Scrap", "two crates of Luxuries", "a Water" and "Scrap x3". */
export function amountsIn(words: readonly Word[]): Amount[] {
  return words.flatMap(({ kind, name }, index): Amount[] => {
    if (kind !== 'resource') return [];
    for (let at = index - 1; at >= Math.max(0, index - 5); at -= 1) {
      const [before, word] = [words[at - 1], words[at] as Word];
      const sign = before && isOneOf(before, '- +') ? before.word : '';
      if (word.kind === 'number' && !/^[x×]/.test(word.text)) return [{ name, count: word.name, index, sign }];
      if (isOneOf(word, ARTICLES) && (at === index - 1 || words[index - 1]?.word === 'of'))
        return [{ name, count: '1', index, sign }];
      if (word.kind === 'mark' ? before?.kind !== 'number' : word.kind !== 'word' || isOneOf(word, PREPOSITIONS)) break;
    }
    const count = countAfter(words, index);
    return count === undefined ? [] : [{ name, count, index, sign: '' }];
  });
}

export function totalOf(amounts: readonly Amount[]): Amounts {
  const total: Amounts = {};
  for (const amount of amounts) total[amount.name] = (total[amount.name] ?? 0) + countOf(amount);
  return total;
}
