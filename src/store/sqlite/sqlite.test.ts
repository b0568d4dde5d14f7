import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test/support/campaigns.ts';
import { IN_MEMORY, openSqlite } from './open.ts';

test('the folder and file are made on first use, and every open waits for the disk', async () => {
  const file = join(tempFolder(), 'not', 'yet', 'muster.db');
  await (await openSqlite(file)).close();
  const store = await openSqlite(file);
  const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous, pragma_fullfsync`.execute(store.db);
  expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2, fullfsync: 1 }]);
  await store.close();
});

test("a newer Muster's file is refused untouched", async () => {
  const file = join(tempFolder(), 'muster.db');
  const store = await openSqlite(file);
  await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(store.db);
  await store.close();
  const before = readFileSync(file);
  await expect(openSqlite(file)).rejects.toThrow('written by a newer Muster');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a file that is no database is refused untouched, by name', async () => {
  const file = join(tempFolder(), 'muster.db');
  writeFileSync(file, 'Turn 1 notes');
  await expect(openSqlite(file)).rejects.toThrow(`Cannot open ${file}`);
  await expect(openSqlite(join(file, 'muster.db'))).rejects.toThrow('Cannot open');
  expect(readFileSync(file, 'utf8')).toBe('Turn 1 notes');
});

test('SQLite is 3.51.3 or later, in which a checkpoint beside a writer cannot corrupt the file', async () => {
  const store = await openSqlite(IN_MEMORY);
  const [{ version }] = (await sql`select sqlite_version() as version`.execute(store.db)).rows;
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
  await store.close();
});

test('only their owner may read the file and its side files, in a folder that was already there', async () => {
  const folder = tempFolder();
  const files = () => readdirSync(folder).map((name) => join(folder, name));
  const modes = () => files().map((file) => statSync(file).mode & 0o777);
  const first = await openSqlite(join(folder, 'muster.db'));
  expect(modes()).toEqual([0o600, 0o600, 0o600]);

  for (const file of files()) chmodSync(file, 0o644);
  const second = await openSqlite(join(folder, 'muster.db'));
  expect(modes()).toEqual([0o600, 0o600, 0o600]);

  for (const file of files()) chmodSync(file, 0o664);
  const shared = await openSqlite(join(folder, 'muster.db'));
  expect(modes()).toEqual([0o660, 0o660, 0o660]);
  await Promise.all([first, second, shared].map((store) => store.close()));
});

test('opening a new file waits for another connection that is setting it up', async () => {
  const file = join(tempFolder(), 'muster.db');
  const rival = new DatabaseSync(file);
  rival.exec('begin immediate');
  setTimeout(() => rival.exec('commit'), 100);
  const store = await openSqlite(file);
  expect(await store.db.selectFrom('campaigns').selectAll().execute()).toEqual([]);
  rival.close();
  await store.close();
});
