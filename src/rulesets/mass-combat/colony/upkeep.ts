import type { Sheet } from '../army/sheet.ts';
import type { Army, Colony, LedgerEntry, War } from '../state/war.ts';
import { activeArmiesOf } from './access.ts';
import { hasLostHeart, retire } from './army.ts';
import { DAYS_PER_MONTH, daysLeftIn, describeWeek } from './dates.ts';
import { addToLedger } from './treasury.ts';

export interface Payment {
  army: Army;
  /** "Town Levy, week in the field" */
  label: string;
  amount: number;
  paid: boolean;
}

/** What one colony paid, and failed to pay, as a week ended. */
export interface Payday {
  day: number;
  income: number;
  payments: Payment[];
  entries: LedgerEntry[];
  disbanded: Army[];
}

/** Income comes before upkeep, so that it can pay the month's bill. Armies are paid in full or not at all, in order. */
export function closeWeek(war: War, colony: Colony, sheetFor: (army: Army) => Sheet): Payday {
  const endsMonth = daysLeftIn(DAYS_PER_MONTH, war.day) === 1;
  const income = endsMonth ? colony.income : 0;
  const payday: Payday = { day: war.day, income, payments: [], entries: [], disbanded: [] };
  if (income > 0) payday.entries.push(addToLedger(war, colony, 'Monthly income', income));
  for (const army of activeArmiesOf(war, colony)) {
    const amount = sheetFor(army).consumption.value;
    for (const due of takeDues(army, endsMonth)) {
      const label = `${army.design.name}, ${due}`;
      const paid = amount <= Math.max(0, colony.treasury);
      if (paid)
        payday.entries.push(addToLedger(war, colony, `${label} (${describeWeek(war.day).toLowerCase()})`, -amount));
      else army.arrears.push(amount);
      payday.payments.push({ army, label, amount, paid });
    }
    if (hasLostHeart(war.pack, army)) {
      retire(war, army, 'disbanded');
      payday.disbanded.push(army);
    }
  }
  return payday;
}

/** A week with any day in the field is a field week. One payment covers all of a month's other weeks. */
function takeDues(army: Army, endsMonth: boolean): string[] {
  const dues = army.inFieldThisWeek ? ['week in the field'] : [];
  const quartered = army.quarteredThisMonth || !army.inFieldThisWeek;
  army.inFieldThisWeek = false;
  army.quarteredThisMonth = quartered && !endsMonth;
  return quartered && endsMonth ? [...dues, 'month in quarters'] : dues;
}
