import { expect, test } from 'vitest';
import { HEX_CORNERS, centreOf as hexCentre } from '../rulesets/annulus/scale/hex.ts';
import { centreOf, readSquare, SQUARE_CORNERS } from '../rulesets/mass-combat/state/squares.ts';
import { isScreened } from './sight.ts';
import { roughHealth, woundWord } from './wounds.ts';

const MAPS = {
  squares: [SQUARE_CORNERS, (name) => centreOf(readSquare(name))],
  hexes: [HEX_CORNERS, hexCentre],
};

test.each([
  ['squares', 'A1', 'C1', 'B1', true, 'through a wall'],
  ['squares', 'A1', 'C1', 'B2', false, 'beside a wall'],
  ['squares', 'A1', 'C3', 'B1', false, "past a wall's corner"],
  ['squares', 'A1', 'C3', 'B1 A2', true, 'between two walls that touch'],
  ['squares', 'A1', 'C1', 'A1 C1 D1', false, 'from a wall, at a wall and before a wall'],
  ['hexes', 'B1', 'B3', 'B2', true, 'through a wall'],
  ['hexes', 'A2', 'C2', 'B1', false, "along a wall's face"],
  ['hexes', 'A2', 'C2', 'B1 B2', true, 'between two walls that touch'],
])('on %s, %s to %s with walls on %s is stopped: %s (%s)', (map, from, to, walls, isStopped) => {
  const [corners, middleOf] = MAPS[map];
  for (const ends of [
    [from, to],
    [to, from],
  ]) {
    expect(isScreened(corners, ...ends.map(middleOf), walls.split(' ').map(middleOf))).toBe(isStopped);
  }
});

test('the words for wounds run in order', () => {
  expect([20, 19, 16, 15, 11, 10, 6, 5, 1, 0].map((health) => woundWord(health, 20))).toEqual([
    ...['unhurt', 'scratched', 'scratched', 'hurt', 'hurt', 'badly hurt', 'badly hurt'],
    ...['barely standing', 'barely standing', 'beaten'],
  ]);
});

test('a rough figure says exactly what its word says', () => {
  for (let full = 1; full <= 60; full++) {
    const byWord = new Map();
    for (let health = 0; health <= full; health++) {
      const [word, rough] = [woundWord(health, full), roughHealth(health, full)];
      expect([woundWord(rough, full), rough]).toEqual([word, byWord.get(word) ?? rough]);
      byWord.set(word, rough);
    }
  }
});
