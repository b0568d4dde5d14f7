import type { Answer } from '../../../api/routes.ts';

export type Timetable = Answer<'POST /api/campaigns/:id/deadlines'>;
export type Settings = Timetable['settings'];

/** What a typed time means when it names no zone. */
export const OWN_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

const UNITS = [
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

/** "2 days 5 hours", "5 hours 10 minutes". It rounds down, so that nobody is promised time they do not have. */
export function timeLeft(milliseconds: number): string {
  let minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return 'under a minute';
  const counts = UNITS.map(([unit, length]) => {
    const count = Math.floor(minutes / length);
    minutes -= count * length;
    return count > 0 ? `${count} ${unit}${count === 1 ? '' : 's'}` : '';
  });
  const first = counts.findIndex(Boolean);
  return counts
    .slice(first, first + 2)
    .join(' ')
    .trim();
}
