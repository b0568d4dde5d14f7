import { heed } from '../../../commands/play.ts';
import type { Block } from '../../../engine/notice.ts';
import type { AnnulusPlay } from '../play.ts';
import type { AnnulusState, Base } from '../state.ts';

// Dosh changes only here, so the ledger always balances.

/** What changes between two sessions belongs to the later one, so that each opens with what the last one closed on. */
export function openPage({ session, inSession }: Pick<AnnulusState, 'session' | 'inSession'>): number {
  return inSession || session === 0 ? session : session + 1;
}

export function receive({ game }: AnnulusPlay, base: Base, amount: number, label: string): void {
  if (amount === 0) return;
  base.dosh += amount;
  base.ledger.push({ session: openPage(game), label, amount });
}

/** Pays in full and says so. An overrule waives a price that cannot be met, so that no base is ever in debt. */
export function pay(play: AnnulusPlay, base: Base, price: number, rule: string, label: string): string {
  if (price > base.dosh) {
    heed(play, `${rule}: that costs ${price} Dosh, and ${base.name} has ${base.dosh}. Find ${price - base.dosh} more.`);
    return 'The fee was waived.';
  }
  receive(play, base, -price, label);
  return `That cost ${price} Dosh, leaving ${base.dosh}.`;
}

/** One session's entries, from the Dosh that it opened with to what it left. */
export function ledgerFor({ ledger }: Pick<Base, 'ledger'>, session: number): Block {
  const upTo = (last: number): number =>
    ledger.reduce((sum, entry) => (entry.session <= last ? sum + entry.amount : sum), 0);
  const entries = ledger.filter((entry) => entry.session === session).map(({ label, amount }) => ({ label, amount }));
  return { type: 'ledger', account: 'Dosh', opening: upTo(session - 1), entries, closing: upTo(session) };
}
