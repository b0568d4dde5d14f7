import type { Block } from '../../../engine/notice.ts';
import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import type { CommandOf } from '../command.ts';
import type { Colony, LedgerEntry, War } from '../state.ts';
import { activeArmiesOf, ownArmy, ownColony, requireReferee } from './access.ts';

/** Older entries live on in the notices. They go in batches, so that most changes to a ledger are one entry. */
const ENTRIES_KEPT = 200;

export function sumOf(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/** The only way that a treasury changes, so that its ledger always explains it. */
export function book(war: War, colony: Colony, label: string, amount: number): LedgerEntry {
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

export function bookByHand(war: War, actor: Actor, command: CommandOf<'book'>, context: RuleContext): void {
  const colony = ownColony(war, actor, command.colony);
  const { amount, reason } = command;
  if (amount === 0) refuse('Say how many BP.');
  if (amount > 0) requireReferee(actor, 'add to a treasury');
  if (amount < 0 && -amount > colony.treasury) refuse(`${colony.name} has only ${colony.treasury} BP.`);
  const entry = book(war, colony, reason ?? (amount > 0 ? 'From the referee' : 'Spent'), amount);
  context.tell(colony.players, { topic: 'treasury', blocks: [statement(colony, [entry])] });
}

/** Pays as many missed payments as the treasury can, each army's oldest first. Each gives back the Morale it cost. */
export function payArrears(war: War, actor: Actor, command: CommandOf<'pay arrears'>, context: RuleContext): void {
  const colony = ownColony(war, actor, command.colony);
  const only = command.army === undefined ? null : ownArmy(war, actor, command.army);
  const owed = activeArmiesOf(war, colony).filter(({ id, arrears }) => arrears.length > 0 && (!only || only.id === id));
  if (owed.length === 0) refuse(`${colony.name} owes ${only?.design.name ?? 'its armies'} nothing.`);
  const entries: LedgerEntry[] = [];
  for (const army of owed) {
    for (const amount of [...army.arrears]) {
      if (amount > colony.treasury) break;
      army.arrears.shift();
      entries.push(book(war, colony, `${army.design.name}, arrears`, -amount));
    }
  }
  if (entries.length === 0) refuse(`${colony.name} has ${colony.treasury} BP, too little for any missed payment.`);
  context.tell(colony.players, { topic: 'treasury', title: 'Arrears paid', blocks: [statement(colony, entries)] });
}
