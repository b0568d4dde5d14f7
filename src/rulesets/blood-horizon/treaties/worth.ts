import type { SeatId } from '../../../engine/people.ts';
import { addTo } from '../basics/amounts.ts';
import type { Amounts } from '../content/values.ts';
import type { ProvinceId, TreatyText } from '../order.ts';
import type { World } from '../state.ts';
import { dueOn } from './schedule.ts';

/** What one party hands over under some terms. */
export interface Outlay {
  goods: Amounts;
  provinces: ProvinceId[];
}

/** All that a party would give over so many turns, if the treaty were signed now. */
export function outlayOf({ turn }: World, { terms }: TreatyText, party: SeatId, turns: number): Outlay {
  const goods: Amounts = {};
  for (let ahead = 0; ahead < turns; ahead += 1) addTo(goods, dueOn({ terms, signed: turn }, party, turn + ahead));
  const provinces = terms.flatMap((term) => (term.kind === 'cession' && term.by === party ? [term.province] : []));
  return { goods, provinces };
}
