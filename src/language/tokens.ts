import { distance } from 'fastest-levenshtein';
import { stem } from './names.ts';

/** Something of the game's that a sentence names. */
export interface Mention<Kind extends string> {
  kind: Kind;
  name: string;
  /** How it is written, where `name` is an id. */
  spelt?: string;
}

/** A word, a number, a punctuation mark, a quotation, or all the words of one name. */
export interface Token<Kind extends string = string> {
  kind: Kind | 'word' | 'number' | 'mark' | 'speech';
  /** As typed. */
  text: string;
  /** In lower case and without apostrophes. A name or a number is its kind, as in "<building>". */
  word: string;
  /** What a name stands for, or a number in digits. */
  name: string;
  start: number;
  end: number;
  /** It only nearly spells a name or a verb. */
  isMisspelt?: boolean;
}

const PIECE =
  /"[^"]*(?:"|$)|(?<!\S)'\p{L}.{0,500}?[.,!?]'(?!\p{L})|(?<![\p{L}\d.])[x×] ?\d+(?![\d\p{L}])|\d+(?:st|nd|rd|th)\b|\d+(?:[.,]\d+)*(?: ?[x×](?!\p{L}))?|[pP]\d+\b|\p{L}[\p{L}\p{M}]*(?:'\p{L}+)*|[-=]*>|[→⇒➜➡➔⟶»]|(?<!\p{L})-|-(?!\p{L})|\.{2,}|\p{Emoji_Presentation}|[,;:()[\]+&@/|=–—!?]/gu;
/** Without its apostrophe each of these would be another word, so it stands as its nearest kin. */
const CONTRACTIONS = new Map(Object.entries({ "it's": 'it', "we're": 'im', "we'll": 'ill', "she'll": 'hell' }));
const ARROW = /^(?:[-=]*>|[→⇒➜➡➔⟶»])$/;
const NUMBERS = new Map<string, number>([
  ...'zero one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, n) => [word, n] as const),
  ...Object.entries({ single: 1, couple: 2, pair: 2, brace: 2, both: 2, trio: 3, dozen: 12, twenty: 20 }),
]);

export function tokenise<Kind extends string>(text: string): Token<Kind>[] {
  return [...text.matchAll(PIECE)].map(({ 0: piece, index }): Token<Kind> => {
    const place = { text: piece, start: index, end: index + piece.length };
    const word = plainWord(piece);
    if (/^["']/.test(piece))
      return { ...place, kind: 'speech', word: '<speech>', name: piece.replace(/^.|["']$/g, '') };
    const digits = /^[x×]? ?(\d[\d.,]*) ?[x×]?$/.exec(word)?.[1] ?? NUMBERS.get(word)?.toString();
    if (digits !== undefined) return { ...place, kind: 'number', word: '<number>', name: digits };
    if (/^[\p{L}\d]/u.test(piece)) return { ...place, kind: 'word', word, name: '' };
    return {
      ...place,
      kind: 'mark',
      word: ARROW.test(piece) ? '→' : piece.replace(/[–—]/, '-').replace(/\p{Emoji_Presentation}/u, ';'),
      name: '',
    };
  });
}

/** The tokens as one string, for testing with a pattern. Names are hidden, so none can pass for a cue. */
export function wordsOf(tokens: readonly Token[]): string {
  return tokens.map(({ word }) => word).join(' ');
}

/** A pattern for whole words of `wordsOf`. Its source may run over several lines. */
export function cue(source: string): RegExp {
  return new RegExp(`(?<![^ ])(?:${source.replace(/\s*\n\s*/g, '')})(?![^ ])`);
}

const wordSets = new Map<string, ReadonlySet<string>>();

function setOf(words: string): ReadonlySet<string> {
  let set = wordSets.get(words);
  if (!set) {
    set = new Set(words.split(/\s+/));
    wordSets.set(words, set);
  }
  return set;
}

/** Each list is a constant, of words divided by spaces. It may have kinds of name in it, such as "<number>". */
export function isOneOf(token: Pick<Token, 'word'> | undefined, ...lists: string[]): boolean {
  if (token === undefined) return false;
  for (const list of lists) if (setOf(list).has(token.word)) return true;
  return false;
}

export function hasOneOf(tokens: readonly Token[], ...lists: string[]): boolean {
  return tokens.some((token) => isOneOf(token, ...lists));
}

export function isCapitalised(token: Token | undefined): boolean {
  return /^\p{Lu}/u.test(token?.text ?? '');
}

/** Counts two letters in each other's places as one slip. */
export function slips(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  const isSwap = edits === 2 && [...typed].sort().join('') === [...meant].sort().join('');
  return isSwap ? 1 : edits;
}

function plainWord(piece: string): string {
  const lower = CONTRACTIONS.get(piece.toLowerCase()) ?? piece.toLowerCase();
  return /^[a-z\d]*$/.test(lower) ? lower : lower.normalize('NFD').replace(/[\u0300-\u036f']/g, '');
}

/** Names of any number of words, found in a sentence wherever they stand. Case, accents and plurals do not matter. */
export class NameFinder<Kind extends string> {
  private readonly byKey = new Map<string, Mention<Kind>[]>();
  private longest = 1;

  add(text: string, mention: Mention<Kind>): void {
    const tokens = tokenise(text.replace(/^the /i, ''));
    const key = keyOf(tokens);
    const known = this.byKey.get(key) ?? [];
    if (key === '' || known.some(({ kind, name }) => kind === mention.kind && name === mention.name)) return;
    this.byKey.set(key, [...known, mention]);
    this.longest = Math.max(this.longest, tokens.length);
  }

  /** The longest name that starts at this token, with all that it may stand for. */
  at(tokens: readonly Token[], start: number): { length: number; mentions: Mention<Kind>[] } | undefined {
    let found: { length: number; mentions: Mention<Kind>[] } | undefined;
    let key = '';
    for (let length = 1; length <= this.longest; length += 1) {
      const token = tokens[start + length - 1];
      if (!token) break;
      key += (length > 1 ? ' ' : '') + keyOf([token]);
      const mentions = this.byKey.get(key);
      if (mentions) found = { length, mentions };
    }
    return found;
  }

  /** What these words are the start of, as "sup" is of Supplies. */
  startedBy(tokens: readonly Token[]): Mention<Kind>[] {
    const typed = keyOf(tokens);
    return this.where((key) => key.startsWith(typed));
  }

  /** What this word is the end of, as "shop" is of Workshop. */
  endedBy(token: Token): Mention<Kind>[] {
    const typed = keyOf([token]);
    return this.where((key) => key.endsWith(typed));
  }

  /** The names that have these letters in this order, as "mkt" is of Marketplace. Initials come before any other. */
  spelling(letters: string): Mention<Kind>[] {
    const initials = this.where((key) => key.replace(/(\S)\S* ?/g, '$1') === letters);
    const pattern = new RegExp(`^${[...letters.replace(/[^a-z]/g, '')].join('.*')}`);
    const found = initials.length > 0 ? initials : this.where((key) => pattern.test(key));
    const ending = found.filter(({ name }) => name.toLowerCase().endsWith(letters.slice(-1)) && letters.length > 2);
    return ending.length === 1 ? ending : found;
  }

  /** What these words nearly spell. Few slips change the first letter, and many words differ only by it. */
  nearly(tokens: readonly Token[]): Mention<Kind>[] {
    const typed = keyOf(tokens);
    const allowed = typed.length > 6 ? 2 : 1;
    return this.where((key) => key.length > 3 && key[0] === typed[0] && slips(typed, key) <= allowed);
  }

  private where(fits: (key: string) => boolean): Mention<Kind>[] {
    const found = new Map<string, Mention<Kind>>();
    for (const [key, mentions] of this.byKey) {
      if (fits(key)) for (const mention of mentions) found.set(`${mention.kind} ${mention.name}`, mention);
    }
    return [...found.values()];
  }
}

function keyOf(tokens: readonly Token[]): string {
  return tokens.map(({ kind, word, text }) => (kind === 'word' ? stem(word) : text.toLowerCase())).join(' ');
}
