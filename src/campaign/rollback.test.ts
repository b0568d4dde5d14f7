import { describe, expect, test } from 'vitest';
import { ASH, BO, linesOf, newWager, purses } from '../../test/support/campaigns.ts';
import { REFEREE, SPECTATOR } from '../engine/people.ts';
import { Forbidden, NotFound } from './index.ts';

/** Enough dice that two different secrets cannot agree by chance. */
const MANY_ROLLS = 'roll\n'.repeat(30);

async function playTurn(campaign) {
  await campaign.file(ASH, { post: { text: MANY_ROLLS } });
  return (await campaign.resolve()).rolls;
}

describe('rollback', () => {
  test('the orders are kept, the dice repeat, and everyone reads why', async () => {
    const { campaign } = await newWager('sealed');
    const rolls = await playTurn(campaign);
    await playTurn(campaign);
    await campaign.rollback({ reason: 'Bo was left out', to: { stage: 1 } });

    expect((await campaign.resolve()).rolls).toEqual(rolls);
    expect((await campaign.reports()).map(({ title }) => title)).toEqual(['Turn 2', 'Turn 2, so far']);
    expect(linesOf((await campaign.report(SPECTATOR)).notices)).toEqual([
      'The referee rolled the game back to Turn 1. The dice are unchanged.',
      'Reason: Bo was left out',
      'Turn 1 is over.',
    ]);
  });

  test('a reroll is announced, and leaves the turns before it their dice', async () => {
    const { campaign } = await newWager('sealed');
    const first = await playTurn(campaign);
    const second = await playTurn(campaign);
    const { notices } = await campaign.rollback({ reason: 'Dice were seen', reroll: true });
    expect(linesOf(notices)[0]).toContain('The dice have been drawn anew.');
    const rerolled = (await campaign.resolve()).rolls;
    expect(rerolled).not.toEqual(second);

    await campaign.rollback({ reason: 'Once more', to: { stage: 2, fromStart: true } });
    expect(await playTurn(campaign)).toEqual(rerolled);
    await campaign.rollback({ reason: 'Further', to: { stage: 1 } });
    expect((await campaign.resolve()).rolls).toEqual(first);
  });

  test('the history keeps what was taken back, and by what', async () => {
    const { campaign } = await newWager('sealed', { now: () => new Date('2030-01-02T03:04:05Z') });
    await playTurn(campaign);
    await campaign.rollback({ reason: ' A slip ', to: { before: 4 } });
    expect(await campaign.history({ limit: 4 })).toMatchObject([
      { kind: 'rollback', who: 'The referee', reason: 'A slip', at: '2030-01-02T03:04:05.000Z', undoneBy: null },
      { text: 'resolve', undoneBy: 6 },
      { who: 'Ash', undoneBy: 6 },
      { text: 'seat Bo', undoneBy: null },
    ]);
    expect(await campaign.history({ before: 2 })).toMatchObject([{ kind: 'create' }]);
    await expect(campaign.rollback({ reason: 'Again', to: { before: 4 } })).rejects.toThrow(NotFound);
  });

  test('a live game goes back to the start of a stage', async () => {
    const { campaign } = await newWager('live');
    await campaign.submit(REFEREE, { text: 'gift s1\nresolve\ngift s1\nresolve\ngift s1' });
    await campaign.rollback({ reason: 'A slip' });
    expect(await purses(campaign)).toEqual([2, 0]);
    await campaign.rollback({ reason: 'Another', to: { stage: 2 } });
    expect(await purses(campaign)).toEqual([1, 0]);
    await expect(campaign.rollback({ reason: 'A third' })).rejects.toThrow('nothing to take back');
  });

  test.each([
    [{ reason: ' ' }, 'Give a reason'],
    [{ reason: 'x'.repeat(2001) }, 'at most 2000 characters'],
    [{ reason: 'x', to: { stage: 2 } }, 'Turn 2 has not been resolved'],
    [{ reason: 'x', to: { stage: 7, fromStart: true } }, 'no stage 7'],
    [{ reason: 'x', to: { before: 1 } }, 'Entry 1 is not an action'],
  ])('a bad request is refused (%#)', async (request, message) => {
    const { campaign } = await newWager('sealed');
    await playTurn(campaign);
    await expect(campaign.rollback(request)).rejects.toThrow(message);
  });
});

describe('undo', () => {
  test('it goes back one request at a time, to the beginning', async () => {
    const { campaign } = await newWager('live');
    await campaign.submit(REFEREE, { text: 'gift s1\ngift s2' });
    await campaign.submit(ASH, { text: 'roll 1', dice: [5] });
    const seen = [];
    while ((await campaign.look(REFEREE)).mayUndo) {
      await campaign.undo(REFEREE, { entry: (await campaign.nextUndo(REFEREE)).entry });
      seen.push(await purses(campaign));
    }
    expect(seen).toEqual([[1, 1], [0, 0], []]);
    await expect(campaign.undo(REFEREE)).rejects.toThrow('nothing to undo');
  });

  test('a player takes back only their own last action, and never a roll', async () => {
    const { campaign } = await newWager('live');
    await campaign.submit(ASH, { text: 'roll 1', dice: [5] });
    await campaign.submit(ASH, { text: 'spend 2' });
    await expect(campaign.undo(BO)).rejects.toThrow('not yours');
    expect((await campaign.look(ASH)).mayUndo).toBe(true);
    await campaign.undo(ASH);
    expect((await campaign.look(ASH)).mayUndo).toBe(false);
    await expect(campaign.undo(ASH)).rejects.toThrow('Only the referee undoes a roll.');

    expect(await purses(campaign)).toEqual([5, 0]);
    expect((await campaign.feed(BO)).items.map(({ undone, notice }) => [undone, ...linesOf([notice])])).toEqual([
      [true, 'Ash spends 2.'],
      [false, 'Ash took back an action: Ash spends 2.'],
    ]);
  });

  test('with sealed orders only the referee undoes', async () => {
    const { campaign } = await newWager('sealed');
    await campaign.file(ASH, { post: { text: 'roll' } });
    await expect(campaign.undo(ASH)).rejects.toThrow(Forbidden);
  });

  test('undoing a turn makes old step tokens stale', async () => {
    const { campaign } = await newWager('live');
    const { stepToken: step } = await campaign.look(ASH);
    await campaign.submit(REFEREE, { text: 'resolve' });
    await campaign.undo(REFEREE);
    await expect(campaign.submit(ASH, { text: 'roll 1', step })).rejects.toThrow('has been taken back');
  });
});
