import { overwrite, spansOf } from './markup.ts';

/** Text, and a copy of the same length in which quotations and names are blotted out, to look for punctuation in. */
export interface Masked {
  text: string;
  mask: string;
}

const QUOTATION = /"[^"]*(?:"|$)|(?<!\S)'\p{L}.{0,500}?[.,!?]'(?!\p{L})/gu;
const TITLE = /\b(?:St|Dr|Mr|Mrs|Ms|Mt|Ft|Lt|Sgt|Capt|Cpt|Col|Gen|vs|nos|approx|incl|[Qq]ty|e\.g|i\.e|P\.S)\.(?= )/g;
const BLOT = 'q';

/** The number in "2 x Militia" is a count, not a bullet. */
const BULLET =
  /^[^\p{L}\p{N}"']*(?:(?:(?:order |action |step )?\d{1,3}(?! [x×] )[.):\]]?|\p{L}[)\]]|(?:[a-h]|[ivx]{1,4})\.|[ivx]{2,4}\))(?: [-–—])? +)?/iu;
const FUTURE = "(?:i'm|we're|am|are) (?:going to|gonna)|will|shall";
const OPENER = new RegExp(
  `^(?:${FUTURE}|(?:i|we)(?:'ll)?|then|and|also|next(?! turn)|first|finally|please|so|oh|ok|okay|(?:for )?this turn:?),? +`,
  'i',
);
/** In lower case only, so that a name may end with one. */
const COURTESY = /,? (?:please|pls|thanks|thank you)$/;

/** Returns a function that masks a line. `names` are those in play, which may hold a full stop, a comma or an "and". */
export function maskerFor(names: readonly string[]): (text: string) => Masked {
  const awkward = names
    .filter((name) => /[^\p{L}\p{N} '-]|(?<!\S)(?:and|then|every|each|-)(?!\S)/iu.test(name))
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const named = awkward.length > 0 ? [new RegExp(`(?<!\\S)(?:${awkward.join('|')})(?![\\p{L}\\p{N}])`, 'giu')] : [];
  return (text) => {
    const spans = [QUOTATION, TITLE, ...named].flatMap((pattern) => spansOf(text, pattern));
    return { text, mask: overwrite(text, spans, BLOT) };
  };
}

export function slice({ text, mask }: Masked, start: number, end?: number): Masked {
  return { text: text.slice(start, end), mask: mask.slice(start, end) };
}

/** The first sentence of a line, with its closing punctuation, and what follows it. A `#` starts a comment. */
export function firstSentence(line: Masked): { sentence: Masked; rest: Masked } {
  const from = bulletLength(line.text);
  const stop = /(?<![.!?])(?:(?!\.{2,} \p{Ll})[.!?]+\)?(?: |$))| # .*/u.exec(line.mask.slice(from));
  if (!stop) return { sentence: line, rest: slice(line, line.text.length) };
  const start = from + stop.index;
  const end = stop[0].startsWith(' #') ? start : start + stop[0].trimEnd().length;
  return { sentence: slice(line, 0, end), rest: slice(line, start + stop[0].length) };
}

export function isQuestion({ mask }: Masked): boolean {
  return /\?[.!)]*$/.test(mask.slice(-20));
}

/** The pieces between the matches of a global pattern, as where each starts and ends. */
export function piecesOf({ mask }: Masked, separator: RegExp): { start: number; end: number }[] {
  const cuts = spansOf(mask, separator);
  const starts = [0, ...cuts.map(({ end }) => end)];
  return starts
    .map((start, index) => ({ start, end: cuts[index]?.start ?? mask.length }))
    .filter(({ start, end }) => end > start);
}

/** Without its bullet or number, and without "I", "we", "will", "then" and the like. */
export function withoutOpening(sentence: Masked): Masked {
  return withoutOpeners(slice(sentence, bulletLength(sentence.text)));
}

/** For the middle of a sentence, where a number is a count and not a bullet. */
export function withoutOpeners(clause: Masked): Masked {
  let start = 0;
  for (;;) {
    const opener = OPENER.exec(clause.text.slice(start));
    if (!opener) return slice(clause, start);
    start += opener[0].length;
  }
}

/** Without its closing punctuation, or a last "please". */
export function withoutClosing(sentence: Masked): Masked {
  let end = sentence.mask.length;
  while (end > 0 && '.!, '.includes(sentence.mask.charAt(end - 1))) end -= 1;
  return slice(sentence, 0, COURTESY.exec(sentence.mask.slice(0, end))?.index ?? end);
}

function bulletLength(text: string): number {
  return BULLET.exec(text)?.[0].length ?? 0;
}
