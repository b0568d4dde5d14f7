const MAX_EXCERPT_LENGTH = 60;
const UTF8 = new TextEncoder();
const PLAIN = /^[ -~\n]*$/;
const INVISIBLE = /\p{Cf}|\u034F|[^\P{Cc}\n\t]/gu;

/**
 * Text as its writer saw it: no byte-order marks, zero-width or control characters, plain spaces, straight quotes and
 * one kind of line break. Line numbers are kept.
 */
export function normalise(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[‘’‛ʼ´′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[‐‑−]/g, '-')
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replaceAll('\t', ' ');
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
