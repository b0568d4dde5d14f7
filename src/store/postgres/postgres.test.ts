import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { ASH, newWager, openCampaigns, purses, tempData } from '../../../test/support/campaigns.ts';
import { createDatabase, runSql } from '../../../test/support/postgres.ts';
import { NotFound, Unavailable } from '../../campaign/index.ts';
import { REFEREE } from '../../engine/people.ts';
import { beginImport } from '../campaigns.ts';
import { Unconfirmed } from '../errors.ts';
import { putLink } from '../links.ts';
import { openStore } from '../open.ts';

const GIFT = { text: 'gift s1', key: 'gift' };

/** Runs `action` in the database as a write stores its idempotency key, or with `deferred` as it commits. */
async function trip(data, action, timing = 'immediate') {
  await runSql(
    data,
    `create function trip() returns trigger language plpgsql as $$ begin ${action}; return null; end $$;
     create constraint trigger trip after insert on requests deferrable initially ${timing}
     for each row execute function trip()`,
  );
  return () => runSql(data, 'drop function trip cascade');
}

test('servers that start together make the tables once', async () => {
  const data = await tempData();
  const [first, ...others] = await Promise.all([1, 2, 3, 4].map(() => openCampaigns({ data })));
  const { id } = await first.create({ name: 'Shared', rules: 'live' });
  for (const other of others) expect(await other.list()).toMatchObject([{ id }]);
});

test('the health check fails on a database that only reads', async () => {
  const data = await tempData();
  await (await openCampaigns({ data })).ping();
  await runSql(data, `alter database ${data.split('/').at(-1)} set default_transaction_read_only = on`);
  await expect((await openCampaigns({ data })).ping()).rejects.toThrow(Unavailable);
});

test("a newer Muster's database is refused untouched", async () => {
  const data = await tempData();
  await runSql(data, "create table kysely_migration as select '999-future' as name");
  await expect(openStore(data)).rejects.toThrow('written by a newer Muster');
  expect(await runSql(data, "select from pg_tables where schemaname = 'public'")).toHaveLength(1);
});

test("another program's table of the same name is refused, with nothing half made", async () => {
  const data = await tempData();
  await runSql(data, 'create table links (url text)');
  await expect(openStore(data)).rejects.toThrow(/^Cannot open .*"links" already exists/);
  expect(await runSql(data, "select from pg_tables where schemaname = 'public'")).toHaveLength(1);
});

test('a database that cannot hold every name is refused', async () => {
  const { url, drop } = await createDatabase(inject('cluster'), "encoding 'LATIN1' template template0");
  onTestFinished(drop);
  await expect(openStore(url)).rejects.toThrow('encoded as LATIN1');
});

test.each([
  [(url) => `${url.replace('muster@', 'muster:hunter2@')}_gone`, '_gone" does not exist'],
  [(url) => `${url}_gone?password=hunter2`, '_gone" does not exist'],
  [(url) => url.replace('muster@', 'muster:hunter2#@'), 'percent-encoding'],
  [(url) => url.replace('postgres://muster@', 'mysql://muster:hunter2@'), 'must begin with postgres://'],
])('a bad address is refused without its password (%#)', async (spoil, message) => {
  const refusal = await openStore(spoil(inject('cluster'))).catch((error) => error);
  expect(refusal.message).toContain(message);
  expect(refusal.message).not.toContain('hunter2');
});

test('a write waits for the disk, whatever the database prefers', async () => {
  const data = await tempData();
  await runSql(data, `alter database ${data.split('/').at(-1)} set synchronous_commit = off`);
  const { campaign } = await newWager('live', { data });
  await trip(data, "raise 'waits: %', current_setting('synchronous_commit')");
  await expect(campaign.submit(REFEREE, GIFT)).rejects.toThrow('waits: on');
});

test.each([
  ['a full disk', "raise disk_full using message = 'No space left on device'", 'immediate', /No space.*Nothing was/],
  ['a full disk at the commit', 'raise disk_full', 'deferred', /Nothing was saved/],
  ['a lost connection', 'perform pg_terminate_backend(pg_backend_pid())', 'immediate', /Nothing was saved/],
  ['a connection lost at the commit', 'perform pg_terminate_backend(pg_backend_pid())', 'deferred', new Unconfirmed()],
])('%s is a refusal, and the same request later acts once', async (_name, action, timing, message) => {
  const data = await tempData();
  const { campaign } = await newWager('live', { data });
  const mend = await trip(data, action, timing);
  const refused = campaign.submit(REFEREE, GIFT);
  await expect(refused).rejects.toThrow(Unavailable);
  await expect(refused).rejects.toThrow(message);
  expect(await purses(campaign)).toEqual([0, 0]);
  await mend();
  for (let sent = 0; sent < 2; sent++) await campaign.submit(REFEREE, GIFT);
  expect(await purses(campaign)).toEqual([1, 0]);
});

test('a watcher hears which campaign changed, and that any may have whenever it connects', async () => {
  const data = await tempData();
  const { campaign } = await newWager('live', { data });
  const store = await openStore(data);
  const watcher = vi.fn();
  const stop = store.watch(watcher);
  onTestFinished(() => Promise.all([stop(), store.close()]));
  async function hears(...call) {
    await vi.waitFor(() => expect(watcher).toHaveBeenCalledWith(...call), 30_000);
    watcher.mockClear();
  }
  await hears();
  await campaign.issueLink(ASH);
  await hears(campaign.id);
  // News comes in order, so that of the store's own write would have come first.
  await beginImport(store.db, 'own', new Date().toISOString());
  await putLink(store.db, { campaign: 'own', holder: 'referee', token_hash: 'hash', issued_at: '' });
  await campaign.issueLink(ASH);
  await vi.waitFor(() => expect(watcher).toHaveBeenCalled(), 30_000);
  expect(watcher).not.toHaveBeenCalledWith('own');
  const listeners = "pg_stat_activity where query = 'listen muster' and datname = current_database()";
  await runSql(data, `select pg_terminate_backend(pid) from ${listeners}`);
  await hears();
  await campaign.submit(REFEREE, GIFT);
  await hears(campaign.id);
});

test('text and numbers that PostgreSQL cannot hold find nothing, as in SQLite', async () => {
  const { campaigns, campaign } = await newWager('live');
  await expect(campaigns.get('a\0b')).rejects.toThrow(NotFound);
  expect(await campaign.topic(ASH, '\0')).toEqual([]);
  expect(await campaign.history({ before: Number.MAX_SAFE_INTEGER })).toHaveLength(3);
  expect((await campaign.feed(ASH, { after: Number.MAX_SAFE_INTEGER })).items).toEqual([]);
  await expect(campaign.rollback({ reason: 'Far', to: { before: 2 ** 40 } })).rejects.toThrow(NotFound);
});
