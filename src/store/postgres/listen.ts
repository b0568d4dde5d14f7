import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import type { Database, Watcher } from '../tables.ts';
import { connectionTo } from './pool.ts';

const CHANNEL = 'muster';
const RECONNECT_MS = 500;

/** A listener sends nothing, so without this it would never learn that the network had dropped it. */
const PING_MS = 30_000;

/** These change only along with the journal. */
const SILENT_TABLES = ['snapshots', 'packs', 'notices', 'tallies', 'requests'];

/** Triggers announce a write as it commits, so the news goes out even if the writer dies in that instant. */
export async function announceWrites(db: Database): Promise<void> {
  await sql`
    create or replace function muster_announce() returns trigger language plpgsql as $$
    begin
      perform pg_notify(${sql.lit(CHANNEL)}, coalesce(new.campaign, old.campaign));
      return null;
    end $$`.execute(db);
  const { rows } = await sql<{ name: string }>`
    select conrelid::regclass::text as name from pg_constraint where confrelid = 'campaigns'::regclass`.execute(db);
  for (const { name } of rows.filter((table) => !SILENT_TABLES.includes(table.name))) {
    await sql`
      create or replace trigger announce after insert or update or delete on ${sql.table(name)}
      for each row execute function muster_announce()`.execute(db);
  }
}

/**
 * Listens on a connection of its own, and makes another whenever that is lost. It passes over this store's own writes,
 * which their writer reports in more detail. Returns the way to stop.
 */
export function listen(url: string, own: Set<number>, watcher: Watcher): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function keepListening(): Promise<void> {
    while (!signal.aborted) {
      await listenUntilLost(url, own, watcher, signal).catch(() => sleep(RECONNECT_MS, undefined, { ref: false }));
    }
  }
  void keepListening();
  return () => stopping.abort();
}

async function listenUntilLost(url: string, own: Set<number>, watcher: Watcher, stopped: AbortSignal): Promise<never> {
  const client = new pg.Client(connectionTo(url));
  const over = new AbortController();
  const end = (): void => over.abort();
  stopped.addEventListener('abort', end, { signal: over.signal });
  client.on('error', end).on('notification', ({ processId, payload }) => own.has(processId) || watcher(payload));
  try {
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    // Anything may have been written while nobody was listening.
    if (!stopped.aborted) watcher();
    for (;;) {
      await sleep(PING_MS, undefined, { signal: over.signal });
      await client.query('select 1');
    }
  } finally {
    end();
    await client.end();
  }
}
