import { mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, Migrator, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { Refusal, refuse } from '../engine/refusal.ts';
import { groupCommits } from './group-commit.ts';
import { isBehind, MIGRATIONS } from './migrations.ts';
import { codeOf, outage, Unavailable } from './outage.ts';
import type { Database, Store, Tables, Watcher } from './tables.ts';

export const IN_MEMORY = ':memory:';

/** How long a write waits for another process's write, such as the command line's beside the server. */
const BUSY_TIMEOUT_MS = 10_000;
const RETRY_MS = 20;
const MAX_PREPARED_STATEMENTS = 200;
const POLL_MS = 250;
const OUTAGE_CODE = /^SQLITE_(BUSY|FULL|READONLY|IOERR|CANTOPEN|CORRUPT)/;

/** Creates the file and its tables on first use, and brings an older file up to date. */
export async function openSqlite(file: string): Promise<Store> {
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: async () => connect(file) }) });
  try {
    await prepare(db, file);
    return {
      db,
      place: file === IN_MEMORY ? 'memory' : resolve(file),
      commit: groupCommits(db),
      queue: (_campaign, action) => action(),
      watch: (watcher) => watch(db, watcher),
      frozen: (read) => db.transaction().execute(read),
      close: () => close(db),
    };
  } catch (error) {
    await db.destroy().catch(() => undefined);
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    return refuse(`Cannot open ${file}: ${error.message}`);
  }
}

/** Opening would make tables in an empty file or in another program's, so a file of unknown origin is asked first. */
export function isMusterFile(file: string): boolean {
  const connection = new Libsql(file);
  try {
    connection.exec('select kysely_migration.name, rules from kysely_migration, campaigns limit 0');
    return true;
  } catch {
    return false;
  } finally {
    connection.close();
  }
}

/** Leaves everything in the one file, so that a copy of it is complete. */
async function close(db: Database): Promise<void> {
  try {
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
  } catch (error) {
    // On a full disk the writes stay in the log, where they are as safe.
    if (!(error instanceof Unavailable)) throw error;
  } finally {
    await db.destroy();
  }
}

/** SQLite tells nobody of a write, but its data version changes when another connection commits. */
function watch(db: Database, watcher: Watcher): () => void {
  let seen: number | undefined;
  async function poll(): Promise<void> {
    const { rows } = await sql<{ data_version: number }>`select data_version from pragma_data_version`.execute(db);
    // The first poll always reports, because a write may have come between the call to watch and this reading.
    if (rows[0]?.data_version !== seen) watcher();
    seen = rows[0]?.data_version;
  }
  // A poll that fails loses nothing: the next one compares with the same version.
  const timer = setInterval(() => poll().catch(() => undefined), POLL_MS).unref();
  return () => clearInterval(timer);
}

async function prepare(db: Database, file: string): Promise<void> {
  await sql`pragma busy_timeout = ${sql.lit(BUSY_TIMEOUT_MS)}`.execute(db);
  const behind = isBehind(await appliedMigrations(db), file);
  await useWriteAheadLog(db);
  await sql`pragma synchronous = full`.execute(db);
  await sql`pragma foreign_keys = on`.execute(db);
  if (behind) await migrate(db);
}

/** The switch ignores the busy timeout, so two processes that meet at a new file must wait here. */
async function useWriteAheadLog(db: Database): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      await sql`pragma journal_mode = wal`.execute(db);
      return;
    } catch (error) {
      if (!codeOf((error as Error).cause).startsWith('SQLITE_BUSY') || waited >= BUSY_TIMEOUT_MS) throw error;
      await sleep(RETRY_MS);
    }
  }
}

async function appliedMigrations(db: Database): Promise<string[]> {
  const ledger = await sql`select name from sqlite_master where name = 'kysely_migration'`.execute(db);
  if (ledger.rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

/** Kysely gives SQLite's migrations no transaction. This one makes them whole, and makes a second process wait. */
async function migrate(db: Database): Promise<void> {
  await sql`begin immediate`.execute(db);
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  await (error ? sql`rollback` : sql`commit`).execute(db);
  if (error) throw error;
}

function connect(file: string): SqliteDatabase {
  if (file !== IN_MEMORY) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const connection = new Libsql(file);
  const requireFile = fileCheck(file);
  const statements = new LRUCache<string, SqliteStatement>({
    max: MAX_PREPARED_STATEMENTS,
    memoMethod: (text) => {
      const statement = refusingOutages(() => connection.prepare(text) as SqliteStatement);
      const writes = /^(insert|update|delete)/.test(text);
      return guarded(statement, () => {
        if (text === 'commit' || (writes && !connection.inTransaction)) requireFile();
      });
    },
  });
  return {
    prepare: (text) => statements.memo(text),
    close: () => {
      statements.clear();
      connection.close();
    },
    get inTransaction() {
      return connection.inTransaction;
    },
  };
}

/** SQLite goes on writing to a file that has been deleted or replaced, and all that it then acknowledges is lost. */
function fileCheck(file: string): () => void {
  if (file === IN_MEMORY) return () => undefined;
  const path = resolve(file);
  const opened = statSync(path).ino;
  return () => {
    if (statSync(path, { throwIfNoEntry: false })?.ino !== opened) throw outage('its file has been moved or deleted');
  };
}

function guarded(statement: SqliteStatement, check: () => void): SqliteStatement {
  function call<T>(method: () => T): T {
    check();
    return refusingOutages(method);
  }
  return {
    reader: statement.reader,
    all: (parameters) => call(() => statement.all(parameters.map(bindable))),
    run: (parameters) => call(() => statement.run(parameters.map(bindable))),
    iterate: (parameters) => statement.iterate(parameters.map(bindable)),
  };
}

function refusingOutages<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && OUTAGE_CODE.test(codeOf(error)))) throw error;
    throw outage(error.message, error);
  }
}

/** libsql aborts the whole process when it is given a boolean, so every parameter passes through here. */
function bindable(value: unknown): string | number | null {
  if (typeof value === 'boolean') return Number(value);
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  throw new TypeError(`A value of type ${typeof value} cannot be stored.`);
}
