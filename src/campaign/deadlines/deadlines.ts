import { dequal } from 'dequal';
import { isAwaited, REFEREE } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { Agenda } from '../agenda.ts';
import type { Book } from '../book.ts';
import { Change } from '../change.ts';
import { sealedOrdersOf } from '../filing.ts';
import type { Head } from '../head.ts';
import type { Write } from '../requests.ts';
import { write } from '../write.ts';
import { absencesOf } from './absences.ts';
import { nextDeadline } from './cadence.ts';
import { DAY, HOUR, MAX_DAYS, minutesAfter, readDuration } from './durations.ts';
import { setClock } from './keep.ts';
import { readMoment } from './read-cadence.ts';
import { deadlineOf, loadSchedule, type Schedule, startClock, waitingOf, withClock } from './schedule.ts';
import { readSettings, writeSettings } from './settings.ts';
import type { Extension, ScheduleChanges, Timetable } from './types.ts';

const LATER_DEADLINES_SHOWN = 3;

/** The referee's control of one campaign's deadlines. They are kept only while a server runs. */
export class Deadlines {
  private readonly book: Book;

  constructor(book: Book) {
    this.book = book;
  }

  /** Null without a schedule. */
  async timetable(): Promise<Timetable | null> {
    const { schedule } = await loadSchedule(this.book);
    return schedule && timetableOf(this.book, await this.book.head(), schedule);
  }

  /** What `set` would make of these changes. It saves nothing. */
  async preview(changes: ScheduleChanges): Promise<Timetable> {
    const { book } = this;
    const head = await book.head();
    const agenda = new Agenda(book, book.shelf.now());
    return timetableOf(book, head, await changed(changes, new Change(book.ruleset, head, agenda.now), agenda));
  }

  /** The present deadline stands, unless its cadence or its pause's length changes. */
  set(request: ScheduleChanges & Write): Promise<Timetable> {
    return this.change('set deadlines', request, async (change, agenda) => {
      const before = await agenda.schedule();
      const schedule = await changed(request, change, agenda);
      const isNews = schedule.clock.state === 'running' && schedule.clock.dueAt !== before?.clock.dueAt;
      await (isNews ? setClock(schedule, schedule.clock, change, agenda) : agenda.setSchedule(schedule));
    });
  }

  async clear(): Promise<void> {
    await write(this.book, { action: 'clear deadlines', actor: REFEREE, request: {} }, async (_change, agenda) => {
      await agenda.setSchedule(null);
      return null;
    });
  }

  pause(request: Write = {}): Promise<Timetable> {
    return this.change('pause deadlines', request, async (change, agenda) => {
      const schedule = await underWay(agenda);
      if (schedule.clock.state !== 'paused') await setClock(schedule, { state: 'paused' }, change, agenda);
    });
  }

  /** The deadline stands if it is over an hour away. Otherwise the step gets its full time again. */
  resume(request: Write = {}): Promise<Timetable> {
    return this.change('resume deadlines', request, async (change, agenda) => {
      const schedule = await underWay(agenda);
      const { state, dueAt } = schedule.clock;
      if (state === 'running') return;
      const fresh = startClock(schedule, change.ruleset, change.head, agenda.now).clock;
      const stands = dueAt !== null && dueAt > minutesAfter(agenda.now, HOUR);
      await setClock(schedule, { ...fresh, allReady: false, ...(stands && { dueAt }) }, change, agenda);
    });
  }

  /** Moves this deadline alone, and sets the clock running. One that has passed is extended from now. */
  extend(request: Extension & Write): Promise<Timetable> {
    return this.change('extend deadline', request, async (change, agenda) => {
      const schedule = await underWay(agenda);
      const dueAt = extended(schedule, request, agenda.now);
      if (dueAt <= agenda.now) refuse('That time has passed. Choose a later one, or resolve the turn yourself.');
      if (dueAt > minutesAfter(agenda.now, MAX_DAYS * DAY)) refuse(`A deadline may be at most ${MAX_DAYS} days away.`);
      await setClock(schedule, { state: 'running', dueAt, remindedTo: agenda.now }, change, agenda);
    });
  }

  private change(
    action: string,
    request: Write,
    act: (change: Change, agenda: Agenda) => Promise<void>,
  ): Promise<Timetable> {
    return write(this.book, { action, actor: REFEREE, request }, async (change, agenda) => {
      await act(change, agenda);
      return timetableOf(this.book, change.head, await required(agenda));
    });
  }
}

async function changed(changes: ScheduleChanges, { ruleset, head, state }: Change, agenda: Agenda): Promise<Schedule> {
  const sealed = sealedOrdersOf(ruleset);
  const present = await agenda.schedule();
  const settings = readSettings(changes, present?.settings);
  if (settings.absentSeat === 'computer' && !sealed.cover) refuse(`${ruleset.title} has no computer players.`);
  const allReady = settings.early && !ruleset.seats(state).some(isAwaited);
  if (!present)
    return withClock(startClock({ settings, first: null, missed: {} }, ruleset, head, agenda.now), { allReady });

  const keepsCadence = dequal(settings.cadence, present.settings.cadence);
  const schedule = { ...present, settings, first: keepsCadence ? present.first : null };
  const stands = waitingOf(ruleset, head)?.isPause
    ? settings.pauseLength === present.settings.pauseLength
    : keepsCadence;
  const timed = stands ? schedule : startClock(schedule, ruleset, head, agenda.now);
  // A stopped clock stays stopped, and a newly chosen reminder that is already past is not sent.
  return withClock(timed, { ...present.clock, dueAt: timed.clock.dueAt, allReady, remindedTo: agenda.now });
}

function extended({ settings: { cadence }, clock: { dueAt } }: Schedule, extension: Extension, now: string): string {
  if ('by' in extension) return minutesAfter(dueAt !== null && dueAt > now ? dueAt : now, readDuration(extension.by));
  return readMoment(extension.until, extension.zone ?? ('zone' in cadence ? cadence.zone : undefined));
}

async function required(agenda: Agenda): Promise<Schedule> {
  return (await agenda.schedule()) ?? refuse('This campaign has no deadlines.');
}

async function underWay(agenda: Agenda): Promise<Schedule> {
  const schedule = await required(agenda);
  return schedule.clock.state === 'idle' ? refuse('There is no deadline while the game is not under way.') : schedule;
}

async function timetableOf(book: Book, head: Head, schedule: Schedule): Promise<Timetable> {
  const { settings, first, clock } = schedule;
  const later: string[] = [];
  for (let last = clock.dueAt; last && first && later.length < LATER_DEADLINES_SHOWN; later.push(last)) {
    last = nextDeadline(settings.cadence, first, last);
  }
  return {
    settings: writeSettings(settings),
    deadline: deadlineOf(schedule, book.ruleset, head),
    later,
    failure: clock.failure,
    absences: await absencesOf(book, head, schedule),
  };
}
