import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { ASH, BO, linesOf, newWager, purses } from '../../test/support/campaigns.ts';
import { REFEREE, SPECTATOR } from '../engine/people.ts';
import { NotFound, Stale } from './index.ts';

async function withOrders() {
  const { campaign } = await newWager('sealed');
  await campaign.file(ASH, { post: { text: 'roll\nroll' } });
  await campaign.file(BO, { post: { text: 'roll\nroll' } });
  return campaign;
}

describe('filing', () => {
  test('a filing is answered as its check was', async () => {
    const { campaign } = await newWager('sealed');
    const post = { text: 'roll\nrool' };
    const check = await campaign.check('s1', post);
    expect(check.lines.map(({ verdict }) => verdict)).toEqual(['ok', 'unreadable']);
    expect((await campaign.file(ASH, { post })).check).toEqual(check);
  });

  test('a filing may be 64 KB and no more', async () => {
    const { campaign } = await newWager('sealed');
    const text = 'é'.repeat(32 * 1024);
    await campaign.file(ASH, { post: { text } });
    await expect(campaign.file(ASH, { post: { text: `${text}.` } })).rejects.toThrow('at most 64 KB');
    await expect(campaign.check('s1', { text: `${text}.` })).rejects.toThrow('at most 64 KB');
    await expect(campaign.submit(ASH, { text: `${text}.` })).rejects.toThrow('at most 64 KB');
  });

  test('a live game has nothing to file or preview', async () => {
    const { campaign } = await newWager('live');
    await expect(campaign.file(ASH, { post: { text: 'roll' } })).rejects.toThrow('played live');
    await expect(campaign.preview()).rejects.toThrow('played live');
  });
});

describe('the draft', () => {
  test('looking changes nothing', async () => {
    const campaign = await withOrders();
    const before = [await campaign.export(), await campaign.look(REFEREE)];
    await campaign.preview();
    await campaign.check('s1', { text: 'roll' });
    await campaign.readThread('Ash_99 — Today at 9:15 PM\nroll');
    await campaign.diceNeeded(REFEREE, { text: 'resolve' });
    expect([await campaign.export(), await campaign.look(REFEREE)]).toEqual(before);
  });

  test('publishing does exactly what was shown', async () => {
    const campaign = await withOrders();
    await campaign.submit(REFEREE, { text: 'gift s1' });
    const draft = await campaign.preview();
    const receipt = await campaign.resolve({ basis: draft.basis });

    expect(receipt.rolls).toEqual(draft.rolls);
    expect((await campaign.look(REFEREE)).view).toEqual(draft.view);
    const shown = draft.told.filter(({ audience }) => audience[0] === 's1').map(({ notice }) => notice);
    expect(shown).toHaveLength(2);
    expect((await campaign.report(ASH)).notices).toEqual(shown);
  });

  test('if orders changed meanwhile, it says whose and publishes nothing', async () => {
    const campaign = await withOrders();
    const { basis } = await campaign.preview();
    await campaign.file(BO, { post: { text: 'roll' } });
    await expect(campaign.resolve({ basis })).rejects.toThrow('Orders changed since that draft, for Bo.');
    await expect(campaign.resolve({ basis: 'nonsense' })).rejects.toThrow(Stale);
    expect((await campaign.look(ASH)).stage.number).toBe(1);
  });

  test('a draft with typed dice is published only with those dice', async () => {
    const campaign = await withOrders();
    const { basis } = await campaign.preview({ dice: [1, 2, 3, 4] });
    await expect(campaign.resolve({ basis })).rejects.toThrow(Stale);
    await campaign.resolve({ basis, dice: [1, 2, 3, 4] });
    expect(await purses(campaign)).toEqual([3, 7]);
  });

  test('setting a die leaves the others alone, and can be taken off', async () => {
    const campaign = await withOrders();
    const { rolls } = await campaign.preview();
    const value = (rolls[0].value % 6) + 1;
    await campaign.overrule({ address: 'turn 1 Ash #1', value, reason: 'Cocked die' });
    expect((await campaign.preview()).rolls).toEqual([{ ...rolls[0], value, source: 'overruled' }, ...rolls.slice(1)]);
    expect((await campaign.history())[0]).toMatchObject({ kind: 'die', reason: 'Cocked die' });

    await campaign.overrule({ address: 'turn 1 Ash #1', value: null });
    expect((await campaign.preview()).rolls).toEqual(rolls);
  });

  test('a set die lasts for its own turn, and comes back with a rollback', async () => {
    const campaign = await withOrders();
    await campaign.overrule({ address: 'turn 1 Bo #2', value: 6 });
    await campaign.resolve();
    expect((await campaign.preview()).overrules).toEqual({});
    await campaign.rollback({ reason: 'Again' });
    expect((await campaign.preview()).overrules).toEqual({ 'turn 1 Bo #2': 6 });
  });

  test.each([
    ['turn 1 Ash #3', 1, 'The draft has no die'],
    ['turn 1 Ash #1', 7, 'is a d6, so it cannot show 7'],
    ['turn 1 Ash #1', 1.5, 'cannot show 1.5'],
    ['constructor', null, 'has not been set'],
  ])('setting %s to %s is refused', async (address, value, message) => {
    await expect((await withOrders()).overrule({ address, value })).rejects.toThrow(message);
  });
});

describe('reports', () => {
  test('each holds what was told to its reader since the title last changed', async () => {
    const campaign = await withOrders();
    await campaign.resolve({ dice: [1, 1, 2, 2] });
    await campaign.submit(REFEREE, { text: 'gift s2' });
    await campaign.resolve();
    await campaign.submit(REFEREE, { text: 'gift s1' });
    const read = async (viewer, choice) => linesOf((await campaign.report(viewer, choice)).notices);

    expect((await campaign.reports()).map(({ title }) => title)).toEqual(['Turn 2', 'Turn 3', 'Turn 3, so far']);
    expect(await read(BO, { stage: 2 })).toEqual(['Bo holds 4.']);
    expect(await read(BO)).toEqual(['You find a coin.', 'Bo holds 5.']);
    expect(await read(SPECTATOR, { stage: 3 })).toEqual(['Turn 2 is over.']);
    expect(await read(ASH, { index: 3 })).toEqual(['You find a coin.']);
    await expect(campaign.report(ASH, { stage: 9 })).rejects.toThrow(NotFound);
  });

  test('several can be read at once, with their audiences', async () => {
    const campaign = await withOrders();
    await campaign.resolve();
    await campaign.submit(REFEREE, { text: 'gift s2' });
    const reports = await campaign.reports();
    const audiences = async (viewer) =>
      (await Readable.from(campaign.toldIn(viewer, reports)).toArray()).map((told) =>
        told.map(({ audience }) => audience),
      );
    expect(await audiences(REFEREE)).toEqual([[['s1'], ['s2'], 'public'], [['s2']]]);
    expect(await audiences(ASH)).toEqual([[['s1'], 'public'], []]);
  });

  test("a topic gathers one viewer's standing notices across reports", async () => {
    const campaign = await withOrders();
    await campaign.resolve({ dice: [1, 1, 2, 2] });
    await campaign.resolve();
    await campaign.resolve();
    await campaign.rollback({ reason: 'Too soon' });
    const found = await campaign.topic(ASH, 'purse');
    expect(found.map(({ report, notice }) => [report.title, ...linesOf([notice])])).toEqual([
      ['Turn 2', 'Ash holds 2.'],
      ['Turn 3', 'Ash holds 2.'],
    ]);
  });
});
