import { expect, test } from 'vitest';
import { BEASTS, duel, facing, SOLDIERS } from '../../../../test/support/mass-combat.ts';

/** A line across the whole map, whose squares meet only at a corner between C1 and D2, and between D3 and C4. */
const across = (terrain, blue = 'A5') =>
  `paint ${terrain} on C1, D2, D3, C4, C5\ndeploy Red at F1\ndeploy Blue at ${blue}`;
const costTo = (war, x, y) => war.piece('Red').options.moves.find((move) => move.x === x && move.y === y)?.cost;

test.each(['Wall', 'Cliff', 'Water'])('no army slips between two squares of %s that meet at a corner', (terrain) => {
  const war = duel(SOLDIERS, SOLDIERS, { setup: across(terrain) });
  expect(() => war.say('move Red to C2')).toThrow('no way through');
  expect(costTo(war, 2, 1)).toBeUndefined();
});

test.each([
  ['Flight', 'Wall', 3],
  ['Amphibious', 'Water', 3],
  ['Climb', 'Wall', 4],
])('%s crosses %s at a corner for no less than its usual cost', (ability, terrain, cost) => {
  expect(costTo(duel(`${BEASTS}, ${ability}`, SOLDIERS, { setup: across(terrain) }), 2, 1)).toBe(cost);
});

test('an enemy that holds the gap closes the corners beside it', () => {
  const war = duel(SOLDIERS, SOLDIERS, { setup: `${across('Wall', 'D2')}\npaint Clear on D2` });
  expect(() => war.say('move Red to C2')).toThrow('no way through');
});

test('an army may still round the end of a wall', () => {
  expect(costTo(duel(SOLDIERS, SOLDIERS, { setup: `${across('Wall')}\npaint Clear on C1` }), 2, 1)).toBe(3);
});

test('there is no melee through a corner', () => {
  const war = facing(SOLDIERS, SOLDIERS, { setup: `${across('Wall', 'C2')}\ndeploy Red at D1` }).say('fight out');
  expect([war.battle.winner, war.piece('Red').hp, war.piece('Blue').hp]).toEqual([null, 25, 25]);
});

test('the automatic commander goes round to an enemy beyond a corner', () => {
  const setup = `${across('Wall', 'C2')}\npaint Clear on C5\ndeploy Red at D1`;
  const war = facing(SOLDIERS, SOLDIERS, { setup }).say('begin\nautomate North');
  for (let turns = 0; turns < 20 && war.piece('Red').engaged.length === 0; turns++) {
    war.say(war.battle.phase === 'initiative' ? 'move first' : 'done');
  }
  expect(war.piece('Red')).toMatchObject({ engaged: ['south/blue'], at: { y: 2 } });
});
