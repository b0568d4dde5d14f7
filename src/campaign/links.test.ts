import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ASH, newWager, ON_POSTGRES, openCampaigns, tempFolder } from '../../test/support/campaigns.ts';
import { player, REFEREE, SPECTATOR } from '../engine/people.ts';
import { NotFound } from './index.ts';

test.each([REFEREE, ASH, SPECTATOR])('a link for a $role works until it is replaced or revoked', async (viewer) => {
  const { campaigns, campaign } = await newWager('live');
  const first = await campaign.issueLink(viewer);
  expect(await campaigns.access(first)).toEqual({ campaign: campaign.id, viewer });
  const second = await campaign.issueLink(viewer);
  expect(await campaigns.access(first)).toBeNull();
  expect(await campaign.links()).toMatchObject([{ viewer }]);
  await campaign.revokeLink(viewer);
  expect(await campaigns.access(second)).toBeNull();
});

test('no token or key reaches the disk, a backup or an export', async () => {
  const data = tempFolder();
  const { campaigns, campaign } = await newWager('live', ON_POSTGRES ? {} : { data });
  const secrets = [await campaign.issueLink(ASH), await campaigns.issueHostKey()];
  await campaigns.backUp(join(data, 'backup.db'));
  const kept = readdirSync(data).map((file) => readFileSync(join(data, file), 'latin1')) + (await campaign.export());
  expect(kept).toContain(campaign.id);
  for (const secret of secrets) expect(kept).not.toContain(secret);
});

test('a rollback does not bring back a revoked link', async () => {
  const { campaigns, campaign } = await newWager('sealed');
  const old = await campaign.issueLink(ASH);
  await campaign.resolve();
  const replacement = await campaign.issueLink(ASH);
  await campaign.rollback({ reason: 'A slip' });
  expect([await campaigns.access(old), (await campaigns.access(replacement)).viewer]).toEqual([null, ASH]);
});

test('a seat that is taken back and made again shares nothing with its last holder', async () => {
  const { campaigns, campaign } = await newWager('live');
  const newcomer = player((await campaign.openSeat()).seat);
  const token = await campaign.issueLink(newcomer);
  await campaign.submit(REFEREE, { text: 'gift s3' });
  await campaign.rollback({ reason: 'No room', to: { before: 4 } });
  expect([await campaigns.access(token), await campaign.links()]).toEqual([null, []]);
  await expect(campaign.issueLink(newcomer)).rejects.toThrow(NotFound);

  await campaign.submit(REFEREE, { text: 'seat Cy' });
  expect(await campaigns.access(token)).toBeNull();
  expect((await campaign.feed(newcomer)).items.map(({ notice }) => notice.topic)).toEqual(['undone', 'rollback']);
});

test('the last ten host keys work, until they are revoked', async () => {
  const campaigns = await openCampaigns();
  const keys = [];
  for (let start = 0; start < 11; start++) keys.push(await campaigns.issueHostKey());
  const working = async () => (await Promise.all(keys.map((key) => campaigns.isHostKey(key)))).map(Number).join('');
  expect(await working()).toBe('01111111111');
  await campaigns.revokeHostKeys();
  expect(await working()).toBe('00000000000');
});
