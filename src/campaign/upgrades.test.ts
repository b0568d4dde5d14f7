import { expect, test } from 'vitest';
import { z } from 'zod';
import { ASH, newWager, openCampaigns, tempData } from '../../test/support/campaigns.ts';
import { sealedWager } from '../../test/support/wager.ts';
import { REFEREE } from '../engine/people.ts';

/** Version 2 moves the whole state into `table`, so neither version's patches or rules fit the other's state. */
const onTable =
  (rule) =>
  ({ table }, ...rest) =>
    rule(table, ...rest);
const secondVersion = {
  ...sealedWager,
  version: 2,
  stateSchema: z.strictObject({ table: sealedWager.stateSchema }),
  upgrade: (table) => ({ table }),
  ...Object.fromEntries(['apply', 'view', 'seats', 'stage'].map((name) => [name, onTable(sealedWager[name])])),
  sealed: { ...sealedWager.sealed, check: onTable(sealedWager.sealed.check) },
};

async function playTurn(campaign) {
  await campaign.file(ASH, { post: { text: 'roll\nroll' } });
  const { view } = await campaign.look(REFEREE);
  return { view, rolls: (await campaign.resolve()).rolls };
}

test('a rollback reaches a turn stored in an older format, and it plays out as it did', async () => {
  const data = await tempData();
  const { campaign: old } = await newWager('sealed', { data });
  const turns = [await playTurn(old), await playTurn(old)];
  const reopen = async () => (await openCampaigns({ data, rulesets: [secondVersion] })).get(old.id);
  await playTurn(await reopen());
  const imported = await (await openCampaigns({ rulesets: [secondVersion] })).import(await (await reopen()).export());

  for (const open of [reopen, async () => imported]) {
    for (const stage of [2, 1]) {
      await (await open()).rollback({ reason: 'Again', to: { stage } });
      const campaign = await open();
      expect((await campaign.look(REFEREE)).view).toEqual(turns[stage - 1].view);
      expect((await campaign.resolve()).rolls).toEqual(turns[stage - 1].rolls);
    }
  }
});

test('an older Muster refuses to write to a newer save, and leaves it as it was', async () => {
  const data = await tempData();
  const { campaign: old } = await newWager('sealed', { data });
  const upgraded = await (await openCampaigns({ data, rulesets: [secondVersion] })).get(old.id);
  await playTurn(upgraded);
  const saved = await upgraded.export();
  await expect(old.resolve()).rejects.toThrow('saved by a newer Muster');
  await expect(old.rollback({ reason: 'Back to mine', to: { stage: 1 } })).rejects.toThrow('saved by a newer Muster');
  expect(await upgraded.export()).toBe(saved);
});
