import type { SeatId } from '../../engine/people.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Waiting } from '../../engine/sealed-orders.ts';
import { selectSchedule } from '../../store/schedules.ts';
import { type Head, positionOf } from '../head.ts';
import type { Journal } from '../journal.ts';
import { firstDeadline, nextDeadline, writeCadence } from './cadence.ts';
import { minutesAfter } from './durations.ts';
import type { Settings } from './settings.ts';
import type { ClockState, Deadline } from './types.ts';

/** A campaign's deadlines, as they are stored. */
export interface Schedule {
  settings: Settings;
  /** The deadline from which the pattern is counted. Null until the game starts. */
  first: string | null;
  clock: Clock;
  missed: Record<SeatId, { turns: number[]; vacant: boolean }>;
}

/** The deadline of one step. */
export interface Clock {
  /** The step token that it times. */
  step: string;
  state: ClockState;
  dueAt: string | null;
  /** Reminders up to this time have been sent or passed over. */
  remindedTo: string;
  /** The last awaited player has finished. It is checked again before it is acted on. */
  allReady: boolean;
  failure: string | null;
}

export interface HeldSchedule {
  schedule: Schedule | null;
  revision: number;
}

export async function loadSchedule({ db, id, ruleset }: Journal): Promise<HeldSchedule> {
  const row = ruleset.sealed && (await selectSchedule(db, id));
  return { schedule: row ? JSON.parse(row.schedule) : null, revision: row?.revision ?? 0 };
}

export function waitingOf({ sealed }: Ruleset, { game }: Head): Waiting | null {
  return sealed?.waiting ? sealed.waiting(game.state) : { isPause: false, named: [], hidesSomeone: false };
}

/** Gives the present step its full time. */
export function startClock(schedule: Omit<Schedule, 'clock'>, ruleset: Ruleset, head: Head, now: string): Schedule {
  const { cadence, pauseLength } = schedule.settings;
  const waiting = waitingOf(ruleset, head);
  const fresh = { step: positionOf(ruleset, head).stepToken, remindedTo: now, allReady: false, failure: null };
  if (!waiting) return { ...schedule, clock: { ...fresh, state: 'idle', dueAt: null } };
  if (waiting.isPause) {
    // A pause may open with nobody to wait for, and then no filing would ever end it.
    const dueAt = minutesAfter(now, pauseLength);
    return { ...schedule, clock: { ...fresh, state: 'running', dueAt, allReady: schedule.settings.early } };
  }
  const dueAt = schedule.first ? nextDeadline(cadence, schedule.first, now) : firstDeadline(cadence, now);
  return { ...schedule, first: schedule.first ?? dueAt, clock: { ...fresh, state: 'running', dueAt } };
}

export function withClock(schedule: Schedule, changes: Partial<Clock>): Schedule {
  return { ...schedule, clock: { ...schedule.clock, ...changes } };
}

export function nextReminder({ settings, clock: { dueAt, remindedTo } }: Schedule): string | undefined {
  if (dueAt === null) return undefined;
  return settings.reminders.map((minutes) => minutesAfter(dueAt, -minutes)).find((time) => time > remindedTo);
}

/** When there is next something to do. */
export function wakeTime(schedule: Schedule): string | null {
  const { state, allReady, remindedTo, dueAt } = schedule.clock;
  if (state !== 'running') return null;
  return allReady ? remindedTo : (nextReminder(schedule) ?? dueAt);
}

/** A step that hides someone runs its full time: the moment that it ended would show who had just filed. */
export function mayEndEarly({ early }: Settings, ruleset: Ruleset, head: Head): boolean {
  return early && !waitingOf(ruleset, head)?.hidesSomeone;
}

export function deadlineOf({ settings, clock: { state, dueAt } }: Schedule, ruleset: Ruleset, head: Head): Deadline {
  return { state, dueAt, cadence: writeCadence(settings.cadence), early: mayEndEarly(settings, ruleset, head) };
}
