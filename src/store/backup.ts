import { pathToFileURL } from 'node:url';
import { type Kysely, sql } from 'kysely';
import { refuse } from '../engine/refusal.ts';
import { selectCampaigns } from './campaigns.ts';
import { isBehind, migrate } from './migrations/index.ts';
import { appliedMigrations, openScratch } from './sqlite/open.ts';
import type { Database, Store } from './tables.ts';

// A backup is a SQLite file, whichever database it came from. Its own catalogue lists the tables to copy, so a new
// table is never left out.
//
// The driver closes a connection's own file only when its statements are collected, and Windows cannot rename or delete
// an open file. So the work is done in a scratch database, and the backup is only ever written out or attached.

type Row = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, Row>>;

const ROWS_PER_PAGE = 200;

/** Each may take megabytes. */
const IMAGES_PER_PAGE = 5;

/** Copies everything, as it stood at one moment, to a new or empty file. Returns the number of campaigns. */
export function backUp(store: Store, file: string): Promise<number> {
  return withScratch(async (scratch) => {
    await migrate(scratch, []);
    const tables = await tablesOf(scratch);
    await store.readConsistently((present) =>
      scratch.transaction().execute((copy) => copyTables(tables, present, copy)),
    );
    await sql`vacuum into ${pathToFileURL(file).href}`.execute(scratch);
    return countCampaigns(scratch);
  });
}

/** Fills an empty store, wholly or not at all. It only reads the file. */
export function restore(store: Store, file: string): Promise<number> {
  return withScratch(async (scratch) => {
    const applied = await load(scratch, file);
    await scratch.transaction().execute((copy) => migrate(copy, applied));
    const tables = await tablesOf(scratch);
    await store.db.transaction().execute(async (empty) => {
      if ((await countCampaigns(empty)) > 0) {
        refuse(`${store.place} already holds campaigns. Restore into a new folder or an empty database.`);
      }
      // The backup's subscriptions work only with its own pair.
      await empty.deleteFrom('push_keys').execute();
      await copyTables(tables, scratch, empty);
    });
    return countCampaigns(scratch);
  });
}

async function withScratch<T>(use: (scratch: Database) => Promise<T>): Promise<T> {
  const scratch = openScratch();
  try {
    return await use(scratch);
  } finally {
    await scratch.destroy();
  }
}

/** Copies a backup into tables of its own format, and returns the migrations that make up that format. */
async function load(scratch: Database, file: string): Promise<string[]> {
  const notABackup = (): never => refuse(`${file} is not a Muster backup, or has been cut short.`);
  await sql`attach ${`${pathToFileURL(file).href}?mode=ro&immutable=1`} as saved`.execute(scratch).catch(notABackup);
  try {
    await sql`select name, rules from saved.campaigns limit 0`.execute(scratch).catch(notABackup);
    const applied = await appliedMigrations(scratch).catch(notABackup);
    if (!(await isSound(scratch))) refuse(`${file} is damaged, so nothing was restored.`);
    isBehind(applied, file);
    await migrate(scratch, [], applied);
    for (const { name } of await tablesOf(scratch)) {
      await sql`insert into ${sql.id('main', name)} select * from ${sql.id('saved', name)}`.execute(scratch);
    }
    return applied;
  } finally {
    await sql`detach saved`.execute(scratch);
  }
}

/** Some damage is bad enough to fail the check itself. */
function isSound(scratch: Database): Promise<boolean> {
  return sql<{ integrity_check: string }>`pragma saved.integrity_check`.execute(scratch).then(
    ({ rows }) => rows[0]?.integrity_check === 'ok',
    () => false,
  );
}

interface Table {
  name: string;
  /** The columns of its primary key. */
  key: string[];
}

/** In the order of their making, which puts each after those that it refers to. */
async function tablesOf(scratch: Database): Promise<Table[]> {
  const { rows } = await sql<{ name: string; key: string }>`
    select name, (select json_group_array(name order by pk) from pragma_table_info(made.name) where pk > 0) as key
    from main.sqlite_master as made
    where type = 'table' and name not like 'kysely%' and name not like 'sqlite%'
    order by rowid`.execute(scratch);
  return rows.map(({ name, key }) => ({ name, key: JSON.parse(key) }));
}

async function copyTables(tables: Table[], source: Database, target: Database): Promise<void> {
  for (const table of tables) {
    for await (const rows of pagesOf(source as unknown as AnyDatabase, table)) {
      const insert = (target as unknown as AnyDatabase).insertInto(table.name).values(rows);
      // A database with no campaigns may still hold host keys and a bot.
      await (['host_keys', 'bots'].includes(table.name)
        ? insert.onConflict((conflict) => conflict.doNothing())
        : insert
      ).execute();
    }
  }
}

async function* pagesOf(db: AnyDatabase, { name, key }: Table): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = db
    .selectFrom(name)
    .selectAll()
    .orderBy(columns)
    .limit(name === 'images' ? IMAGES_PER_PAGE : ROWS_PER_PAGE);
  let rows = await first.execute();
  while (rows.length > 0) {
    yield rows;
    const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
    rows = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}

async function countCampaigns(db: Database): Promise<number> {
  return (await selectCampaigns(db)).length;
}
