import type { Block } from '../../../engine/notice.ts';
import type { Sheet } from '../army/sheet.ts';
import type { Army, Colony, LedgerEntry, War } from '../state/war.ts';
import { activeArmiesOf } from './access.ts';
import { hasLostHeart, retire } from './army.ts';
import { DAYS_PER_MONTH, daysLeftIn, describeWeek } from './dates.ts';

/** Older entries live on in the notices. They go in batches, so that most changes to a ledger are one entry. */
const ENTRIES_KEPT = 200;

export function sumOf(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/** The only way that a treasury changes, so that its ledger always explains it. */
export function addToLedger(war: War, colony: Colony, label: string, amount: number): LedgerEntry {
  const entry = { day: war.day, label, amount: amount === 0 ? 0 : amount };
  colony.treasury += amount;
  colony.ledger.push(entry);
  if (colony.ledger.length >= 2 * ENTRIES_KEPT) colony.ledger = colony.ledger.slice(-ENTRIES_KEPT);
  return entry;
}

/** The treasury before these entries, which must be its latest. */
export function openingBefore(colony: Colony, entries: readonly LedgerEntry[]): number {
  return colony.treasury - sumOf(entries.map(({ amount }) => amount));
}

export function statement(colony: Colony, entries: readonly LedgerEntry[]): Block {
  return {
    type: 'ledger',
    account: `${colony.name}, BP`,
    opening: openingBefore(colony, entries),
    entries: entries.map(({ label, amount }) => ({ label, amount })),
    closing: colony.treasury,
  };
}

/** Pays what the treasury can, the oldest first. */
export function payArrears(war: War, colony: Colony, army: Army): LedgerEntry[] {
  const entries: LedgerEntry[] = [];
  for (const amount of [...army.arrears]) {
    if (amount > colony.treasury) break;
    army.arrears.shift();
    entries.push(addToLedger(war, colony, `${army.design.name}, arrears`, -amount));
  }
  return entries;
}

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
