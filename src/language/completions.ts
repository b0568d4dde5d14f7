import { attempt, Refusal } from '../engine/refusal.ts';
import type { Phrasing } from './grammar.ts';
import { type Part, splitWords } from './patterns.ts';

/** A part of a pattern that the text from `from` on may be the start of. */
export interface OpenPart {
  part: Part;
  from: number;
  /** The pattern's first word, however the writer spelt it. */
  verb: string;
}

/** Longer than any half-typed sentence that is worth finishing. */
const MAX_WORDS = 40;

/** What may stand at the end of a half-typed sentence, in every phrasing that fits what comes before it. */
export function openParts<Context>(
  phrasings: readonly Phrasing<Context, unknown>[],
  text: string,
  context: Context,
): OpenPart[] {
  const words = splitWords(text);
  if (!/[^\s,:]$/.test(text)) words.push({ lower: '', start: text.length, end: text.length });
  if (words.length > MAX_WORDS) return [];

  function walk(phrasing: Phrasing<Context, unknown>, parts: Part[], verb: string, start: number): OpenPart[] {
    const [part, ...later] = parts;
    const word = words[start];
    if (!part || !word) return [];
    const here = { part, from: word.start, verb };
    if (part.type === 'word') {
      if (start === words.length - 1) return [here];
      return part.spellings.includes(word.lower) ? walk(phrasing, later, verb, start + 1) : [];
    }
    const reads = (end: number): boolean =>
      !(attempt(() => phrasing.readers[part.reader]?.(text.slice(word.start, end), context)) instanceof Refusal);
    const onward = words
      .slice(start, -1)
      .flatMap(({ end }, extra) => (reads(end) ? walk(phrasing, later, verb, start + extra + 1) : []));
    return [here, ...onward];
  }

  return phrasings.flatMap((phrasing) =>
    phrasing.variants.flatMap((parts) =>
      walk(phrasing, parts, parts[0]?.type === 'word' ? (parts[0].spellings[0] ?? '') : '', 0),
    ),
  );
}
