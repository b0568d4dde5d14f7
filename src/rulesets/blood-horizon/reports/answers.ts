import { describeProposal } from '../../../engine/amendments.ts';
import { sameAmounts, worth, writeResources } from '../basics/amounts.ts';
import type { SheetLine } from '../basics/order-sheet.ts';
import { policyType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';

export function hasFailed({ verdict }: SheetLine): boolean {
  return verdict === 'failed' || verdict === 'unreadable' || verdict === 'vetoed';
}

/** What the rules warn of, and a price that the player wrote down wrongly. */
export function warningsOf(pack: Pack, { order, verdict, warnings, statedPrice, spent }: SheetLine): string[] {
  if (verdict !== 'ok' || statedPrice === null) return warnings;
  // A policy is paid for on a line of its own, and a standing order each time that it runs.
  const price = order?.type === 'policy' ? policyType(pack, order.policy).cost : spent;
  if (sameAmounts(statedPrice, price) || order?.type === 'every turn') return warnings;
  return [...warnings, `You wrote ${writeResources(pack, statedPrice)}, but it costs ${writeResources(pack, price)}.`];
}

/** "build Wells in P1 (2 Supplies): Built." */
export function describeEntry(pack: Pack, entry: SheetLine): string {
  const cost = worth(entry.spent) > 0 ? ` (${writeResources(pack, entry.spent)})` : '';
  return [`${entry.reading ?? entry.text}${cost}:`, entry.answer, ...warningsOf(pack, entry)].join(' ');
}

/** What was likely an order, and did not run because nobody accepted it. */
export function unaccepted(entries: SheetLine[]): string[] {
  return entries.filter(({ verdict }) => verdict === 'proposed').map(describeProposal);
}
