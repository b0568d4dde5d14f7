import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { REFEREE, SPECTATOR } from '../src/engine/people.ts';
import { RULESETS } from '../src/rulesets/index.ts';
import { playScript } from '../src/script/play.ts';
import { openCampaigns } from './support/campaigns.ts';

async function stored(rules, seed = undefined) {
  const script = readFileSync(new URL(`../examples/samples/${rules}.muster`, import.meta.url), 'utf8');
  const campaigns = await openCampaigns({ rulesets: RULESETS });
  return { script, campaign: (await campaigns.createFromScript({ name: 'Sample', script, seed })).campaign };
}

const viewOf = async (campaign) => (await campaign.look(REFEREE)).view;

describe.each(RULESETS)('the stored sample of $title', (ruleset) => {
  test('is the game that its script plays in memory', async () => {
    // With other dice than the script's, it would draw its secrets again.
    const { script, campaign } = await stored(ruleset.id, 'the glass road');
    expect(await viewOf(campaign)).toEqual(ruleset.view(playScript(ruleset, script).game.state, REFEREE));
  });

  test('comes out the same when it is rolled back and its history is played again', async () => {
    const { campaign } = await stored(ruleset.id);
    const before = await viewOf(campaign);
    const commands = (await campaign.history({ limit: 1000 })).reverse().slice(1);
    await campaign.rollback({ reason: 'From the top', to: { before: 2 }, drop: 'all' });
    for (const { actor, command, rolls } of commands) {
      // The script's dice do not come back by themselves.
      await campaign.submit(actor, { command, dice: rolls.length > 0 ? rolls.map(({ value }) => value) : undefined });
    }
    expect(await viewOf(campaign)).toEqual(before);
  });
});

test('a Blood Horizon turn that is rolled back is resolved again as it was', async () => {
  const { campaign } = await stored('blood-horizon');
  await campaign.rollback({ reason: "To leave the script's dice" });
  await campaign.resolve();
  const { index, stage, notices } = await campaign.report(SPECTATOR);
  await campaign.rollback({ reason: 'A slip' });
  await campaign.resolve();
  const again = await campaign.report(SPECTATOR);
  expect(again).toMatchObject({ index, stage });
  const results = (all) => all.filter(({ topic }) => topic !== 'rollback');
  expect(results(again.notices)).toEqual(results(notices));
});
