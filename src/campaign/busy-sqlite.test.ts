import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newWager, openCampaigns, purses, tempFolder } from '../../test/support/campaigns.ts';
import { webhookAddress } from '../../test/support/discord.ts';
import { REFEREE, SPECTATOR } from '../engine/people.ts';
import { Unavailable } from './refusals.ts';

const GIFT = { text: 'gift s1' };

/** A campaign, and a second connection that stands for another program writing to its file. */
async function withRival() {
  const data = tempFolder();
  const { campaigns, campaign } = await newWager('sealed', { data });
  const rival = new DatabaseSync(join(data, 'muster.db'));
  onTestFinished(() => rival.close());
  return { data, campaigns, campaign, lock: () => rival.exec('begin immediate'), unlock: () => rival.exec('commit') };
}

/** Runs the clock fast, so that a wait for the lock soon gives up. */
function hurry() {
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() * 500);
  onTestFinished(() => clock.mockRestore());
}

test('while a write waits for the lock, timers run and reads are answered', async () => {
  const { campaign, lock, unlock } = await withRival();
  lock();
  const writes = Promise.all([campaign.submit(REFEREE, GIFT), campaign.issueLink(SPECTATOR)]);
  await sleep(30);
  expect(await purses(campaign)).toEqual([0, 0]);
  unlock();
  await writes;
  expect(await purses(campaign)).toEqual([1, 0]);
});

test('a write that gives up saves nothing, and the next is saved for all to see', async () => {
  const { data, campaigns, campaign, lock, unlock } = await withRival();
  hurry();
  lock();
  await expect(campaign.submit(REFEREE, GIFT)).rejects.toThrow(Unavailable);
  await expect(campaigns.issueHostKey()).rejects.toThrow(Unavailable);
  unlock();
  await campaign.submit(REFEREE, GIFT);
  const key = await campaigns.issueHostKey();

  const elsewhere = await openCampaigns({ data });
  expect(await purses(await elsewhere.get(campaign.id))).toEqual([1, 0]);
  expect(await elsewhere.isHostKey(key)).toBe(true);
});

test('the health check fails for as long as nothing can be saved', async () => {
  const { campaigns, lock, unlock } = await withRival();
  hurry();
  lock();
  await expect(campaigns.ping()).rejects.toThrow('database is locked');
  unlock();
  await campaigns.ping();
});

test.each(['before it is claimed', 'while it is on its way'])('a lock taken %s never repeats a post', async (when) => {
  const { campaigns, campaign, lock, unlock } = await withRival();
  await campaign.webhooks.set(SPECTATOR, webhookAddress('public'));
  hurry();
  let posts = 0;
  async function courier() {
    posts += 1;
    if (when === 'while it is on its way') lock();
    return { result: 'sent' };
  }
  if (when === 'before it is claimed') lock();
  await expect(campaigns.deliver({ webhook: courier })).rejects.toThrow(Unavailable);
  unlock();
  for (let round = 0; round < 5; round++) await campaigns.deliver({ webhook: courier });
  expect(posts).toBe(1);
});
