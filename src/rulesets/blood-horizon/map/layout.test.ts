import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { blankAtlas } from '../realm/setup.ts';
import { around, hexKey, span } from './hex.ts';
import { layOut } from './layout.ts';
import { neighboursOf } from './neighbours.ts';

/** Realms numbered so that their homes are P1 and up. */
function realms(count, provincesEach = 1) {
  return Array.from({ length: count }, (_, seat) =>
    Array.from({ length: provincesEach }, (_, round) => ({ id: `P${round * count + seat + 1}` })),
  );
}

const atlasOf = (places) => ({ ...blankAtlas(), places });

function reachable(atlas) {
  const seen = new Set(['P1']);
  for (const id of seen) for (const next of neighboursOf(atlas, id)) seen.add(next);
  return seen.size;
}

describe('starts are fair', () => {
  test.each([...Array.from({ length: 39 }, (_, index) => index + 2), 100, 500])(
    'with %i warlords, each home borders the seats on either side alone, and has six hexes to itself',
    (count) => {
      const atlas = atlasOf(layOut(realms(count), {}));
      for (let seat = 0; seat < count; seat += 1) {
        const beside = [seat + 1, seat + count - 1].map((other) => `P${(other % count) + 1}`);
        expect(new Set(neighboursOf(atlas, `P${seat + 1}`))).toEqual(new Set(beside));
      }
      expect(new Set(Object.values(atlas.places).flatMap(around).map(hexKey)).size).toBe(6 * count);
    },
  );

  test("everyone's first six discoveries touch their home", () => {
    for (let count = 1; count <= 30; count += 1) {
      const places = layOut(realms(count, 7), {});
      for (const [home, ...found] of realms(count, 7)) {
        expect(found.map(({ id }) => span(places[id], places[home.id]))).toEqual([1, 1, 1, 1, 1, 1]);
      }
    }
  });

  test('a latecomer moves nobody, has the same room, and is joined to the rest', () => {
    const sizes = [fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 15 }), fc.integer({ min: 1, max: 6 })];
    const property = fc.property(...sizes, (count, each, late) => {
      const before = layOut(realms(count, each), {});
      const latecomers = Array.from({ length: late }, (_, index) => [{ id: `P${1000 + index}` }]);
      const after = layOut([...realms(count, each), ...latecomers], before);
      const taken = Object.values(after).map(hexKey);
      expect(after).toMatchObject(before);
      expect(latecomers.flatMap(([{ id }]) => around(after[id])).filter((hex) => taken.includes(hexKey(hex)))).toEqual(
        [],
      );
      expect(reachable(atlasOf(after))).toBe(count * each + late);
    });
    fc.assert(property, { numRuns: 30 });
  });
});

test('100 warlords with 1,000 provinces each have a hex, and all are joined', () => {
  const places = layOut(realms(100, 10), {});
  expect(new Set(Object.values(places).map(hexKey)).size).toBe(1000);
  expect(reachable(atlasOf(places))).toBe(1000);
});

test('neighbours are just the pairs with no third province nearer to both', () => {
  const hex = fc.record({ q: fc.integer({ min: -6, max: 6 }), r: fc.integer({ min: -6, max: 6 }) });
  const property = fc.property(
    fc.uniqueArray(hex, { selector: hexKey, minLength: 1, maxLength: 90, size: 'max' }),
    (hexes) => {
      const atlas = atlasOf(Object.fromEntries(hexes.map((place, index) => [`P${index + 1}`, place])));
      for (const [index, a] of hexes.entries()) {
        const clear = (b) => a !== b && hexes.every((c) => Math.max(span(a, c), span(b, c)) >= span(a, b));
        expect(neighboursOf(atlas, `P${index + 1}`)).toEqual(
          hexes.flatMap((b, other) => (clear(b) ? `P${other + 1}` : [])),
        );
      }
      expect(reachable(atlas)).toBe(hexes.length);
    },
  );
  fc.assert(property, { numRuns: 100 });
});

describe('in a game', () => {
  const started = () => new Wasteland({ Ash: { stock: { Supplies: 20 } } }).referee('setting strategicMap on');

  test('a province cannot be moved off the map', () => {
    expect(() => started().referee('move P2 999999 hexes east of P1')).toThrow('off the edge of the map');
  });

  test('given land and latecomers are placed with no dice', () => {
    const game = started();
    for (const command of ['give Ash province Scablands', 'add warlord Dune, Scavvies, Prophet']) {
      expect(game.referee(command).rolls).toEqual([]);
    }
    expect(Object.keys(game.world.map.places)).toEqual(['P1', 'P2', 'P3', 'P4', 'P5']);
    expect(game.warlord('Dune').units).toMatchObject([{ at: 'P5' }]);
  });

  test('explorers find a neighbour of their own province', () => {
    const game = started().referee('give Ash province Scablands').referee('move P4 5 hexes west of P1');
    game.referee('place Rural Stronghold in P4').turn({ Ash: 'policy Organize Explorers in P4' }).turn().turn();
    expect(span(game.world.map.places.P5, game.world.map.places.P4)).toBe(1);
  });

  test('a province that leaves the game takes its borders along, and its units go home', () => {
    const game = started().referee('give Ash province Scablands').referee('give Ash 1 Militia');
    game.referee('link P4 and P2').referee('station Ash Militia in P4').referee('remove P4');
    expect([game.world.map.borders, game.warlord('Ash').units[0].at]).toEqual([[], 'P1']);
  });

  test("the referee's borders outrank the land, until the map is redrawn", () => {
    const game = started().referee('unlink P1 and P2').referee('swap P1 and P3');
    expect(['P1', 'P2'].map((id) => neighboursOf(game.world.map, id))).toEqual([['P3'], ['P3']]);
    expect(game.referee('redraw the map').world.map).toEqual(started().world.map);
  });
});
