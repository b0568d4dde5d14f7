import { chmodSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { codeOf, outage, Unavailable } from '../errors.ts';
import { isBehind, migrate } from '../migrations/index.ts';
import type { Database, Store, Tables, Watcher } from '../tables.ts';
import { SqliteDriver } from './driver.ts';
import { groupCommits } from './group-commit.ts';

export const IN_MEMORY = ':memory:';

/** The file holds every secret. SQLite gives its side files the same mode. */
export const OWNER_ONLY = 0o600;

const POLL_MS = 250;

/** Creates the file and its tables on first use, and brings an older file up to date. */
export async function openSqlite(file: string): Promise<Store> {
  const path = file === IN_MEMORY ? null : resolve(file);
  let db: Database | undefined;
  try {
    if (path) createFile(path);
    const driver = new SqliteDriver(path ?? IN_MEMORY, path ? fileCheck(path) : () => undefined);
    db = queryBuilderFor(driver);
    await prepare(db, file);
    if (path) for (const ending of ['', '-wal', '-shm']) keepPrivate(path + ending);
    return storeOf(db, driver, path ?? 'memory');
  } catch (error) {
    await db?.destroy();
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    return refuse(`Cannot open ${file}: ${error.message}`);
  }
}

/** An empty database in a file that has no name, and that SQLite itself removes. */
export function openScratch(): Database {
  return queryBuilderFor(new SqliteDriver('', () => undefined));
}

function queryBuilderFor(driver: SqliteDriver): Database {
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

function storeOf(db: Database, driver: SqliteDriver, place: string): Store {
  return {
    db,
    place,
    commit: groupCommits(db),
    queue: (_campaign, action) => action(),
    watch: (watcher) => watch(db, watcher),
    readConsistently: (read) => db.transaction().setAccessMode('read only').execute(read),
    checkWritable: () => driver.checkWritable(),
    close: () => checkpoint(db).finally(() => db.destroy()),
  };
}

async function prepare(db: Database, file: string): Promise<void> {
  const behind = isBehind(await appliedMigrations(db), file);
  await sql`pragma journal_mode = wal`.execute(db);
  await sql`pragma synchronous = full`.execute(db);
  // On macOS a plain fsync stops at the drive's cache.
  await sql`pragma fullfsync = on`.execute(db);
  await sql`pragma foreign_keys = on`.execute(db);
  if (!behind) return;
  // Asked again under the lock, because another process may have got there first.
  await db.transaction().execute(async (locked) => migrate(locked, await appliedMigrations(locked)));
  // A migration may leave most of the file empty. Without the room to shrink it, later writes use that space.
  await tidy(db, 'vacuum');
  await checkpoint(db);
}

export async function appliedMigrations(db: Database): Promise<string[]> {
  const ledger = await sql`select name from pragma_table_list where name = 'kysely_migration'`.execute(db);
  if (ledger.rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

/** Leaves everything in the one file, so that a copy of it is complete. */
function checkpoint(db: Database): Promise<void> {
  return tidy(db, 'pragma wal_checkpoint(truncate)');
}

/** Runs a statement that moves data about. If it cannot, as on a full disk, the data is as safe where it is. */
async function tidy(db: Database, statement: string): Promise<void> {
  try {
    await sql.raw(statement).execute(db);
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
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

/** It never opens a file that exists, because closing that would drop the locks of this process's other connections. */
function createFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(path, '', { flag: 'wx', mode: OWNER_ONLY });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** SQLite never makes a file that its group may write, so such a file was shared on purpose, and the group keeps it. */
function keepPrivate(path: string): void {
  try {
    const { mode } = statSync(path);
    const allowed = mode & 0o020 ? 0o660 : OWNER_ONLY;
    if (mode & 0o777 & ~allowed) chmodSync(path, mode & allowed);
  } catch (error) {
    // The file is missing, is another user's, or is on a disk that keeps no modes or takes no change.
    if (!/^(ENOENT|EPERM|ENOTSUP|EROFS)$/.test(codeOf(error))) throw error;
  }
}

/** SQLite goes on writing to a file that has been deleted or replaced, and all that it then acknowledges is lost. */
function fileCheck(path: string): () => void {
  const opened = statSync(path).ino;
  return () => {
    if (statSync(path, { throwIfNoEntry: false })?.ino !== opened) throw outage('its file has been moved or deleted');
  };
}
