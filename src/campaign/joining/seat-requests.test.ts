import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ASH, newWager, openCampaigns, tempData, tempFolder } from '../../../test/support/campaigns.ts';

async function twoServers() {
  const data = await tempData();
  const { campaigns, campaign } = await newWager('sealed', { data });
  const other = await (await openCampaigns({ data })).get(campaign.id);
  return { campaigns, here: campaign.seatRequests, there: other.seatRequests };
}

test('of two servers that give away one seat together, one is refused', async () => {
  const { campaigns, here, there } = await twoServers();
  const asked = [await here.ask({ name: 'Sam', seat: ASH.seat }), await there.ask({ name: 'Kit', seat: ASH.seat })];
  const answers = await Promise.allSettled([here.approve(asked[0].request.id), there.approve(asked[1].request.id)]);
  expect(answers.map(({ reason }) => reason?.name ?? 'seated').sort()).toEqual(['Stale', 'seated']);
  const working = await Promise.all(asked.map(({ token }) => campaigns.access(token)));
  expect(working.map(Boolean)).toEqual(answers.map(({ status }) => status === 'fulfilled'));
  expect(await here.waiting()).toHaveLength(1);
});

test('a request that is approved and declined together gets one answer, and its link agrees', async () => {
  const { campaigns, here, there } = await twoServers();
  const { request, token } = await here.ask({ name: 'Sam', seat: ASH.seat });
  const answers = await Promise.allSettled([here.approve(request.id), there.decline(request.id)]);
  const states = answers.flatMap(({ value }) => value?.state ?? []);
  expect(states).toEqual([(await campaigns.access(token)) ? 'approved' : 'declined']);
});

test('a backup keeps the invitation, the requests and the accounts, and an export keeps none', async () => {
  const { campaigns, campaign } = await newWager('live');
  const invitation = await campaign.invitation.open();
  const { request } = await campaign.seatRequests.ask({ name: 'Sam', seat: ASH.seat, account: 'discord:1' });
  await campaign.seatRequests.approve(request.id);
  const { token } = await campaign.seatRequests.ask({ name: 'Kit' });
  const file = join(tempFolder(), 'backup.db');
  await campaigns.backUp(file);

  const restored = await openCampaigns({ data: await tempData() });
  await restored.restore(file);
  expect((await restored.invitedBy(invitation)).id).toBe(campaign.id);
  expect(await restored.accessOfAccount('discord:1')).toEqual([{ campaign: campaign.id, viewer: ASH }]);
  expect((await restored.seatRequest(token)).state).toBe('waiting');

  const imported = await campaigns.import(await campaign.export());
  expect([await imported.invitation.token(), await imported.seatRequests.waiting()]).toEqual([null, []]);
});
