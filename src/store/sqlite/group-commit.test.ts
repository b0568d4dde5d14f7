import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test/support/campaigns.ts';
import { Unavailable, WriteConflict } from '../errors.ts';
import { openSqlite } from './open.ts';

/** A store with a table of marks, and a second connection, which sees only what has been committed. */
async function openMarks() {
  const file = join(tempFolder(), 'muster.db');
  const store = await openSqlite(file);
  await sql`create table marks (name text primary key, padding text)`.execute(store.db);
  const outsider = new DatabaseSync(file);
  onTestFinished(async () => {
    outsider.close();
    await store.close();
  });
  const committed = () =>
    outsider
      .prepare('select name from marks order by name')
      .all()
      .map(({ name }) => name);
  return { file, store, committed };
}

const mark =
  (name, padding = '') =>
  async (transaction) => {
    await sql`insert into marks values (${name}, ${padding})`.execute(transaction);
  };

const outcomes = async (writes) => (await Promise.allSettled(writes)).map(({ reason }) => reason ?? 'saved');

test('writes that arrive together reach the disk together', async () => {
  const { file, store } = await openMarks();
  async function logGrowth(write) {
    const before = readFileSync(`${file}-wal`).length;
    await write();
    return readFileSync(`${file}-wal`).length - before;
  }
  const alone = await logGrowth(() => store.commit(mark('a')));
  const together = await logGrowth(() => Promise.all(['b', 'c', 'd'].map((name) => store.commit(mark(name)))));
  expect(alone).toBeGreaterThan(0);
  expect(together).toBe(alone);
});

test('no write is answered before another connection can read it, however many arrive', async () => {
  const { store, committed } = await openMarks();
  const names = Array.from({ length: 40 }, (_, index) => `mark ${index}`);
  const seen = await Promise.all(names.map((name) => store.commit(mark(name)).then(() => committed().includes(name))));
  expect(seen).toEqual(names.map(() => true));
});

test('a write that loses its race or breaks a constraint leaves nothing, and takes no other with it', async () => {
  const { store, committed } = await openMarks();
  const loser = async (transaction) => {
    await mark('half')(transaction);
    throw new WriteConflict();
  };
  const writes = [mark('a'), loser, mark('b'), mark('a'), mark('c')].map(store.commit);
  expect(await outcomes(writes)).toEqual([
    'saved',
    expect.any(WriteConflict),
    'saved',
    expect.objectContaining({ message: expect.stringContaining('UNIQUE') }),
    'saved',
  ]);
  expect(committed()).toEqual(['a', 'b', 'c']);
});

test('a write too large for the disk fails alone', async () => {
  const { store, committed } = await openMarks();
  await sql`pragma max_page_count = 1`.execute(store.db);
  const writes = [mark('a'), mark('huge', 'x'.repeat(1_000_000)), mark('b')].map(store.commit);
  expect(await outcomes(writes)).toEqual(['saved', expect.any(Unavailable), 'saved']);
  expect(committed()).toEqual(['a', 'b']);
});

test('when the commit itself fails, none of the group is acknowledged', async () => {
  const { file, store } = await openMarks();
  rmSync(file);
  const writes = [mark('a'), mark('b')].map(store.commit);
  expect(await outcomes(writes)).toEqual([expect.any(Unavailable), expect.any(Unavailable)]);
});
