import { setImmediate as nextTurn } from 'node:timers/promises';
import { selectWaking } from '../../store/schedules.ts';
import type { Journal } from '../journal.ts';
import { NotFound } from '../refusals.ts';
import type { Runtime } from '../runtime.ts';
import { enforceDeadline } from './enforce.ts';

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
