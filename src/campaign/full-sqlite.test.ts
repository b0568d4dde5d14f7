import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { liveWager } from '../../test/support/wager.ts';
import { REFEREE } from '../engine/people.ts';
import { insertCampaign } from '../store/campaigns.ts';
import { IN_MEMORY, openSqlite } from '../store/sqlite/open.ts';
import { Campaign } from './campaign.ts';
import { emptyJournal } from './create.ts';
import { Journal } from './journal.ts';
import { Unavailable } from './refusals.ts';
import { Runtime } from './runtime.ts';

test('a full database refuses a write whole, and takes it once there is room', async () => {
  const runtime = new Runtime(await openSqlite(IN_MEMORY), {});
  const record = { id: 'full', name: 'Full', rules: 'live', createdAt: runtime.now() };
  await insertCampaign(runtime.db, record, emptyJournal(liveWager, 'seed', record.createdAt));
  const campaign = new Campaign(new Journal(runtime, record, liveWager));
  const request = { text: `seat Ash\nseat ${randomBytes(50_000).toString('hex')}`, key: 'k' };

  await sql`pragma max_page_count = 1`.execute(runtime.db);
  await expect(campaign.submit(REFEREE, request)).rejects.toThrow(Unavailable);
  expect(await campaign.seats()).toEqual([]);

  await sql`pragma max_page_count = 10000`.execute(runtime.db);
  await campaign.submit(REFEREE, request);
  expect(await campaign.seats()).toHaveLength(2);
  await runtime.close();
});
