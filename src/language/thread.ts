import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { refuse } from '../engine/refusal.ts';
import { byteLength, normalise } from './text.ts';
import { readDiscordExport } from './thread/discord-export.ts';
import { isHtml, readHtml } from './thread/html-page.ts';
import { MAX_THREAD_BYTES, MAX_THREAD_LINES } from './thread/limits.ts';
import { type FoundPost, folded, Handles, type OrderTest } from './thread/page.ts';
import { splitPlainText } from './thread/plain-text.ts';
import { dayOf, timeOfDay } from './thread/stamps.ts';

export interface ThreadPost extends Omit<FoundPost, 'account'> {
  /** The known handle that the author is, spelt as it was given. Null for anyone else, and where there is a doubt. */
  handle: string | null;
  /** The same for a post each time that it is pasted, even once it has been edited, if it has an id, a number or a time. */
  key: string;
  /** The key that it had while the page said "Today" or "Yesterday" in place of its date. */
  undatedKey: string;
}

export interface SplitOptions {
  /** What the clipboard held as `text/html` beside the text. */
  html?: string | undefined;
  /** Keeps an order that every player gives from being taken for one of the page's buttons, and a menu for a post. */
  holdsOrders?: OrderTest | undefined;
}

/** Splits a forum page or a chat log into its posts. It may be plain text, HTML, or DiscordChatExporter's JSON or CSV. */
export function splitThread(text: string, knownHandles: readonly string[], options: SplitOptions = {}): ThreadPost[] {
  for (const each of [text, options.html ?? '']) {
    if (byteLength(each) > MAX_THREAD_BYTES) refuse('That is too long: a pasted thread may be at most 2 MB.');
  }
  const handles = new Handles(knownHandles);
  const keys = new Map<string, number>();
  return withoutRepeats(findPosts(text, handles, options)).map(({ account, ...post }) => {
    const undated = keyOf(post);
    const day = post.when !== null && post.number === null && dayOf(post.when);
    const undatedKey = uniqueKey(undated, keys);
    const handle = post.doubt ? null : (handles.find(account ?? '') ?? handles.find(post.author ?? ''));
    return { ...post, handle, key: day ? uniqueKey(`${undated} on ${day}`, keys) : undatedKey, undatedKey };
  });
}

function findPosts(text: string, handles: Handles, { html, holdsOrders }: SplitOptions): FoundPost[] {
  const split = (plain: string): FoundPost[] => {
    if (plain.split('\n', MAX_THREAD_LINES + 1).length > MAX_THREAD_LINES) {
      refuse(`That is too long: a pasted thread may have at most ${MAX_THREAD_LINES.toLocaleString('en')} lines.`);
    }
    return splitPlainText(plain, handles, holdsOrders);
  };
  const exported = readDiscordExport(text);
  if (exported) return exported;
  const markup = isHtml(text) ? text : html;
  if (!markup) return split(normalise(text));
  const read = readHtml(markup, holdsOrders);
  if (typeof read !== 'string') return read;

  // On a page of an unknown kind, the browser's own text may show the layout better, but only the HTML shows quotations.
  const posts = split(read).map((post) => ({ ...post, line: 0 }));
  const plain = markup === text ? [] : split(normalise(text));
  const named = (found: FoundPost[]): number => found.filter(({ author, doubt }) => author && !doubt).length;
  return named(plain) > named(posts) || posts.length === 0 ? plain : posts;
}

/** Copies that are pasted together may overlap, and a post may have been edited between them. */
function withoutRepeats(posts: FoundPost[]): FoundPost[] {
  const kept: FoundPost[] = [];
  const places = new Map<string, number>();
  const rivals: FoundPost[] = [];
  for (const [at, post] of posts.entries()) {
    const { author, id, number, when, text } = post;
    const isMarked = (id ?? number ?? timeOfDay(when ?? '')) !== null;
    const name = id ?? JSON.stringify([author, number, when]);
    const place = isMarked ? places.get(name) : undefined;
    // Two messages in a row may share their minute, and even their words.
    const isRun = (id ?? number) === null && kept[place ?? -1] === posts[at - 1];
    const earlier = place === undefined || isRun ? undefined : kept[place];
    if (earlier && id !== null) kept[place as number] = post.mayBeCut && !post.edited ? earlier : post;
    else if (earlier?.text !== text) {
      places.set(name, kept.push(post) - 1);
      if (earlier) rivals.push(post);
    }
  }
  if (kept.length === posts.length) return kept;
  for (const post of rivals) post.doubt ??= 'The paste repeats itself, and has this header twice over different words.';
  return kept;
}

function keyOf({ author, id, number, when, text }: FoundPost): string {
  const mark = number ?? timeOfDay(when ?? '') ?? bytesToHex(sha256(utf8ToBytes(id ?? text))).slice(0, 12);
  return `${folded(author ?? '').slice(0, 100)} ${mark}`;
}

function uniqueKey(key: string, seen: Map<string, number>): string {
  const count = (seen.get(key) ?? 0) + 1;
  seen.set(key, count);
  return count === 1 ? key : `${key} (${count})`;
}
