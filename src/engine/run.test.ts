import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { livePot } from '../../test/support/dice-pot.ts';
import { newGame } from './game.ts';
import { applyPatch } from './patch.ts';
import { REFEREE } from './people.ts';
import { attempt, Refusal } from './refusal.ts';
import { run } from './run.ts';

const roll = (count) => ({ type: 'roll', count, key: 'pot' });

describe.each([
  ['on a draft', livePot],
  ['on a copy', { ...livePot, isSweeping: () => true }],
])('a command run %s', (_, ruleset) => {
  const game = newGame(ruleset, 'secret');
  const play = (command, options) => run(ruleset, game, REFEREE, command, options);

  test('gives the new game, its dice and its notices, and leaves the old game alone', () => {
    const outcome = play(roll(2), { dice: [3, 4] });
    expect(outcome.game.state.pot).toBe(7);
    expect(outcome.rolls.map(({ value }) => value)).toEqual([3, 4]);
    expect(outcome.told).toMatchObject([{ audience: 'public', notice: { blocks: [{ text: 'The pot is 7.' }] } }]);
    expect(game).toEqual(newGame(ruleset, 'secret'));
  });

  test('leaves no trace if it is refused halfway', () => {
    expect(() => play({ type: 'spend', amount: 1 })).toThrow('The pot is too small.');
    expect(game.state.pot).toBe(0);
  });

  test('rolls the same dice when it is run again', () => {
    expect(play(roll(10))).toEqual(play(roll(10)));
  });

  test('must use exactly the dice given', () => {
    expect(() => play(roll(1), { dice: [1, 2] })).toThrow('Too many dice: 2 given, but only 1 rolled.');
    expect(() => play(roll(1), { dice: [] })).toThrow('Too few dice');
  });

  test('tells what was true when it spoke', () => {
    function apply(state, _actor, _command, table) {
      table.tell('public', { topic: 'seats', blocks: [], data: state.seats });
      state.seats.push({ name: 'Late', filed: [] });
    }
    expect(run({ ...ruleset, apply }, game, REFEREE, roll(0)).told[0].notice.data).toEqual([]);
  });

  test('is recorded as it was given, whatever the rules do with it', () => {
    function apply(_state, _actor, command) {
      command.count = 99;
    }
    expect(run({ ...ruleset, apply }, game, REFEREE, roll(1)).command).toEqual(roll(1));
  });
});

test('a malformed command is refused before any rule sees it', () => {
  const refusal = attempt(() => run(livePot, newGame(livePot, 's'), REFEREE, roll('two')));
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toMatch(/not a valid command.*count/s);
});

test('a fault in a rule is not passed off as a refusal', () => {
  const broken = { ...livePot, apply: (state) => state.missing.field };
  expect(() => attempt(() => run(broken, newGame(broken, 's'), REFEREE, roll(1)))).toThrow(TypeError);
});

test('a sweeping command asks for a snapshot', () => {
  expect(run(livePot, newGame(livePot, 's'), REFEREE, { type: 'resolve' }).patch).toBeNull();
});

test('stored patches rebuild the live game', () => {
  const command = fc.oneof(fc.nat(3).map(roll), fc.record({ type: fc.constant('seat'), name: fc.string() }));
  fc.assert(
    fc.property(fc.array(command, { minLength: 1 }), (commands) => {
      let live = newGame(livePot, 's');
      let reloaded = newGame(livePot, 's');
      for (const each of commands) {
        const { game, patch } = run(livePot, live, REFEREE, each);
        live = game;
        reloaded = applyPatch(reloaded, JSON.parse(JSON.stringify(patch)));
      }
      expect(reloaded).toEqual(live);
    }),
  );
});
