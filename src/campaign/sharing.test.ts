import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test, vi } from 'vitest';
import { ASH, newWager, openCampaigns, purses, tempData } from '../../test/support/campaigns.ts';
import { liveWager } from '../../test/support/wager.ts';
import { REFEREE } from '../engine/people.ts';
import { Stale } from './index.ts';

const WRITER = ['--import', './tools/from-source.js', 'test/support/wager-writer.ts'];

test('racing processes lose no write, and a key that they share acts once', async () => {
  const data = await tempData();
  const { campaign } = await newWager('live', { data });
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, [...WRITER, data, campaign.id, '100'])));
  expect(await purses(campaign)).toEqual([300, 100]);
  expect((await campaign.look(ASH)).cursor).toBe(300);
});

test('racing requests for one step resolve it once', async () => {
  const { campaign } = await newWager('sealed');
  const { stepToken: step } = await campaign.look(REFEREE);
  const results = await Promise.allSettled([1, 2, 3].map(() => campaign.resolve({ step })));
  expect(results.map(({ reason }) => reason instanceof Stale)).toEqual([false, true, true]);
});

test('a writer that loses a race runs again on the new game', async () => {
  const data = await tempData();
  const { campaign } = await newWager('live', { data });
  await campaign.submit(REFEREE, { text: 'gift s1' });
  const apply = vi.fn(liveWager.apply).mockImplementationOnce((...move) => {
    execFileSync(process.execPath, [...WRITER, data, campaign.id, '1']);
    liveWager.apply(...move);
  });
  const slow = await (await openCampaigns({ data, rulesets: [{ ...liveWager, apply }] })).get(campaign.id);
  await slow.submit(ASH, { text: 'spend 1' });
  expect(apply).toHaveBeenCalledTimes(2);
  expect(await purses(slow)).toEqual([1, 1]);
});

test('a subscriber hears of writes and links, from here and from elsewhere, until it stops', async () => {
  const data = await tempData();
  const { campaign } = await newWager('live', { data });
  const elsewhere = await (await openCampaigns({ data })).get(campaign.id);
  const listener = vi.fn();
  const stop = campaign.subscribe(listener);
  await campaign.submit(REFEREE, { text: 'gift s1' });
  await campaign.revokeLink(ASH);
  expect(listener.mock.calls.length).toBeGreaterThanOrEqual(2);

  for (let write = 0; write < 2; write++) {
    listener.mockClear();
    await elsewhere.submit(REFEREE, { text: 'gift s1' });
    await vi.waitFor(() => expect(listener).toHaveBeenCalled(), 10_000);
  }
  stop();
  listener.mockClear();
  await campaign.submit(REFEREE, { text: 'gift s1' });
  expect(listener).not.toHaveBeenCalled();
});

test('the cache keeps no more campaigns than it is allowed, and reloads the rest', async () => {
  const states = [];
  const view = (state, viewer) => states.push(state) && liveWager.view(state, viewer);
  const { campaigns, campaign } = await newWager('live', { cacheSize: 1, rulesets: [{ ...liveWager, view }] });
  await campaign.submit(REFEREE, { text: 'gift s1\n'.repeat(120) });
  await campaign.look(ASH);
  await campaign.look(ASH);
  await (await campaigns.create({ name: 'Other', rules: 'live' })).seats();
  await campaign.look(ASH);

  const [first, cached, reloaded] = states;
  expect(cached).toBe(first);
  expect(reloaded).not.toBe(first);
  expect(reloaded).toEqual(first);
});
