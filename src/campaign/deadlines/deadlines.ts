import { dequal } from 'dequal';
import { isAwaited, REFEREE } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { Change } from '../change.ts';
import { sealedOrdersOf } from '../filing.ts';
import type { Head } from '../head.ts';
import type { Journal } from '../journal.ts';
import type { Write } from '../requests.ts';
import { SideEffects } from '../side-effects.ts';
import { write } from '../write.ts';
import { absencesOf } from './absences.ts';
import { nextDeadline } from './cadence.ts';
import { DAY, HOUR, MAX_DAYS, minutesAfter, readDuration } from './durations.ts';
import { setClock } from './enforce.ts';
import { readMoment } from './read-cadence.ts';
import { deadlineOf, loadSchedule, type Schedule, startClock, waitingOf, withClock } from './schedule.ts';
import { readSettings, writeSettings } from './settings.ts';
import type { Extension, ScheduleChanges, Timetable } from './types.ts';

const LATER_DEADLINES_SHOWN = 3;

/** The referee's control of one campaign's deadlines. They are kept only while a server runs. */
export class Deadlines {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** Null without a schedule. */
  async timetable(): Promise<Timetable | null> {
    const { schedule } = await loadSchedule(this.journal);
    return schedule && timetableOf(this.journal, await this.journal.head(), schedule);
  }

  /** What `set` would make of these changes. It saves nothing. */
  async preview(changes: ScheduleChanges): Promise<Timetable> {
    const { journal } = this;
    const head = await journal.head();
    const effects = new SideEffects(journal, journal.runtime.now());
    return timetableOf(journal, head, await changed(changes, new Change(journal.ruleset, head, effects.now), effects));
  }

  /** The present deadline stands, unless its cadence or its pause's length changes. */
  set(request: ScheduleChanges & Write): Promise<Timetable> {
    return this.change('set deadlines', request, async (change, effects) => {
      const before = await effects.schedule();
      const schedule = await changed(request, change, effects);
      const isNews =
        schedule.clock.state === 'running' &&
        schedule.clock.dueAt !== before?.clock.dueAt &&
        !isDue(schedule, effects.now);
      await (isNews ? setClock(schedule, schedule.clock, change, effects) : effects.setSchedule(schedule));
    });
  }

  async clear(): Promise<void> {
    await write(this.journal, { action: 'clear deadlines', actor: REFEREE, request: {} }, async (_change, effects) => {
      await effects.setSchedule(null);
      return null;
    });
  }

  pause(request: Write = {}): Promise<Timetable> {
    return this.change('pause deadlines', request, async (change, effects) => {
      const schedule = await underWay(effects);
      if (schedule.clock.state !== 'paused') await setClock(schedule, { state: 'paused' }, change, effects);
    });
  }

  /** The deadline stands if it is over an hour away. Otherwise the step gets its full time again. */
  resume(request: Write = {}): Promise<Timetable> {
    return this.change('resume deadlines', request, async (change, effects) => {
      const schedule = await underWay(effects);
      const { state, dueAt } = schedule.clock;
      if (state === 'running') return;
      const fresh = startClock(schedule, change.ruleset, change.head, effects.now).clock;
      const stands = dueAt !== null && dueAt > minutesAfter(effects.now, HOUR);
      await setClock(schedule, { ...fresh, allReady: false, ...(stands && { dueAt }) }, change, effects);
    });
  }

  /** Moves this deadline alone, and sets the clock running. One that has passed is extended from now. */
  extend(request: Extension & Write): Promise<Timetable> {
    return this.change('extend deadline', request, async (change, effects) => {
      const schedule = await underWay(effects);
      const dueAt = extended(schedule, request, effects.now);
      if (dueAt <= effects.now) refuse('That time has passed. Choose a later one, or resolve the turn yourself.');
      if (dueAt > minutesAfter(effects.now, MAX_DAYS * DAY)) refuse(`A deadline may be at most ${MAX_DAYS} days away.`);
      await setClock(schedule, { state: 'running', dueAt, remindedTo: effects.now }, change, effects);
    });
  }

  private change(
    action: string,
    request: Write,
    act: (change: Change, effects: SideEffects) => Promise<void>,
  ): Promise<Timetable> {
    return write(this.journal, { action, actor: REFEREE, request }, async (change, effects) => {
      await act(change, effects);
      return timetableOf(this.journal, change.head, await required(effects));
    });
  }
}

async function changed(
  changes: ScheduleChanges,
  { ruleset, head, state }: Change,
  effects: SideEffects,
): Promise<Schedule> {
  const sealed = sealedOrdersOf(ruleset);
  const present = await effects.schedule();
  const settings = readSettings(changes, present?.settings);
  if (settings.absentSeat === 'computer' && !sealed.cover) refuse(`${ruleset.title} has no computer players.`);
  const allReady = settings.early && !ruleset.seats(state).some(isAwaited);
  if (!present)
    return withClock(startClock({ settings, first: null, missed: {} }, ruleset, head, effects.now), { allReady });

  const keepsCadence = dequal(settings.cadence, present.settings.cadence);
  const schedule = { ...present, settings, first: keepsCadence ? present.first : null };
  const stands = waitingOf(ruleset, head)?.isPause
    ? settings.pauseLength === present.settings.pauseLength
    : keepsCadence;
  const timed = stands ? schedule : startClock(schedule, ruleset, head, effects.now);
  if (present.clock.state === 'held' && settings.atDeadline === 'resolve') {
    // Its deadline came, so it is due now, unless these changes have given it a later one.
    const dueAt = stands ? effects.now : timed.clock.dueAt;
    return withClock(timed, { state: 'running', dueAt, allReady: false, remindedTo: effects.now });
  }
  // A stopped clock stays stopped, and a newly chosen reminder that is already past is not sent.
  return withClock(timed, { ...present.clock, dueAt: timed.clock.dueAt, allReady, remindedTo: effects.now });
}

function isDue({ clock: { dueAt } }: Schedule, now: string): boolean {
  return dueAt !== null && dueAt <= now;
}

function extended({ settings: { cadence }, clock: { dueAt } }: Schedule, extension: Extension, now: string): string {
  if ('by' in extension) return minutesAfter(dueAt !== null && dueAt > now ? dueAt : now, readDuration(extension.by));
  return readMoment(extension.until, extension.zone ?? ('zone' in cadence ? cadence.zone : undefined));
}

async function required(effects: SideEffects): Promise<Schedule> {
  return (await effects.schedule()) ?? refuse('This campaign has no deadlines.');
}

async function underWay(effects: SideEffects): Promise<Schedule> {
  const schedule = await required(effects);
  return schedule.clock.state === 'idle' ? refuse('There is no deadline while the game is not under way.') : schedule;
}

async function timetableOf(journal: Journal, head: Head, schedule: Schedule): Promise<Timetable> {
  const { settings, first, clock } = schedule;
  const later: string[] = [];
  for (let last = clock.dueAt; last && first && later.length < LATER_DEADLINES_SHOWN; later.push(last)) {
    last = nextDeadline(settings.cadence, first, last);
  }
  return {
    settings: writeSettings(settings),
    deadline: deadlineOf(schedule, journal.ruleset, head),
    later,
    failure: clock.failure,
    absences: await absencesOf(journal, head, schedule),
  };
}
