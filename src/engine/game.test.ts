import { expect, test } from 'vitest';
import { livePot } from '../../test/support/dice-pot.ts';
import { gameSchema, newGame, upgradeGame } from './game.ts';

const game = newGame(livePot, 'secret');
const thirdEdition = { ...livePot, version: 3, upgrade: (state, from) => ({ ...state, from }) };

test('a game survives being saved as JSON', () => {
  expect(gameSchema.parse(JSON.parse(JSON.stringify(game)))).toEqual(game);
});

test('a current game is not upgraded', () => {
  expect(upgradeGame(livePot, game)).toBe(game);
});

test('an older game is upgraded from its own version, and keeps its dice', () => {
  expect(upgradeGame(thirdEdition, game)).toEqual({ ...game, version: 3, state: { ...game.state, from: 1 } });
});

test('a game from a newer Muster is refused', () => {
  expect(() => upgradeGame(livePot, { ...game, version: 2 })).toThrow('saved by a newer Muster');
});
