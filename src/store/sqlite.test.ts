import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { tempFolder } from '../../test/support/campaigns.ts';
import { IN_MEMORY, openSqlite } from './sqlite.ts';

test('the folder and file are made on first use, and every open waits for the disk', async () => {
  const file = join(tempFolder(), 'not', 'yet', 'muster.db');
  await (await openSqlite(file)).close();
  const store = await openSqlite(file);
  const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(store.db);
  expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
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

test('a boolean is stored as a number, and an object is an error', async () => {
  const store = await openSqlite(IN_MEMORY);
  expect((await sql`select ${true} as flag`.execute(store.db)).rows).toEqual([{ flag: 1 }]);
  await expect(sql`select ${{}}`.execute(store.db)).rejects.toThrow('cannot be stored');
  await store.close();
});

test('opening a new file waits for another connection that is setting it up', async () => {
  const file = join(tempFolder(), 'muster.db');
  const rival = new Libsql(file);
  rival.exec('begin immediate');
  setTimeout(() => rival.exec('commit'), 100);
  const store = await openSqlite(file);
  expect(await store.db.selectFrom('campaigns').selectAll().execute()).toEqual([]);
  rival.close();
  await store.close();
});
