import { type PostgresPool, sql } from 'kysely';
import { SequenceTaken } from '../journal.ts';
import type { Database, Store } from '../tables.ts';

/**
 * Writers race freely until one loses. It would then go on losing, because it must reload a game that the winner has
 * in memory, so it queues on an advisory lock and the others give way. The lock is only for fairness: the journal's key
 * still orders the writes. Waiting is done on `waiting`, so that it never uses up the connections that do the work.
 */
export function fairWrites(db: Database, waiting: PostgresPool): Pick<Store, 'commit' | 'queue'> {
  const held = new Set<string>();
  return {
    commit: (work, campaign) =>
      db.transaction().execute(async (transaction) => {
        if (!held.has(campaign) && (await hasQueue(transaction, campaign))) throw new SequenceTaken();
        await work(transaction);
      }),

    async queue(campaign, action) {
      const connection = await waiting.connect();
      try {
        await connection.query('begin', []);
        await connection.query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [campaign]);
        held.add(campaign);
        return await action();
      } finally {
        held.delete(campaign);
        // A lost connection has let go of the lock already, and must not make a saved write look failed.
        await connection.query('rollback', []).catch(() => undefined);
        connection.release();
      }
    },
  };
}

async function hasQueue(transaction: Database, campaign: string): Promise<boolean> {
  const { rows } = await sql<{ free: boolean }>`
    select pg_try_advisory_xact_lock_shared(hashtextextended(${campaign}, 0)) as free`.execute(transaction);
  return !rows[0]?.free;
}
