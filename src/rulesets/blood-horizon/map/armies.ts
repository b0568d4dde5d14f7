import { unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { ProvinceId } from '../orders/order.ts';
import type { Unit, Warlord } from '../state.ts';
import { placeOf } from './places.ts';

/** Units that stand together and would march alike. */
export interface Column {
  at: ProvinceId;
  boundFor: ProvinceId | undefined;
  speed: number;
  units: Unit[];
}

export function columnsOf(pack: Pack, owner: Warlord, units: Unit[]): Column[] {
  const columns = new Map<string, Column>();
  for (const unit of units) {
    const at = placeOf(pack, owner, unit);
    if (at === undefined) continue;
    const { boundFor } = unit;
    const { speed } = unitType(pack, unit.type);
    const key = `${at} ${boundFor} ${speed}`;
    const column = columns.get(key) ?? { at, boundFor, speed, units: [] };
    column.units.push(unit);
    columns.set(key, column);
  }
  return [...columns.values()];
}
