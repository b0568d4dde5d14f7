import { distance } from 'fastest-levenshtein';
import { refuse } from '../engine/refusal.ts';
import { fold, joinWords } from './text.ts';

export interface Named<T> {
  value: T;
  /** The first is the one shown in suggestions. */
  names: readonly string[];
}

interface Spelling<T> {
  entry: Named<T>;
  spelt: string;
}

interface Index<T> {
  spellings: Spelling<T>[];
  entries: Map<string, Set<Named<T>>>;
}

const MAX_SUGGESTIONS = 4;
const MAX_SLIPS = 2;
const MAX_LISTED = 12;

/** The names of one kind of thing. Case, accents, articles, plurals and punctuation do not matter; spelling does. */
export class Lexicon<T> {
  private readonly kind: string;
  private readonly entries: readonly Named<T>[];
  private exactIndex: Index<T> | undefined;
  private looseIndex: Index<T> | undefined;

  /** `kind` is the word for one of them in messages, such as "building". */
  constructor(kind: string, entries: readonly Named<T>[]) {
    this.kind = kind;
    this.entries = entries;
  }

  /** A lexicon of words that stand for themselves. */
  static of<Word extends string>(kind: string, words: readonly Word[]): Lexicon<Word> {
    return Lexicon.by(kind, words, (word) => [word]);
  }

  /** A lexicon of things that each have their own names. */
  static by<Thing>(kind: string, things: readonly Thing[], namesOf: (thing: Thing) => string[]): Lexicon<Thing> {
    const entries = things.map((value) => ({ value, names: namesOf(value) }));
    return new Lexicon(kind, entries);
  }

  /** One name for each thing. */
  names(): string[] {
    return this.entries.map(shownName);
  }

  /** The one thing that the text names, if there is exactly one. */
  find(text: string): T | undefined {
    const matches = this.matches(text);
    return matches.length === 1 ? matches[0]?.value : undefined;
  }

  /** Never guesses: a near miss is refused with a suggestion. */
  read(text: string): T {
    const [match, ...others] = this.matches(text);
    if (match && others.length === 0) return match.value;
    if (match) refuse(`"${text}" could be ${joinWords([match, ...others].map(shownName), 'or')}.`);
    return refuse(`There is no ${this.kind} called "${text}".${this.hint(text)}`);
  }

  /** The names that the text starts, is part of, or nearly spells. */
  suggest(text: string): string[] {
    const typed = looseSpelling(text);
    if (typed === '') return [];
    const partial = this.loose.spellings.filter(({ spelt }) => typed.length >= 3 && ` ${spelt}`.includes(` ${typed}`));
    const near = partial.length > 0 ? partial : this.nearest(typed);
    return [...new Set(near.map(({ entry }) => shownName(entry)))].slice(0, MAX_SUGGESTIONS);
  }

  /** The indexes are made on first use, because most posts call on few of a game's lexicons. */
  private get exact(): Index<T> {
    this.exactIndex ??= indexBy(exactSpelling, this.entries);
    return this.exactIndex;
  }

  private get loose(): Index<T> {
    this.looseIndex ??= indexBy(looseSpelling, this.entries);
    return this.looseIndex;
  }

  private matches(text: string): Named<T>[] {
    return [...(this.exact.entries.get(exactSpelling(text)) ?? this.loose.entries.get(looseSpelling(text)) ?? [])];
  }

  private nearest(typed: string): Spelling<T>[] {
    const scored = this.loose.spellings
      .filter(({ spelt }) => Math.abs(spelt.length - typed.length) <= MAX_SLIPS)
      .map((spelling) => ({ spelling, slips: distance(typed, spelling.spelt) }));
    const fewest = scored.reduce((least, { slips }) => Math.min(least, slips), typed.length <= 3 ? 1 : MAX_SLIPS);
    return scored.filter(({ slips }) => slips === fewest).map(({ spelling }) => spelling);
  }

  private hint(text: string): string {
    const suggestions = this.suggest(text);
    if (suggestions.length > 0) return ` Did you mean ${joinWords(suggestions, 'or')}?`;
    const typed = looseSpelling(text);
    const opening = this.loose.spellings.find(({ spelt }) => spelt.length > 2 && typed.startsWith(`${spelt} `));
    if (opening) return ` The words after ${shownName(opening.entry)} are not understood.`;
    if (this.entries.length === 0 || this.entries.length > MAX_LISTED) return '';
    return ` Choose from ${joinWords(this.names(), 'or')}.`;
  }
}

/** A word that is not understood is spelt again for each lexicon, suggestion and hint in turn. */
let last = { name: '', loose: '' };

/** Two names that differ only in what this removes cannot be told apart in an order. */
export function looseSpelling(name: string): string {
  if (name !== last.name) last = { name, loose: loosen(name) };
  return last.loose;
}

function loosen(name: string): string {
  return exactSpelling(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f']/g, '')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim()
    .replace(/^(?:the|an?|my|our) /, '')
    .split(' ')
    .map(stem)
    .join(' ');
}

function exactSpelling(name: string): string {
  return fold(name).toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Not always a real singular, but the same for a word's singular and plural, and for its -ise and -ize spellings. */
export function stem(word: string): string {
  if (!word.endsWith('s') && !word.endsWith('e')) return word;
  return word
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=ss|ch|sh|x)es?$|(?<=.[^s])s$/, '')
    .replace(/(?<=...)ise$/, 'ize');
}

function shownName<T>(entry: Named<T>): string {
  return entry.names[0] ?? '';
}

function indexBy<T>(spell: (name: string) => string, entries: readonly Named<T>[]): Index<T> {
  const index: Index<T> = { spellings: [], entries: new Map() };
  for (const entry of entries) {
    for (const spelt of entry.names.map(spell)) {
      index.spellings.push({ entry, spelt });
      if (spelt !== '') index.entries.set(spelt, (index.entries.get(spelt) ?? new Set<Named<T>>()).add(entry));
    }
  }
  return index;
}
