import { type Audience, mayRead, PUBLIC } from '../../../../engine/notice.ts';
import { player } from '../../../../engine/people.ts';
import type { Warlord, World } from '../../state.ts';
import type { Edit } from '../edit.ts';

/** What an edit did, and who is told unless the referee says otherwise. */
export interface Ruling {
  text: string;
  audience: Audience;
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
export function reasonFor({ seat }: Warlord, { reason, audience }: Edit): string | null {
  return mayRead(player(seat), audience ?? PUBLIC) ? (reason ?? null) : null;
}

export function ledgerLabel(warlord: Warlord, edit: Edit): string {
  const reason = reasonFor(warlord, edit);
  return reason === null ? 'Referee' : `Referee: ${reason}`;
}
