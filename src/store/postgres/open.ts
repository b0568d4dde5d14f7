import { Kysely, PostgresDialect, type PostgresPool, sql } from 'kysely';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { Unavailable, WriteConflict } from '../errors.ts';
import { isBehind, migrate } from '../migrations/index.ts';
import type { Database, Store, Tables } from '../tables.ts';
import { announceWrites, listen } from './listen.ts';
import { openPool } from './pool.ts';

/** An advisory lock's number: "must" in ASCII. */
const MIGRATION_LOCK = 0x6d757374;

/** SQL_ASCII stores bytes as they come. Any other encoding would refuse some players' names. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** Creates the tables on first use, and brings older ones up to date. The database itself must exist. */
export async function openPostgres(url: string): Promise<Store> {
  const place = withoutSecrets(url);
  const ownBackends = new Set<number>();
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: openPool(url, ownBackends) }) });
  try {
    await checkEncoding(db, place);
    if (isBehind(await appliedMigrations(db), place)) await migrateOnce(db, place);
  } catch (error) {
    await db.destroy();
    if (error instanceof Unavailable) throw new Unavailable(`Cannot open ${place}. ${error.message}`);
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    refuse(`Cannot open ${place}: ${error.message}`);
  }
  const waiting = openPool(url);
  return {
    db,
    place,
    ...fairWrites(db, waiting),
    watch: (watcher) => listen(url, ownBackends, watcher),
    readConsistently: (read) =>
      db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(read),
    checkWritable: () => checkWritable(db),
    close: () => db.destroy().finally(() => waiting.end()),
  };
}

/** A password may stand before the host or among the parameters. */
function withoutSecrets(url: string): string {
  const address = URL.parse(url);
  // An @ after the host means that a / ? or # in the password has cut the address in the wrong place.
  if (address && (address.username || !url.includes('@'))) return `postgres://${address.host}${address.pathname}`;
  return refuse('Write the database address as postgres://USER:PASSWORD@HOST/NAME, percent-encoding any punctuation.');
}

/** A standby, or a database that its host has locked for want of space, refuses even a write that changes nothing. */
async function checkWritable(db: Database): Promise<void> {
  await db.transaction().execute((transaction) => sql`delete from host_keys where false`.execute(transaction));
}

async function checkEncoding(db: Database, place: string): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = String(rows[0]?.server_encoding);
  if (!ENCODINGS.includes(encoding)) refuse(`${place} is encoded as ${encoding}. Muster needs a UTF8 database.`);
}

async function appliedMigrations(db: Database): Promise<string[]> {
  const ledger = await sql`
    select from pg_tables where schemaname = current_schema() and tablename = 'kysely_migration'`.execute(db);
  if (ledger.rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

/** Whole or not at all. Of several servers that start together, one migrates and the others wait. */
function migrateOnce(db: Database, place: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(transaction);
    const applied = await appliedMigrations(transaction);
    if (!isBehind(applied, place)) return;
    await migrate(transaction, applied);
    await announceWrites(transaction);
  });
}

/**
 * Writers race freely until one loses. It would then go on losing, because it must reload a game that the winner has
 * in memory, so it queues on an advisory lock and the others give way. The lock is only for fairness: the journal's key
 * still orders the writes. Waiting is done on `waiting`, so that it never uses up the connections that do the work.
 */
function fairWrites(db: Database, waiting: PostgresPool): Pick<Store, 'commit' | 'queue'> {
  const held = new Set<string>();
  return {
    commit: (work, campaign) =>
      db.transaction().execute(async (transaction) => {
        if (!held.has(campaign) && (await hasQueue(transaction, campaign))) throw new WriteConflict();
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
