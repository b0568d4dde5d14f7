import { type Kysely, sql } from 'kysely';
import { refuse } from '../engine/refusal.ts';
import { openSqlite } from './sqlite.ts';
import type { Database, Store } from './tables.ts';

// A backup is a SQLite file, whichever database it came from. Its own catalogue lists the tables to copy, so a new
// table is never left out.

type AnyDatabase = Kysely<Record<string, Record<string, unknown>>>;

interface Table {
  name: string;
  /** 1 if its rows each belong to a campaign. */
  owned: number;
}

const ROWS_PER_INSERT = 200;

/** Copies everything, as it stood at one moment, to a new file. Returns the number of campaigns. */
export function backUp(store: Store, file: string): Promise<number> {
  return withFile(file, async (backup, tables) => {
    const campaigns = await store.frozen((present) =>
      backup.transaction().execute((copy) => copyTables(tables, present, copy)),
    );
    // Closing would forgive a failure here, but only the file itself will be kept.
    await sql`pragma wal_checkpoint(truncate)`.execute(backup);
    return campaigns;
  });
}

/** Fills an empty store, wholly or not at all. An older file is brought up to date first, so give it a copy. */
export function restore(store: Store, file: string): Promise<number> {
  return withFile(file, async (backup, tables) => {
    if (!(await isSound(backup))) refuse(`${file} is damaged, so nothing was restored.`);
    return store.db.transaction().execute(async (empty) => {
      if (await empty.selectFrom('campaigns').select('id').limit(1).executeTakeFirst()) {
        refuse(`${store.place} already holds campaigns. Restore into a new folder or an empty database.`);
      }
      return copyTables(tables, backup, empty);
    });
  });
}

/** Some damage is bad enough to fail the check itself. */
async function isSound(db: Database): Promise<boolean> {
  const check = sql<{ integrity_check: string }>`select * from pragma_integrity_check`.execute(db);
  return check.then(
    ({ rows }) => rows[0]?.integrity_check === 'ok',
    () => false,
  );
}

async function withFile<T>(file: string, use: (db: Database, tables: Table[]) => Promise<T>): Promise<T> {
  const { db, close } = await openSqlite(file);
  try {
    // In the order of their making, which puts each after those that it refers to.
    const { rows } = await sql<Table>`
      select name, (select count(*) from pragma_table_info(made.name) where name = 'campaign') as owned
      from sqlite_master as made
      where type = 'table' and name not like 'kysely%' and name not like 'sqlite%'
      order by rowid`.execute(db);
    return await use(db, rows);
  } finally {
    await close();
  }
}

/** One campaign's share of a table at a time, so that memory need never hold the whole database. */
async function copyTables(tables: Table[], source: Database, target: Database): Promise<number> {
  const [from, to] = [source as unknown as AnyDatabase, target as unknown as AnyDatabase];
  const campaigns = await source.selectFrom('campaigns').select('id').execute();
  for (const { name, owned } of tables) {
    const whole = from.selectFrom(name).selectAll();
    for (const share of owned ? campaigns.map(({ id }) => whole.where('campaign', '=', id)) : [whole]) {
      const rows = await share.execute();
      for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
        const batch = to.insertInto(name).values(rows.slice(start, start + ROWS_PER_INSERT));
        // A database with no campaigns may still hold host keys.
        await (name === 'host_keys' ? batch.onConflict((conflict) => conflict.doNothing()) : batch).execute();
      }
    }
  }
  return campaigns.length;
}
