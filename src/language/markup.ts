/** A stretch of a post, from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

const DECORATIONS =
  'b|i|u|s|strike|del|quote|color|colour|size|font|center|centre|left|right|justify|indent|list|ul|ol|li|code|icode|' +
  'plain|spoiler|ispoiler|hider?|url|user|mention|heading|h[1-6]|hr|sub|sup|highlight|table|tr|td|th';
const ATTRIBUTES = '(?:[= ][^\\]\\n]{0,200})?';
const TAG = new RegExp(`\\[/?(?:${DECORATIONS})${ATTRIBUTES}\\]`, 'gi');

/** The words without their BBCode or Markdown. An underscore inside a word is part of the word. */
export function stripMarkup(text: string): string {
  return text
    .replace(/\[img[^\]\n]{0,200}\][^[\n]{0,500}\[\/img\]/gi, '')
    .replace(TAG, '')
    .replace(/^```\w*$/, '')
    .replace(/\\([^\p{L}\p{N}\s])/gu, '$1')
    .replace(/[*`]|\|\||(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gu, '');
}

/** What a post quotes or strikes out: words that it shows without saying them. */
export function unsaidSpans(post: string): Span[] {
  const markdown = [/^ *>>> [\s\S]*/gm, /^ *>.*/gm, /~~(?:.|\n(?!\n))+?~~|~~.*/g, /(?<!\S)(?=\S*\u0336)\S+/g];
  const html = /<(s|strike|del)>(?:[^<]{0,2000}<\/\1>|.*)/gi;
  return [
    ...['quote', 's|strike|del'].flatMap((names) => taggedSpans(post, names, 'line')),
    ...[...markdown, html].flatMap((pattern) => spansOf(post, pattern)),
  ];
}

/** Each spoiler, with its title. */
export function spoilers(post: string): (Span & { title: string })[] {
  return taggedSpans(post, 'spoiler|hider?', 'post').map((span) => ({
    ...span,
    title: spoilerTitle(post.slice(span.start, post.indexOf(']', span.start) + 1)),
  }));
}

export function spoilerTitle(tag: string): string {
  return tag.replace(/^\[\/?\w+(?: title)?[= ]?["']?|["']?\]$/g, '');
}

export function spansOf(text: string, pattern: RegExp): Span[] {
  // Most searches find nothing, and `matchAll` copies its pattern before it looks.
  if (text.search(pattern) < 0) return [];
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

/** The same text with the spans overwritten, so that every position and line number is kept. */
export function overwrite(text: string, spans: readonly Span[], filler: string): string {
  let result = '';
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(result.length, start);
    result += text.slice(result.length, end).replace(/[^\n]/g, filler);
  }
  return result + text.slice(result.length);
}

/** Tags nest. One that is never closed lasts to the end of its line, or of the post. */
function taggedSpans(post: string, names: string, unclosedTo: 'line' | 'post'): Span[] {
  const spans: Span[] = [];
  const open: number[] = [];
  for (const { start, end } of spansOf(post, new RegExp(`\\[/?(?:${names})${ATTRIBUTES}\\]`, 'gi'))) {
    if (post[start + 1] !== '/') open.push(start);
    else spans.push({ start: open.pop() ?? start, end });
  }
  const lineEnd = (start: number): number => (unclosedTo === 'line' ? post.indexOf('\n', start) : -1);
  return [...spans, ...open.map((start) => ({ start, end: lineEnd(start) < 0 ? post.length : lineEnd(start) }))];
}
