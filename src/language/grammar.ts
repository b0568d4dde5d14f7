import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import { Lexicon } from './names.ts';
import { expandPattern, type Part, splitWords, type Word } from './patterns.ts';
import { joinWords } from './text.ts';

/** Reads the words in one slot of a pattern, or refuses them. */
export type SlotReaders<Context> = Record<string, (text: string, context: Context) => unknown>;

type SlotsIn<Pattern> = Pattern extends `${string}{${infer Slot}}${infer Rest}` ? Slot | SlotsIn<Rest> : never;
type RequiredPart<Pattern> = Pattern extends `${infer Head}[${string}]${infer Rest}`
  ? `${Head}${RequiredPart<Rest>}`
  : Pattern;
type NameOf<Slot> = Slot extends `${infer Name}:${string}` ? Name : Slot & string;
type ReaderOf<Slot> = Slot extends `${string}:${infer Reader}` ? Reader : Slot;
type Filled<Readers, Slots> = {
  [Slot in Slots & string as NameOf<Slot>]: Readers[ReaderOf<Slot> & keyof Readers] extends (
    ...args: never[]
  ) => infer Value
    ? Value
    : never;
};

/** The values of a pattern's slots, by name. Those inside square brackets may be missing. */
export type SlotValues<Readers, Pattern> = Filled<Readers, SlotsIn<RequiredPart<Pattern>>> &
  Partial<Filled<Readers, SlotsIn<Pattern>>>;

/** One way to say one thing. */
export interface Phrasing<Context, Meaning> {
  pattern: string;
  variants: Part[][];
  readers: SlotReaders<Context>;
  build(values: Record<string, unknown>, context: Context): Meaning;
}

/**
 * Returns `phrasing`, which pairs a pattern with its meaning:
 *
 *     phrasing('build|erect {building} [in {place:province}]', ({ building, place }) => …)
 *
 * `a|b` is either word, `[…]` is optional, and `{name:reader}` is one or more words, read by that reader.
 */
export function phrasingsWith<Context, Meaning>() {
  return <Readers extends SlotReaders<Context>>(readers: Readers) =>
    <Pattern extends string>(
      pattern: Pattern,
      build: (values: SlotValues<Readers, Pattern>, context: Context) => Meaning,
    ): Phrasing<Context, Meaning> => ({
      pattern,
      variants: expandPattern(pattern),
      readers,
      build: build as Phrasing<Context, Meaning>['build'],
    });
}

/** An optional slot that was left out is `undefined`, which plain JSON cannot hold. This drops such keys. */
export function withoutBlanks<Meaning extends object>(meaning: Meaning): Meaning {
  return JSON.parse(JSON.stringify(meaning));
}

/** Bounds the search for ways to split a sentence. Only a pattern's last slot may be longer. */
const MAX_WORDS_IN_SLOT = 40;
const MAX_USAGES = 4;

/** Its message shows the patterns, which suits a referee and not a player. */
export class NoPatternFits extends Refusal {}

interface Miss {
  refusal: Refusal;
  /** How much of the pattern was understood. The miss that got furthest is the one worth reporting. */
  progress: number;
}

/** A language: phrasings tried in order. Every split of the words is tried, so a name may contain a keyword. */
export class Grammar<Context, Meaning> {
  readonly phrasings: readonly Phrasing<Context, Meaning>[];
  private readonly byVerb = new Map<string, Phrasing<Context, Meaning>[]>();
  private readonly verbs: Lexicon<string>;

  /** Every pattern starts with a word, which is its verb. */
  constructor(phrasings: readonly Phrasing<Context, Meaning>[]) {
    this.phrasings = phrasings;
    for (const phrasing of phrasings) {
      const verbs = new Set(phrasing.variants.flatMap(([first]) => (first?.type === 'word' ? first.spellings : [])));
      for (const verb of verbs) this.byVerb.set(verb, [...(this.byVerb.get(verb) ?? []), phrasing]);
    }
    this.verbs = Lexicon.of('command', [...this.byVerb.keys()]);
  }

  isVerb(word: string): boolean {
    return this.byVerb.has(word.toLowerCase());
  }

  /** The verbs that a word nearly spells. */
  suggestVerbs(word: string): string[] {
    return this.verbs.suggest(word);
  }

  /** Reads the whole of a normalised sentence, or refuses with the most telling reason. */
  read(sentence: string, context: Context): Meaning {
    const words = splitWords(sentence);
    const verb = words[0]?.lower ?? refuse('There is nothing to read.');
    const phrasings = this.byVerb.get(verb) ?? this.refuseVerb(verb);
    const misses: Miss[] = [];
    for (const phrasing of phrasings) {
      for (const parts of phrasing.variants) {
        if (!hasKeywords(parts, words)) continue;
        const found = match({ phrasing, parts, sentence, words, context, misses });
        if (found) return found.meaning;
      }
    }
    const [furthest] = misses.sort((a, b) => b.progress - a.progress);
    if (furthest) throw furthest.refusal;
    const usages = [...new Set(phrasings.map(({ pattern }) => `"${usage(pattern)}"`))].slice(0, MAX_USAGES);
    throw new NoPatternFits(`That does not read as ${joinWords(usages, 'or')}.`);
  }

  private refuseVerb(verb: string): never {
    const near = this.suggestVerbs(verb);
    return refuse(`"${verb}" is not a command.${near.length > 0 ? ` Did you mean ${joinWords(near, 'or')}?` : ''}`);
  }
}

interface Search<Context, Meaning> {
  phrasing: Phrasing<Context, Meaning>;
  parts: Part[];
  sentence: string;
  words: Word[];
  context: Context;
  misses: Miss[];
}

function match<Context, Meaning>(search: Search<Context, Meaning>): { meaning: Meaning } | undefined {
  const { phrasing, parts, sentence, words, context, misses } = search;
  const fits = fitter(parts, words);
  const keywords = parts.filter((part) => part.type === 'word').length;

  function tryReading<T>(read: () => T, slotsRead: number): { meaning: T } | undefined {
    const meaning = attempt(read);
    if (!(meaning instanceof Refusal)) return { meaning };
    misses.push({ refusal: meaning, progress: keywords + slotsRead });
    return undefined;
  }

  function from(index: number, start: number, values: Record<string, unknown>): { meaning: Meaning } | undefined {
    const part = parts[index];
    const slotsRead = Object.keys(values).length;
    if (!part) return tryReading(() => phrasing.build(values, context), slotsRead + 1);
    if (part.type === 'word') return from(index + 1, start + 1, values);

    const reader = phrasing.readers[part.reader];
    if (!reader) throw new Error(`The pattern "${phrasing.pattern}" names an unknown reader.`);
    for (const end of slotEnds(parts, words, index, start).filter((end) => fits(index + 1, end))) {
      const text = sentence.slice(words[start]?.start, words[end - 1]?.end);
      const slot = tryReading(() => reader(text, context), slotsRead);
      const found = slot && from(index + 1, end, { ...values, [part.name]: slot.meaning });
      if (found) return found;
    }
    return undefined;
  }

  return fits(0, 0) ? from(0, 0, {}) : undefined;
}

/** Most ways to say a thing fail this quick test, which spares them the search. */
function hasKeywords(parts: Part[], words: Word[]): boolean {
  if (parts.length > words.length) return false;
  return parts.every((part) => part.type === 'slot' || words.some(({ lower }) => part.spellings.includes(lower)));
}

/** Whether the parts from `index` on can cover the words from `start` on, judging by keywords alone. */
function fitter(parts: Part[], words: Word[]): (index: number, start: number) => boolean {
  const answers = new Map<number, boolean>();
  return function fits(index: number, start: number): boolean {
    const part = parts[index];
    const word = words[start];
    if (!part || !word) return !part && !word;
    if (part.type === 'word') return part.spellings.includes(word.lower) && fits(index + 1, start + 1);

    const key = start * parts.length + index;
    const answer = answers.get(key) ?? slotEnds(parts, words, index, start).some((end) => fits(index + 1, end));
    answers.set(key, answer);
    return answer;
  };
}

function slotEnds(parts: Part[], words: Word[], index: number, start: number): number[] {
  if (index === parts.length - 1) return [words.length];
  const longest = Math.min(MAX_WORDS_IN_SLOT, words.length - start - 1);
  const ends: number[] = [];
  while (ends.length < longest) ends.push(start + 1 + ends.length);
  return ends;
}

/** A pattern as help shows it: "build BUILDING [in PLACE]". */
export function usage(pattern: string): string {
  return pattern
    .replace(/\|[^\s\]]+/g, '')
    .replace(/\{(\w+)(?::\w+)?\}/g, (_, name: string) => name.toUpperCase())
    .replace(/ (?=[,:])/g, '');
}
