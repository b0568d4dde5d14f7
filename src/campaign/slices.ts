import { setImmediate as nextTurn } from 'node:timers/promises';

/** Long enough that pausing costs nothing, and short enough that nobody notices waiting for it. */
const SLICE_MS = 20;

/** The items, with a pause for other requests whenever making or using them has held the event loop for a while. */
export async function* slices<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < SLICE_MS) continue;
    await nextTurn();
    since = performance.now();
  }
}
