import type { SeatId } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { Post } from '../../../engine/sealed-orders.ts';
import {
  copyOf,
  type FileOrders,
  fileOrders,
  forecastRealm,
  type Order,
  type RealmForecast,
  readPost,
  type SheetLine,
  tryAsAgreed,
  type World,
  warlordAt,
} from '../../../rulesets/blood-horizon/client.ts';

/** A player's orders, tried in the browser by the real rules, with their trades taken as agreed. */
export interface Rehearsal {
  /** The world once they have run. */
  after: World;
  entries: SheetLine[];
  /** What one more order would do. */
  tryAlso(order: Order): SheetLine;
}

export function rehearse(
  known: World,
  seat: SeatId,
  post: Post,
  read: FileOrders = readPost(known, seat, post),
): Rehearsal {
  const filed = copyOf(known);
  fileOrders(filed, seat, read);
  const after = copyOf(filed);
  return { after, entries: tryAsAgreed(after, seat), tryAlso: (order) => runWith(copyOf(filed), seat, order) };
}

/** A post that cannot be filed is left out of the forecast. */
export function forecastWith(known: World, seat: SeatId, unfiled: Post | undefined): RealmForecast | null {
  const after = unfiled && attempt(() => rehearse(known, seat, unfiled).after);
  return forecastRealm(known, seat, after instanceof Refusal ? undefined : after);
}

function runWith(world: World, seat: SeatId, order: Order): SheetLine {
  const posts = warlordAt(world, seat).filing?.posts ?? [];
  posts.push({ key: null, text: '', sentences: [{ kind: 'order', line: 1, text: '', order }] });
  const entry = tryAsAgreed(world, seat).find(({ post }) => post === posts.length - 1);
  if (!entry) throw new Error('An order was tried and got no answer.');
  return entry;
}
