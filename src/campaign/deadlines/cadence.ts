import { DateTime, Info } from 'luxon';
import { counted, joinWords } from '../../language/text.ts';
import { DAY, minutesAfter, writeDuration } from './durations.ts';

export interface TimeOfDay {
  hour: number;
  minute: number;
}

/** By the clock on the wall in one place, so that 20:00 stays 20:00 when the clocks change. */
export interface CalendarCadence extends TimeOfDay {
  zone: string;
  /** The pattern repeats after this many days. */
  days: number;
  /** From 1 for Monday. With none, there is one deadline in each repeat. */
  weekdays: number[];
}

/** How often deadlines fall: by the calendar, or a fixed time after each turn opens. */
export type Cadence = CalendarCadence | { minutes: number };

export const WEEKDAYS = Info.weekdays('long', { locale: 'en' });

/** Node still lists these cities by their former names. */
const RENAMED: Record<string, string> = {
  Asmera: 'Asmara',
  Calcutta: 'Kolkata',
  Coral_Harbour: 'Atikokan',
  Enderbury: 'Kanton',
  Faeroe: 'Faroe',
  Godthab: 'Nuuk',
  Katmandu: 'Kathmandu',
  Kiev: 'Kyiv',
  Ponape: 'Pohnpei',
  Rangoon: 'Yangon',
  Saigon: 'Ho_Chi_Minh',
  Truk: 'Chuuk',
};

export function presentName(zone: string): string {
  return zone.replace(/\w+$/, (city) => RENAMED[city] ?? city);
}

export function writeCadence(cadence: Cadence): string {
  if ('minutes' in cadence) return `every ${writeDuration(cadence.minutes)}`;
  const time = [cadence.hour, cadence.minute].map((part) => String(part).padStart(2, '0')).join(':');
  return `every ${writeDays(cadence)} at ${time} ${presentName(cadence.zone)}`;
}

/** The first deadline of a new schedule. Those after it are counted from it. */
export function firstDeadline(cadence: Cadence, now: string): string {
  if ('minutes' in cadence) return minutesAfter(now, cadence.minutes);
  const today = dayOf(now, cadence);
  if (cadence.weekdays.length === 0) return deadlineOn(today.plus({ days: cadence.days }), cadence);
  return nextDeadline({ ...cadence, days: 7 }, now, now);
}

/** The deadline of a turn that opens now: the first in the pattern that leaves at least half the usual time. */
export function nextDeadline(cadence: Cadence, first: string, now: string): string {
  if ('minutes' in cadence) return minutesAfter(now, cadence.minutes);
  const earliest = minutesAfter(now, (shortestGap(cadence) * DAY) / 2);
  const origin = dayOf(first, cadence);
  for (let day = dayOf(earliest, cadence); ; day = day.plus({ days: 1 })) {
    if (fallsOn(day, cadence, origin) && deadlineOn(day, cadence) >= earliest) return deadlineOn(day, cadence);
  }
}

function writeDays({ days, weekdays }: CalendarCadence): string {
  const names = joinWords(WEEKDAYS.filter((_, index) => weekdays.includes(index + 1)));
  if (names === '') return days === 1 ? 'day' : counted(days, 'day');
  return days === 7 ? names : `${counted(days / 7, 'week')} on ${names}`;
}

function fallsOn(day: DateTime, { days, weekdays }: CalendarCadence, origin: DateTime): boolean {
  if (weekdays.length === 0) return day.diff(origin, 'days').days % days === 0;
  return weekdays.includes(day.weekday) && day.startOf('week').diff(origin.startOf('week'), 'days').days % days === 0;
}

function shortestGap({ days, weekdays }: CalendarCadence): number {
  const wrapped = (weekdays[0] ?? 0) + days;
  return Math.min(days, ...weekdays.map((weekday, index) => (weekdays[index + 1] ?? wrapped) - weekday));
}

/** The local date, held in UTC, where every day is as long as the next. */
function dayOf(time: string, { zone }: CalendarCadence): DateTime {
  return DateTime.fromISO(time, { zone }).setZone('utc', { keepLocalTime: true }).startOf('day');
}

function deadlineOn({ year, month, day }: DateTime, { hour, minute, zone }: CalendarCadence): string {
  return DateTime.fromObject({ year, month, day, hour, minute }, { zone }).toJSDate().toISOString();
}
