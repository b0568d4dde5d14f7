import type { Amended, Amendment } from '../../../engine/amendments.ts';
import type { Order, Sentence } from '../order.ts';
import type { FiledAmendment, FiledPost } from '../state.ts';

/** A sentence of a post as its amendments leave it, or an order that they have added. */
export interface Part {
  sentence: Sentence;
  amended: Amended | null;
}

export interface NamedPart extends Part {
  id: string;
  /** What restoring it brings back. */
  previous: NamedPart | null;
}

const ADDED = 'added';

/** A post in the order that it runs. It saves naming the parts of a post that has no amendments. */
export function partsOf(post: FiledPost): Part[] {
  return post.amendments ? namedPartsOf(post) : post.sentences.map((sentence) => ({ sentence, amended: null }));
}

export function namedPartsOf({ sentences, amendments = [] }: FiledPost): NamedPart[] {
  const parts = nameSentences(sentences);
  const find = finderIn(parts);
  let additions = 0;
  for (const amendment of amendments) {
    if (amendment.type === 'add') {
      const added = amendment.sentences.map((sentence): NamedPart => {
        additions += 1;
        return { id: `${ADDED}.${additions}`, sentence, amended: 'added', previous: null };
      });
      parts.splice(placeAfter(amendment.after, find) ?? parts.length, 0, ...added);
    } else {
      amend(parts, amendment, find);
    }
  }
  // An added order leaves no text behind, and so no trace once it is removed.
  return parts.filter((part) => !(isAdded(part) && part.sentence.kind === 'story'));
}

function isAdded({ id }: NamedPart): boolean {
  return id.startsWith(ADDED);
}

/** Whether it changes a part that has these words. */
export function isAbout(amendment: Amendment, { id }: NamedPart): boolean {
  return amendment.type !== 'add' && amendment.part.split('.')[0] === id.split('.')[0];
}

export function ordersOf(post: FiledPost): Order[] {
  return partsOf(post).flatMap(({ sentence }) => (sentence.kind === 'order' ? [sentence.order] : []));
}

/** The orders that a sentence offers, which run only if someone accepts them. */
export function proposalOf(sentence: Sentence): Order[] {
  return sentence.kind === 'proposed' || sentence.kind === 'unreadable' ? (sentence.proposed ?? []) : [];
}

/** Gives a part's place in the list, or -1. */
type Finder = (id: string) => number;

function placeAfter(id: string | null | undefined, find: Finder): number | null {
  if (id === null) return 0;
  const place = id === undefined ? -1 : find(id);
  return place < 0 ? null : place + 1;
}

function amend(parts: NamedPart[], amendment: Exclude<FiledAmendment, { type: 'add' }>, find: Finder): void {
  const place = find(amendment.part);
  const part = parts[place];
  if (!part) return;
  if (amendment.type === 'replace') parts.splice(place, 1, ...replaced(part, amendment.sentences));
  else if (amendment.type === 'remove') parts[place] = removed(part);
  else if (amendment.type === 'restore') restore(parts, part);
  else move(parts, place, find(amendment.before));
}

/** What the player typed is kept beside the orders that take its place. */
function replaced(part: NamedPart, sentences: Sentence[]): NamedPart[] {
  const { line, text, kind } = part.sentence;
  const amended = isAdded(part) ? 'added' : kind === 'order' ? 'replaced' : 'accepted';
  return sentences.map((sentence, index) => ({
    id: `${part.id}/${index}`,
    sentence: isAdded(part) ? sentence : { ...sentence, line, text },
    amended,
    previous: part,
  }));
}

function removed(part: NamedPart): NamedPart {
  const { line, text, kind } = part.sentence;
  if (kind === 'story') return part;
  const amended = kind === 'order' ? 'removed' : 'dismissed';
  return { id: part.id, sentence: { kind: 'story', line, text }, amended, previous: part };
}

/** All the orders that took one part's place go together. */
function restore(parts: NamedPart[], part: NamedPart): void {
  const { previous } = part;
  if (!previous) return;
  const restored = parts.flatMap((other) => {
    if (other === part) return [previous];
    return other.id.startsWith(`${previous.id}/`) ? [] : [other];
  });
  parts.splice(0, parts.length, ...restored);
}

function move(parts: NamedPart[], from: number, before: number): void {
  if (before >= 0) parts.splice(before > from ? before - 1 : before, 0, ...parts.splice(from, 1));
}

/**
 * An id is "WORDS.READING.N", and holds no line number, so typing elsewhere leaves it alone. N counts the parts that
 * are worded and read alike, and is 0 for the only one with its words.
 */
function nameSentences(sentences: Sentence[]): NamedPart[] {
  const worded = sentences.map((sentence) => ({ sentence, words: wordsOf(sentence) }));
  const totals = new Map<string, number>();
  for (const { words } of worded) countOne(totals, words);
  const seen = new Map<string, number>();
  return worded.map(({ sentence, words }) => {
    const name = `${words}.${fingerprint(meaningOf(sentence))}`;
    const id = `${name}.${totals.get(words) === 1 ? 0 : countOne(seen, name)}`;
    return { id, sentence, amended: null, previous: null };
  });
}

/** A part that was alone with its words is still found when a new heading moves it, or when it gains a twin. */
function finderIn(parts: NamedPart[]): Finder {
  const ids = new Set(parts.map(({ id }) => id));
  const alone = new Map([...ids].filter((id) => id.endsWith('.0')).map((id) => [id.split('.')[0], id]));
  return (id) => {
    const [root = '', ...replacements] = id.split('/');
    const [words, reading, count] = root.split('.');
    const twins = { 0: [`${words}.${reading}.1`, alone.get(words)], 1: [`${words}.${reading}.0`] }[count ?? ''] ?? [];
    const found = [root, ...twins].find((each) => each !== undefined && ids.has(each)) ?? root;
    const wanted = [found, ...replacements].join('/');
    return parts.findIndex((part) => part.id === wanted);
  };
}

/** With the kinds of its orders, so that an amendment never passes to another of the orders in one sentence. */
function wordsOf(sentence: Sentence): string {
  const words = sentence.text.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return fingerprint([words, meaningOf(sentence).map(({ type }) => type)]);
}

function meaningOf(sentence: Sentence): Order[] {
  return sentence.kind === 'order' ? [sentence.order] : proposalOf(sentence);
}

function countOne(counts: Map<string, number>, key: string): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

/** FNV-1a, because every check takes several, and they guard against mistakes and not against forgery. */
export function fingerprint(value: unknown): string {
  const json = sortedJson(value);
  let hash = 0x811c9dc5;
  for (let index = 0; index < json.length; index++) hash = Math.imul(hash ^ json.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** An order that has been stored may hold its keys in another order than one just read. */
export function sortedJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(sortedJson)}]`;
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
  return `{${keys.sort().map((key) => `${key}:${sortedJson(fields[key])}`)}}`;
}
