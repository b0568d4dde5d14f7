import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openCampaigns, tempData } from '../../../test/support/campaigns.ts';
import { webhookAddress } from '../../../test/support/discord.ts';
import { ASH, BRAND, HOLDERS, timedGame } from '../../../test/support/timed.ts';
import { REFEREE, SPECTATOR } from '../../engine/people.ts';
import { render } from '../../publish/layout.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { openStore } from '../../store/open.ts';

const states = async ({ campaign }, viewer) =>
  (await campaign.webhooks.list(viewer))[0].deliveries.map(({ state }) => state);
const rows = (text) => text.split('\n').filter((row) => !/^(```|\(\d+\/\d+\)|\*\*Deadline.*|)$/.test(row));

test("each webhook gets its holder's whole report and nobody else's, ending with the next deadline", async () => {
  const game = await timedGame();
  await game.connect();
  await game.campaign.submit(REFEREE, { text: 'give Ash 2 Militia' });
  await game.file(ASH, Array.from({ length: 60 }, () => 'train 1 Militia').join('\n'));
  await game.reachDeadline();
  const heard = await game.heard();
  for (const [token, viewer] of Object.entries(HOLDERS)) {
    const { notices } = await game.campaign.report(viewer);
    expect(rows(heard[token].join('\n'))).toEqual(rows(render({ title: 'Dust Road: Turn 2', notices }, 'markdown')));
    expect(heard[token].at(-1)).toMatch(/<t:1799611200:R>\)$/);
    expect(Math.max(...heard[token].map(({ length }) => length))).toBeLessThanOrEqual(2000);
  }
  expect(heard.ash.length).toBeGreaterThan(1);
});

test('a turn whose posts cannot be queued does not happen', async () => {
  const data = await tempData();
  const game = await timedGame({}, { data });
  await game.connect();
  const before = await game.deadline();
  game.clock.set('2027-01-07T12:00Z');
  const store = await openStore(data);
  onTestFinished(() => store.close());
  // Each webhook has had its greeting, so the database now refuses any further post.
  await sql`create unique index one_post_each on deliveries (campaign, destination)`.execute(store.db);
  await expect(game.campaign.resolve()).rejects.toThrow(/unique/i);
  expect([await game.stage(), await game.deadline(), await game.heard()]).toEqual(['Turn 1', before, {}]);
});

test('a rollback is announced, and stops the reports that it takes back; a draft posts nothing', async () => {
  const game = await timedGame();
  await game.connect();
  await game.campaign.preview();
  await game.campaign.resolve();
  await game.campaign.resolve();
  await game.campaign.rollback({ reason: 'Ask @everyone' });
  const heard = await game.heard();
  expect(heard.public).toEqual([
    expect.stringMatching(/^# Dust Road: Turn 2/),
    expect.stringMatching(/^# Dust Road: Back to Turn 2.*Ask @\u200Beveryone/s),
  ]);
  expect(heard.ash.join()).not.toContain('Dust Road: Turn 3');
});

test('an export carries no address or schedule', async () => {
  const game = await timedGame();
  await game.connect();
  await game.reachDeadline();
  const exported = await game.campaign.export();
  expect(exported).not.toMatch(/discord|Europe/i);
  const copy = await game.campaigns.import(exported);
  expect([await copy.webhooks.list(REFEREE), await copy.deadlines.timetable()]).toEqual([[], null]);
});

test('a player whose link is replaced or revoked gets no more reports', async () => {
  const game = await timedGame();
  await game.connect();
  for (const viewer of [ASH, BRAND, SPECTATOR]) await game.campaign.issueLink(viewer);
  expect(await game.campaign.webhooks.list(REFEREE)).toHaveLength(5);
  await game.campaign.resolve();
  await game.campaign.issueLink(ASH);
  await game.campaign.revokeLink(BRAND);
  await game.campaign.revokeLink(SPECTATOR);
  expect(Object.keys(await game.heard()).sort()).toEqual(['cinder', 'public', 'referee']);
});

test('the public webhook cannot also be a private one', async () => {
  const { campaign, connect } = await timedGame();
  await connect();
  await expect(campaign.webhooks.set(ASH, webhookAddress('public'))).rejects.toThrow('both public and private');
  await expect(campaign.webhooks.set(SPECTATOR, webhookAddress('ash'))).rejects.toThrow('both public and private');
  const thread = `${webhookAddress('public')}?thread_id=77`;
  await expect(campaign.webhooks.set(ASH, thread)).rejects.toThrow('both public and private');
});

test('racing servers send each post once, in order', async () => {
  const data = await tempData();
  const game = await timedGame({}, { data });
  const other = await openCampaigns({ rulesets: RULESETS, now: game.clock.now, data });
  await game.campaign.webhooks.set(SPECTATOR, webhookAddress('public'));
  for (let turn = 0; turn < 3; turn++) await game.campaign.resolve();
  const titles = [];
  async function sender({ message: { content } }) {
    titles.push(/: (.*)/.exec(content)[1]);
    return { result: 'sent' };
  }
  await Promise.all([game.deliver(sender), other.deliver({ webhook: sender }), other.deliver({ webhook: sender })]);
  await game.deliver(sender);
  expect(titles).toEqual(['Connected', 'Turn 2', 'Turn 3', 'Turn 4']);
});

test('a post whose server dies holding it becomes unconfirmed, is not resent, and holds up the rest for a minute', async () => {
  const game = await timedGame();
  await game.campaign.webhooks.set(SPECTATOR, webhookAddress('public'));
  await game.campaign.resolve();
  await new Promise((claimed) => game.campaigns.deliver({ webhook: () => new Promise(claimed) }));
  game.clock.pass(60);
  expect([await game.heard(), await states(game, SPECTATOR)]).toEqual([{}, ['waiting', 'sending']]);
  game.clock.pass(1);
  expect((await game.heard()).public).toEqual([expect.stringMatching(/^# Dust Road: Turn 2/)]);
  expect(await states(game, SPECTATOR)).toEqual(['sent', 'unconfirmed']);
});

test('a sender can have a message queued elsewhere, and can better an address', async () => {
  const game = await timedGame();
  await game.connect();
  const message = (content) => ({ title: content, part: 1, parts: 1, content, expiresAt: null });
  await game.campaign.destinations.queue({ kind: 'webhook', viewer: ASH }, [message('First'), message('Second')]);
  const followUp = { to: { kind: 'webhook', viewer: SPECTATOR }, messages: [message('Ash has post')] };
  await game.campaigns.deliver({
    webhook: async () => ({ result: 'failed', address: webhookAddress('moved'), followUp }),
  });
  expect(await game.heard()).toEqual({ moved: ['Second'], public: ['Ash has post'] });
});

test('a webhook that is removed and set again starts with an empty queue', async () => {
  const game = await timedGame();
  await game.campaign.webhooks.set(ASH, webhookAddress('first'));
  await game.campaign.resolve();
  await game.campaign.webhooks.remove(ASH);
  await game.campaign.webhooks.set(ASH, webhookAddress('second'));
  expect(await game.heard()).toEqual({ second: [expect.stringContaining('Connected')] });
});
