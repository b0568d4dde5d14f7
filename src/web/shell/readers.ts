import { EyeOff, Megaphone, UserRound } from 'lucide-react';
import type { Draft } from '../../campaign/answers.ts';
import { isAddressedTo, type Told } from '../../engine/notice.ts';
import { player, REFEREE, type Seat, SPECTATOR } from '../../engine/people.ts';
import type { Tab } from '../kit/index.ts';

export const PUBLIC_TAB: Tab<string> = { value: 'spectator', label: 'Public', icon: Megaphone };

/** Everyone who has a report, as tabs for the referee. */
export function readerTabs(seats: readonly Seat[]): Tab<string>[] {
  return [
    PUBLIC_TAB,
    { value: 'referee', label: 'Referee only', icon: EyeOff },
    ...seats
      .filter(({ status }) => status !== 'open')
      .map(({ id, name }) => ({ value: id, label: name, icon: UserRound })),
  ];
}

/** One reader's report, as it would be published. */
export function toldTo({ told }: Pick<Draft, 'told'>, reader: string): Told[] {
  const viewer = [REFEREE, SPECTATOR].find(({ role }) => role === reader) ?? player(reader);
  return told.filter(({ audience }) => isAddressedTo(viewer, audience));
}

/** The names of the readers whose reports are not the same in both drafts. */
export function changedReports(before: Draft, after: Draft): string[] {
  return readerTabs(after.seats)
    .filter(({ value }) => JSON.stringify(toldTo(before, value)) !== JSON.stringify(toldTo(after, value)))
    .map(({ label }) => `${label}`);
}
