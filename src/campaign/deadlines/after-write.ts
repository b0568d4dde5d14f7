import { isAwaited } from '../../engine/people.ts';
import type { Change } from '../change.ts';
import { postReports } from '../discord/reports.ts';
import { type Head, positionOf } from '../head.ts';
import type { SideEffects } from '../side-effects.ts';
import { type Schedule, startClock, withClock } from './schedule.ts';

/** Keeps the clock and the outbox in step with a write. An ordinary filing costs no query. */
export async function followGame(effects: SideEffects, before: Head, change: Change): Promise<void> {
  const { ruleset, head } = change;
  if (!ruleset.sealed || head === before) return;
  if (positionOf(ruleset, before).stepToken !== positionOf(ruleset, head).stepToken) {
    const schedule = await effects.schedule();
    if (schedule) await effects.setSchedule(inNewStep(schedule, effects, head, head.epoch !== before.epoch));
    await postReports(effects, before, change);
  } else if (!ruleset.seats(head.game.state).some(isAwaited) && ruleset.seats(before.game.state).some(isAwaited)) {
    const schedule = await effects.schedule();
    if (schedule?.settings.early) await effects.setSchedule(withClock(schedule, { allReady: true }));
  }
}

/** Going back stops the clock, or a turn with its orders still filed would be resolved under the referee's hands. */
export function inNewStep(schedule: Schedule, { journal, now }: SideEffects, head: Head, wentBack: boolean): Schedule {
  const started = startClock(schedule, journal.ruleset, head, now);
  if (started.clock.state === 'idle') return started;
  if (schedule.clock.state === 'paused') return withClock(started, { state: 'paused', allReady: false });
  return wentBack ? withClock(started, { state: 'rolled back', allReady: false }) : started;
}
