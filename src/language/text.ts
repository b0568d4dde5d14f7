const MAX_EXCERPT_LENGTH = 60;
const UTF8 = new TextEncoder();
const PLAIN = /^[ -~\n]*$/;

/** A joiner is part of an emoji such as the artist, and of the spelling of scripts such as Persian. Tags make some flags. */
const MEANINGFUL = [
  /(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})/u,
  /(?<=\p{Lo}\p{M}{0,3})[\u200C\u200D]/u,
  /(?<=\u{1F3F4})[\u{E0030}-\u{E007A}]{3,7}\u{E007F}/u,
];
const INVISIBLE = /\p{Cf}|\u034F|[^\P{Cc}\n\t]/gu;
const INVISIBLE_OR_MEANINGFUL = new RegExp(
  `(${MEANINGFUL.map(({ source }) => source).join('|')})|${INVISIBLE.source}`,
  'gu',
);

/** All but signs such as №, ™, ² and Ⅳ, which Unicode would spell out as if they were letters in another typeface. */
const NOT_SIGNS = /[^\p{So}\p{No}\p{Nl}\p{Extended_Pictographic}ªº]+/gu;

/**
 * Text as its writer saw it: no stray invisible characters, plain spaces and letters, straight quotes and one kind of line
 * break. Line numbers are kept, and so is every sign and emoji.
 */
export function normalise(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[‘’‛ʼ´′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[‐‑−]/g, '-')
    .replace(INVISIBLE_OR_MEANINGFUL, '$1')
    .replace(NOT_SIGNS, (letters) => letters.normalize('NFKC'))
    .replaceAll('\t', ' ');
}

/** For comparing, never for keeping: it also spells out signs and drops every joiner, so "№ 5" is "No 5". */
export function fold(text: string): string {
  return PLAIN.test(text) ? text : normalise(text).replace(INVISIBLE, '').normalize('NFKC');
}

/** "a", "a and b", "a, b and c" */
export function joinWords(words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** "1 turn", "2 turns" */
export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function byteLength(text: string): number {
  return UTF8.encode(text).length;
}

/** One line, with single spaces. */
export function squeeze(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Without the double quotation marks around it, if it has them. */
export function unquote(text: string): string {
  return /^"([^"]*)"$/.exec(text)?.[1]?.trim() ?? text;
}

/** The start of a text, on one line, for a message to quote. */
export function excerpt(text: string): string {
  const line = squeeze(text);
  return line.length > MAX_EXCERPT_LENGTH ? `${line.slice(0, MAX_EXCERPT_LENGTH)}…` : line;
}
