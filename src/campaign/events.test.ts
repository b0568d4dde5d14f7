import { expect, test } from 'vitest';
import { ASH, BRAND, timedGame } from '../../test/support/timed.ts';

async function listening(settings = {}) {
  const game = await timedGame(settings);
  const events = [];
  game.campaign.subscribe((heard) => events.push(...heard.filter(({ type }) => type !== 'changed')));
  return { game, heard: () => events.splice(0).map(({ type, audience }) => [type, audience]) };
}

test('a turn is public news, and that everyone is ready is for the referee alone', async () => {
  const { game, heard } = await listening();
  for (const seat of ['W1', 'W2']) await game.file({ role: 'player', seat }, 'pass');
  expect(heard()).toEqual([]);
  await game.file({ role: 'player', seat: 'W3' }, 'pass');
  expect(heard()).toEqual([['all ready', []]]);
  await game.campaign.resolve();
  expect(heard()).toEqual([
    ['step opened', 'public'],
    ['report published', 'public'],
  ]);
});

test('a reminder is addressed to the public and to each awaited seat, with or without webhooks', async () => {
  const { game, heard } = await listening({ reminders: '2 hours' });
  await game.file(ASH, 'pass');
  await game.file(BRAND, 'pass');
  await game.at('2027-01-07T18:00Z');
  expect(heard()).toEqual([
    ['deadline near', 'public'],
    ['orders wanted', ['W3']],
  ]);
});

test('a refused write emits nothing', async () => {
  const { game, heard } = await listening();
  await expect(game.campaign.submit({ role: 'referee' }, { text: 'resolve\nnonsense' })).rejects.toThrow('Line 2');
  expect(heard()).toEqual([]);
});
