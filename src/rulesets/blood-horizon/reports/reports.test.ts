import { expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';

it("starts a player's report with what failed, and ends it with the template", () => {
  const game = new Wasteland({ Ash: { stock: { Supplies: 2 } } }).turn({
    Ash: 'build Wells\nbuild Forge\nbuild Wombat',
  });
  const notices = game.notices('Ash');
  expect(notices[0]).toMatchObject({
    pin: 'first',
    blocks: [{ text: expect.stringMatching(/build Forge.*short/) }, { text: expect.stringMatching(/Wombat/) }],
  });
  expect(notices.at(-1)).toMatchObject({ pin: 'last', topic: 'template' });
});

it('itemises each resource from opening to closing stock', () => {
  const game = new Wasteland({ Ash: { stock: { Supplies: 5 }, units: ['Raiders', 'Raiders'] } }).turn({
    Ash: 'build Wells',
  });
  expect(game.notice('Ash', 'ledger').blocks[0]).toEqual({
    type: 'ledger',
    account: 'Supplies',
    opening: 5,
    entries: [
      { label: 'Build Wells in P1', amount: -2 },
      { label: 'Rural Stronghold in P1', amount: 2 },
      { label: 'Upkeep of Raiders', amount: -2 },
    ],
    closing: 3,
  });
});

it('lists every running timer, the soonest first', () => {
  const game = new Wasteland({
    Ash: { stock: RICH, traits: ['Scavvies', 'Explorer'], home: ['Barracks', 'Forge', 'Archive', 'Monastery'] },
    settings: { warLength: 4 },
  }).turn({ Ash: 'declare war for P2\npolicy Explorers\ntrain Veterans\nsend expedition\nwrite Text' });
  expect(game.notice('Ash', 'timers').blocks[0].items).toEqual([
    'Veterans is ready as turn 7 opens.',
    'Expedition: you gain a new province as turn 7 opens.',
    expect.stringMatching(/1 Written Text as turn 7 opens/),
    expect.stringMatching(/step 1 of 3.* as turn 8 opens/),
    'The war for P2 is fought at the end of turn 9.',
  ]);
});

it("keeps a request for the referee's report, and out of the public one", () => {
  const game = new Wasteland().turn({ Ash: 'ask: can I bribe their mechanics?' }).turn();
  expect(game.report('referee')).toMatch(/Ash asks: can I bribe their mechanics\?/);
  expect(game.report('public')).not.toMatch(/bribe/);
});
