import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { Kysely, PostgresDialect } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { ON_POSTGRES, openCampaigns, tempData, tempFolder } from '../../test/support/campaigns.ts';
import { webhookAddress } from '../../test/support/discord.ts';
import { applyPatch } from '../engine/patch.ts';
import { SPECTATOR } from '../engine/people.ts';
import { RULESETS } from '../rulesets/index.ts';
import { selectCampaigns } from './campaigns.ts';
import { selectHeaders } from './headers.ts';
import { selectEntries } from './journal.ts';
import { migrate } from './migrations/index.ts';
import { openStore } from './open.ts';
import { openPool } from './postgres/pool.ts';
import { selectRequest } from './requests.ts';

const FIXTURES = join(import.meta.dirname, '../../test/fixtures/format-1');
const TABLES = [
  'campaigns',
  'journal',
  'snapshots',
  'notices',
  'tallies',
  'requests',
  'links',
  'webhooks',
  'deliveries',
];

/** A place of the kind under test that holds the fixture in format 1, and the fixture's rows. */
async function oldDatabase(rules, spoil = '') {
  const folder = tempFolder();
  copyFileSync(join(FIXTURES, rules, 'muster.db'), join(folder, 'muster.db'));
  const file = new DatabaseSync(join(folder, 'muster.db'));
  file.exec(spoil);
  const rows = Object.fromEntries(TABLES.map((table) => [table, file.prepare(`select * from ${table}`).all()]));
  file.close();
  if (!ON_POSTGRES) return { data: folder, rows };

  const data = await tempData();
  const db = new Kysely({ dialect: new PostgresDialect({ pool: openPool(data) }) });
  await migrate(db, [], ['001-campaigns', '002-deadlines']);
  for (const table of TABLES) if (rows[table].length > 0) await db.insertInto(table).values(rows[table]).execute();
  await db.destroy();
  return { data, rows };
}

/** Each entry with the whole game that it leaves, as text so that the order of keys counts. */
async function playedOut(entries) {
  const played = [];
  let game = null;
  for await (const { patch, snapshot, ...entry } of entries) {
    game = snapshot ?? applyPatch(game, patch);
    played.push({ ...entry, game: JSON.stringify(game) });
  }
  return played;
}

const exported = (rules) => readFileSync(join(FIXTURES, rules, 'export.json'), 'utf8');

async function storedIn(data) {
  const { db, close } = await openStore(data);
  onTestFinished(close);
  const [{ id }] = await selectCampaigns(db);
  const headers = await selectHeaders(db, id, { limit: 1000 });
  return { db, id, headers, entries: await playedOut(selectEntries(db, id, headers.length)) };
}

test.each(readdirSync(FIXTURES))('a %s database keeps every entry, game, notice and answer', async (rules) => {
  const { data, rows } = await oldDatabase(rules);
  const { db, id, headers, entries } = await storedIn(data);
  expect(entries).toEqual(await playedOut(JSON.parse(exported(rules)).entries));
  expect(headers.map(({ undoneBy }) => undoneBy).reverse()).toEqual(rows.journal.map(({ undone_by }) => undone_by));
  expect(await selectRequest(db, id, rows.requests[0].key)).toEqual(rows.requests[0]);
  expect(await db.selectFrom('tallies').selectAll().execute()).toEqual(expect.arrayContaining(rows.tallies));
});

test.each(readdirSync(FIXTURES))('a %s export keeps every entry, game and notice', async (rules) => {
  const data = await tempData();
  await (await openCampaigns({ data, rulesets: RULESETS })).import(exported(rules));
  expect((await storedIn(data)).entries).toEqual(await playedOut(JSON.parse(exported(rules)).entries));
});

test.skipIf(ON_POSTGRES)('the file shrinks', async () => {
  const { data } = await oldDatabase('blood-horizon');
  const before = statSync(join(data, 'muster.db')).size;
  await openCampaigns({ data });
  expect(statSync(join(data, 'muster.db')).size).toBeLessThan(before / 2);
});

test('a patch that no longer applies does not stop the database from opening', async () => {
  const spoil = `update journal set patch = '[{"op":"add","path":["no","such","place"],"value":1}]' where sequence = 2`;
  const { data } = await oldDatabase('blood-horizon', spoil);
  const campaigns = await openCampaigns({ data, rulesets: RULESETS });
  expect(await (await campaigns.find('Saved blood-horizon')).seats()).not.toEqual([]);
});

test('a webhook keeps its address and its queue, and goes on numbering from there', async () => {
  const post = (title) => JSON.stringify({ title, part: 1, parts: 1, content: title, expiresAt: null });
  const then = '2026-01-01T00:00:00.000Z';
  const { data } = await oldDatabase(
    'blood-horizon',
    `insert into webhooks select id, 'spectator', '${webhookAddress('old')}', '${then}', '${then}', 2 from campaigns;
     insert into deliveries select id, 'spectator', 1, '${post('In doubt')}', 'unconfirmed', 'No answer', 1, '${then}' from campaigns;
     insert into deliveries select id, 'spectator', 2, '${post('Left over')}', 'waiting', null, 0, '${then}' from campaigns;`,
  );
  const campaigns = await openCampaigns({ rulesets: RULESETS, data });
  const campaign = await campaigns.get((await campaigns.list())[0].id);
  const sent = [];
  await campaigns.deliver({
    async webhook({ address, message }) {
      sent.push([address, message.content]);
      return { result: 'sent' };
    },
  });
  expect(sent).toEqual([[webhookAddress('old'), 'Left over']]);

  await campaign.webhooks.set(SPECTATOR, webhookAddress('new'));
  const [{ deliveries }] = await campaign.webhooks.list(SPECTATOR);
  expect(deliveries.map(({ number, title, state }) => [number, title, state])).toEqual([
    [3, 'Connected', 'waiting'],
    [2, 'Left over', 'sent'],
    [1, 'In doubt', 'unconfirmed'],
  ]);
});
