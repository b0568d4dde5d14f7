import { setImmediate as nextTurn } from 'node:timers/promises';
import { selectWaking } from '../../store/schedules.ts';
import type { Book } from '../book.ts';
import { NotFound } from '../refusals.ts';
import type { Shelf } from '../shelf.ts';
import { keepDeadline } from './keep.ts';

/**
 * Attends to every campaign with something due, and only then throws the first failure. Lateness is judged from the
 * start of the round, so a long queue at a popular hour is not taken for an outage.
 */
export async function doRounds(shelf: Shelf, open: (id: string) => Promise<Book>, stop?: AbortSignal): Promise<void> {
  const noticedAt = shelf.now();
  const failures: unknown[] = [];
  for (const id of await selectWaking(shelf.db, noticedAt)) {
    if (stop?.aborted) break;
    try {
      await keepDeadline(await open(id), noticedAt);
    } catch (error) {
      if (!(error instanceof NotFound)) failures.push(error);
    }
    // Lets requests in between turns.
    await nextTurn();
  }
  if (failures.length > 0) throw failures[0];
}
