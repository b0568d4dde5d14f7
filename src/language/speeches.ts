import type { Passage } from './post.ts';
import { normalise, unquote } from './text.ts';

// A speech is a part of a post that is marked as its writer's own words, such as a letter. Nothing in one is an order.

/** How one kind of speech opens. */
export interface SpeechMarker<Opening extends { text: string }> {
  /** Any post that has such a speech matches this. */
  hint: RegExp;
  /** Matches the space before an opening that follows a sentence. */
  midLine: RegExp;
  /** Reads a line that opens one. Its `text` is whatever follows the colon. A heading needs no colon. */
  read(line: string, needsColon: boolean): Opening | null;
}

export type Speech<Opening> = Opening & {
  line: number;
  /** All of it as it stands in the post, with its opening. */
  written: string;
  /** Its later lines, if nothing but a blank line shows where it ends. They may have been meant as orders. */
  looseLines: string[];
};

/** A bullet or a number before an opening, as the source of a pattern. */
export const BULLET = `[^\\p{L}\\p{N}"']{0,6}(?:\\d{1,2}[.)] )?`;

const CLOSING = /^\W*end (?:of )?(?:the )?(?:letter|proclamation)\W*$/i;

/** Takes the speeches out of a post's passages. One that is quoted is somebody else's, and stays where it is. */
export function takeSpeeches<Opening extends { text: string }>(
  post: string,
  passages: Passage[],
  markers: SpeechMarker<Opening>[],
): { speeches: Speech<Opening>[]; rest: Passage[] } {
  if (!markers.some(({ hint }) => hint.test(post))) return { speeches: [], rest: passages };
  const openingOf = ({ role, text }: Passage): Opening | undefined =>
    role === 'unsaid' ? undefined : markers.flatMap((marker) => marker.read(text, isSpoken(role)) ?? [])[0];
  const pieces = passages.flatMap((passage) => (openingOf(passage) ? [passage] : cutAtOpening(passage, markers)));
  const openings = pieces.map(openingOf);
  const typedLines = normalise(post).split('\n');
  const speeches: Speech<Opening>[] = [];
  const rest: Passage[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const [first, opening] = [pieces[index] as Passage, openings[index]];
    // A spoiler or a heading still divides the post, without its title.
    if (!opening || !isSpoken(first.role)) rest.push(opening ? { ...first, text: '' } : first);
    if (!opening) continue;
    let end = index + 1;
    while (isSpoken(pieces[end]?.role) && !openings[end]) end++;
    const { lines, taken, isLoose } = laterLines(first, opening.text, pieces.slice(index + 1, end), typedLines);
    const later = asParagraphs(lines, first.line);
    const text = unquote(`${opening.text}${later}`.trim().replace(/"(\n+)"/g, '$1'));
    const looseLines = isLoose ? lines.map((each) => each.text) : [];
    speeches.push({ ...opening, text, line: first.line, written: first.text + later, looseLines });
    index += taken;
  }
  return { speeches, rest };
}

function isSpoken(role: Passage['role'] | undefined): boolean {
  return role === 'said' || role === 'aside';
}

/** "Build Wells. Letter to Brand: …" is an order and a letter. */
function cutAtOpening(passage: Passage, markers: Pick<SpeechMarker<never>, 'midLine'>[]): Passage[] {
  const { text, role } = passage;
  const at = Math.min(...markers.map(({ midLine }) => text.search(midLine)).filter((place) => place >= 0));
  if (!isSpoken(role) || at === Infinity) return [passage];
  return [text.slice(0, at), text.slice(at + 1)].map((part) => ({ ...passage, text: part }));
}

interface LaterLines {
  lines: Passage[];
  /** How many passages that uses up, with any closing. */
  taken: number;
  isLoose: boolean;
}

/** A speech ends with its line, unless its writer has shown that it goes on. */
function laterLines(first: Passage, body: string, following: Passage[], typedLines: string[]): LaterLines {
  const through = (count: number, isLoose = false): LaterLines => ({
    lines: following.slice(0, count),
    taken: count,
    isLoose,
  });
  const closing = following.findIndex(({ text }) => CLOSING.test(text));
  if (closing >= 0) return { ...through(closing), taken: closing + 1 };
  if (first.role === 'opens') return through(following.length);

  const hasOddQuote = ({ line }: Passage): boolean => (typedLines[line - 1] ?? '').split('"').length % 2 === 0;
  const quoteEnds = body.startsWith('"') && hasOddQuote(first) ? following.findIndex(hasOddQuote) : -1;
  if (quoteEnds >= 0) return through(quoteEnds + 1);
  if (body !== '' && !body.endsWith(',')) return through(0);

  // The rest of the paragraph. A greeting, such as "Dear Brand,", leads on to the next.
  const stops = following.findIndex(({ line }, index) => {
    const before = following[index - 1];
    return before !== undefined && line > before.line + 1 && !before.text.endsWith(',');
  });
  return through(stops < 0 ? following.length : stops, true);
}

function asParagraphs(lines: Passage[], firstLine: number): string {
  const gap = (line: number, index: number): string =>
    line > (lines[index - 1]?.line ?? firstLine) + 1 ? '\n\n' : '\n';
  return lines.map(({ line, text }, index) => gap(line, index) + text).join('');
}
