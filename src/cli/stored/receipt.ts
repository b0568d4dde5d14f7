import type { Receipt } from '../../campaign/index.ts';
import { printJson, printNotices, say } from '../output.ts';

/** What a change told anyone, and where it left the game. */
export function printReceipt({ stage, notices, rolls }: Receipt, { json }: { json?: boolean }): void {
  if (json) {
    printJson({ stage, notices, rolls });
    return;
  }
  printNotices(notices);
  say(`Done. Now: ${stage.title}.`);
}
