import { z } from 'zod';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { MAX_FILING_BYTES, type Post } from '../../../engine/sealed-orders.ts';
import { byteLength } from '../../../language/text.ts';
import { requireUnderWay } from '../basics/calendar.ts';
import { isPlaying, warlordAt } from '../basics/warlords.ts';
import { knownPack } from '../knowledge/known.ts';
import { sentenceSchema } from '../order.ts';
import { readOrders } from '../orders/read.ts';
import type { FiledPost, World } from '../state.ts';

/** It carries its reading, so that a later change to the language cannot alter orders already filed. */
export const fileOrdersSchema = z.object({
  type: z.literal('file orders'),
  text: z.string(),
  sentences: z.array(sentenceSchema),
  key: z.string().max(200).nullable().default(null),
  replace: z.boolean().default(false),
  ready: z.boolean().default(true),
});
export type FileOrders = z.infer<typeof fileOrdersSchema>;

export function readPost(world: World, seat: SeatId, post: Post): FileOrders {
  const { text, key = null, replace = false, ready = true } = post;
  requireMayFile(world, seat);
  requireWithinLimit([text]);
  // A tier can bring a verb of its own, which must mean nothing to those who have yet to reach it.
  const known = { ...world, pack: knownPack(world, world.pack, seat) };
  return { type: 'file orders', text, sentences: readOrders(known, seat, text), key, replace, ready };
}

/** Returns the post's place among those filed, or -1 if it is blank. */
export function fileOrders(world: World, seat: SeatId, { text, sentences, key, replace, ready }: FileOrders): number {
  requireMayFile(world, seat);
  const warlord = warlordAt(world, seat);
  const post: FiledPost = { key, text, sentences };
  const earlier = replace ? [] : (warlord.filing?.posts ?? []);
  const edited = earlier.findIndex((other) => key !== null && other.key === key);
  const posts = (edited < 0 ? [...earlier, post] : earlier.with(edited, post)).filter(
    (kept) => kept.text.trim() !== '',
  );
  requireWithinLimit(posts.map((kept) => kept.text));
  warlord.filing = { posts, ready, vetoes: warlord.filing?.vetoes ?? [] };
  return posts.indexOf(post);
}

function requireMayFile(world: World, seat: SeatId): void {
  requireUnderWay(world);
  const warlord = warlordAt(world, seat);
  if (!isPlaying(warlord)) refuse(`${warlord.name} is out of the game, and can give no orders.`);
}

function requireWithinLimit(texts: string[]): void {
  const bytes = texts.reduce((sum, text) => sum + byteLength(text), 0);
  if (bytes <= MAX_FILING_BYTES) return;
  const [size, most] = [bytes, MAX_FILING_BYTES].map((count) => Math.ceil(count / 1024));
  refuse(`That would make ${size} KB of orders, and a player may file ${most} KB at a time. Nothing was filed.`);
}
