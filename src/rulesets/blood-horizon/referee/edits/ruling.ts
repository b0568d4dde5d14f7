import { type Audience, mayRead, PUBLIC } from '../../../../engine/notice.ts';
import { player } from '../../../../engine/people.ts';
import type { Warlord, World } from '../../state.ts';
import type { Edit } from '../edit.ts';

/** What an edit did, and who is told unless the referee says otherwise. */
export interface Ruling {
  text: string;
  audience: Audience;
  /** Typed commands that follow from it. Each is logged for those who could see its own change. */
  sequel?: string[];
}

export function inPublic(text: string): Ruling {
  return { text, audience: PUBLIC };
}

export function inPrivate({ seat }: Warlord, text: string): Ruling {
  return { text, audience: [seat] };
}

/** For stocks and units, which are their owner's secret unless the books are open. */
export function inBooks(world: World, warlord: Warlord, text: string): Ruling {
  return world.pack.settings.openBooks ? inPublic(text) : inPrivate(warlord, text);
}

/** The reason, unless the edit's audience leaves this warlord out. */
export function reasonFor(warlord: Warlord, edit: Edit): string | null {
  return hears(warlord, edit) ? (edit.reason ?? null) : null;
}

export function hears({ seat }: Warlord, { audience }: Edit): boolean {
  return mayRead(player(seat), audience ?? PUBLIC);
}

export function ledgerLabel(warlord: Warlord, edit: Edit): string {
  const reason = reasonFor(warlord, edit);
  return reason === null ? 'Referee' : `Referee: ${reason}`;
}
