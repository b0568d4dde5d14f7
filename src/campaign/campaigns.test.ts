import { describe, expect, test } from 'vitest';
import { ASH, newWager, openCampaigns, purses, tempData } from '../../test/support/campaigns.ts';
import { liveWager } from '../../test/support/wager.ts';
import { REFEREE } from '../engine/people.ts';
import { playScript } from '../script/play.ts';
import { NotFound } from './index.ts';

const SCRIPT = 'rules sealed\nreferee: seat Ash\nAsh: roll\n  rool\nreferee: resolve\nexpect turn 2';

async function thirtyDice(campaign) {
  await campaign.submit(ASH, { text: 'roll 30' });
  return (await campaign.history())[0].rolls;
}

describe('creating', () => {
  test('campaigns are listed, and found as people type them', async () => {
    const campaigns = await openCampaigns();
    const { id } = await campaigns.create({ name: '  The Warlord’s   Road ', rules: 'Live Wager' });
    expect(await campaigns.list()).toMatchObject([
      { id, name: "The Warlord's Road", rules: 'live', stage: { number: 1 } },
    ]);
    expect((await campaigns.find('warlords road')).id).toBe(id);
    await expect(campaigns.find('warlords rod')).rejects.toThrow("Did you mean The Warlord's Road?");

    const twin = await campaigns.create({ name: "The Warlord's Road", rules: 'live' });
    await expect(campaigns.find("The Warlord's Road")).rejects.toThrow(twin.id);
    expect((await campaigns.find(twin.id)).id).toBe(twin.id);
  });

  test.each([
    [{ name: '\u200b ', rules: 'live' }, 'Give the campaign a name.'],
    [{ name: 'x'.repeat(101), rules: 'live' }, 'at most 100 characters'],
    [{ name: 'Chess', rules: 'chess' }, 'There is no rule set called "chess".'],
  ])('a bad request creates nothing (%#)', async (request, message) => {
    const campaigns = await openCampaigns();
    await expect(campaigns.create(request)).rejects.toThrow(message);
    expect(await campaigns.list()).toEqual([]);
  });

  test('two new campaigns get different dice, even from one script', async () => {
    const campaigns = await openCampaigns();
    async function blank() {
      const campaign = await campaigns.create({ name: 'Blank', rules: 'live' });
      await campaign.submit(REFEREE, { text: 'seat Ash' });
      return campaign;
    }
    const scripted = async () => (await campaigns.createFromScript({ name: 'Sample', script: SCRIPT })).campaign;
    for (const create of [blank, scripted]) {
      expect(await thirtyDice(await create())).not.toEqual(await thirtyDice(await create()));
    }
  });

  test('a script is stored as it plays in memory, with its history', async () => {
    const campaigns = await openCampaigns();
    const { campaign, complaints } = await campaigns.createFromScript({ name: 'Sample', script: SCRIPT });
    const played = playScript(campaign.ruleset, SCRIPT);
    expect(complaints).toEqual([expect.stringContaining('script:4: "rool"')]);
    expect((await campaign.look(REFEREE)).view.seats).toEqual(played.game.state.seats);
    expect((await campaign.history()).flatMap(({ rolls }) => rolls)).toEqual(played.rolls);
  });

  test('a script that fails names its line and creates nothing', async () => {
    const campaigns = await openCampaigns();
    const request = { name: 'Sample', script: `${SCRIPT}\nexpect turn 9`, file: 'game.muster' };
    await expect(campaigns.createFromScript(request)).rejects.toThrow('game.muster:7:');
    expect(await campaigns.list()).toEqual([]);
  });
});

test('deleting a campaign ends its links and leaves the others', async () => {
  const { campaigns, campaign } = await newWager('live');
  const other = await campaigns.create({ name: 'Other', rules: 'live' });
  const token = await campaign.issueLink(REFEREE);
  await campaigns.delete(campaign.id);
  await expect(campaigns.get(campaign.id)).rejects.toThrow(NotFound);
  await expect(campaign.look(REFEREE)).rejects.toThrow(NotFound);
  expect(await campaigns.access(token)).toBeNull();
  expect(await campaigns.list()).toMatchObject([{ id: other.id }]);
});

test('closing waits for a write under way, and may be repeated', async () => {
  const data = await tempData();
  const { campaigns, campaign } = await newWager('live', { data });
  await Promise.all([campaign.submit(REFEREE, { text: 'gift s1' }), campaigns.close(), campaigns.close()]);
  expect(await purses(await (await openCampaigns({ data })).get(campaign.id))).toEqual([1, 0]);
});

describe('a newer version of the rules', () => {
  /** Version 2 counts in pennies. */
  const inPennies = {
    ...liveWager,
    version: 2,
    upgrade: (state) => ({ ...state, seats: state.seats.map((seat) => ({ ...seat, purse: seat.purse * 100 })) }),
  };

  test('it upgrades a game once, and can roll back into the old version', async () => {
    const data = await tempData();
    const { campaign: old } = await newWager('live', { data });
    await old.submit(REFEREE, { text: 'gift s1\ngift s1' });
    const upgraded = async () => (await openCampaigns({ data, rulesets: [inPennies] })).get(old.id);

    await (await upgraded()).submit(ASH, { text: 'spend 1' });
    expect(await purses(await upgraded())).toEqual([199, 0]);
    await (await upgraded()).rollback({ reason: 'One gift', to: { before: 5 } });
    expect(await purses(await upgraded())).toEqual([100, 0]);
    await expect(old.look(REFEREE)).rejects.toThrow('saved by a newer Muster');
  });

  test('its export is refused by the older one', async () => {
    const { campaign } = await newWager('live', { rulesets: [inPennies] });
    await expect((await openCampaigns()).import(await campaign.export())).rejects.toThrow('newer Muster');
  });
});
