import type { Block } from '../../../engine/notice.ts';
import type { Army, Colony, LedgerEntry, War } from '../state/war.ts';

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
