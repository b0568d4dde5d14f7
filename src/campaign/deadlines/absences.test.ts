import { expect, test } from 'vitest';
import { ASH, BRAND, CINDER, timedGame } from '../../../test/support/timed.ts';
import { REFEREE } from '../../engine/people.ts';

const missed = async ({ campaign }) =>
  Object.fromEntries((await campaign.deadlines.timetable()).absences.map(({ name, turns }) => [name, turns]));
const covers = async ({ campaign }) =>
  (await campaign.history()).filter(({ text }) => text?.includes('computer covers'));

/** Ash passes, Brand saves orders without finishing, and Cinder is silent. */
async function turnWithoutCinder(game) {
  await game.file(ASH, 'pass');
  await game.file(BRAND, 'policy Organize Explorers', { ready: false });
  await game.reachDeadline();
}

test('only silence is an absence, and filing anything ends it', async () => {
  const game = await timedGame();
  await turnWithoutCinder(game);
  await turnWithoutCinder(game);
  expect([await missed(game), await covers(game)]).toEqual([{ Cinder: [1, 2] }, []]);
  await game.file(CINDER, 'pass');
  expect(await missed(game)).toEqual({});
});

test('a turn counts once though its deadline comes twice, and not at all if the referee cut it short', async () => {
  const game = await timedGame({ atDeadline: 'hold' });
  await turnWithoutCinder(game);
  await game.campaign.deadlines.extend({ by: '1 day' });
  await game.reachDeadline();
  await game.campaign.resolve();
  await game.campaign.resolve();
  expect(await missed(game)).toEqual({ Cinder: [1] });
});

test('an eliminated player is not awaited, reminded or counted', async () => {
  const game = await timedGame({ early: true });
  await game.campaign.submit(REFEREE, { text: 'retire Cinder' });
  await game.connect();
  await game.at('2027-01-07T18:00Z');
  const heard = await game.heard();
  expect([heard.public[0].includes('Ash and Brand.'), heard.cinder]).toEqual([true, undefined]);
  await game.file(ASH, 'pass');
  await game.file(BRAND, 'pass');
  await game.campaigns.keepDeadlines();
  expect([await game.stage(), await missed(game)]).toEqual(['Turn 2', {}]);
});

test('the computer covers from the second missed turn, until the player is back', async () => {
  const game = await timedGame({ absentSeat: 'computer', missedTurns: 2 });
  for (let turn = 1; turn <= 3; turn++) await turnWithoutCinder(game);
  await game.file(CINDER, 'pass');
  await turnWithoutCinder(game);
  await turnWithoutCinder(game);
  expect((await covers(game)).map(({ stage }) => stage.number)).toEqual([3, 2]);
});

test('an opened seat loses its link and webhook, once, and is announced', async () => {
  const game = await timedGame({ absentSeat: 'open seat', missedTurns: 2, reminders: 'none' });
  const link = await game.campaign.issueLink(CINDER);
  await game.connect();
  await turnWithoutCinder(game);
  expect(await game.campaigns.access(link)).not.toBeNull();
  await game.heard();

  await turnWithoutCinder(game);
  const heard = await game.heard();
  expect([await game.campaigns.access(link), heard.cinder]).toEqual([null, undefined]);
  expect(heard.public[0]).toContain('Cinder has missed 2 turns');

  const newcomer = await game.campaign.issueLink(CINDER);
  await turnWithoutCinder(game);
  expect(await game.campaigns.access(newcomer)).not.toBeNull();
});

test("a newcomer who takes a freed seat's id does not inherit its missed turns", async () => {
  const game = await timedGame();
  const add = (name) => game.campaign.submit(REFEREE, { text: `add warlord ${name}, Scavvies, Builder, Scablands` });
  await add('Dune');
  await game.reachDeadline();
  expect(await missed(game)).toHaveProperty('Dune', [1]);
  await game.campaign.rollback({ reason: 'A slip', to: { stage: 1, fromStart: true }, drop: 'all' });
  await add('Ember');
  expect(await missed(game)).not.toHaveProperty('Ember');
});
