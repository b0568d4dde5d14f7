import type { SeatId } from '../../../engine/people.ts';
import { ordersOf } from '../basics/amendments.ts';
import { openSheet } from '../basics/order-sheet.ts';
import { warlordAt } from '../basics/warlords.ts';
import { isOverture, type Overture } from '../order.ts';
import type { Warlord, World } from '../state.ts';

// Orders that propose or answer a treaty are addressed to the partner, who sees them as soon as they are filed.

export interface FiledOverture {
  from: SeatId;
  order: Overture;
}

/** It gives the same from the real world and from the one that this seat knows. */
export function overturesTo(world: World, seat: SeatId): FiledOverture[] {
  const filed = world.warlords.flatMap((warlord) => (warlord.seat === seat ? [] : overturesBy(world, warlord)));
  return [...(world.overtures ?? []), ...filed].filter(({ order }) => order.partner === seat);
}

/** A veto is left out of account, because it is the referee's secret until the step is resolved. */
export function overturesBy(world: World, warlord: Warlord): FiledOverture[] {
  const { seat, filing } = warlord;
  if (!world.pack.settings.treaties || !filing?.posts.some((post) => ordersOf(post).some(isOverture))) return [];
  const { entries } = openSheet(world, { ...warlord, filing: { ...filing, vetoes: [] } });
  return entries.flatMap(({ order, verdict }) =>
    order && verdict === 'waiting' && isOverture(order) ? [{ from: seat, order }] : [],
  );
}

export function approachedBy(world: World, seat: SeatId): SeatId[] {
  return overturesBy(world, warlordAt(world, seat)).map(({ order }) => order.partner);
}
