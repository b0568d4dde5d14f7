import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { refuse } from '../engine/refusal.ts';
import { byteLength, counted, normalise } from './text.ts';
import { dayOf, isFurniture, isTimestamp, timeOfDay } from './thread/furniture.ts';
import { findHeaders, type Header } from './thread/headers.ts';
import { markQuotes, markReplyPreview } from './thread/quotes.ts';

export const MAX_THREAD_BYTES = 2 * 1024 * 1024;

export interface ThreadPost {
  /** The name above the post. Null for text with no name above it. */
  author: string | null;
  /** The known handle that the author is, spelt as it was given. Null for anyone else: a near miss is never taken. */
  handle: string | null;
  /** When it was posted, in the page's words. */
  when: string | null;
  /** The same for a post each time that it is pasted, even once it has been edited. */
  key: string;
  /** The key that it had while the page said "Today" or "Yesterday" in place of its date. */
  undatedKey: string;
  /** The line of the paste on which `text` starts, from 1. The lines of `text` follow it one for one. */
  line: number;
  /** What the author wrote, with "> " before quoted lines that the page left unmarked. */
  text: string;
  edited: boolean;
  /** What the referee should check: text that was left out, or a quotation with no clear end. */
  warnings: string[];
}

/** The lines under one header, down to the next. */
interface Section {
  header: Header | null;
  /** Counted from 0. */
  first: number;
  lines: string[];
  nextAuthor: string | undefined;
}

const EDIT_NOTE = /^Last edited(?: by .+|: .+)$/;
const DISCORD_EDIT = / ?\(edited\)(?:\w+, .{1,40}\d:\d\d(?: [AP]M)?)?$/;
const SIGNATURE_RULE = /^_{17}$/;
const FOOTER = /^(?:Top|(?:Like )?(?:\+? ?Quote )?Reply|Reactions:.*)$/;
const LONGEST_EXCERPT = 60;

/**
 * Splits a thread copied from phpBB or XenForo, or a Discord log, into its posts. Every line ends up in a post or in a
 * warning, unless it is the page's own furniture.
 */
export function splitThread(text: string, knownHandles: readonly string[]): ThreadPost[] {
  if (byteLength(text) > MAX_THREAD_BYTES) refuse('That is too long: a pasted thread may be at most 2 MB.');
  const handles = new Map(knownHandles.map((handle) => [folded(handle), handle]));
  const isKnown = (name: string): boolean => handles.has(folded(name));
  const lines = normalise(text)
    .split('\n')
    .map((line) => line.trim());

  const earlier = new Set<string>();
  const keys = new Map<string, number>();
  return sectionsOf(lines, findHeaders(lines, isKnown)).flatMap((section) => {
    const { header } = section;
    const body = bodyOf(section);
    if (body.lines.length === 0 && body.warnings.length === 0) return [];
    const said = header?.site === 'discord' ? markReplyPreview(body.lines, earlier, isKnown) : body.lines;
    const marked = markQuotes(said, earlier, isKnown);
    for (const line of body.lines) if (line !== '') earlier.add(line);
    const undated = keyOf(header, body.lines);
    const day = header && !header.number && dayOf(header.when);
    const undatedKey = uniqueKey(undated, keys);
    const post = {
      author: header?.author || null,
      handle: handles.get(folded(header?.author ?? '')) ?? null,
      when: header?.when ?? null,
      key: day ? uniqueKey(`${undated} on ${day}`, keys) : undatedKey,
      undatedKey,
      line: body.first + 1,
      text: marked.lines.join('\n'),
      edited: body.edited,
      warnings: [...marked.warnings, ...body.warnings, ...missedHeaders(marked.lines)],
    };
    return [post];
  });
}

function folded(name: string): string {
  return normalise(name).trim().replace(/^@/, '').toLowerCase();
}

function sectionsOf(lines: string[], headers: Header[]): Section[] {
  return [null, ...headers].map((header, index) => {
    const next = headers[index];
    const first = header?.body ?? 0;
    const own = lines.slice(first, next?.start);
    if (header?.opening !== undefined) own[0] = header.opening;
    return { header, first, lines: own, nextAuthor: next?.site === 'forum' ? next.author : undefined };
  });
}

interface Body {
  first: number;
  lines: string[];
  edited: boolean;
  warnings: string[];
}

/** Parts what the author wrote from what follows it: an edit note, a signature, buttons, and the next profile. */
function bodyOf({ header, first, lines, nextAuthor }: Section): Body {
  const onForum = header?.site === 'forum';
  const isNoise = (index: number): boolean =>
    onForum || nextAuthor !== undefined ? isFurniture(lines, index) || lines[index] === nextAuthor : !lines[index];
  const close = onForum ? lines.findIndex(closesPost) : -1;
  let end = close < 0 ? lines.length : close;
  while (end > 0 && (close < 0 ? isNoise(end - 1) : lines[end - 1] === '')) end -= 1;
  const start = lines.slice(0, end).findIndex((line) => line !== '');

  const written = lines.slice(Math.max(start, 0), end);
  const leftOut = [...lines.keys()].filter(
    (index) => index >= end && !isNoise(index) && !closesPost(lines[index] ?? ''),
  );
  return {
    first: first + Math.max(start, 0),
    lines: onForum ? written : written.map((line) => line.replace(DISCORD_EDIT, '')),
    edited: lines.some((line) => (onForum ? EDIT_NOTE : DISCORD_EDIT).test(line)),
    warnings: leftOut[0] === undefined ? [] : [leftOutWarning(lines[leftOut[0]] ?? '', leftOut.length)],
  };
}

function closesPost(line: string): boolean {
  return EDIT_NOTE.test(line) || SIGNATURE_RULE.test(line) || FOOTER.test(line);
}

function leftOutWarning(firstLine: string, count: number): string {
  const excerpt = firstLine.length > LONGEST_EXCERPT ? `${firstLine.slice(0, LONGEST_EXCERPT)}…` : firstLine;
  return `Left out ${counted(count, 'line')} after the post's end, such as a signature, starting "${excerpt}".`;
}

/** A layout that is not recognised would otherwise give one player's orders to the player above. */
function missedHeaders(lines: string[]): string[] {
  const stamp = lines.find((line) => {
    const ending = line.split(/[—–»]/).at(-1)?.trim() ?? '';
    return !line.startsWith('>') && isTimestamp(ending) && timeOfDay(ending);
  });
  return stamp === undefined ? [] : [`"${stamp}" may start another post. If so, what follows is not this author's.`];
}

function keyOf(header: Header | null, lines: string[]): string {
  const mark = header && (header.number ?? timeOfDay(header.when));
  return `${folded(header?.author ?? '')} ${mark ?? bytesToHex(sha256(utf8ToBytes(lines.join('\n')))).slice(0, 12)}`;
}

function uniqueKey(key: string, seen: Map<string, number>): string {
  const count = (seen.get(key) ?? 0) + 1;
  seen.set(key, count);
  return count === 1 ? key : `${key} (${count})`;
}
