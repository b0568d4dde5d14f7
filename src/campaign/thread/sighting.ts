import type { Post } from '../../engine/sealed-orders.ts';
import { overwrite, spansOf, stripMarkup, unsaidSpans } from '../../language/markup.ts';
import type { ThreadPost } from '../../language/thread.ts';
import { asIfSure } from '../../language/unsure.ts';
import { type EntryHeader, type Sighting, sightingSchema } from '../../store/entry.ts';
import { digest } from '../secrets.ts';

const DIGEST_LENGTH = 12;
const MAX_WHEN_LENGTH = 100;
const MAX_AUTHOR_LENGTH = 60;
/** No post's key holds one. */
const DIVIDER = '\t';
const FIELDS = Object.keys(sightingSchema.shape) as (keyof Sighting)[];

/** How the page showed a post, to know it by when it is pasted again. */
export function sightingOf(post: ThreadPost): Sighting {
  const { key, author, id, number, when, form, edited, doubt, text } = post;
  return {
    key,
    author: author?.slice(0, MAX_AUTHOR_LENGTH) ?? null,
    id,
    number,
    when: when?.slice(0, MAX_WHEN_LENGTH) ?? null,
    form,
    edited,
    doubted: doubt !== null,
    ...digestsOf(text),
  };
}

export function digestsOf(text: string): Pick<Sighting, 'text' | 'words' | 'said'> {
  const said = overwrite(asIfSure(text), unsaidSpans(asIfSure(text)), ' ');
  return { text: shortDigest(text), words: shortDigest(ownWords(text)), said: shortDigest(ownWords(said)) };
}

export function shortDigest(text: string): string {
  return digest(text).slice(0, DIGEST_LENGTH);
}

/** The lines that are not quotation, struck out or not, since plain text cannot tell. */
export function ownLines(text: string): string[] {
  const sure = asIfSure(text);
  const quoted = unsaidSpans(sure).filter(({ start }) => /^(?: *>|\[quote)/i.test(sure.slice(start, start + 20)));
  return overwrite(sure, [...quoted, ...spansOf(sure, /^(?:show )?spoiler\b.*/gim)], ' ')
    .split('\n')
    .filter((line) => lettersOf(line) !== '');
}

/** The same for a post's text, its HTML and its export. */
export function ownWords(text: string): string {
  return ownLines(text).map(lettersOf).join('');
}

/** A list's numbers are left out, because a browser does not copy them as text. */
export function lettersOf(line: string): string {
  return stripMarkup(line)
    .toLowerCase()
    .replace(/^\s*\d+\. |[^\p{L}\p{N}]+/gu, '');
}

/**
 * The key that a read post is given. It carries the sighting, so that a client which files only the seat, the key and
 * its own correction of the text has still said what the page showed.
 */
export function sealKey(sighting: Sighting): string {
  return `${sighting.key}${DIVIDER}${JSON.stringify(FIELDS.slice(1).map((field) => sighting[field]))}`;
}

/** With the key that the game files it under. */
export function withPlainKey<Keyed extends Post>(post: Keyed): Keyed {
  return post.key === undefined ? post : { ...post, key: unsealKey(post.key)?.key ?? post.key };
}

/** What the journal keeps of a forum post, to know it when it is pasted again. */
export function markOf({ key, text }: Post): EntryHeader['post'] {
  if (key === undefined) return null;
  const seen = unsealKey(key);
  return { key: digest(seen?.key ?? key), digest: digest(text), ...(seen && { seen }) };
}

/** Null for a key that `sealKey` did not make. */
function unsealKey(sealed: string): Sighting | null {
  const [key, rest] = sealed.split(DIVIDER);
  if (rest === undefined) return null;
  try {
    const values: unknown[] = [key, ...JSON.parse(rest)];
    return sightingSchema.parse(Object.fromEntries(FIELDS.map((field, place) => [field, values[place]])));
  } catch {
    return null;
  }
}
