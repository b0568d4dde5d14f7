import { cue, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { sortedJson } from '../../basics/amendments.ts';
import { MAX_TERMS, type Order, type TreatyTerm } from '../../order.ts';
import type { Word } from '../prose/words.ts';
import { HUSH, isBond, proposal, withSpan } from './drafting.ts';
import { leaningOf } from './loose-answers.ts';
import { type Bargain, looseSpan, looseTerms } from './loose-terms.ts';
import { mentionsIn, type Topic } from './mentions.ts';
import { kindsIn, textsFor } from './which-treaty.ts';

// A counter is read against the proposal that is open. What matches it is only quoted, and what differs is the change.

const COUNTERING =
  cue(`counter\\w*|instead|make (?:it|that)|rather|too \\w+|but|except|only|same|amend\\w*|chang\\w+|revis\\w+|haggl\\w+|
  (?:come|comes|send|sends|goes) (?:\\S+ )?back|not|strike|drop|without|lower|raise|shorten|add|meet`);
const STRIKING =
  'except without strike strikes drop drops minus remove removes delete lose skip forget no not cut scratch';
const ADDING = cue('add\\w*|also|plus|too|throw\\w*|on top|as well');
const REPLACING = cue('instead|rather|just|only');

export function counterIn(bargain: Omit<Bargain, 'terms'>, words: Word[], typed: string): Order[] {
  const { world, writer, partner } = bargain;
  const [open, second] = textsFor(world, writer, 'reject', partner);
  if (!open || second) return [];
  const text = wordsOf(words);
  const { fresh, figure, quoted } = sift(open.terms, words, world.turn);
  if (!COUNTERING.test(text) && leaningOf(words, false) >= 0 && !(quoted && figure)) return [];

  const given = looseTerms({ ...bargain, terms: open.terms }, fresh, typed).filter(
    (term) => term.kind !== 'promise' && !(isBond(term) && open.terms.some(({ kind }) => kind === term.kind)),
  );
  const isTimed = open.terms.some((term) => 'turns' in term);
  const isSum = quoted === 'goods' || (quoted === undefined && !isTimed);
  const isOwnSpan = given.some((term) => 'turns' in term || 'until' in term);
  const span = figure && !isSum ? { turns: figure } : isOwnSpan ? undefined : looseSpan(world, fresh);
  let terms = open.terms.map((term) => withSpan(term, span, true));
  const priced = terms.findLast((term) => 'goods' in term);
  const [resource] = Object.keys(priced?.goods ?? {});
  if (priced && resource && figure && isSum) {
    terms = terms.with(terms.indexOf(priced), { ...priced, goods: { ...priced.goods, [resource]: figure } });
  }
  terms = terms.filter((term, index) => term !== open.terms[index] || !isStruck(term, words, given));
  if (given.some(isBond) && (REPLACING.test(text) || !ADDING.test(text))) terms = terms.filter((term) => !isBond(term));
  for (const term of given) terms = withTerm(terms, term, ADDING.test(text));

  const isHushed = !open.secret && HUSH.test(text) && (leaningOf(words, false) <= 0 || /\b(?:but|if)\b/.test(text));
  if (terms.length === 0 || (sortedJson(terms) === sortedJson(open.terms) && !isHushed)) return [];
  return [{ type: 'reject', partner, treaty: open }, proposal(partner, terms.slice(0, MAX_TERMS), text, open.secret)];
}

interface Sifted {
  /** The words without the sums, lengths and provinces that are on the table already. */
  fresh: Word[];
  /** A new number that does not say what it counts. */
  figure: number | undefined;
  /** What the last number that was quoted counts. */
  quoted: 'goods' | 'turns' | undefined;
}

function sift(terms: TreatyTerm[], words: Word[], turn: number): Sifted {
  const { topics, timings } = mentionsIn(words, turn);
  const sums = terms.flatMap((term) => ('goods' in term ? Object.values(term.goods) : []));
  const lengths = terms.flatMap((term) => ('turns' in term ? term.turns : []));
  const old = [
    ...topics.filter((topic) => terms.some((term) => isSame(topic, term))),
    ...timings.filter(({ turns }) => turns && lengths.includes(turns)),
  ];
  const counted = [...topics.filter((topic) => topic.kind === 'goods' && topic.goods), ...timings];
  const isIn = (spans: { start: number; end: number }[], at: number): boolean =>
    spans.some(({ start, end }) => start <= at && at < end);
  const sifted: Sifted = { fresh: [], figure: undefined, quoted: undefined };
  for (const [at, word] of words.entries()) {
    const number = word.kind === 'number' && !/^(?:one|both)$/i.test(word.text) ? Number(word.name) : undefined;
    const isBare = number !== undefined && !isIn(counted, at);
    if (!isBare && !isIn(old, at)) sifted.fresh.push(word);
    else if (number && sums.includes(number) && !isIn(timings, at)) sifted.quoted = 'goods';
    else if (number && lengths.includes(number)) sifted.quoted = 'turns';
    else sifted.figure = number ?? sifted.figure;
  }
  return sifted;
}

function isSame(topic: Topic, term: TreatyTerm): boolean {
  if (topic.kind === 'land') return term.kind === 'cession' && term.province === topic.province;
  return topic.kind === 'goods' && 'goods' in term && sortedJson(term.goods) === sortedJson(topic.goods ?? {});
}

/** "Without the tribute", or "not P4". A term that something takes the place of is changed, and not struck. */
function isStruck(term: TreatyTerm, words: Word[], given: TreatyTerm[]): boolean {
  if (given.some((other) => isSameSort(other, term))) return false;
  return words.some((word, at) => {
    const object = words.slice(at + 1, at + 3);
    const isNamed = term.kind === 'cession' && object.some(({ name }) => name === term.province);
    return isOneOf(word, STRIKING) && (isNamed || kindsIn(wordsOf(object)).includes(term.kind));
  });
}

function isSameSort(one: TreatyTerm, other: TreatyTerm): boolean {
  return 'goods' in one ? 'goods' in other : one.kind === other.kind;
}

/** A new sum keeps the payer and the dates of the one that it replaces, which is the last in the same goods. */
function withTerm(terms: TreatyTerm[], term: TreatyTerm, isAdding: boolean): TreatyTerm[] {
  const alike = terms.filter((other) => isSameSort(other, term));
  const sharesGoods = (other: TreatyTerm): boolean =>
    'goods' in other && 'goods' in term && Object.keys(term.goods).some((resource) => resource in other.goods);
  const old = alike.findLast(sharesGoods) ?? (isAdding ? undefined : alike.at(-1));
  if (!old) return [...terms, term];
  const isRepriced = 'goods' in old && 'goods' in term && (old.kind === term.kind || term.kind === 'payment');
  const changed = isRepriced ? { ...old, ...(old.kind === term.kind && term), by: old.by, goods: term.goods } : term;
  return terms.with(terms.indexOf(old), changed as TreatyTerm);
}
