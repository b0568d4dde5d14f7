import type { SeatId } from '../../engine/people.ts';

export const AT_DEADLINE = ['hold', 'resolve'] as const;
export const ABSENT_SEAT = ['standing orders', 'computer', 'open seat'] as const;

/**
 * `idle`: the game is not under way. `held`: the draft waits for the referee. `paused`: the referee stopped the clock.
 * `rolled back`, `outage` and `failed`: Muster stopped it, until the referee resumes or resolves.
 */
export const CLOCK_STATES = ['idle', 'running', 'held', 'paused', 'rolled back', 'outage', 'failed'] as const;
export type ClockState = (typeof CLOCK_STATES)[number];

/** The referee's choices, with times as people type them. */
export interface ScheduleSettings {
  /** Such as "every 3 days at 20:00 Europe/London". */
  cadence: string;
  /** How long a pause within a turn lasts, such as "24 hours". */
  pauseLength: string;
  /** Whether a deadline publishes the turn, or holds its draft for the referee. */
  atDeadline: (typeof AT_DEADLINE)[number];
  /** The deadline comes as soon as everyone is ready. */
  early: boolean;
  /** How long before each deadline, such as "1 day, 2 hours" or "none". */
  reminders: string;
  /** After this many in a row, `absentSeat` applies. */
  missedTurns: number;
  absentSeat: (typeof ABSENT_SEAT)[number];
}

/** Where a new schedule starts. */
export const USUAL_SETTINGS: Omit<ScheduleSettings, 'cadence'> = {
  pauseLength: '1 day',
  atDeadline: 'hold',
  early: false,
  reminders: '1 day, 2 hours',
  missedTurns: 2,
  absentSeat: 'standing orders',
};

export type ScheduleChanges = { [Key in keyof ScheduleSettings]?: ScheduleSettings[Key] | undefined } & {
  /** The time zone, where the cadence names none. */
  zone?: string | undefined;
};

/** By a length of time, or to a date and time. */
export type Extension = { by: string } | { until: string; zone?: string | undefined };

/** All that players and spectators may know of the schedule. */
export interface Deadline {
  state: ClockState;
  /** Null while idle. Unless the clock is running, it is the deadline as it last stood. */
  dueAt: string | null;
  cadence: string;
  /** It may come sooner, once everyone is ready. */
  early: boolean;
}

export interface Absence {
  seat: SeatId;
  name: string;
  /** The turns missed since the player last acted. */
  turns: number[];
  /** Their link was withdrawn, so that another player can take over. */
  vacant: boolean;
}

/** The referee's view of the schedule. */
export interface Timetable {
  settings: ScheduleSettings;
  deadline: Deadline;
  /** The turn deadlines after this one, if each turn runs its full time. */
  later: string[];
  /** Why the turn could not be resolved. */
  failure: string | null;
  absences: Absence[];
}
