import { expect, test } from 'vitest';
import { initialsOf } from './token.tsx';

test.each([
  ['Axemen', 'Ax'],
  ['Axemen 12', 'Ax12'],
  ['Marsh Troll', 'MT'],
  ['X', 'X'],
  ['🐗 Riders', '🐗R'],
])('%s is marked %s on the map', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
