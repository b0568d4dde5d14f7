import type { Amendment } from '../../../engine/amendments.ts';
import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { MAX_FILING_BYTES, type OrderCheck, type Post, type ThreadRules } from '../../../engine/sealed-orders.ts';
import { readPost as passagesOf } from '../../../language/post.ts';
import { takeSpeeches } from '../../../language/speeches.ts';
import { proposalOf } from '../basics/amendments.ts';
import { playing } from '../basics/warlords.ts';
import { readOrders } from '../orders/read.ts';
import { SPEECHES } from '../orders/speeches.ts';
import type { World } from '../state.ts';
import { checkFilings } from './check.ts';
import { type FileOrders, readPost } from './filing.ts';

export const THREAD_RULES: ThreadRules<World> = { holdsOrders, amendmentsOf, checkTogether, mayDeal };

function mayDeal(text: string): boolean {
  return /\b(?:propos|counter|sign|reject|treaty)/i.test(text);
}

/** Any warlord will do as the reader. A question for the referee does not count, since a page has many of its own. */
function holdsOrders(world: World, text: string): boolean {
  const [reader] = playing(world);
  if (!reader || text.length > MAX_FILING_BYTES) return true;
  if (takeSpeeches(text, passagesOf(text), SPEECHES).speeches.length > 0) return true;
  return readOrders(world, reader.seat, text)
    .flatMap((sentence) => (sentence.kind === 'order' ? [sentence.order] : proposalOf(sentence)))
    .some(({ type }) => type !== 'ask');
}

function amendmentsOf(world: World, seat: SeatId, key: string): Amendment[] {
  const posts = world.warlords.find((warlord) => warlord.seat === seat)?.filing?.posts;
  return (posts?.find((post) => post.key === key)?.amendments ?? []).map((filed) => {
    if (!('sentences' in filed)) return filed;
    const { sentences: _sentences, ...amendment } = filed;
    return amendment;
  });
}

function checkTogether(world: World, seat: SeatId, posts: Post[]): (OrderCheck | Refusal)[] {
  const read = posts.map((post) => attempt(() => readPost(world, seat, post)));
  const filings = read.filter((each): each is FileOrders => !(each instanceof Refusal));
  const checks = filings.length > 0 ? checkFilings(world, seat, filings).reverse() : [];
  return read.map((each) => (each instanceof Refusal ? each : (checks.pop() as OrderCheck | Refusal)));
}
