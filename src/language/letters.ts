import { MAX_LETTER_LENGTH, type Recipients, TO_REFEREE, type WrittenLetter } from '../engine/letters.ts';
import type { Seat } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import { Lexicon } from './names.ts';
import { BULLET, type SpeechMarker } from './speeches.ts';
import { joinWords, normalise } from './text.ts';

export type Addressee = Pick<Seat, 'id' | 'name' | 'handles'>;

/** A letter as it was typed, before its address has been looked up. */
export interface TypedLetter {
  address: string;
  text: string;
  inCharacter: boolean;
}

const OOC = 'ooc|out[ -]of[ -]character';
const KIND = `(?:(?:${OOC}|ic|private|secret|sealed|open) )*`;
const LEAD = `${BULLET}(?:\\(?(?:${OOC}|ic)[:)\\]] ?)?(?:(?:i|we|s?he) )?(?:(?:send|write)s? )?(?:an? )?`;
const NAMED = '(?:letter|(?:write|whisper)(?= to ))';
const OPENING = new RegExp(`^(${LEAD}${KIND})${NAMED}(?: to ([^:]{1,300}?))? ?(?::(.*))?$`, 'isu');
const MID_LINE = new RegExp(`(?<=[.;!?]) (?=${KIND}${NAMED} to [^:.]{1,300}:)`, 'iu');
const MOOD_AFTER = new RegExp(`,? ?[([]?\\b(${OOC}|ic|in[ -]character|in secret|secretly|privately)[)\\]]?$`, 'i');
const IS_OOC = new RegExp(`\\b(?:${OOC})\\b`, 'i');
const EVERYONE = /^(?:every(?:one|body)|all(?: (?:the )?(?:players|warlords))?)$/i;

/** "letter to Brand: …" on one line. Null for any other text. */
export function typedLetter(line: string, needsColon: boolean = true): TypedLetter | null {
  const [, lead = '', to, text] = OPENING.exec(line.trim()) ?? [];
  const address = to ?? (/\bopen $/i.test(lead) ? 'everyone' : undefined);
  if (address === undefined || (needsColon && text === undefined)) return null;
  const inCharacter = !IS_OOC.test(`${lead} ${MOOD_AFTER.exec(address)?.[1] ?? ''}`);
  return { address: address.replace(MOOD_AFTER, ''), text: (text ?? '').trim(), inCharacter };
}

export const LETTER: SpeechMarker<TypedLetter> = {
  hint: /letter|(?:write|whisper) to/i,
  midLine: MID_LINE,
  read: typedLetter,
};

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
