import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spacesFor } from '../aids.ts';
import { allHexes, disc, distance, hexAt, placeOf, ray } from './hex.ts';
import { scaleBurst, scaleReach, writeBurst, writeReach, writeRung } from './ladder.ts';

const MAP = { columns: 60, rows: 60 };

test.each([
  [1, 'full engagement'],
  [2, 'partial engagement'],
  [3, 'partial engagement'],
  [4, 'partial engagement'],
  [5, '1 hex'],
  [7, '1 hex'],
  [10, '2 hexes'],
  [15, '2 hexes'],
  [20, '5 hexes'],
  [30, '5 hexes'],
  [49, '5 hexes'],
  [50, '10 hexes'],
  [100, '20 hexes'],
  [200, '50 hexes'],
  [500, '100 hexes'],
  [1000, '200 hexes'],
])('a reach of %i m is %s', (metres, scaled) => {
  expect(writeReach(scaleReach(metres, 'down'))).toBe(scaled);
});

test.each([
  [49, 'down', '49 m, rounded to 20 m'],
  [21, 'up', '21 m, rounded to 50 m'],
  [20, 'up', '20 m'],
  [35, 'nearest', '35 m, rounded to 20 m'],
  [36, 'nearest', '36 m, rounded to 50 m'],
])('%i m rounded %s shows as "%s"', (metres, rounding, shown) => {
  expect(writeRung(scaleReach(metres, rounding))).toBe(shown);
});

test.each([
  [1, 'Half', 0, 1],
  [2, 'Full', 1, 0],
  [4, 'Full', 1, 0],
  [5, 'Full + 1 Half ring', 1, 6],
  [9, 'Full + 1 Half ring', 1, 6],
  [10, 'Full + 1 Full ring', 7, 0],
  [20, 'Full + 2 Full rings', 19, 0],
  [50, 'Full + 5 Full rings', 91, 0],
  [100, 'Full + 10 Full rings', 331, 0],
  [200, 'Full + 20 Full rings', 1261, 0],
])('a radius of %i m is %s', (metres, scaled, fullSpaces, halfSpaces) => {
  const burst = scaleBurst(metres, 'down');
  expect([writeBurst(burst), burst.fullSpaces, burst.halfSpaces]).toEqual([scaled, fullSpaces, halfSpaces]);
});

test.each([
  [1, '1/20 of a space (assumed)', '1/20 of a space (assumed)'],
  [3, '1/20 of a space (assumed)', '1/5 of a space'],
  [4, '1/10 of a space (assumed)', '1/2 of a space'],
  [5, '1/5 of a space', '1 space'],
  [6, '1/2 of a space', '7 spaces'],
  [7, '1 space', '19 spaces (assumed)'],
  [8, '7 spaces', '91 spaces (assumed)'],
])('size %i takes %s alone, and %s as a squad', (size, lone, squad) => {
  expect(spacesFor(size)).toMatchObject({ lone: { text: lone }, squad: { text: squad } });
});

test('hexes are named by column and row, and every second column is lower', () => {
  expect([hexAt(0, 0), hexAt(25, 9), hexAt(26, 0), hexAt(59, 59)]).toEqual(['A1', 'Z10', 'AA1', 'BH60']);
  expect(allHexes(MAP).filter((hex) => hexAt(placeOf(hex).col, placeOf(hex).row) !== hex)).toEqual([]);
  expect(disc(MAP, 'C3', 1)).toEqual(['B2', 'B3', 'C2', 'C3', 'C4', 'D2', 'D3']);
  expect(disc(MAP, 'A1', 1)).toEqual(['A1', 'A2', 'B1']);
});

test('a ray takes one step at a time to the hex that it is aimed through', () => {
  const hex = fc
    .tuple(fc.integer({ min: 1, max: 58 }), fc.integer({ min: 1, max: 58 }))
    .map((place) => hexAt(...place));
  fc.assert(
    fc.property(hex, hex, (from, through) => {
      const path = [from, ...ray(MAP, from, through, distance(from, through))];
      expect(path.at(-1)).toBe(through);
      expect(path.slice(1).filter((step, index) => distance(step, path[index]) !== 1)).toEqual([]);
    }),
  );
});
