import type { z } from 'zod';
import { commandsFor, type DefinedCommand, type Definition } from '../../../commands/command.ts';
import type { LogEntry } from '../../../commands/play.ts';
import type { Remarks } from '../../../commands/remarks.ts';
import { mayRead, PUBLIC } from '../../../engine/notice.ts';
import { player, type SeatId } from '../../../engine/people.ts';
import type { SlotReaders } from '../../../language/grammar.ts';
import type { Vocabulary } from '../orders/vocabulary.ts';
import type { Warlord, World } from '../state.ts';

export type Group =
  | 'Loyalty and secrets'
  | 'Stocks and armies'
  | 'Land'
  | 'Wars'
  | 'Treaties'
  | 'Timers'
  | 'Events'
  | 'Orders'
  | 'Seats'
  | 'The gazette'
  | 'The game';

/**
 * Returns `edit`, which defines a change that the referee makes by hand. No edit asks about cost, prerequisites or
 * limits. One that touches little says `sweeping: false`, and is stored as a patch.
 */
export function editsIn<Readers extends SlotReaders<Vocabulary>>(group: Group, readers: Readers) {
  const command = commandsFor<World, Vocabulary>()(readers);
  return <Type extends string, Fields extends z.ZodRawShape>(
    definition: Omit<Definition<World, Vocabulary, Readers, Type, Fields>, 'by' | 'group'>,
  ): DefinedCommand<World, Vocabulary, Type, Fields> =>
    command({ by: 'referee', group, sweeping: true, ...definition });
}

/** A pattern says WARLORD where its command says `seat`. */
export function seated<Slots extends { warlord: SeatId }>({
  warlord,
  ...rest
}: Slots): Omit<Slots, 'warlord'> & { seat: SeatId } {
  return { seat: warlord, ...rest };
}

export function inPublic(text: string): LogEntry {
  return { text, audience: PUBLIC };
}

export function inPrivate({ seat }: Warlord, text: string): LogEntry {
  return { text, audience: [seat] };
}

/** For stocks and units, which are their owner's secret unless the books are open. */
export function inBooks(world: World, warlord: Warlord, text: string): LogEntry {
  return world.pack.settings.openBooks ? inPublic(text) : inPrivate(warlord, text);
}

/** The reason, unless the edit's audience leaves this warlord out. */
export function reasonFor(warlord: Warlord, edit: Remarks): string | null {
  return hears(warlord, edit) ? (edit.reason ?? null) : null;
}

export function hears({ seat }: Warlord, { audience }: Remarks): boolean {
  return mayRead(player(seat), audience ?? PUBLIC);
}

export function ledgerLabel(warlord: Warlord, edit: Remarks): string {
  const reason = reasonFor(warlord, edit);
  return reason === null ? 'Referee' : `Referee: ${reason}`;
}
