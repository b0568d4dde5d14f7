import { describe, expect, test } from 'vitest';
import { linesOf, newWager, openCampaigns, purses } from '../../test/support/campaigns.ts';
import { paste } from '../../test/support/threads.ts';
import { ASH, BRAND, SETUP } from '../../test/support/timed.ts';
import { player, REFEREE, SPECTATOR } from '../engine/people.ts';
import { RULESETS } from '../rulesets/index.ts';
import { Stale } from './index.ts';

const reason = 'A slip';
const HOUSE_RULE = { changes: { settings: { firstWarTurn: 9 } } };
const LATECOMER = 'add warlord Dune, Scavvies, Showman, Scablands';

async function game(more = '') {
  const campaigns = await openCampaigns({ rulesets: RULESETS });
  const { campaign } = await campaigns.createFromScript({ name: 'Dust Road', script: `${SETUP}\n  start\n${more}` });
  return {
    campaigns,
    campaign,
    say: (text) => campaign.submit(REFEREE, { text }),
    file: (seat, text, post = {}) => campaign.file(seat, { post: { text, ...post } }),
    world: async () => (await campaign.look(REFEREE)).view.world,
    statuses: async () => (await campaign.seats()).map(({ status }) => status),
    returned: async (viewer) =>
      (await campaign.topic(viewer, 'returned orders')).map(({ notice }) => [notice.title, ...notice.blocks[1].lines]),
  };
}

describe('a rollback', () => {
  test('lists what goes, and keeps house rules and a latecomer with their link', async () => {
    const { campaigns, campaign, say, file, world } = await game();
    await campaign.resolve();
    await file(ASH, 'train 1 Militia');
    await file(BRAND, 'pass');
    await campaign.submit(REFEREE, HOUSE_RULE);
    await say(`give Ash 5 Water\n${LATECOMER}`);
    const link = await campaign.issueLink(player('W4'));

    const { to, items, basis } = await campaign.previewRollback();
    expect(to.title).toBe('Turn 1');
    expect(items.map(({ fate, text }) => [fate, text])).toEqual([
      ['dropped', 'The results of Turn 1'],
      ['returned', 'Orders for Turn 2 from Ash and Brand'],
      ['kept', expect.stringContaining('firstWarTurn: 9')],
      ['dropped', 'give Ash 5 Water'],
      ['kept', LATECOMER],
    ]);
    expect((await world()).turn).toBe(2);

    await campaign.rollback({ reason, basis });
    await campaign.resolve();
    expect((await world()).pack.settings.firstWarTurn).toBe(9);
    expect((await campaign.seats()).map(({ name }) => name)).toEqual(['Ash', 'Brand', 'Cinder', 'Dune']);
    expect(await campaigns.access(link)).toMatchObject({ viewer: { seat: 'W4' } });
  });

  test('gives each player their own orders and battle plans back, as last written', async () => {
    const { campaign, file, returned } = await game();
    await file(ASH, 'declare war on P2');
    await campaign.resolve();
    await file(ASH, 'We ride at dawn.\nline: 1 Raiders');
    await campaign.resolve();
    await file(BRAND, 'train 1 Militia', { key: 'post' });
    await file(BRAND, 'train 2 Militia', { key: 'post' });
    await campaign.rollback({ reason, to: { stage: 1 } });

    expect(await returned(ASH)).toEqual([
      ["Ash's orders for Turn 1: battle plans", 'We ride at dawn.', 'line: 1 Raiders'],
    ]);
    expect(await returned(BRAND)).toEqual([["Brand's orders for Turn 2", 'train 2 Militia']]);
    expect(await returned(SPECTATOR)).toEqual([]);
  });

  test('to before one entry keeps the orders filed since, and never that entry', async () => {
    const { campaign, file, world, statuses } = await game();
    await campaign.submit(REFEREE, HOUSE_RULE);
    const [{ sequence }] = await campaign.history({ limit: 1 });
    await file(ASH, 'train 1 Militia');
    await campaign.rollback({ reason, to: { before: sequence } });
    expect((await world()).nextPack).toBeNull();
    expect(await statuses()).toEqual(['ready', 'missing', 'missing']);
  });

  test("never hands one latecomer's realm to another's link", async () => {
    const { campaigns, campaign, say, file, returned } = await game();
    await campaign.resolve();
    await say(LATECOMER);
    const [{ sequence }] = await campaign.history({ limit: 1 });
    await say('add warlord Ember, Scavvies, Builder, Scablands');
    const link = await campaign.issueLink(player('W4'));
    await file(player('W4'), 'train 1 Militia');

    const { items } = await campaign.previewRollback({ drop: [sequence] });
    expect(items[2]).toMatchObject({ fate: 'dropped', obstacle: 'It follows a change of seats that is not kept.' });
    await campaign.rollback({ reason, drop: [sequence] });
    expect(await campaigns.access(link)).toBeNull();
    expect(await returned(REFEREE)).toEqual([["Dune's orders for Turn 2", 'train 1 Militia']]);
  });

  test.each([
    ['mass-combat', 'add colony Ashford: ruler 10, population 5,000'],
    ['annulus', 'add base Haven: Vitality 3'],
  ])('at a table of %s keeps a latecomer and their link', async (rules, move) => {
    const campaigns = await openCampaigns({ rulesets: RULESETS });
    const campaign = await campaigns.create({ name: 'Table', rules });
    await campaign.submit(REFEREE, { text: move });
    const { seat } = await campaign.openSeat();
    const link = await campaign.issueLink(player(seat));
    expect((await campaign.previewRollback()).items.map(({ fate }) => fate)).toEqual(['dropped', 'kept']);
    await campaign.rollback({ reason });
    expect(await campaigns.access(link)).toMatchObject({ viewer: { seat } });
  });

  test('is stale if more has happened since its list was shown', async () => {
    const { campaign, file } = await game();
    await campaign.resolve();
    const { basis } = await campaign.previewRollback();
    await file(ASH, 'pass');
    await expect(campaign.rollback({ reason, basis })).rejects.toThrow(Stale);
  });

  test.each(['rollback', 'undo'])("by %s into a script does not bring back the script's dice", async (way) => {
    const campaigns = await openCampaigns();
    const script = `rules sealed\nreferee: seat Ash\nAsh: roll\n${'  roll\n'.repeat(30)}referee: resolve`;
    const replays = [];
    for (const name of ['One', 'Other']) {
      const { campaign } = await campaigns.createFromScript({ name, script });
      const [{ sequence: entry }] = await campaign.history({ limit: 1 });
      await (way === 'undo' ? campaign.undo(REFEREE, { entry }) : campaign.rollback({ reason }));
      const { rolls } = await campaign.resolve();
      await campaign.rollback({ reason });
      expect((await campaign.preview()).rolls).toEqual(rolls);
      replays.push(rolls);
    }
    expect(replays[0]).not.toEqual(replays[1]);
  });
});

describe('an undo', () => {
  test('takes back all that was sent together, and says what', async () => {
    const { campaign } = await newWager('live');
    await campaign.submit(REFEREE, { text: 'gift s1\n'.repeat(45) });
    const { undone } = await campaign.undo(REFEREE);
    expect(undone).toBe('gift s1; gift s1; gift s1; and 42 more commands');
    expect(await purses(campaign)).toEqual([0, 0]);
  });

  test("takes a player's orders only when told to, and returns what is no longer filed", async () => {
    const { campaign, file, returned } = await game();
    await file(ASH, 'train 1 Militia');
    await file(ASH, 'send expedition');
    await expect(campaign.undo(REFEREE)).rejects.toThrow(/Ash: send expedition\nThat is Ash's action/);
    await campaign.undo(REFEREE, { entry: (await campaign.nextUndo(REFEREE)).entry });
    expect(await returned(ASH)).toEqual([["Ash's orders for Turn 1", 'send expedition']]);
  });

  test('takes a published turn only when told to', async () => {
    const { campaign } = await game();
    await campaign.resolve();
    await expect(campaign.undo(REFEREE)).rejects.toThrow('Its reports have been published.');
    const { notices } = await campaign.undo(REFEREE, { entry: (await campaign.nextUndo(REFEREE)).entry });
    expect(linesOf(notices)).toEqual(['The referee took back the start of Turn 2.']);
  });

  test('does nothing if another action has come since the one that was shown', async () => {
    const { campaign, say, file } = await game();
    await say('give Ash 5 Water');
    const { entry } = await campaign.nextUndo(REFEREE);
    await file(BRAND, 'pass');
    await expect(campaign.undo(REFEREE, { entry })).rejects.toThrow(Stale);
  });
});

describe('requests that arrive together', () => {
  const outcomes = async (...writes) => (await Promise.allSettled(writes)).map(({ reason }) => reason?.name ?? 'done');

  test('two publishes resolve one turn, and the next publish another', async () => {
    const { campaign } = await newWager('sealed');
    expect(await outcomes(campaign.resolve(), campaign.resolve())).toEqual(['done', 'Stale']);
    expect((await campaign.resolve()).stage.title).toBe('Turn 3');
  });

  test('orders that arrive during a publish do not land in the next turn', async () => {
    const { campaign, file } = await game();
    expect(await outcomes(campaign.resolve(), file(ASH, 'train 1 Militia'))).toEqual(['done', 'Stale']);
  });

  test('two passes in a solo game play one turn', async () => {
    const campaigns = await openCampaigns({ rulesets: RULESETS });
    const script = 'rules blood-horizon\nreferee: add warlord Ash, Buzzards, Builder\n  setting solo on\n  start';
    const { campaign } = await campaigns.createFromScript({ name: 'Alone', script });
    const pass = () => campaign.file(ASH, { post: { text: 'pass' } });
    expect(await outcomes(pass(), pass())).toEqual(['done', 'Stale']);
    expect((await campaign.look(ASH)).stage.title).toBe('Turn 2');
  });

  test('at a table, the stage moves on once and other commands go through', async () => {
    const { campaign } = await newWager('live');
    const sent = ['resolve', 'resolve', 'gift s1'].map((text) => campaign.submit(REFEREE, { text }));
    expect(await outcomes(...sent)).toEqual(['done', 'Stale', 'done']);
  });
});

describe("a seat's id that is freed and then reused", () => {
  const DUNE = player('W4');
  const NEWCOMER = 'add warlord Ember, Scavvies, Builder, Scablands';

  /** Dune has had orders returned twice, and has been told in private of an undo. */
  async function afterReturns() {
    const table = await game();
    const { campaign, say, file } = table;
    await say(LATECOMER);
    const [{ sequence: before }] = await campaign.history({ limit: 1 });
    await campaign.resolve();
    await file(DUNE, 'ask: May I poison the wells?');
    await campaign.rollback({ reason });
    await file(DUNE, 'ask: Where is poison sold?');
    await campaign.undo(REFEREE, { entry: (await campaign.nextUndo(REFEREE)).entry, reason: 'No poison' });
    return { ...table, before };
  }

  const allToldTo = async (campaign, viewer) =>
    JSON.stringify([
      await campaign.feed(viewer),
      await campaign.report(viewer, { index: (await campaign.reports()).length }),
      await campaign.topic(viewer, 'returned orders'),
      await campaign.topic(viewer, 'undo'),
    ]);

  test('shows its new holder nothing that the last was told', async () => {
    const { campaigns, campaign, say, file, returned, before } = await afterReturns();
    expect(await allToldTo(campaign, DUNE)).toContain('poison');
    await campaign.rollback({ reason, to: { before }, drop: 'all' });
    await say(NEWCOMER);

    expect(await allToldTo(campaign, DUNE)).not.toContain('poison');
    expect(await allToldTo(campaign, DUNE)).toContain('rolled the game back');
    expect(await campaign.topicIndex(DUNE, 'returned orders')).toEqual([]);
    expect(await returned(REFEREE)).toHaveLength(2);
    const copy = await campaigns.import(await campaign.export());
    expect(await allToldTo(copy, DUNE)).not.toContain('poison');

    await campaign.resolve();
    await file(DUNE, 'train 1 Militia');
    await campaign.rollback({ reason, to: { stage: 1, fromStart: true } });
    expect(await returned(DUNE)).toEqual([["Ember's orders for Turn 2", 'train 1 Militia']]);
  });

  test("does not take the last holder's posts when their thread is pasted again", async () => {
    const { campaign, say } = await game();
    const thread = 'Dune — 03/03/2026 20:14\ntrain 1 Militia';
    await say(LATECOMER);
    expect(await paste(campaign, thread)).toMatchObject([{ seat: 'W4' }]);
    await campaign.rollback({ reason, to: { stage: 1, fromStart: true }, drop: 'all' });
    await say(`${NEWCOMER}\n${LATECOMER}`);
    expect(await campaign.readThread(thread, {})).toMatchObject([{ seat: 'W5', status: 'new' }]);
  });

  test('is not one that a rollback keeps for the same player', async () => {
    const { campaign, returned } = await afterReturns();
    await campaign.rollback({ reason, to: { stage: 1, fromStart: true } });
    expect(await returned(DUNE)).toHaveLength(2);
  });
});
