import { describe, expect, test } from 'vitest';
import { ASH, BO, linesOf, newWager, purses } from '../../test/support/campaigns.ts';
import { RollNeeded } from '../engine/dice.ts';
import { player, REFEREE } from '../engine/people.ts';
import { Forbidden, NotFound, Stale } from './index.ts';

describe('commands', () => {
  test('a command is the same as JSON and as text', async () => {
    const { campaign } = await newWager('live');
    await campaign.submit(REFEREE, { text: 'gift s1' });
    await campaign.submit(REFEREE, { command: { type: 'gift', seat: 's2' } });
    expect(await purses(campaign)).toEqual([1, 1]);
  });

  test('a refused line names itself, and no line takes effect', async () => {
    const { campaign } = await newWager('live');
    const before = await campaign.export();
    await expect(campaign.submit(ASH, { text: 'roll 1\r\n\r\n# too much\r\nspend 9' })).rejects.toMatchObject({
      line: 4,
      message: 'Line 4: The purse is too light. No line was carried out.',
    });
    await expect(campaign.submit(ASH, { command: { type: 'steal' } })).rejects.toThrow('not a valid command');
    await expect(campaign.submit(ASH, { text: ' \n' })).rejects.toThrow('Type a command.');
    expect(await campaign.export()).toBe(before);
  });

  test('a receipt holds only what its actor may read', async () => {
    const { campaign } = await newWager('live');
    expect((await campaign.submit(BO, { text: 'gift s1' })).notices).toEqual([]);
    const receipt = await campaign.submit(ASH, { text: 'roll 1', dice: [4] });
    expect(linesOf(receipt.notices)).toEqual(['Ash holds 5.']);
    expect(receipt.rolls).toEqual([]);
    expect((await campaign.history())[0].rolls).toMatchObject([{ value: 4, source: 'typed' }]);
  });

  test('nobody acts or looks from a seat that does not exist', async () => {
    const { campaign } = await newWager('live');
    await expect(campaign.submit(player('s9'), { text: 'roll 1' })).rejects.toThrow(NotFound);
    await expect(campaign.look(player('s9'))).rejects.toThrow(NotFound);
  });

  test('a campaign holds 500 seats and no more', async () => {
    const { campaign } = await newWager('live');
    await campaign.submit(REFEREE, { text: 'seat Guest\n'.repeat(497) });
    expect((await campaign.openSeat()).seat).toBe('s500');
    await expect(campaign.openSeat()).rejects.toThrow('at most 500 seats');
  });

  test('changing an answer does not change the game', async () => {
    const { campaign } = await newWager('live');
    (await campaign.look(REFEREE)).view.seats[0].purse = 99;
    expect(await purses(campaign)).toEqual([0, 0]);
  });
});

describe('typed dice', () => {
  test('too few dice change nothing and name the next', async () => {
    const { campaign } = await newWager('live');
    await expect(campaign.submit(ASH, { text: 'roll 2', dice: [3] })).rejects.toThrow(RollNeeded);
    expect(await purses(campaign)).toEqual([0, 0]);
  });

  test('dice that are sure to be needed are asked for together', async () => {
    const { campaign } = await newWager('live');
    const d6 = { sides: 6, key: 'turn 1 Ash', purpose: 'turn 1 Ash' };
    expect(await campaign.diceNeeded(ASH, { text: 'roll 3' })).toEqual([d6, d6, d6]);
    expect(await campaign.diceNeeded(ASH, { text: 'roll 3', dice: [1, 2, 3] })).toEqual([]);
    await expect(campaign.diceNeeded(ASH, { text: 'roll 3', dice: [7] })).rejects.toThrow('it is a d6');
  });

  test('a die that depends on another is asked for after it', async () => {
    const { campaign } = await newWager('live');
    expect(await campaign.diceNeeded(ASH, { text: 'gamble' })).toMatchObject([{ sides: 6, key: 'gamble' }]);
    expect(await campaign.diceNeeded(ASH, { text: 'gamble', dice: [6] })).toMatchObject([{ sides: 20, key: 'gamble' }]);
  });

  test('with sealed orders a player cannot choose dice', async () => {
    const { campaign } = await newWager('sealed');
    await expect(campaign.submit(ASH, { text: 'roll 1', dice: [6] })).rejects.toThrow(Forbidden);
  });
});

describe('step tokens', () => {
  test('orders from a stale page are refused', async () => {
    const { campaign } = await newWager('sealed');
    const { stepToken: step } = await campaign.look(ASH);
    await campaign.file(BO, { post: { text: 'roll' }, step });
    await campaign.resolve({ step });
    await expect(campaign.file(ASH, { post: { text: 'roll' }, step })).rejects.toThrow(/moved on.*Turn 2/);
  });

  test('orders sent across a rollback are refused, though the turn is the same', async () => {
    const { campaign } = await newWager('sealed');
    const { stepToken: step } = await campaign.look(ASH);
    await campaign.resolve();
    const { stepToken } = await campaign.rollback({ reason: 'A slip' });
    await expect(campaign.file(ASH, { post: { text: 'roll' }, step })).rejects.toThrow(Stale);
    expect((await campaign.file(ASH, { post: { text: 'roll' }, step: stepToken })).stage.number).toBe(1);
  });
});

describe('idempotency keys', () => {
  test('a repeated request acts once and gets the same answer, though its step has passed', async () => {
    const { campaign } = await newWager('sealed');
    const request = { key: 'k', step: (await campaign.look(REFEREE)).stepToken };
    const [first, second] = await Promise.all([campaign.resolve(request), campaign.resolve(request)]);
    expect(second).toEqual(first);
    expect((await campaign.look(ASH)).stage.number).toBe(2);
  });

  test("a key is its actor's own, and stands for one request", async () => {
    const { campaign } = await newWager('live');
    await campaign.submit(ASH, { text: 'roll 1', dice: [2], key: 'k' });
    await campaign.submit(ASH, { key: 'k', dice: [2], text: 'roll 1', step: undefined });
    await campaign.submit(BO, { text: 'roll 1', dice: [2], key: 'k' });
    await expect(campaign.submit(ASH, { text: 'spend 1', key: 'k' })).rejects.toThrow('another request');
    expect(await purses(campaign)).toEqual([2, 2]);
  });

  test('a refused request does not use up its key', async () => {
    const { campaign } = await newWager('live');
    await expect(campaign.submit(ASH, { text: 'spend 1', key: 'k' })).rejects.toThrow('too light');
    await campaign.submit(REFEREE, { text: 'gift s1' });
    expect(linesOf((await campaign.submit(ASH, { text: 'spend 1', key: 'k' })).notices)).toEqual(['Ash spends 1.']);
  });

  test('keys are forgotten after a week', async () => {
    let day = 1;
    const { campaign } = await newWager('live', { now: () => new Date(2030, 0, day) });
    const giftOn = async (when) => {
      day = when;
      await campaign.submit(REFEREE, { text: 'resolve' });
      await campaign.submit(REFEREE, { text: 'gift s1', key: 'k' });
      return (await purses(campaign))[0];
    };
    expect([await giftOn(1), await giftOn(7), await giftOn(9)]).toEqual([1, 1, 2]);
  });
});
