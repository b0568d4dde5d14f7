import { z } from 'zod';

export const AT_DEADLINE = ['hold', 'resolve'] as const;
export const ABSENT_SEAT = ['standing orders', 'computer', 'open seat'] as const;

/**
 * `idle`: the game is not under way. `held`: the draft waits for the referee. `paused`: the referee stopped the clock.
 * `rolled back`, `outage` and `failed`: Muster stopped it, until the referee resumes or resolves.
 */
const CLOCK_STATES = ['idle', 'running', 'held', 'paused', 'rolled back', 'outage', 'failed'] as const;
export type ClockState = (typeof CLOCK_STATES)[number];

/** The referee's choices, with times as people type them. */
export const scheduleSettings = z.object({
  cadence: z.string().describe('Such as "every 3 days at 20:00 Europe/London"'),
  pauseLength: z.string().describe('How long a pause within a turn lasts, such as "24 hours"'),
  atDeadline: z.enum(AT_DEADLINE).describe('Whether to hold the draft for the referee, or publish it'),
  early: z.boolean().describe('The deadline comes as soon as everyone is ready'),
  reminders: z.string().describe('How long before each deadline, such as "1 day, 2 hours" or "none"'),
  missedTurns: z.int().describe('After this many in a row, `absentSeat` applies'),
  absentSeat: z.enum(ABSENT_SEAT),
});
export type ScheduleSettings = z.infer<typeof scheduleSettings>;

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
export const deadline = z.object({
  state: z.enum(CLOCK_STATES),
  dueAt: z.string().nullable().describe('Null while idle. Unless the clock is running, the deadline as it last stood'),
  cadence: z.string(),
  early: z.boolean().describe('It may come sooner, once everyone is ready'),
});
export type Deadline = z.infer<typeof deadline>;

const absence = z.object({
  seat: z.string(),
  name: z.string(),
  turns: z.array(z.int()).describe('The turns missed since the player last acted'),
  vacant: z.boolean().describe('Their link was withdrawn, so that another player can take over'),
});
export type Absence = z.infer<typeof absence>;

/** The referee's view of the schedule. */
export const timetable = z.object({
  settings: scheduleSettings,
  deadline,
  later: z.array(z.string()).describe('The turn deadlines after this one, if each turn runs its full time'),
  failure: z.string().nullable().describe('Why the turn could not be resolved'),
  absences: z.array(absence),
});
export type Timetable = z.infer<typeof timetable>;
