import type { Campaign, Receipt } from '../../campaign/index.ts';
import { SPECTATOR } from '../../engine/people.ts';
import { type FormatOptions, printJson, printNotices, printPublications, say } from '../output.ts';
import { reportFor } from './report.ts';

/** What a change told anyone, and where it left the game. */
export function printReceipt({ stage, notices, rolls }: Receipt, { json }: { json?: boolean }): void {
  if (json) {
    printJson({ stage, notices, rolls });
    return;
  }
  printNotices(notices);
  say(`Done. Now: ${stage.title}.`);
}

/** A new turn tells every player their secrets at once. Only the public part is printed, so it is safe to paste. */
export async function printNewTurn(campaign: Campaign, { stage }: Receipt, options: FormatOptions): Promise<void> {
  printPublications([await reportFor(campaign, { name: 'public', viewer: SPECTATOR })], options);
  say(`Now: ${stage.title}. "muster report" has each player's report, and the referee's.`);
}
