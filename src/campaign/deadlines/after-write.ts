import type { Head } from '../head.ts';
import type { SideEffects } from '../side-effects.ts';
import { type Schedule, startClock, withClock } from './schedule.ts';

/** Keeps the clock in step with a write's events. */
export async function moveClock(effects: SideEffects, head: Head): Promise<void> {
  for (const event of effects.events) {
    if (event.type !== 'step opened' && event.type !== 'all ready') continue;
    const schedule = await effects.schedule();
    if (!schedule) return;
    if (event.type === 'step opened') await effects.setSchedule(inNewStep(schedule, effects, head, event.wentBack));
    else if (schedule.settings.early) await effects.setSchedule(withClock(schedule, { allReady: true }));
  }
}

/** Going back stops the clock, or a turn with its orders still filed would be resolved under the referee's hands. */
export function inNewStep(schedule: Schedule, { journal, now }: SideEffects, head: Head, wentBack: boolean): Schedule {
  const started = startClock(schedule, journal.ruleset, head, now);
  if (started.clock.state === 'idle') return started;
  if (schedule.clock.state === 'paused') return withClock(started, { state: 'paused', allReady: false });
  return wentBack ? withClock(started, { state: 'rolled back', allReady: false }) : started;
}
