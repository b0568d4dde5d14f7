import { dequal } from 'dequal';
import { z } from 'zod';
import { type Amendment, amendmentsSchema, MAX_AMENDMENTS } from '../../../engine/amendments.ts';
import { checkCommand } from '../../../engine/check-command.ts';
import type { WrittenLetter } from '../../../engine/letters.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { MAX_FILING_BYTES, type Post } from '../../../engine/sealed-orders.ts';
import { byteLength } from '../../../language/text.ts';
import { asIfSure, unsureLines } from '../../../language/unsure.ts';
import { fingerprint, ordersOf, type Part, partsOf, proposalOf } from '../basics/amendments.ts';
import { requireUnderWay } from '../basics/calendar.ts';
import { isPlaying, warlordAt } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { knownPack } from '../knowledge/known.ts';
import { type Order, type Sentence, sentenceSchema } from '../order.ts';
import { withSignaturesKept } from '../orders/diplomacy/which-treaty.ts';
import { readNamedOrders, readOrders } from '../orders/read.ts';
import {
  type FiledAmendment,
  type FiledPost,
  type Filing,
  filedAmendmentSchema,
  type Warlord,
  type World,
} from '../state.ts';

/** It carries its reading, so that a later change to the language cannot alter orders already filed. */
export const fileOrdersSchema = z.object({
  type: z.literal('file orders'),
  text: z.string(),
  sentences: z.array(sentenceSchema),
  amendments: z.array(filedAmendmentSchema).max(MAX_AMENDMENTS).optional(),
  key: z.string().max(200).nullable().default(null),
  replace: z.boolean().default(false),
  /** Null where the player has not said. */
  ready: z.boolean().nullable().default(null),
});
export type FileOrders = z.infer<typeof fileOrdersSchema>;

const UNSURE_LETTER = 'This letter may be part of a quotation, so it is not sent.';

const sentPostSchema = fileOrdersSchema.omit({ sentences: true }).extend({ amendments: amendmentsSchema.optional() });

export function postIn(command: unknown): Post | null {
  if (Object(command).type !== 'file orders') return null;
  const { text, amendments, key, replace, ready } = checkCommand(sentPostSchema, command);
  return { text, amendments, key: key ?? undefined, replace, ready: ready ?? undefined };
}

export function readPost(world: World, seat: SeatId, post: Post): FileOrders {
  const { text, amendments = [], key = null, replace = false, ready = null } = post;
  requireMayFile(world, seat);
  requireWithinLimits([{ text, amendments }]);
  if (post.basis !== undefined && post.basis !== basisOf(warlordAt(world, seat))) {
    refuse('Your orders have been changed from elsewhere, so nothing was filed. Look at them again.');
  }
  const known = asKnownTo(world, seat);
  const read = amendments.length > 0 && { amendments: amendments.map((each) => readAmendment(known, seat, each)) };
  const posts = replace ? [] : (warlordAt(world, seat).filing?.posts ?? []);
  const edited = posts.findIndex((other) => key !== null && other.key === key);
  const sentences = readSentences(known, seat, text, ordersInForce(edited < 0 ? posts : posts.slice(0, edited)));
  const replaced = replace
    ? (warlordAt(world, seat).filing?.posts ?? [])
    : posts.filter((_, place) => place === edited);
  return {
    type: 'file orders',
    text,
    sentences: withSignaturesKept(sentences, replaced),
    ...read,
    key,
    replace,
    ready,
  };
}

export function lettersIn({ sentences }: FileOrders): WrittenLetter[] {
  return sentences.flatMap((sentence) => (sentence.kind === 'story' && sentence.letter) || []);
}

/** What a post that follows these may correct or take back. */
export function ordersInForce(posts: FiledPost[]): Order[] {
  const orders: Order[] = [];
  for (const order of posts.flatMap(ordersOf)) {
    const cancelled = order.type === 'cancel' ? orders.findLastIndex((other) => dequal(other, order.order)) : -1;
    if (cancelled >= 0) orders.splice(cancelled, 1);
    else if (order.type === 'replace orders') orders.length = 0;
    else orders.push(order);
  }
  return orders;
}

/** A pasted line that may be somebody else's words has its orders proposed. The rest is read as if it were theirs. */
export function readSentences(known: World, seat: SeatId, text: string, filed: Order[]): Sentence[] {
  const sentences = readOrders(known, seat, text, filed);
  const unsure = unsureLines(text);
  if (unsure.size === 0) return sentences;
  const proposals = readOrders(known, seat, asIfSure(text), filed)
    .filter(({ line }) => unsure.has(line))
    .map((sentence): Sentence => {
      if (sentence.kind === 'story' && sentence.letter) {
        return { kind: 'unreadable', line: sentence.line, text: sentence.text, reason: UNSURE_LETTER };
      }
      if (sentence.kind !== 'order') return sentence;
      const { line, text: said, order } = sentence;
      return { kind: 'proposed', line, text: said, reason: 'It may be part of a quotation.', proposed: [order] };
    });
  return [...sentences.filter(({ line }) => !unsure.has(line)), ...proposals].sort((a, b) => a.line - b.line);
}

export function basisOf({ filing }: Warlord): string {
  return fingerprint(filing?.posts.map(({ key, text, amendments }) => [key, text, amendments]) ?? []);
}

/** Returns the post's place among those filed, or -1 if it is blank. */
export function fileOrders(world: World, seat: SeatId, command: FileOrders): number {
  const { text, sentences, amendments, key, replace } = command;
  requireMayFile(world, seat);
  const warlord = warlordAt(world, seat);
  const post: FiledPost = { key, text, sentences, ...(amendments && { amendments }) };
  const before = replace ? null : warlord.filing;
  const earlier = before?.posts ?? [];
  const edited = earlier.findIndex((other) => key !== null && other.key === key);
  const posts = (edited < 0 ? [...earlier, post] : earlier.with(edited, post)).filter((kept) => !isBlank(kept));
  requireWithinLimits(posts);
  const { ready, readyOnceAccepted } = readiness(before, posts, post, command.ready);
  warlord.filing ??= { posts: [], ready, vetoes: [] };
  const { filing } = warlord;
  // In place, so that the journal stores the new post and not all the others again.
  if (posts.length > earlier.length && !replace) filing.posts.push(post);
  else filing.posts = posts;
  filing.ready = ready;
  if (readyOnceAccepted) filing.readyOnceAccepted = readyOnceAccepted;
  else delete filing.readyOnceAccepted;
  return posts.indexOf(post);
}

/** A post comes back as it was typed, unless it has been amended: then its orders are written out as they would run. */
export function filedText(world: World, seat: SeatId): string {
  const posts = world.warlords.find((warlord) => warlord.seat === seat)?.filing?.posts ?? [];
  const written = ({ sentence, amended }: Part): string[] => {
    if (sentence.kind === 'order') return [writeOrder(world, sentence.order)];
    return amended ? [] : [sentence.text];
  };
  return posts.map((post) => (post.amendments ? partsOf(post).flatMap(written).join('\n') : post.text)).join('\n\n');
}

/** "Orders coming tonight" must not end the wait for a player, and nor must it undo orders or a pass. */
function readiness(
  before: Filing | null,
  posts: FiledPost[],
  post: FiledPost,
  said: boolean | null,
): Pick<Filing, 'ready' | 'readyOnceAccepted'> {
  if (said === false) return { ready: false };
  const isDeliberate = isBlank(post) && (said === true || post.key === null);
  if (isDeliberate || hasOrders(said ? posts : [post])) return { ready: true };
  if (before?.ready && (hasOrders(posts) || !hasOrders(before.posts))) return { ready: true };
  const waits = hasProposals(said || before?.readyOnceAccepted ? posts : [post]);
  return { ready: false, ...(waits && { readyOnceAccepted: true }) };
}

/** A question for the referee, or a proclamation, is no sign that a player has finished. */
export function hasOrders(posts: FiledPost[]): boolean {
  return posts.some((post) => ordersOf(post).some(({ type }) => type !== 'ask' && type !== 'proclaim'));
}

export function hasProposals(posts: FiledPost[]): boolean {
  return posts.some((post) => partsOf(post).some(({ sentence }) => proposalOf(sentence).length > 0));
}

function isBlank(post: FiledPost): boolean {
  return post.text.trim() === '' && partsOf(post).length === 0;
}

/** A tier can bring a verb of its own, which must mean nothing to those who have yet to reach it. */
export function asKnownTo(world: World, seat: SeatId): World {
  return { ...world, pack: knownPack(world, world.pack, seat) };
}

export function readAmendment(known: World, seat: SeatId, amendment: Amendment): FiledAmendment {
  if (amendment.type !== 'add' && amendment.type !== 'replace') return amendment;
  return { ...amendment, sentences: amendment.orders.flatMap((text) => readAlone(known, seat, text)) };
}

/** It was given as an order, so it is never passed over as story, and no taught phrase can bend a canonical one. */
function readAlone(known: World, seat: SeatId, text: string): Sentence[] {
  const plain = readNamedOrders({ ...known, phrases: [] }, seat, text);
  if (plain.length > 0 && plain.every(({ kind }) => kind === 'order')) return plain;
  const sentences = readOrders(known, seat, text).filter(({ kind }) => kind !== 'story');
  return sentences.length > 0
    ? sentences
    : [{ kind: 'unreadable', line: 1, text, reason: `"${text}" is not an order.` }];
}

export function requireMayFile(world: World, seat: SeatId): void {
  requireUnderWay(world);
  const warlord = warlordAt(world, seat);
  if (!isPlaying(warlord)) refuse(`${warlord.name} is out of the game, and can give no orders.`);
}

export function requireWithinLimits(posts: Pick<Post, 'text' | 'amendments'>[]): void {
  if (posts.some(({ amendments = [] }) => amendments.length > MAX_AMENDMENTS)) {
    refuse(`A post may be amended at most ${MAX_AMENDMENTS} times. Write it out afresh.`);
  }
  const texts = posts.flatMap(({ text, amendments = [] }) => [
    text,
    ...amendments.flatMap((amendment) => ('orders' in amendment ? amendment.orders : [])),
  ]);
  const bytes = byteLength(texts.join(''));
  if (bytes <= MAX_FILING_BYTES) return;
  const [size, most] = [bytes, MAX_FILING_BYTES].map((count) => Math.ceil(count / 1024));
  refuse(`That would make ${size} KB of orders, and a player may file ${most} KB at a time. Nothing was filed.`);
}
