import { MAX_LETTER_LENGTH, type Recipients, TO_REFEREE, type WrittenLetter } from '../engine/letters.ts';
import type { Seat } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import { Lexicon } from './names.ts';
import type { Passage } from './post.ts';
import { joinWords, normalise, unquote } from './text.ts';

export type Addressee = Pick<Seat, 'id' | 'name' | 'handles'>;

/** A letter as it was typed, before its address has been looked up. */
export interface TypedLetter {
  address: string;
  text: string;
  inCharacter: boolean;
}

export interface PostedLetter extends TypedLetter {
  line: number;
  /** All of it as it stands in the post, with its opening. */
  written: string;
  /** Its later lines, if nothing but a blank line shows where it ends. They may have been meant as orders. */
  looseLines: string[];
}

const OOC = 'ooc|out[ -]of[ -]character';
const KIND = `(?:(?:${OOC}|ic|private|secret|sealed|open) )*`;
const LEAD = `[^\\p{L}\\p{N}"']{0,6}(?:\\d{1,2}[.)] )?(?:\\(?(?:${OOC}|ic)[:)\\]] ?)?(?:(?:send|write) )?(?:an? )?`;
const OPENING = new RegExp(`^(${LEAD}${KIND})letter(?: to ([^:]{1,300}?))? ?(?::(.*))?$`, 'isu');
const MID_LINE = new RegExp(`(?<=[.;!?]) (?=${KIND}letter to [^:.]{1,300}:)`, 'iu');
const MOOD_AFTER = new RegExp(`,? ?[([]?\\b(${OOC}|ic|in[ -]character|in secret|secretly|privately)[)\\]]?$`, 'i');
const IS_OOC = new RegExp(`\\b(?:${OOC})\\b`, 'i');
const CLOSING = /^\W*end (?:of )?(?:the )?letter\W*$/i;
const EVERYONE = /^(?:every(?:one|body)|all(?: (?:the )?(?:players|warlords))?)$/i;

/** "letter to Brand: …" on one line. Null for any other text. */
export function typedLetter(line: string, needsColon: boolean = true): TypedLetter | null {
  const [, lead = '', to, text] = OPENING.exec(line.trim()) ?? [];
  const address = to ?? (/\bopen $/i.test(lead) ? 'everyone' : undefined);
  if (address === undefined || (needsColon && text === undefined)) return null;
  const inCharacter = !IS_OOC.test(`${lead} ${MOOD_AFTER.exec(address)?.[1] ?? ''}`);
  return { address: address.replace(MOOD_AFTER, ''), text: (text ?? '').trim(), inCharacter };
}

/** Takes the letters out of a post, so that nothing in one is read as an order. A quoted letter is somebody else's. */
export function takeLetters(post: string, passages: Passage[]): { letters: PostedLetter[]; rest: Passage[] } {
  if (!/letter/i.test(post)) return { letters: [], rest: passages };
  const typedLines = normalise(post).split('\n');
  const pieces = passages.flatMap(atMidLineLetter);
  const openings = pieces.map(({ role, text }) => (role === 'unsaid' ? null : typedLetter(text, isSpoken(role))));
  const letters: PostedLetter[] = [];
  const rest: Passage[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const [first, opening] = [pieces[index] as Passage, openings[index]];
    if (!opening || !isSpoken(first.role)) rest.push(opening ? { ...first, text: '' } : first);
    if (!opening) continue;
    let end = index + 1;
    while (isSpoken(pieces[end]?.role) && !openings[end]) end++;
    const { lines, taken, isLoose } = laterLines(first, opening.text, pieces.slice(index + 1, end), typedLines);
    const later = asParagraphs(lines, first.line);
    const text = unquote(`${opening.text}${later}`.trim().replace(/"(\n+)"/g, '$1'));
    const looseLines = isLoose ? lines.map((each) => each.text) : [];
    letters.push({ ...opening, text, line: first.line, written: first.text + later, looseLines });
    index += taken;
  }
  return { letters, rest };
}

function isSpoken(role: Passage['role'] | undefined): boolean {
  return role === 'said' || role === 'aside';
}

/** "Build Wells. Letter to Brand: …" is an order and a letter. */
function atMidLineLetter(passage: Passage): Passage[] {
  const { text, role } = passage;
  const at = isSpoken(role) && !typedLetter(text) ? text.search(MID_LINE) : -1;
  return at < 0 ? [passage] : [text.slice(0, at), text.slice(at + 1)].map((part) => ({ ...passage, text: part }));
}

interface LaterLines {
  lines: Passage[];
  /** How many passages that uses up, with any closing. */
  taken: number;
  isLoose: boolean;
}

/** A letter ends with its line, unless its writer has shown that it goes on. */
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

/** `writer` is a seat's id, or `TO_REFEREE`. */
export function addressed(letter: TypedLetter, writer: string, seats: readonly Addressee[]): WrittenLetter {
  const to = withoutWriter(readAddress(letter.address, seats), writer);
  return { to, text: checkedLetterText(letter.text), inCharacter: letter.inCharacter };
}

/** "Brand", "Brand, Cinder and the referee" or "everyone". One word of a name will do, if no other name has it. */
export function readAddress(address: string, seats: readonly Addressee[]): Recipients {
  const whole = address.trim();
  const people = [...seats, { id: TO_REFEREE, name: 'the referee', handles: ['ref', 'GM', 'DM'] }];
  const names = Lexicon.by('player', people, ({ id, name, handles }) => [name, id, ...handles]);
  const words = Lexicon.by('player', seats, ({ name }) => name.split(' '));
  const one = names.find(whole);
  if (one) return [one.id];
  if (EVERYONE.test(whole)) return 'everyone';
  const parts = whole.split(/,|&|\+| and /i).map((part) => part.trim());
  return parts.filter(Boolean).map((part) => (names.find(part) ?? words.find(part) ?? names.read(part)).id);
}

export function withoutWriter(to: Recipients, writer: string): Recipients {
  if (to === 'everyone') return to;
  const others = [...new Set(to)].filter((id) => id !== writer).sort();
  return others.length > 0 ? others : refuse('Say who the letter is for: someone other than yourself.');
}

export function checkedLetterText(typed: string): string {
  const text = typed.replace(/\r\n?/g, '\n').trim();
  if (normalise(text).trim() === '') refuse('The letter is empty.');
  if (text.length <= MAX_LETTER_LENGTH) return text;
  const [length, most] = [text.length, MAX_LETTER_LENGTH].map((count) => count.toLocaleString('en'));
  return refuse(`This letter has ${length} characters, and the limit is ${most}. Shorten it, or send it in parts.`);
}

export function nameOfAddressee(id: string, seats: readonly Addressee[]): string {
  return id === TO_REFEREE ? 'the referee' : (seats.find((seat) => seat.id === id)?.name ?? id);
}

/** "Brand and the referee" */
export function describeRecipients(to: Recipients, seats: readonly Addressee[]): string {
  return to === 'everyone' ? to : joinWords(to.map((id) => nameOfAddressee(id, seats)));
}
