import { expect, test } from 'vitest';
import { ASH, BO, linesOf, newWager } from '../../test/support/campaigns.ts';
import { REFEREE, SPECTATOR } from '../engine/people.ts';

const now = () => new Date('2030-01-01');

async function allSeenBy(campaign, viewer) {
  return [
    await campaign.look(viewer),
    await campaign.feed(viewer),
    await campaign.reports(),
    await campaign.report(viewer),
    await campaign.topic(viewer, 'gift'),
  ];
}

test.each(['live', 'sealed'])('secret actions change nothing that a third party receives (%s)', async (rules) => {
  const { campaign: quiet } = await newWager(rules, { now });
  const { campaign: busy } = await newWager(rules, { now });
  for (const campaign of [quiet, busy]) await campaign.submit(BO, { text: 'spend 0' });
  await busy.submit(ASH, { text: 'roll 2' });
  await busy.submit(REFEREE, { text: 'gift s1\ngift s1' });
  await busy.undo(REFEREE);

  for (const viewer of [BO, SPECTATOR]) expect(await allSeenBy(busy, viewer)).toEqual(await allSeenBy(quiet, viewer));
  expect((await busy.look(ASH)).version).not.toBe((await quiet.look(ASH)).version);
});

test("one seat's id inside another's opens nothing", async () => {
  const { campaign } = await newWager('live');
  await campaign.submit(REFEREE, { text: `${'seat Guest\n'.repeat(9)}gift s11` });
  expect(await campaign.feed(ASH)).toEqual({ items: [], cursor: 0 });
});

test('the feed catches up from a cursor, and pages back', async () => {
  const { campaign } = await newWager('live');
  for (const die of [1, 2, 3, 4, 5]) {
    await campaign.submit(ASH, { text: 'roll 1', dice: [die] });
    await campaign.submit(BO, { text: 'roll 1' });
  }
  const page = async (request) => (await campaign.feed(ASH, request)).items.map(({ number }) => number);

  expect(await page({ limit: 2 })).toEqual([4, 5]);
  expect(await page({ before: 4, limit: 2 })).toEqual([2, 3]);
  expect(await page({ before: 2, limit: 2 })).toEqual([1]);
  expect(await page({ after: 5 })).toEqual([]);
  const { items, cursor } = await campaign.feed(ASH, { after: 1, limit: 2 });
  expect(linesOf(items.map(({ notice }) => notice))).toEqual(['Ash holds 3.', 'Ash holds 6.']);
  expect([cursor, (await campaign.look(ASH)).cursor, (await campaign.look(REFEREE)).cursor]).toEqual([5, 5, 10]);
});
