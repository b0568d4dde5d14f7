import {
  type Amounts,
  columnsOf,
  countUnits,
  inPlay,
  type ProvinceId,
} from '../../../rulesets/blood-horizon/client.ts';
import type { OrderList } from '../orders/list.ts';
import type { March } from './armies.ts';

/** The moves in the list that will run. */
export function plannedMarches({ world, warlord, rehearsal }: OrderList): March[] {
  return rehearsal.entries.flatMap(({ order, verdict }) => {
    if (order?.type !== 'move' || verdict !== 'ok') return [];
    const { units, from, to } = order;
    if (from) return [{ from, to }];
    const named = inPlay(warlord).filter(({ type }) => units.length === 0 || units.some(({ unit }) => unit === type));
    return columnsOf(world.pack, warlord, named).map(({ at }) => ({ from: at, to }));
  });
}

/** The units that one more order could move from here. The rules are asked, since the list may train, trade or move some. */
export function stillToMove(
  { planned, rehearsal }: Pick<OrderList, 'planned' | 'rehearsal'>,
  from: ProvinceId,
): Amounts {
  const most = (unit: string, count: number): number =>
    count === 0 || rehearsal.tryAlso({ type: 'move', units: [{ unit, count }], from, to: from }).verdict === 'ok'
      ? count
      : most(unit, count - 1);
  const counts = Object.entries(countUnits(inPlay(planned))).map(([unit, count]) => [unit, most(unit, count)] as const);
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}
