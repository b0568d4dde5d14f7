import { describe, expect, test, vi } from 'vitest';
import { newWager, openCampaigns, tempData } from '../../../test/support/campaigns.ts';
import { ASH, BRAND, CINDER, SETUP, stillClock, timedGame } from '../../../test/support/timed.ts';
import { sealedWager } from '../../../test/support/wager.ts';
import { REFEREE } from '../../engine/people.ts';
import { Refusal } from '../../engine/refusal.ts';
import { RULESETS } from '../../rulesets/index.ts';

const THURSDAY = '2027-01-07T20:00:00.000Z';
const SUNDAY = '2027-01-10T20:00:00.000Z';

async function allPass(game) {
  for (const seat of [ASH, BRAND, CINDER]) await game.file(seat, 'pass');
}

describe('at the deadline', () => {
  test('the turn resolves, and not a second before', async () => {
    const game = await timedGame();
    await game.at('2027-01-07T19:59:59Z');
    expect(await game.stage()).toBe('Turn 1');
    await game.at(THURSDAY);
    expect(await game.stage()).toBe('Turn 2');
    expect(await game.deadline()).toMatchObject({ state: 'running', dueAt: SUNDAY });
    expect((await game.campaign.history({ limit: 1 }))[0].text).toBe('resolve, at the deadline');
  });

  test('a held draft waits for the referee however long they are away', async () => {
    const game = await timedGame({ atDeadline: 'hold' });
    await game.connect();
    await game.at(THURSDAY);
    expect((await game.heard()).referee).toEqual([expect.stringContaining('waiting for the referee')]);
    await game.at('2027-01-15T09:00Z');
    expect([await game.stage(), (await game.deadline()).state, await game.heard()]).toEqual(['Turn 1', 'held', {}]);
    await game.campaign.resolve();
    expect(await game.deadline()).toMatchObject({ state: 'running', dueAt: '2027-01-19T20:00:00.000Z' });
  });

  test('two servers resolve it once, and send each reminder and report once', async () => {
    const data = await tempData();
    const game = await timedGame({ reminders: '2 hours' }, { data });
    const other = await openCampaigns({ rulesets: RULESETS, now: game.clock.now, data });
    await game.connect();
    for (const moment of ['2027-01-07T18:00Z', THURSDAY]) {
      game.clock.set(moment);
      await Promise.all([other.keepDeadlines(), game.campaigns.keepDeadlines(), other.keepDeadlines()]);
      expect((await game.heard()).public).toHaveLength(1);
    }
    expect(await game.stage()).toBe('Turn 2');
  });

  test('the clock runs from the start of the game to its end', async () => {
    const game = await timedGame({}, { script: `${SETUP}\n  setting lastTurn 1` });
    await game.at('2027-02-01T12:00Z');
    expect(await game.deadline()).toMatchObject({ state: 'idle', dueAt: null });
    await game.campaign.submit(REFEREE, { text: 'start' });
    await game.at('2027-02-04T20:00Z');
    expect([await game.stage(), (await game.deadline()).state]).toEqual(['Turn 1: the end', 'idle']);
  });

  test.each([
    [new Refusal('The purse is too light.'), 'The purse is too light.'],
    [new TypeError('a secret'), "Muster failed. The cause is in the server's log."],
  ])('a turn that cannot resolve stops its own clock, and no other', async (error, failure) => {
    const clock = stillClock();
    const apply = vi.fn(sealedWager.apply);
    const { campaigns, campaign } = await newWager('sealed', { now: clock.now, rulesets: [{ ...sealedWager, apply }] });
    const sound = await campaigns.create({ name: 'Sound', rules: 'sealed' });
    await campaign.deadlines.set({ cadence: 'every 60 minutes', atDeadline: 'resolve' });
    await sound.deadlines.set({ cadence: 'every 61 minutes', atDeadline: 'resolve' });
    apply.mockImplementationOnce(() => {
      throw error;
    });
    clock.pass(61 * 60);
    expect(await campaigns.keepDeadlines().catch((fault) => fault)).toBe(error instanceof Refusal ? undefined : error);
    await campaigns.keepDeadlines();
    expect(await campaign.deadlines.timetable()).toMatchObject({ deadline: { state: 'failed' }, failure });
    expect([(await campaign.look(REFEREE)).stage.number, (await sound.look(REFEREE)).stage.number]).toEqual([1, 2]);
  });
});

describe('an outage', () => {
  test('over three deadlines runs no turn; the referee is told, and resumes', async () => {
    const game = await timedGame();
    await game.connect();
    await game.at('2027-01-14T09:00Z');
    await game.at('2027-01-14T09:01Z');
    expect([await game.stage(), (await game.deadline()).state]).toEqual(['Turn 1', 'outage']);
    const told = [expect.stringContaining('nothing was resolved')];
    expect(await game.heard()).toEqual({ public: told, referee: told });
    expect((await game.campaign.deadlines.timetable()).absences).toEqual([]);

    expect((await game.campaign.deadlines.resume()).deadline.dueAt).toBe('2027-01-16T20:00:00.000Z');
    await game.reachDeadline();
    await game.campaigns.keepDeadlines();
    expect(await game.stage()).toBe('Turn 2');
  });

  test.each([
    ['2027-01-07T20:10:00Z', 'Turn 2'],
    ['2027-01-07T20:10:01Z', 'Turn 1'],
  ])('is more than ten minutes: at %s the game is at %s', async (moment, stage) => {
    const game = await timedGame();
    await game.at(moment);
    expect(await game.stage()).toBe(stage);
  });
});

describe('resolving early', () => {
  test('waits for saved orders to be marked ready, and then runs one turn', async () => {
    const game = await timedGame({ early: true });
    await game.file(ASH, 'pass');
    await game.file(BRAND, 'pass');
    await game.file(CINDER, 'train 1 Militia', { ready: false });
    await game.campaigns.keepDeadlines();
    expect(await game.stage()).toBe('Turn 1');
    await game.file(CINDER, '');
    await game.at('2027-01-06T12:00Z');
    await game.campaigns.keepDeadlines();
    expect([await game.stage(), (await game.deadline()).dueAt]).toEqual(['Turn 2', SUNDAY]);
  });

  test('happens only if it was chosen, and the last player is still ready', async () => {
    const game = await timedGame();
    await allPass(game);
    await game.campaigns.keepDeadlines();
    await game.campaign.deadlines.set({ early: true });
    await game.file(CINDER, 'train 1 Militia', { ready: false });
    await game.campaigns.keepDeadlines();
    expect(await game.stage()).toBe('Turn 1');
  });

  test('does not run away with a game that only the computer plays', async () => {
    const game = await timedGame({ early: true });
    for (const { seat } of [ASH, BRAND, CINDER]) {
      await game.campaign.submit(REFEREE, { command: { type: 'set computer', seat, temperament: 'builder' } });
    }
    for (let round = 0; round < 3; round++) await game.campaigns.keepDeadlines();
    expect(await game.stage()).toBe('Turn 2');
  });

  test('does not redo a turn that the referee has rolled back', async () => {
    const game = await timedGame({ early: true });
    await allPass(game);
    await game.campaigns.keepDeadlines();
    await game.campaign.rollback({ reason: 'A misread order' });
    await game.campaign.deadlines.set({ cadence: 'every 6 days at 20:00 UTC' });
    await game.at(SUNDAY);
    expect([await game.stage(), (await game.deadline()).state]).toEqual(['Turn 1', 'rolled back']);
    await game.campaign.resolve();
    expect((await game.deadline()).state).toBe('running');
  });
});

describe("the referee's controls", () => {
  test('a pause outlasts the deadline and a turn resolved by hand', async () => {
    const game = await timedGame();
    await game.campaign.deadlines.pause();
    expect((await game.campaign.deadlines.resume()).deadline.dueAt).toBe(THURSDAY);
    await game.campaign.deadlines.pause();
    await game.at(THURSDAY);
    expect(await game.stage()).toBe('Turn 1');
    await game.campaign.resolve();
    expect((await game.deadline()).state).toBe('paused');
  });

  test('an extension moves one deadline, once for each key, and not for another turn', async () => {
    const game = await timedGame();
    const { deadlines } = game.campaign;
    const { stepToken: step } = await game.campaign.look(REFEREE);
    await deadlines.extend({ by: '24 hours', key: 'twice' });
    await deadlines.extend({ by: '24 hours', key: 'twice' });
    await deadlines.set({ cadence: 'every three days at 8pm London', reminders: 'none' });
    await game.at(THURSDAY);
    expect((await game.deadline()).dueAt).toBe('2027-01-08T20:00:00.000Z');
    await game.reachDeadline();
    expect((await game.deadline()).dueAt).toBe(SUNDAY);
    await expect(deadlines.extend({ by: '1 day', step })).rejects.toThrow('has moved on');
    await expect(deadlines.extend({ until: '2027-01-08 19:00' })).rejects.toThrow('has passed');
  });

  test('a preview and a refused change save nothing, and a cleared schedule runs nothing', async () => {
    const game = await timedGame();
    const { deadlines } = game.campaign;
    const before = await deadlines.timetable();
    expect((await deadlines.preview({ cadence: 'daily at 9am UTC' })).deadline.dueAt).toBe('2027-01-05T09:00:00.000Z');
    await expect(deadlines.set({ early: true, reminders: 'soon' })).rejects.toThrow('not a length of time');
    expect(await deadlines.timetable()).toEqual(before);
    await deadlines.clear();
    await game.at(THURSDAY);
    expect([await game.stage(), await game.deadline()]).toEqual(['Turn 1', null]);
  });

  test('a live game has no deadlines', async () => {
    const { campaign } = await newWager('live');
    await expect(campaign.deadlines.set({ cadence: 'every 2 days' })).rejects.toThrow('played live');
  });
});

test('a held draft is published once the schedule is switched to resolve by itself', async () => {
  const game = await timedGame({ atDeadline: 'hold' });
  await game.reachDeadline();
  game.clock.pass(5 * 60 * 60);
  await game.campaign.deadlines.set({ reminders: 'none' });
  expect((await game.deadline()).state).toBe('held');
  await game.campaign.deadlines.set({ atDeadline: 'resolve' });
  await game.campaigns.keepDeadlines();
  expect([await game.stage(), (await game.deadline()).state]).toEqual(['Turn 2', 'running']);
});
