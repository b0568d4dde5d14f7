import { expect, test } from 'vitest';
import { ASH, BO, newWager } from '../../../test/support/campaigns.ts';
import { plainImage } from '../../../test/support/images.ts';
import { player, REFEREE, SPECTATOR } from '../../engine/people.ts';

test('a change keeps the other fields, and tidies what was pasted', async () => {
  const { campaign } = await newWager('live');
  await campaign.profiles.change(ASH, 's1', { name: '\ufeff The\u00a0 Rust\nKings ', colour: '#AA2200' });
  const profile = await campaign.profiles.change(REFEREE, 's1', { lore: 'One.\r\n\r\nTwo.\n', name: undefined });
  expect(profile).toMatchObject({ name: 'The Rust Kings', colour: '#aa2200', lore: 'One.\n\nTwo.' });
  expect(await campaign.profiles.list()).toEqual({ s1: profile });
});

test.each([
  [BO, 's1', { motto: 'Mine' }, 'only your own'],
  [REFEREE, 's9', {}, 'no such seat'],
  [ASH, 's1', { name: 'BO' }, 'Bo already goes by that name'],
  [ASH, 's1', { motto: 'x'.repeat(121) }, 'at most 120 characters'],
  [ASH, 's1', { colour: 'url(//elsewhere)' }, 'such as #b5402a'],
  [ASH, 's1', { flag: { image: '0'.repeat(64) } }, 'not among your uploads'],
])('%j may not give %s %j', async (actor, seat, changes, message) => {
  const { campaign } = await newWager('live');
  await expect(campaign.profiles.change(actor, seat, changes)).rejects.toThrow(message);
  expect(await campaign.profiles.list()).toEqual({});
});

test("a flag makes its image public while it flies, and cannot be another's secret", async () => {
  const { campaign } = await newWager('live');
  const { hash } = await campaign.images.add(ASH, 'small', await plainImage('red'));
  await expect(campaign.profiles.change(BO, 's2', { flag: { image: hash } })).rejects.toThrow('not among');
  await campaign.profiles.change(ASH, 's1', { portrait: { image: hash } });
  expect((await campaign.profiles.withImages()).images[hash]).toMatch(/^data:image\/png;base64,/);
  await campaign.profiles.change(REFEREE, 's1', { portrait: null });
  await expect(campaign.images.read(SPECTATOR, hash)).rejects.toThrow('no such image');
});

test('a change reaches open pages, leaves a draft fresh, and outlasts a rollback and an export', async () => {
  const { campaigns, campaign } = await newWager('sealed');
  const [{ basis }, { version }] = [await campaign.preview(), await campaign.glance(BO)];
  const profile = await campaign.profiles.change(ASH, 's1', { motto: 'Dust to dust' });
  expect((await campaign.glance(BO)).version).not.toBe(version);
  await campaign.resolve({ basis });
  await campaign.rollback({ reason: 'Again' });
  expect(await (await campaigns.import(await campaign.export())).profiles.list()).toEqual({ s1: profile });
});

test('a newcomer does not inherit the face of an undone seat that had the same id', async () => {
  const { campaign } = await newWager('live');
  await campaign.submit(REFEREE, { text: 'seat Cy' });
  await campaign.profiles.change(player('s3'), 's3', { name: 'The Forgotten' });
  await campaign.undo(REFEREE);
  await campaign.submit(REFEREE, { text: 'seat Di' });
  expect([(await campaign.seats()).at(-1).id, await campaign.profiles.list()]).toEqual(['s3', {}]);
});
