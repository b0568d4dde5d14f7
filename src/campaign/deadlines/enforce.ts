import { setImmediate as nextTurn } from 'node:timers/promises';
import { describeProposal } from '../../engine/amendments.ts';
import { PUBLIC, REFEREE_ONLY } from '../../engine/notice.ts';
import { isAwaited, REFEREE } from '../../engine/people.ts';
import { Refusal } from '../../engine/refusal.ts';
import { describeProposals } from '../../engine/sealed-orders.ts';
import { selectWaking } from '../../store/schedules.ts';
import type { Change } from '../change.ts';
import { addResolution } from '../filing.ts';
import { positionOf } from '../head.ts';
import type { Journal } from '../journal.ts';
import { NotFound, Unavailable } from '../refusals.ts';
import type { Runtime } from '../runtime.ts';
import type { SideEffects } from '../side-effects.ts';
import { write } from '../write.ts';
import { recordAbsences } from './absences.ts';
import { inNewStep } from './after-write.ts';
import { minutesAfter } from './durations.ts';
import { type Clock, mayEndEarly, nextReminder, type Schedule, waitingOf, wakeTime, withClock } from './schedule.ts';

/** A deadline noticed later than this fell in an outage, when players could not file either. */
const GRACE_MINUTES = 10;

type DueAction = (schedule: Schedule, change: Change, effects: SideEffects) => Promise<void>;

/**
 * Does what the clock has made due by `noticedAt`, if no other server has. A turn that cannot be resolved stops the
 * clock, so that it is not tried again every second.
 */
async function enforceDeadline(journal: Journal, noticedAt: string): Promise<void> {
  try {
    await whenDue(journal, noticedAt, (schedule, change, effects) => doWhatIsDue(schedule, change, effects, noticedAt));
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    const failure = error instanceof Refusal ? error.message : "Muster failed. The cause is in the server's log.";
    await whenDue(journal, noticedAt, (schedule, change, effects) =>
      setClock(schedule, { state: 'failed', failure }, change, effects),
    );
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Changes the clock, and says so. Only the referee learns why a turn failed. */
export async function setClock(
  schedule: Schedule,
  changes: Partial<Clock>,
  change: Change,
  effects: SideEffects,
): Promise<void> {
  const changed = withClock(schedule, { allReady: false, failure: null, ...changes });
  await effects.setSchedule(changed);
  const { state, dueAt, failure } = changed.clock;
  const event = { type: 'clock set', stage: change.ruleset.stage(change.state), state, dueAt } as const;
  effects.events.push({ ...event, audience: PUBLIC, failure: null }, { ...event, audience: REFEREE_ONLY, failure });
}

async function whenDue(journal: Journal, noticedAt: string, action: DueAction): Promise<void> {
  await write(journal, { action: 'deadline', actor: REFEREE, request: {}, anyStep: true }, async (change, effects) => {
    const schedule = await effects.schedule();
    const wakeAt = schedule && wakeTime(schedule);
    if (schedule && wakeAt && wakeAt <= noticedAt) await action(schedule, change, effects);
    return null;
  });
}

async function doWhatIsDue(schedule: Schedule, change: Change, effects: SideEffects, noticedAt: string): Promise<void> {
  const { step, dueAt, allReady } = schedule.clock;
  // The game moved on while this was being set, so the deadline belongs to a step that has gone.
  if (step !== positionOf(change.ruleset, change.head).stepToken || dueAt === null) {
    return effects.setSchedule(inNewStep(schedule, effects, change.head, false));
  }
  if (minutesAfter(dueAt, GRACE_MINUTES) < noticedAt) return setClock(schedule, { state: 'outage' }, change, effects);
  if (dueAt <= noticedAt) return close(schedule, change, effects, 'at the deadline');
  // Open proposals keep the turn to its full time, so that someone can accept them.
  if (allReady && isFinished(schedule, change) && !nameProposals(schedule, change, effects)) {
    return close(schedule, change, effects, 'as everyone was ready');
  }
  return remind(withClock(schedule, { allReady: false }), change, effects);
}

function isFinished({ settings }: Schedule, { ruleset, head, state }: Change): boolean {
  return mayEndEarly(settings, ruleset, head) && !ruleset.seats(state).some(isAwaited);
}

async function close(schedule: Schedule, change: Change, effects: SideEffects, when: string): Promise<void> {
  const called = waitingOf(change.ruleset, change.head)?.isPause
    ? schedule
    : await recordAbsences(schedule, change, effects);
  if (schedule.settings.atDeadline === 'hold') return setClock(called, { state: 'held' }, change, effects);
  await effects.setSchedule(called);
  await addResolution(effects.journal, change, `resolve, ${when}`);
}

/** Several that fell due together make one. The public one goes whoever is awaited, and names only the openly awaited. */
async function remind(schedule: Schedule, change: Change, effects: SideEffects): Promise<void> {
  const { ruleset, head, state } = change;
  const time = nextReminder(schedule);
  if (time === undefined || time > effects.now) return effects.setSchedule(schedule);
  await effects.setSchedule(withClock(schedule, { remindedTo: effects.now }));
  const due = { stage: ruleset.stage(state), dueAt: schedule.clock.dueAt };
  const seats = ruleset.seats(state);
  const named = waitingOf(ruleset, head)?.named ?? [];
  const awaited = seats.filter(({ id }) => named.includes(id)).map(({ name }) => name);
  effects.events.push({ type: 'deadline near', audience: PUBLIC, ...due, awaited });
  for (const { id, status } of seats.filter(isAwaited)) {
    effects.events.push({ type: 'orders wanted', audience: [id], ...due, hasSaved: status === 'saved' });
  }
  nameProposals(schedule, change, effects);
}

/** Tells each player their own open proposals, and the referee everyone's. Returns whether there are any. */
function nameProposals({ clock }: Schedule, { ruleset, state }: Change, effects: SideEffects): boolean {
  const open = ruleset.sealed?.proposals?.(state) ?? [];
  if (open.length === 0) return false;
  const event = { type: 'proposals open', stage: ruleset.stage(state), dueAt: clock.dueAt } as const;
  effects.events.push(
    { ...event, audience: REFEREE_ONLY, proposals: describeProposals(open) },
    ...open.map(({ seat, lines }) => ({ ...event, audience: [seat], proposals: lines.map(describeProposal) })),
  );
  return true;
}

/**
 * Attends to every campaign with something due, and only then throws the first failure. Lateness is judged from the
 * start of the round, so a long queue at a popular hour is not taken for an outage.
 */
export async function pollDue(
  runtime: Runtime,
  open: (id: string) => Promise<Journal>,
  stop?: AbortSignal,
): Promise<void> {
  const noticedAt = runtime.now();
  const failures: unknown[] = [];
  for (const id of await selectWaking(runtime.db, noticedAt)) {
    if (stop?.aborted) break;
    try {
      await enforceDeadline(await open(id), noticedAt);
    } catch (error) {
      if (!(error instanceof NotFound)) failures.push(error);
    }
    // Lets requests in between turns.
    await nextTurn();
  }
  if (failures.length > 0) throw failures[0];
}
