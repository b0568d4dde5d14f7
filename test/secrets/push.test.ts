import { expect, test } from 'vitest';
import { player, REFEREE } from '../../src/engine/people.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { openCampaigns } from '../support/campaigns.ts';
import { mockPush } from '../support/push.ts';
import { ASH, BRAND, CINDER, timedGame } from '../support/timed.ts';
import { GAMES } from './games.ts';
import { MARKER } from './planted.ts';

// A notification is read off a locked screen. So twin games must look alike on every phone, even a secret's keeper's.

/** All that a browser and its push service learn, less what differs by the campaign's random id. */
async function seenBy(push, { id }) {
  const requests = (await push.deliver()).toSorted((one, other) => one.name.localeCompare(other.name));
  return requests.map(({ name, shown: { title, body, path }, headers }) =>
    [name, title, body, path.replace(id, 'ID'), headers.urgency, headers['content-length']].join(' | '),
  );
}

/** The script's lines as moves: who speaks, and what they say. */
function movesOf(script) {
  const blocks = script.split(/^(?=\w+: )/m).filter((block) => block.trim() !== '');
  return blocks.map((block) => /^(\w+): (.*)/s.exec(block).slice(1));
}

const TWINS = Object.entries(GAMES)
  .map(([name, game]) => ({ name, rules: name, ...game }))
  .filter(({ rules }) => RULESETS.some(({ id }) => id === rules));

test.each(TWINS)('twin games of $name send the same notifications to everyone', async ({ rules, ...game }) => {
  async function seen(variant) {
    const [[, setup], ...moves] = movesOf(game.script(MARKER + 'x'.repeat(variant), variant));
    const campaigns = await openCampaigns({ rulesets: RULESETS });
    const script = `rules ${rules}\nreferee: ${setup}`;
    const { campaign } = await campaigns.createFromScript({ name: 'Walk', script, seed: 'dice' });
    const push = await mockPush(campaigns, campaign);
    const actors = { referee: REFEREE };
    for (const { id, name } of await campaign.seats()) actors[name] = player(id);
    for (const [name, actor] of Object.entries(actors)) await push.subscribe(name, actor);
    await push.deliver();

    const screens = [];
    for (const [name, text] of campaign.ruleset.sealed ? [...moves, ['referee', 'resolve']] : moves) {
      await campaign.submit(actors[name], { text });
      const isOwnOffer = (line) =>
        game.parties?.some((party) => line.startsWith(`${party} | Walk | Something is waiting`));
      screens.push((await seenBy(push, campaign)).filter((line) => !isOwnOffer(line)));
    }
    return screens;
  }
  const [one, two] = [await seen(1), await seen(2)];
  expect(two).toEqual(one);
  expect(one.at(-1)).not.toEqual([]);
  expect(one.join()).not.toContain(MARKER);
});

test("no phone shows who raids, or whether they have finished, not even the raider's", async () => {
  async function seen(raider, orders) {
    const game = await timedGame({ reminders: '2 hours' });
    const push = await mockPush(game.campaigns, game.campaign);
    for (const [name, viewer] of Object.entries({ ash: ASH, brand: BRAND, cinder: CINDER })) {
      await push.subscribe(name, viewer);
    }
    await game.file(raider, 'raid P2 with 1 Raiders');
    await game.reachDeadline();
    const screens = [await seenBy(push, game.campaign)];
    if (orders) await game.file(raider, orders);
    await game.at('2027-01-08T18:00Z');
    return [...screens, await seenBy(push, game.campaign)];
  }
  const silent = await seen(ASH, null);
  const others = [await seen(ASH, 'pass'), await seen(ASH, 'Maybe build Wells'), await seen(CINDER, null)];
  expect(others).toEqual([silent, silent, silent]);
  expect(silent[0]).toContainEqual(expect.stringMatching(/^brand .* a fight/));
  expect(silent[1]).toContainEqual(expect.stringMatching(/^ash .* the deadline is near/));
});

test('no phone shows who has made an offer or written a letter, or what it says', async () => {
  async function seen(writer, amount) {
    const game = await timedGame();
    const push = await mockPush(game.campaigns, game.campaign);
    for (const [name, viewer] of Object.entries({ ash: ASH, brand: BRAND, cinder: CINDER })) {
      await push.subscribe(name, viewer);
    }
    await push.deliver();
    await game.file(writer, `trade 1 Raiders to Brand for ${amount} Supplies`);
    await game.campaign.letters.send(writer, { to: 'Brand', text: MARKER.repeat(amount) });
    return seenBy(push, game.campaign);
  }
  const one = await seen(ASH, 1);
  expect([one.length, await seen(CINDER, 12)]).toEqual([2, one]);
});
