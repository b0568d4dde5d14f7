import { describeProposal } from '../../../engine/amendments.ts';
import { sameAmounts, worth, writeResources } from '../basics/amounts.ts';
import type { SheetLine } from '../basics/order-sheet.ts';
import type { Pack } from '../content/schema.ts';

export function hasFailed({ verdict }: SheetLine): boolean {
  return verdict === 'failed' || verdict === 'unreadable' || verdict === 'vetoed';
}

/** What the rules warn of, and a price that the player wrote down wrongly. */
export function warningsOf(pack: Pack, { verdict, warnings, statedPrice, spent }: SheetLine): string[] {
  if (verdict !== 'ok' || statedPrice === null || sameAmounts(statedPrice, spent)) return warnings;
  return [...warnings, `You wrote ${writeResources(pack, statedPrice)}, but it costs ${writeResources(pack, spent)}.`];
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
