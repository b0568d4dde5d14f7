import { EyeOff, Megaphone, UserRound } from 'lucide-react';
import type { Seat } from '../../engine/people.ts';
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
