import { klona } from 'klona/json';
import { type Total, total } from '../../../engine/total.ts';
import { term } from '../army/terms.ts';
import type { Colony, War } from '../state/war.ts';
import { activeArmiesOf } from './access.ts';
import { passDays } from './calendar.ts';
import { DAYS_PER_MONTH, describeWeek } from './dates.ts';
import { sumOf } from './treasury.ts';

/** The next four week-ends, if no order changes. */
export interface UpkeepForecast {
  weeks: {
    day: number;
    date: string;
    income: number;
    /** By army, paid or not. */
    bill: Total;
    /** The names of the armies that would go unpaid. */
    unpaid: string[];
    treasury: number;
  }[];
  bill: number;
}

/** Runs the real calendar on a copy of the colony, so that the forecast cannot differ from the bill. */
export function forecast(war: War, colony: Colony): UpkeepForecast {
  const copy: Colony = { ...colony, ledger: [], reserve: [] };
  const future: War = { ...war, colonies: [copy], armies: klona(activeArmiesOf(war, colony)) };
  let { treasury } = colony;
  const weeks = passDays(future, copy, DAYS_PER_MONTH).paydays.map(({ day, income, payments, entries }) => {
    treasury += sumOf(entries.map(({ amount }) => amount));
    return {
      day,
      date: describeWeek(day),
      income,
      bill: total(payments.map(({ label, amount }) => term(label, amount, 'source'))),
      unpaid: [...new Set(payments.filter(({ paid }) => !paid).map(({ army }) => army.design.name))],
      treasury,
    };
  });
  return { weeks, bill: sumOf(weeks.map(({ bill }) => bill.value)) };
}
