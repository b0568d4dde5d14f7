import { expect, test } from 'vitest';
import { muster } from '../../test/support/command-line.ts';

const squad = (line) => muster('squad', ...line.split(' '));

test.each([
  ['damage 23', { attention: 40, energy: 42, flesh: 45, members: 9 }],
  ['damage 23 --spill', { attention: 45, energy: 45, flesh: 37, members: 8 }],
  ['damage 3, 4, 9', { attention: 44, energy: 45, flesh: 45, members: 9 }],
  ['damage 10x7', { attention: 25, energy: 25, flesh: 30, members: 6 }],
  ['damage 10 × 5 --armour 2', { attention: 40, energy: 40, flesh: 40, members: 8 }],
  ['damage 8x2 --from 30/30/30', { attention: 24, energy: 25, flesh: 25, members: 5 }],
  ['damage 0', { attention: 50, energy: 50, flesh: 50, members: 10 }],
  ['range 20', { hexes: 5 }],
  ['range 7.5m', { hexes: 1 }],
  ['range 1,000 m', { hexes: 200 }],
  ['range 2', { hexes: 0 }],
  ['range 30 --round up', { hexes: 10 }],
  ['area 5', { fullSpaces: 1, halfSpaces: 6 }],
  ['area 100', { fullSpaces: 331, halfSpaces: 0 }],
  ['space 5', { lone: 0.2, squad: 1 }],
  ['space 9', { lone: 19, squad: null }],
])('squad %s', async (line, figures) => {
  const { code, out } = await squad(`${line} --json`);
  expect([code, JSON.parse(out)]).toEqual([0, figures]);
});

test.each([
  ['damage 12', 'Attention 45, Energy 45, Flesh 48: 10 of 10 members left.'],
  ['range 30', '30 m, rounded to 20 m: 5 hexes.'],
  ['range 1', '1 m: 0 hexes. It needs full engagement or a shared space.'],
  ['area 5', 'Radius 5 m: Full + 1 Half ring, which is 1 full space and 6 half spaces.'],
  ['space 4', 'Alone: 1/10 of a space (assumed). As a squad: 1/2 of a space.'],
])('squad %s explains itself', async (line, text) => {
  expect(await squad(line)).toEqual({ code: 0, out: `${text}\n`, err: '' });
});

test.each([
  ['damage', 'missing required argument'],
  ['damage 2.5', '"2.5" is not a whole number'],
  ['damage -3', '-3 is too few'],
  ['damage 2000x1', 'the most is 1000'],
  ['damage 1 --from 60/50/50', 'stop at 50'],
  ['range far', 'not a distance in metres'],
  ['area 0', 'single target'],
  ['space 11', 'the most is 10'],
])('squad %s is bad usage', async (line, message) => {
  expect(await squad(line)).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});
